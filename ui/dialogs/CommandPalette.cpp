#include "ui/dialogs/CommandPalette.h"

#include "ui/theme/TwoLineDelegate.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace tomo {

CommandPalette::CommandPalette(const QList<QAction*>& menus, QWidget* parent)
    : QDialog(parent)
    , m_words(new QLineEdit)
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(520, 440);
    m_words->setPlaceholderText(tr("Type a command"));
    m_words->setAccessibleName(tr("Command"));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);

    collect(menus, {});
    narrow();
    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::narrow);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandPalette::run);
    connect(m_list, &QListWidget::clicked, this, &CommandPalette::run);
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled())
            continue;
        // iconText() is the text without its mnemonic.
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            collect(menu->actions(), (path.isEmpty() ? path : path + " › ") + action->iconText());
            continue;
        }
        auto* row = new QListWidgetItem(action->iconText(), m_list);
        row->setData(roles::Note, path + "    " + action->shortcut().toString(QKeySequence::NativeText));
        m_actions.append(action);
    }
}

void CommandPalette::narrow()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    int best = -1;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem& entry = *m_list->item(row);
        const QString text = entry.text() + ' ' + entry.data(roles::Note).toString();
        entry.setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (!entry.isHidden() && (best < 0 || entry.text().compare(words.join(' '), Qt::CaseInsensitive) == 0))
            best = row;
    }
    m_list->setCurrentRow(best);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (listKeys.contains(event->key()))
        static_cast<QObject*>(m_list)->event(event);
    else
        QDialog::keyPressEvent(event);
}

void CommandPalette::run()
{
    // Queued, so that a dialog which the action opens does not lie under this one.
    if (QAction* action = m_actions.value(m_list->currentRow())) {
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        accept();
    }
}

} // namespace tomo
