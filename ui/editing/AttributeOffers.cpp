#include "core/edit/AttributeEdits.h"
#include "ui/editing/EditOffer.h"
#include "ui/editing/ValueEditor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tomo {
namespace {

constexpr std::uint64_t maxMetadataShown = 1 << 20;

bool hasOwnName(const Item& item)
{
    return std::holds_alternative<std::monostate>(item) || std::holds_alternative<GraphId>(item)
        || std::holds_alternative<NodeId>(item) || std::holds_alternative<TensorId>(item)
        || std::holds_alternative<WeightId>(item);
}

std::optional<Edit> askForName(EditDialog& dialog, const EditTarget& target)
{
    const QString old = target.model->nameOf(target.item);
    const QLineEdit* name = dialog.addLine(Text::tr("New name"), old);
    dialog.addNote(Text::tr("Everything in the model that refers to the old name follows."));
    const auto edit = dialog.ask([&]() -> Result<Edit> {
        if (name->text().isEmpty())
            return failure(Text::tr("The name is empty."));
        return edits::Rename{target.item, name->text()};
    });
    return name->text() == old ? std::nullopt : edit;
}

std::optional<Edit> blankAttribute(const EditTarget& target, const std::optional<Value>& value)
{
    if (!std::holds_alternative<NodeId>(target.item) && !std::holds_alternative<std::monostate>(target.item))
        return std::nullopt;
    return edits::SetAttribute{target.item, {}, value};
}

QComboBox* addAttributeChoice(EditDialog& dialog, const Attributes& attributes)
{
    QStringList names;
    for (const Attribute& attribute : attributes)
        names.append(attribute.name);
    const auto first = std::ranges::find(attributes, false, &Attribute::internal);
    return dialog.addSearch(Text::tr("Attribute"), names,
                            first == attributes.end() ? 0 : static_cast<int>(first - attributes.begin()));
}

Result<Edit> attributeEdit(const Item& item, const QString& name, const ValueEditor& editor)
{
    return editor.value().map([&](const Value& value) -> Edit { return edits::SetAttribute{item, name, value}; });
}

std::optional<Edit> askToChangeAttribute(EditDialog& dialog, const EditTarget& target)
{
    const Attributes attributes = target.model->attributes(target.item);
    QComboBox* name = addAttributeChoice(dialog, attributes);
    auto* editor = new ValueEditor;
    dialog.addRow(Text::tr("Value"), editor);
    const auto follow = [&] {
        if (const auto index = chosenIndex(*name))
            editor->showAttribute(attributes[*index]);
    };
    follow();
    const QObject whileAsking;
    QObject::connect(name, &QComboBox::currentTextChanged, &whileAsking, follow);
    return dialog.ask([&] {
        return chosenIndex(*name).and_then(
            [&](std::size_t index) { return attributeEdit(target.item, attributes[index].name, *editor); });
    });
}

std::optional<Edit> askToAddAttribute(EditDialog& dialog, const EditTarget& target)
{
    const Value::List examples{0, 0.0, false, "", Value::List{0}, Value::List{0.0}, Bytes(), Value()};
    const QLineEdit* name = dialog.addLine(Text::tr("Name"));
    const QComboBox* type = dialog.addChoice(
        Text::tr("Type"),
        {Text::tr("Whole number"), Text::tr("Real number"), Text::tr("True or false"), Text::tr("Text"),
         Text::tr("List of whole numbers"), Text::tr("List of real numbers"), Text::tr("Bytes"), "JSON"});
    auto* editor = new ValueEditor;
    editor->showAttribute({.value = examples.front()});
    dialog.addRow(Text::tr("Value"), editor);
    QObject::connect(type, &QComboBox::currentIndexChanged, editor,
                     [editor, examples](int index) { editor->showAttribute({.value = examples[index]}); });
    return dialog.ask([&]() -> Result<Edit> {
        if (name->text().isEmpty())
            return failure(Text::tr("The name is empty."));
        return editor->value().and_then([&](const Value& value) -> Result<Edit> {
            return attributeChange(*target.model, target.item, name->text(), value);
        });
    });
}

std::optional<Edit> askToRemoveAttribute(EditDialog& dialog, const EditTarget& target)
{
    Attributes attributes = target.model->attributes(target.item);
    std::erase_if(attributes, [](const Attribute& attribute) { return attribute.isDefault; });
    const QComboBox* name = addAttributeChoice(dialog, attributes);
    return dialog.ask([&] {
        return chosenIndex(*name).map(
            [&](std::size_t index) -> Edit { return edits::SetAttribute{target.item, attributes[index].name}; });
    });
}

const Section* metadataOf(const EditTarget& target)
{
    const auto* id = std::get_if<SectionId>(&target.item);
    return id && (*target.model)[*id].kind == Section::Kind::Metadata ? &(*target.model)[*id] : nullptr;
}

std::optional<Edit> askForMetadata(EditDialog& dialog, const EditTarget& target)
{
    const Section* entry = metadataOf(target);
    const QLineEdit* name = dialog.addLine(Text::tr("Name"), entry ? entry->name : QString());
    auto* text = new QPlainTextEdit;
    text->setTabChangesFocus(true);
    if (entry && entry->bytes.size() <= maxMetadataShown) {
        const QString content = entry->bytes.text();
        const auto isLegible = [](QChar c) { return (c.isPrint() && c != QChar::ReplacementCharacter) || c == '\n'; };
        text->setPlainText(std::ranges::all_of(content, isLegible) ? content : QString());
    }
    dialog.addRow(Text::tr("Text"), text);
    const QLineEdit* file = dialog.addFile(Text::tr("Or a file"));
    QObject::connect(file, &QLineEdit::textChanged, text,
                     [text](const QString& path) { text->setEnabled(path.isEmpty()); });
    return dialog.ask([&]() -> Result<Edit> {
        if (name->text().isEmpty())
            return failure(Text::tr("The name is empty."));
        const bool isTyped = file->text().isEmpty() && !text->document()->isEmpty();
        return (isTyped ? Bytes(text->toPlainText().toUtf8()) : contentOfFile(file->text()))
            .map([&](const Bytes& content) -> Edit { return edits::SetMetadata{name->text(), content}; });
    });
}

} // namespace

