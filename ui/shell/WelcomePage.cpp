#include "ui/shell/WelcomePage.h"

#include "core/formats/Formats.h"
#include "ui/shell/Preferences.h"
#include "ui/theme/Look.h"
#include "ui/theme/TwoLineDelegate.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace tomo {
namespace {

QLabel* welcomeLabel(const QString& text, double scale, bool bold)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    label->setFont(font);
    label->setForegroundRole(bold ? QPalette::WindowText : QPalette::PlaceholderText);
    return label;
}

/// A list whose entries act on one click or on Enter.
QListWidget* choiceList(const QString& name, const std::function<void(int row)>& choose)
{
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setItemDelegate(new TwoLineDelegate(list));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedSize(400, 270);
    const auto chooseCurrent = [list, choose] {
        if (list->currentRow() >= 0)
            choose(list->currentRow());
    };
    QObject::connect(list, &QListWidget::itemClicked, list, chooseCurrent);
    new QShortcut(Qt::Key_Return, list, list, chooseCurrent, Qt::WidgetShortcut);
    return list;
}

void addChoice(QListWidget& list, const QString& title, const QString& note)
{
    auto* entry = new QListWidgetItem(icon("model"), title, &list);
    entry->setData(roles::Note, note);
}

} // namespace

WelcomePage::WelcomePage()
    : m_recent(choiceList(tr("Recent models"),
                          [this](int row) { emit pathChosen(m_recent->item(row)->data(roles::Note).toString()); }))
{
    auto* sampleList = choiceList(tr("Samples"), [this](int row) { emit sampleChosen(samples()[row]); });
    for (const Sample& sample : samples())
        addChoice(*sampleList, sample.fileName, sample.description);

    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/tomograph.svg").pixmap(72));
    auto* browse = new QPushButton(icon("open"), tr("Open a Model…"));
    browse->setMinimumSize(190, 36);
    connect(browse, &QPushButton::clicked, this, &WelcomePage::browseRequested);

    QStringList titles;
    for (const FormatDialect& dialect : dialects())
        titles.append(dialect.title);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    const std::initializer_list<QWidget*> centred = {
        logo, welcomeLabel("Tomograph", 2.2, true),
        welcomeLabel(tr("See what the compiler really produced: %1.").arg(titles.join(", ")), 1.1, false), browse,
        welcomeLabel(tr("You can also drop a file or a package folder here."), 1, false)};
    int row = 1;
    for (QWidget* widget : centred)
        grid->addWidget(widget, row++, 1, 1, 2, Qt::AlignCenter);
    grid->setRowMinimumHeight(row++, 14);
    grid->addWidget(welcomeLabel(tr("Recent models"), 1, true), row, 1);
    grid->addWidget(welcomeLabel(tr("Samples"), 1, true), row++, 2);
    grid->addWidget(m_recent, row, 1);
    grid->addWidget(sampleList, row++, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(row, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
}

void WelcomePage::showEvent(QShowEvent* event)
{
    m_recent->clear();
    for (const QString& path : preferences::recentFiles())
        addChoice(*m_recent, QFileInfo(path).fileName(), path);
    if (m_recent->count() == 0)
        (new QListWidgetItem(tr("Models that you open are listed here."), m_recent))->setFlags(Qt::NoItemFlags);
    QWidget::showEvent(event);
}

} // namespace tomo
