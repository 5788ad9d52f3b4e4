#include "ui/canvas/Breadcrumb.h"

#include <QBoxLayout>

namespace tomo {

Breadcrumb::Breadcrumb(GraphNavigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_trail(new QLabel(this))
    , m_graphs(new QComboBox(this))
{
    m_trail->setTextFormat(Qt::RichText);
    m_trail->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_trail->setAccessibleName(tr("Enclosing graphs"));
    m_trail->setMinimumWidth(20);
    m_graphs->setAccessibleName(tr("Shown graph"));
    m_graphs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_graphs->setMinimumContentsLength(4);
    m_graphs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_graphs->setMaximumWidth(260);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_trail);
    row->addWidget(m_graphs, 100);
    row->addStretch(1);
    connect(m_trail, &QLabel::linkActivated, this, [this](const QString& link) { m_navigator.leaveTo(link.toUInt()); });
    connect(m_graphs, &QComboBox::activated, this,
            [this](int graph) { m_navigator.showGraph(static_cast<GraphId>(graph)); });
    connect(&navigator, &GraphNavigator::changed, this, &Breadcrumb::refresh);
    refresh();
}

void Breadcrumb::refresh()
{
    constexpr std::size_t maxLinks = 3;
    const ModelPtr& model = m_navigator.request().model;
    if (m_listed.lock() != model) {
        m_listed = model;
        QStringList names;
        for (std::size_t graph = 0; graph < model->graphs.size(); ++graph)
            names.append(model->nameOf(static_cast<GraphId>(graph)).left(200));
        m_graphs->clear();
        m_graphs->addItems(names);
    }
    m_graphs->setCurrentIndex(static_cast<int>(m_navigator.request().graph));
    const std::vector<GraphId> trail = m_navigator.trail();
    QString links;
    for (std::size_t depth = 0; depth < trail.size(); ++depth) {
        const QString name = fontMetrics().elidedText(model->nameOf(trail[depth]), Qt::ElideMiddle, 110);
        if (depth == 0 || depth + maxLinks > trail.size())
            links += QString("<a href='%1'>%2</a> › ").arg(QString::number(depth), name.toHtmlEscaped());
        else if (depth == 1)
            links += "… › ";
    }
    m_trail->setText(links);
    m_trail->setVisible(!trail.empty());
}

} // namespace tomo
