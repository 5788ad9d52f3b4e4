#include "core/edit/EditText.h"

#include "core/operators/Assumptions.h"
#include "core/operators/rules/Binding.h"

#include <QRegularExpression>

namespace tomo {
namespace {

struct EditDescriber {
    const Model& model;

    QString name(const Item& item) const { return Value(model.nameOf(item)).text(60); }

    template <typename NodeEdit>
    QString names(const NodeEdit& edit) const
    {
        return edit.others.empty() ? name(edit.node) : Text::tr("%1 nodes").arg(edit.others.size() + 1);
    }

    QString operator()(const edits::Rename& edit) const
    {
        return Text::tr("Rename %1 to %2").arg(name(edit.item), Value(edit.name).text(60));
    }
    QString operator()(const edits::SetAttribute& edit) const
    {
        if (!edit.value)
            return Text::tr("Remove %1 from %2").arg(edit.name, name(edit.item));
        return Text::tr("Set %1 of %2 to %3").arg(edit.name, name(edit.item), edit.value->text(40));
    }
    QString operator()(const edits::SetMetadata& edit) const
    {
        return (edit.content ? Text::tr("Set metadata %1") : Text::tr("Remove metadata %1")).arg(edit.name);
    }
    QString operator()(const edits::SetWeight& edit) const
    {
        return Text::tr("Change weight %1").arg(name(edit.weight));
    }
    QString operator()(const edits::OverwriteBytes& edit) const
    {
        return Text::tr("Overwrite bytes %1").arg(name(edit.range));
    }
    QString operator()(const edits::ReplacePartition& edit) const
    {
        return Text::tr("Replace partition %1").arg(edit.index);
    }
    QString operator()(const edits::AddPartition& edit) const
    {
        return Text::tr("Add a partition of type %1").arg(edit.type);
    }
    QString operator()(const edits::RemovePartition& edit) const
    {
        return Text::tr("Remove partition %1").arg(edit.index);
    }
    QString operator()(const edits::MovePartition& edit) const
    {
        return Text::tr("Move partition %1 to %2").arg(edit.from).arg(edit.to);
    }
    QString operator()(const edits::ReplaceKernel& edit) const
    {
        return Text::tr("Replace kernel %1").arg(name(edit.kernel));
    }
    QString operator()(const edits::Repair& edit) const { return Text::tr("Repair %1").arg(edit.code).trimmed(); }
    QString operator()(const edits::RemoveNode& edit) const { return Text::tr("Remove %1").arg(names(edit)); }
    QString operator()(const edits::BypassNode& edit) const { return Text::tr("Bypass %1").arg(names(edit)); }
    QString operator()(const edits::InsertNode& edit) const
    {
        return Text::tr("Insert %1 after %2").arg(edit.type, name(edit.after));
    }
    QString operator()(const edits::Rewire& edit) const
    {
        return Text::tr("Connect %1 to %2").arg(name(edit.tensor), name(edit.node));
    }
    QString operator()(const edits::ExposeOutput& edit) const
    {
        return Text::tr("Make %1 an output").arg(name(edit.tensor));
    }
    QString operator()(const edits::SetInputShape& edit) const
    {
        return Text::tr("Set the shape of %1 to %2").arg(name(edit.tensor), shapeText(edit.shape));
    }
    QString operator()(const edits::SetInputShapes& edit) const
    {
        return edit.shapes.size() == 1 ? (*this)(edit.shapes[0]) : Text::tr("Resize the inputs");
    }
    QString operator()(const edits::ReplaceNode& edit) const
    {
        return Text::tr("Replace %1 with %2").arg(name(edit.node), edit.type);
    }
    QString operator()(const edits::ReplaceWeight& edit) const
    {
        return Text::tr("Change weight %1").arg(name(edit.weight));
    }
    QString operator()(const edits::SetInterface&) const { return Text::tr("Arrange the inputs and outputs"); }
    QString operator()(const edits::SetPortType& edit) const
    {
        return Text::tr("Set the type of %1 to %2").arg(name(edit.tensor), nameOf(edit.element));
    }
    QString operator()(const edits::SetQuantization& edit) const
    {
        return Text::tr("Set the scale of %1").arg(name(edit.tensor));
    }
    QString operator()(const edits::SetSignatureKey& edit) const
    {
        return Text::tr("Set the signature key of %1 to %2").arg(name(edit.item), Value(edit.key).text(60));
    }
    QString operator()(const edits::Replan&) const { return Text::tr("Write a new memory plan"); }
    QString operator()(const edits::Convert& edit) const { return Text::tr("Convert to %1").arg(edit.formatId); }
    QString operator()(const edits::DropUnused&) const { return Text::tr("Drop what is unused"); }
    QString operator()(const edits::Extract&) const { return Text::tr("Extract a part"); }
    QString operator()(const edits::SetOrigins& edit) const
    {
        return Text::tr("Set the origins of %1").arg(name(edit.node));
    }
    QString operator()(const edits::SetPlanOffsets& edit) const
    {
        return Text::tr("Set the plan offsets of %1").arg(name(edit.node));
    }
    QString operator()(const edits::StripOrigins&) const { return Text::tr("Strip the origins"); }
    QString operator()(const edits::StripPlan&) const { return Text::tr("Strip the plan"); }
    QString operator()(const edits::Encrypt&) const { return Text::tr("Encrypt"); }
    QString operator()(const edits::Decrypt&) const { return Text::tr("Decrypt"); }
    QString operator()(const edits::Split&) const { return Text::tr("Split into graph and data files"); }
    QString operator()(const edits::Join&) const { return Text::tr("Join into one file"); }
    QString operator()(const edits::Relocate& edit) const { return Text::tr("Name the file %1").arg(edit.name); }
    QString operator()(const edits::Repackage&) const { return Text::tr("Repackage"); }
};

} // namespace

QString describeEdit(const Model& model, const Edit& edit)
{
    return std::visit(EditDescriber{model}, edit);
}

Result<std::uint64_t> parseNumber(const QString& text)
{
    const QString digits = text.trimmed();
    bool isNumber = false;
    const std::uint64_t number = digits.toULongLong(&isNumber, digits.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
    if (!isNumber)
        return failure(Text::tr("\"%1\" is not a whole number of 0 or more.").arg(text));
    return number;
}

Result<std::uint32_t> parseIndex(const QString& text)
{
    return parseNumber(text).and_then([&](std::uint64_t number) -> Result<std::uint32_t> {
        if (number > UINT32_MAX)
            return failure(Text::tr("The number %1 is too large.").arg(text));
        return static_cast<std::uint32_t>(number);
    });
}

Result<std::vector<std::int64_t>> parseNumbers(const QString& text)
{
    static const QRegularExpression separators(R"([\s,\[\]()]+)");
    std::vector<std::int64_t> numbers;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toLongLong(&isNumber, word.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10));
        if (!isNumber)
            return failure(Text::tr("\"%1\" is not a whole number.").arg(word));
    }
    return numbers;
}

