#include "core/edit/OperatorText.h"
#include "core/edit/Revision.h"
#include "core/operators/Vocabulary.h"
#include "ui/editing/EditOffer.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace tomo {
namespace {

/// What the operator does, and what it takes.
QString helpFor(const Model& model, const QString& type)
{
    const ops::Binding* binding = ops::Vocabulary::of(model).find(type);
    if (!binding)
        return {};
    QStringList roles;
    for (const ops::Role& role : binding->inputs.all()) {
        const QString name = ops::textOf(role.name);
        roles << (role.isRepeated ? name + u'…' : role.isOptional ? '[' + name + ']' : name);
    }
    QStringList lines{Text::tr(binding->kind->description ? binding->kind->description : ""),
                      Text::tr("Inputs: %1").arg(roles.join(", "))};
    QStringList names;
    for (const std::string_view name : ops::wordsOf(binding->kind->attributes)) {
        if (const QStringList stored = binding->storedNames(name); stored != QStringList(ops::textOf(name)))
            names += stored;
    }
    if (!names.isEmpty())
        lines << Text::tr("Attributes include: %1").arg(names.join(", "));
    return lines.join('\n').trimmed();
}

/// The fields that describe a new operator.
class OperatorForm {
public:
    /// `withType` gives the edit for a type, so that only those which the format takes are offered.
    OperatorForm(EditDialog& dialog, const QString& chosen, const std::function<Edit(const QString&)>& withType)
        : m_model(dialog.model())
    {
        QStringList types = ops::Vocabulary::of(*m_model).operatorTypes();
        types.removeIf([&](const QString& type) { return !judgeEdit(*m_model, withType(type)).refusal.isEmpty(); });
        types.sort(Qt::CaseInsensitive);
        const auto first =
            std::ranges::find(types, chosen.toLower(), [](const QString& type) { return type.toLower(); });
        m_type = dialog.addSearch(Text::tr("Operator"), types,
                                  first == types.end() ? 0 : static_cast<int>(first - types.begin()));
        QLabel* help = dialog.addNote(helpFor(*m_model, m_type->currentText()));
        help->setAlignment(Qt::AlignTop);
        help->setMinimumHeight(dialog.fontMetrics().lineSpacing() * 5);
        QObject::connect(m_type, &QComboBox::currentTextChanged, help,
                         [help, model = m_model](const QString& type) { help->setText(helpFor(*model, type)); });
        m_inputs = dialog.addLine(Text::tr("Inputs"));
        m_inputs->setPlaceholderText("_, 0.5, [1, 2], @filter.npy");
        m_attributes = dialog.addLine(Text::tr("Attributes"));
        m_attributes->setPlaceholderText("axis=1, padding=SAME");
    }

    Result<OperatorCall> read(TensorId subject) const
    {
        QStringList arguments{m_inputs->text().trimmed(), m_attributes->text().trimmed()};
        arguments.removeAll(QString());
        return parseOperator(*m_model, m_type->currentText() + '(' + arguments.join(',') + ')', subject);
    }

private:
    ModelPtr m_model;
    QComboBox* m_type;
    QLineEdit* m_inputs;
    QLineEdit* m_attributes;
};

std::optional<Edit> askToInsert(EditDialog& dialog, const EditTarget& target)
{
    const QString after = target.model->nameOf(target.tensor());
    dialog.addNote(Text::tr("The new node reads %1, and its users read the node's result instead.").arg(after));
    const OperatorForm form(dialog, "relu",
                            [&](const QString& type) { return edits::InsertNode{target.tensor(), type}; });
    const QLineEdit* name = dialog.addLine(Text::tr("Name"), after + "_next");
    dialog.addNote(Text::tr("An input is a tensor's name, a number, a list, or @ and a .npy file. _ stands for the "
                            "selected tensor, which is also the default."));
    return dialog.ask([&] {
        return form.read(target.tensor()).and_then([&](const OperatorCall& call) -> Result<Edit> {
            if (call.type.isEmpty() || name->text().isEmpty())
                return failure(Text::tr("Give an operator and a name."));
            return edits::InsertNode{target.tensor(), call.type, name->text(), call.operands, call.attributes};
        });
    });
}

std::optional<Edit> askToReplace(EditDialog& dialog, const EditTarget& target)
{
    const NodeId node = target.node();
    const OperatorForm form(dialog, (*target.model)[node].type(),
                            [&](const QString& type) { return edits::ReplaceNode{node, type}; });
    dialog.addNote(Text::tr("The inputs and attributes that suit the new operator stay, unless you give others. _ "
                            "stands for the node's main input."));
    return dialog.ask([&] {
        return form.read(mainOperandOf(*target.model, node)).map([&](const OperatorCall& call) -> Edit {
            return edits::ReplaceNode{node, call.type, call.operands, call.attributes};
        });
    });
}

} // namespace

EditOffer insertOffer()
{
    return {"insertNode", Text::tr("Insert Node After…"), Text::tr("Select a node or a tensor."),
            blankForTensor<edits::InsertNode>, askToInsert};
}

EditOffer replaceOffer()
{
    return {"replaceNode", Text::tr("Replace Operator…"), Text::tr("Select a node."), blankForNode<edits::ReplaceNode>,
            askToReplace};
}

} // namespace tomo