std::optional<Edit> askForAttribute(EditDialog& dialog, const Item& item, const Attribute& attribute)
{
    dialog.addNote(dialog.model()->nameOf(item) + " › " + attribute.name);
    auto* editor = new ValueEditor;
    editor->showAttribute(attribute);
    dialog.addRow(Text::tr("Value"), editor);
    return dialog.ask([&] { return attributeEdit(item, attribute.name, *editor); });
}

EditOffer renameOffer()
{
    return {"rename", Text::tr("Rename…"), Text::tr("Select a node, a tensor, a weight, a graph or the model."),
            [](const EditTarget& target) {
                return hasOwnName(target.item) ? std::optional<Edit>(edits::Rename{target.item}) : std::nullopt;
            },
            askForName};
}

std::vector<EditOffer> attributeOffers()
{
    const QString needs = Text::tr("Select a node or the model.");
    const auto withValue = [](const EditTarget& target) { return blankAttribute(target, Value()); };
    return {
        {"changeAttribute", Text::tr("Change Attribute…"), needs, withValue, askToChangeAttribute},
        {"addAttribute", Text::tr("Add Attribute…"), needs, withValue, askToAddAttribute},
        {"removeAttribute", Text::tr("Remove Attribute…"), needs,
         [](const EditTarget& target) { return blankAttribute(target, std::nullopt); }, askToRemoveAttribute},
        {"addMetadata",
         Text::tr("Add Metadata…"),
         {},
         always(edits::SetMetadata{{}, Bytes()}),
         [](EditDialog& dialog, const EditTarget& target) { return askForMetadata(dialog, {target.model}); }},
        {"changeMetadata", Text::tr("Change Metadata…"), Text::tr("Select a metadata entry."),
         [](const EditTarget& target) {
             const Section* entry = metadataOf(target);
             return entry ? std::optional<Edit>(edits::SetMetadata{entry->name, Bytes()}) : std::nullopt;
         },
         askForMetadata},
        {"removeMetadata", Text::tr("Remove Metadata"), Text::tr("Select a metadata entry."),
         [](const EditTarget& target) {
             const Section* entry = metadataOf(target);
             return entry ? std::optional<Edit>(edits::SetMetadata{entry->name}) : std::nullopt;
         }},
    };
}

} // namespace tomo