Result<Shape> parseShape(const QString& text)
{
    auto shape = parseNumbers(text.toLower().replace('x', ',').replace(u'×', ',').replace('?', "-1"));
    if (shape && std::ranges::any_of(*shape, [](std::int64_t size) { return size < -1; }))
        return failure(Text::tr("A dimension is 0 or more, or -1 if it is unknown."));
    return shape;
}

Result<edits::SetInputShape> parseInputShape(TensorId input, const QString& text)
{
    const auto sizes = parseShape(text);
    static const QRegularExpression name(R"(^[\p{L}_][^,]*$)");
    if (sizes && !text.split(',').contains(u"x", Qt::CaseInsensitive))
        return edits::SetInputShape{input, *sizes};
    edits::SetInputShape edit{input};
    for (const QString& part : text.split(',')) {
        const bool isName = name.match(part.trimmed()).hasMatch();
        const Result<Shape> size = isName ? Shape{-1} : parseShape(part);
        if (!size || size->size() != 1)
            return size ? failure(Text::tr("\"%1\" is not a whole number.").arg(part)) : failure(size.error());
        edit.shape.push_back(size->front());
        edit.dimensionNames << (isName ? part.trimmed() : QString());
    }
    return edit;
}

QString inputShapeText(const Model& model, TensorId input)
{
    const Value shape = declaredShape(model, input);
    QStringList parts;
    for (const Value& size : shape.get<Value::List>() ? *shape.get<Value::List>() : Value::List())
        parts << (size.isNull() ? "-1" : size.text());
    return parts.join(", ");
}

Result<edits::SetInputShapes> parseBatch(const Model& model, GraphId graph, const QString& size)
{
    if (const auto one = parseInputShape(TensorId::None, size); !one || one->shape.size() != 1)
        return failure(Text::tr("A batch is one size, or -1 if it is unknown."));
    edits::SetInputShapes edit;
    std::optional<std::int64_t> batch;
    for (const TensorId input : model.has(graph) ? model[graph].inputs : std::vector<TensorId>()) {
        if (input == TensorId::None || model[input].weight() != WeightId::None)
            continue;
        const Shape shape = model[input].type().shape.value_or(Shape());
        if (shape.size() < 2 || shape[0] != batch.value_or(shape[0]))
            continue;
        batch = shape[0];
        const auto next = parseInputShape(input, size + ',' + inputShapeText(model, input).section(',', 1));
        if (!next)
            return failure(next.error());
        edit.shapes.push_back(*next);
    }
    if (edit.shapes.empty())
        return failure(Text::tr("No input has a batch."));
    return edit;
}

Result<edits::SetQuantization> parseScales(TensorId tensor, const QString& scales, const QString& zeroPoints)
{
    static const QRegularExpression separators(R"([\s,\[\]]+)");
    edits::SetQuantization edit{tensor};
    for (const QString& word : scales.split(separators, Qt::SkipEmptyParts)) {
        edit.scales.push_back(word.toDouble());
        if (!(edit.scales.back() > 0))
            return failure(Text::tr("A scale is a positive number."));
    }
    return parseNumbers(zeroPoints).map([&](const std::vector<std::int64_t>& numbers) {
        edit.zeroPoints = numbers;
        return edit;
    });
}

Result<ElementType> parseElementType(const QString& text)
{
    const ElementType element = ops::elementNamed(text.trimmed());
    if (element == ElementType::Unknown)
        return failure(Text::tr("\"%1\" is not an element type.").arg(text));
    return element;
}

Result<QByteArray> parseHexBytes(const QString& text)
{
    const QByteArray digits = text.simplified().toLower().remove("0x").remove(' ').toUtf8();
    QByteArray bytes = QByteArray::fromHex(digits);
    if (bytes.isEmpty() || bytes.toHex() != digits)
        return failure(Text::tr("Bytes are written as pairs of hexadecimal digits, such as 4D 4F."));
    return bytes;
}

} // namespace tomo
