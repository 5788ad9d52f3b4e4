#include "ui/backends/AssignBar.h"

#include "core/formats/Formats.h"
#include "core/text/Readable.h"
#include "ui/theme/Look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tomo {
namespace {

// The first entries of the list of subjects; the types follow.
constexpr int selectionSubject = 0;
constexpr int restSubject = 1;

} // namespace

AssignBar::AssignBar(Workspace& workspace)
    : m_workspace(workspace)
    , m_subject(new QComboBox)
    , m_backend(new QComboBox)
    , m_assign(new QPushButton(tr("Assign")))
    , m_takeBack(new QPushButton(icon("undo"), tr("Take Back")))
{
    m_subject->setObjectName("subject");
    m_subject->setAccessibleName(tr("Operators to assign"));
    m_subject->addItems({QString(), tr("All that have no rule")});
    m_backend->setObjectName("backend");
    m_backend->setAccessibleName(tr("Backend"));
    m_backend->setEditable(true);
    m_backend->setInsertPolicy(QComboBox::NoInsert);
    m_backend->setCompleter(nullptr);
    m_backend->addItems(m_rules.backends);
    m_backend->setEditText({});
    m_backend->lineEdit()->setPlaceholderText(tr("Backend, such as npu"));
    m_assign->setObjectName("assign");
    m_takeBack->setObjectName("takeBack");
    m_takeBack->setEnabled(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_subject, 3);
    layout->addWidget(new QLabel("→"));
    layout->addWidget(m_backend, 2);
    layout->addWidget(m_assign);
    layout->addWidget(m_takeBack);

    connect(m_assign, &QPushButton::clicked, this, &AssignBar::assign);
    connect(m_backend->lineEdit(), &QLineEdit::returnPressed, m_assign, &QPushButton::click);
    connect(m_takeBack, &QPushButton::clicked, this, [this] {
        m_rules = std::move(m_earlierRules.back());
        m_earlierRules.pop_back();
        announceRules();
    });
    connect(m_subject, &QComboBox::currentIndexChanged, this, &AssignBar::followSelection);
    connect(m_backend, &QComboBox::editTextChanged, this, &AssignBar::followSelection);
    connect(&workspace.selection(), &Selection::changed, this, &AssignBar::followSelection);
    followSelection();
}

void AssignBar::setRules(PartRules rules)
{
    if (rules != m_rules)
        m_earlierRules.push_back(std::exchange(m_rules, std::move(rules)));
    announceRules();
}

void AssignBar::announceRules()
{
    const QString typed = m_backend->currentText();
    m_backend->clear();
    m_backend->addItems(m_rules.backends);
    m_backend->setEditText(typed);
    m_takeBack->setEnabled(!m_earlierRules.empty());
    emit rulesChanged();
}

void AssignBar::setOpcodes(const QStringList& opcodes)
{
    const QVariant chosen = m_subject->currentData();
    while (m_subject->count() > restSubject + 1)
        m_subject->removeItem(m_subject->count() - 1);
    for (const QString& opcode : opcodes)
        m_subject->addItem(tr("Every %1").arg(printable(opcode)), opcode);
    if (chosen.isValid())
        m_subject->setCurrentIndex(std::max(selectionSubject, m_subject->findData(chosen)));
}

void AssignBar::followSelection()
{
    const std::size_t count = m_workspace.selection().nodes().size();
    m_subject->setItemText(selectionSubject, tr("Selected nodes (%1)").arg(count));
    m_assign->setEnabled(!m_backend->currentText().trimmed().isEmpty()
                         && (m_subject->currentIndex() != selectionSubject || count > 0));
}

void AssignBar::assign()
{
    const Model& model = *m_workspace.model();
    const Partitioner* partitioner = partitionerOf(model);
    if (!partitioner)
        return;
    const QString backend = m_backend->currentText().trimmed();
    if (const auto checked = partitioner->checkBackendName(backend); !checked) {
        emit m_workspace.failed(checked.error());
        return;
    }
    PartRules rules = m_rules;
    if (m_subject->currentIndex() == selectionSubject) {
        const std::vector<NodeId>& nodes = m_workspace.selection().nodes();
        if (std::ranges::any_of(nodes, [&](NodeId node) { return model[node].graph() != GraphId{0}; }))
            emit m_workspace.statusMessage(tr("Only operators of the main graph can be assigned."));
        partitioner->assignNodes(rules, model, nodes, backend);
    } else if (m_subject->currentIndex() == restSubject) {
        partitioner->assignRest(rules, backend);
    } else {
        partitioner->assignType(rules, model, m_subject->currentData().toString(), backend);
    }
    setRules(std::move(rules));
}

} // namespace tomo
