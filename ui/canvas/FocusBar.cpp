#include "ui/canvas/FocusBar.h"

#include "core/text/ItemText.h"
#include <QBoxLayout>
#include <QPushButton>

namespace tomo {

FocusBar::FocusBar(GraphNavigator& navigator, QWidget* parent)
    : QWidget(parent)
    , m_navigator(navigator)
    , m_text(new QLabel(this))
    , m_depth(new QSpinBox(this))
{
    m_text->setTextFormat(Qt::PlainText);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_depth->setRange(1, 999);
    m_depth->setValue(Focus().depth);
    m_depth->setPrefix(tr("Depth") + ' ');
    m_depth->setAccessibleName(tr("Depth"));
    auto* whole = new QPushButton(tr("Show Whole Graph"), this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_depth);
    row->addWidget(whole);
    connect(whole, &QPushButton::clicked, this, [this] { m_navigator.setFocus({}); });
    connect(m_depth, &QSpinBox::valueChanged, this, [this](int depth) {
        Focus focus = m_navigator.request().focus;
        focus.depth = depth;
        m_navigator.setFocus(focus);
    });
    connect(&navigator, &GraphNavigator::changed, this, &FocusBar::refresh, Qt::QueuedConnection);
    refresh();
}

void FocusBar::refresh()
{
    const SceneRequest& request = m_navigator.request();
    const Focus& focus = request.focus;
    setVisible(focus.kind != Focus::Kind::Everything);
    if (focus.kind == Focus::Kind::Everything)
        return;
    m_depth->setVisible(focus.kind == Focus::Kind::Neighbourhood);
    QStringList names;
    for (const Item& item : std::span(focus.items).first(std::min<std::size_t>(focus.items.size(), 4)))
        names.append(fontMetrics().elidedText(itemTitle(*request.model, item), Qt::ElideLeft, 220));
    const bool isUnconnected = request.structure && request.structure->flow().links.empty();
    const QString sentence = focus.kind == Focus::Kind::Neighbourhood ? tr("Showing the neighbourhood of %1.")
        : focus.kind == Focus::Kind::Upstream                         ? tr("Showing what is upstream of %1.")
        : focus.kind == Focus::Kind::Downstream                       ? tr("Showing what is downstream of %1.")
        : isUnconnected                                               ? tr("There is no path between %1.")
                                                                      : tr("Showing the paths between %1.");
    m_text->setText(sentence.arg(locale().createSeparatedList(names)));
}

} // namespace tomo
