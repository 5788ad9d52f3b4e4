#include "core/formats/mindir/NewNodes.h"

#include "core/formats/mindir/Writer.h"
#include "core/formats/mindir/operators/AddablePrimitives.h"
#include "core/tensor/Elements.h"

#include <algorithm>
#include <cmath>

namespace tomo::mindir {
namespace {

constexpr std::int64_t functionPrimitive = 2;

/// From 2.3 on, files mark some primitives as functions. MindSpore then expects all settings as operands.
bool hasFunctionPrimitives(const MindirDetails& details)
{
    return std::ranges::any_of(details.primitives, [](const Primitive& primitive) {
        return wire::integerAt(wire::contentOf(primitive.bytes), PrimitiveField::PrimType) == functionPrimitive;
    });
}

QByteArray constantField(const QString& name, const QByteArray& attribute)
{
    return wire::bytesField(GraphField::Node, encodeNode(name, "Constant", {}, {attribute}, {}));
}

QByteArray tensorConstant(const QString& name, const TensorType& type, ByteView data, Form form)
{
    const QByteArray tensor = encodeType(type) + wire::textField(TensorField::Name, "value0")
        + wire::bytesField(TensorField::RawData, data.copy());
    return constantField(
        name,
        wire::textField(AttributeField::Name, "value") + wire::bytesField(AttributeField::Tensors, tensor)
            + (form == Form::Old ? wire::textField(AttributeField::RefAttrName, "tensor:value0") : QByteArray())
            + encodeKind(Kind::Tensors));
}

Value numbersIn(ElementType element, ByteView data)
{
    std::vector<double> numbers(data.size() * 8 / std::max(bitsOf(element), 1));
    decodeRun(element, data, 0, numbers);
    Value::List list;
    for (const double number : numbers)
        list.push_back(number == std::trunc(number) && std::abs(number) < 9e18
                           ? Value(static_cast<std::int64_t>(number))
                           : Value(number));
    return list;
}

/// The attribute of the Constant that gives `tensor` a value which is no tensor; null for any other.
ByteView literalOf(const Model& model, TensorId tensor)
{
    const NodeId producer = model.has(tensor) ? model[tensor].producer() : NodeId::None;
    return producer == NodeId::None || model[producer].role() != NodeRole::Constant
            || model[tensor].weight() != WeightId::None
        ? ByteView()
        : wire::payloadAt(messageOf(model, producer), NodeField::Attribute);
}

/// What a Conv2D states again about its filter.
Attributes filterAttributes(const Shape& filter)
{
    return {{"out_channel", filter[0]}, {"kernel_size", Value::List{filter[2], filter[3]}}};
}

class NodeEncoder {
public:
    NodeEncoder(Patch& patch, const GraphChange& change, const GraphChange::NewNode& node)
        : m_patch(patch)
        , m_tensors{patch.model, change}
        , m_node(node)
        , m_primitive(addablePrimitive(node.type))
        , m_type(node.type == listingConcat ? QStringLiteral("Concat") : node.type)
        , m_hasFunctions(hasFunctionPrimitives(patch.details))
    {
    }

    Result<QByteArray> run()
    {
        auto done = (m_type == u"AvgPool" || m_type == u"Cast") && !m_hasFunctions
            ? failure(Text::tr("In a file from before MindSpore 2.3, no form of it runs in both old and new releases."))
            : takeTensors();
        for (auto argument = m_primitive.arguments.begin(); done && argument != m_primitive.arguments.end(); ++argument)
            done = takeArgument(*argument);
        if (done && m_next < m_node.inputs.size())
            done = failure(Text::tr("It has too many inputs."));
        if (done && m_type == u"Conv2D")
            done = completeConvolution();
        return done.and_then([&] { return addOperator(); })
            .map([&] { return m_fields; })
            .map_error([&](const Error& error) {
                return Error{QStringLiteral("%1 \"%2\": %3").arg(m_type, m_node.name, error.message), "edit-refused"};
            });
    }

private:
    static bool takes(char letter, ElementType element)
    {
        using enum ElementType;
        const bool isFloat = element == Float32 || element == Float16;
        const bool isWhole = element == Int32 || element == Int64;
        return element == Unknown || (isFloat && letter != 'b' && letter != 'i')
            || (isWhole && letter != 'b' && letter != 'f') || (element == Bool && letter == 'b')
            || (letter == 'a' && element != String);
    }

    Result<void> takeTensors()
    {
        const std::string_view letters = m_primitive.tensors;
        const std::size_t count = letters.ends_with('*') ? m_node.inputs.size() : letters.size();
        if (m_node.inputs.size() < count)
            return failure(Text::tr("Input %1 cannot be left out.").arg(m_node.inputs.size()));
        std::optional<ElementType> shared;
        for (; m_next < count; ++m_next) {
            const TensorId tensor = m_node.inputs[m_next];
            const char letter = letters[letters.ends_with('*') ? 0 : m_next];
            const TensorType& type = m_tensors.typeOf(tensor);
            const bool isShared = letter != 'b' && letter != 'i' && type.element != ElementType::Unknown;
            if (isShared && !shared)
                shared = type.element;
            if (!takes(letter, type.element) || (isShared && type.element != shared) || !type.otherElement.isEmpty()
                || !literalOf(m_patch.model, tensor).isNull())
                return failure(Text::tr("It cannot take \"%1\" (%2) as input %3.")
                                   .arg(m_tensors.nameOf(tensor), type.text(), QString::number(m_next)));
            m_inputs << m_tensors.nameOf(tensor);
            if (!m_patch.model.has(tensor))
                m_fields += tensorConstant(m_inputs.last(), type, m_tensors.added(tensor).data, m_patch.form());
        }
        if (letters.ends_with('*'))
            packInputs();
        return {};
    }

    void packInputs()
    {
        std::vector<TensorType> types;
        types.reserve(m_node.inputs.size());
        for (const TensorId tensor : m_node.inputs)
            types.push_back(m_tensors.typeOf(tensor));
        const QString name = m_patch.freshName(m_node.name + "_inputs");
        addNode(name, "MakeTuple", {}, {encodeTupleType(types, m_patch.form())});
        m_inputs = QStringList{name};
    }

    Result<void> takeArgument(const Argument& argument)
    {
        const Attribute* attribute = findAttribute(m_node.attributes, QString(argument.name));
        const bool isOperand = argument.place == Argument::Place::Operand
            || (argument.place == Argument::Place::Setting && m_hasFunctions);
        Value value = attribute ? attribute->value : Value();
        if (argument.place != Argument::Place::Attribute && m_next < m_node.inputs.size()) {
            const TensorId operand = m_node.inputs[m_next++];
            const ByteView literal = literalOf(m_patch.model, operand);
            if (attribute && !attribute->isDefault)
                return failure(Text::tr("The attribute \"%1\" is given twice.").arg(argument.name));
            if (m_patch.model.has(operand) && literal.isNull()) {
                if (argument.place != Argument::Place::Operand)
                    return failure(Text::tr("\"%1\" must be a constant.").arg(argument.name));
                m_inputs << m_tensors.nameOf(operand);
                return {};
            }
            value = literal.isNull() ? numbersIn(m_tensors.typeOf(operand).element, m_tensors.added(operand).data)
                                     : StoredAttribute(literal).value(m_patch.model.files[0].bytes);
            if (const auto* list = value.get<Value::List>();
                list && list->size() == 1 && argument.form != Argument::Form::Pairs)
                value = Value(list->front());
        } else if (!attribute) {
            return failure(Text::tr("Input %1 cannot be left out.").arg(m_next));
        }
        return fitted(argument, value).and_then([&](const Value& stored) -> Result<void> {
            if (isOperand)
                return addLiteral(argument, stored);
            m_attributes.push_back({argument.name, stored});
            return {};
        });
    }

    Result<void> addLiteral(const Argument& argument, Value value)
    {
        m_inputs << m_patch.freshName(m_node.name + '_' + argument.name);
        if (argument.form == Argument::Form::Element || argument.form == Argument::Form::Word)
            value = numberOfWord(value.text());
        else if (argument.form == Argument::Form::Window)
            value = Value::listOf(std::span(*value.get<Value::List>()).last(2));
        return encodeAttribute("value", value, m_patch.form()).map([&](const QByteArray& attribute) {
            m_fields += constantField(m_inputs.last(), attribute);
        });
    }

    Result<void> completeConvolution()
    {
        const auto given = [&](QStringView name) { return findAttribute(m_attributes, name)->value; };
        const Shape image = m_tensors.typeOf(m_node.inputs[0]).shape.value_or(Shape());
        const Shape filter = m_tensors.typeOf(m_node.inputs[1]).shape.value_or(Shape());
        const Shape result = m_tensors.typeOf(m_node.outputs[0]).shape.value_or(Shape());
        Value::List pads = *given(u"pad").get<Value::List>();
        if (image.size() != 4 || filter.size() != 4 || result.size() != 4)
            return failure(Text::tr("The shape of its result cannot be worked out for the new inputs."));
        if (pads.size() != 4 || (given(u"pad_mode") != "pad" && std::ranges::count(pads, Value(0)) != 4))
            return failure(Text::tr("\"pad\" has four sizes, and goes only with pad_mode=pad."));
        for (std::size_t axis = 2; axis < 4 && given(u"pad_mode") == "same"; ++axis) {
            const auto along = [&](QStringView name) { return *given(name).get<Value::List>()->at(axis).toInteger(); };
            const std::int64_t reach =
                (result[axis] - 1) * along(u"stride") + (filter[axis] - 1) * along(u"dilation") + 1;
            const std::int64_t missing = std::max<std::int64_t>(reach - image[axis], 0);
            pads[2 * axis - 4] = image[axis] < 0 ? -1 : missing / 2;
            pads[2 * axis - 3] = image[axis] < 0 ? -1 : missing - missing / 2;
        }
        Attributes more = filterAttributes(filter);
        more.insert(more.end(), {{"pad_list", pads}, {"groups", given(u"group")}, {"mode", 1}});
        m_attributes.insert(m_attributes.end(), more.begin(), more.end());
        return {};
    }

    Result<void> addOperator()
    {
        QByteArrayList stored;
        for (const Attribute& attribute : m_attributes) {
            const auto encoded = encodeAttribute(attribute.name, attribute.value, m_patch.form());
            if (!encoded)
                return failure(encoded.error());
            stored << *encoded;
        }
        const TensorType& type = m_tensors.typeOf(m_node.outputs[0]);
        addNode(m_tensors.nameOf(m_node.outputs[0]), m_type, stored,
                type.element == ElementType::Unknown ? QByteArrayList()
                                                     : QByteArrayList{encodeResultType(type, m_patch.form())});
        return {};
    }

    void addNode(const QString& name, const QString& type, QByteArrayList attributes, const QByteArrayList& resultType)
    {
        QString opType = type;
        if (m_patch.form() == Form::Typed) {
            QByteArray fields;
            for (const QByteArray& attribute : std::exchange(attributes, {}))
                fields += wire::bytesField(PrimitiveField::Attribute, attribute);
            // The mark must outlast the operators that this one replaces.
            if (m_hasFunctions && fields.isEmpty() && type != u"MakeTuple")
                fields += wire::integerField(PrimitiveField::PrimType, functionPrimitive);
            const QString primitive = m_patch.freshName(type);
            m_patch.append(m_patch.model.files[0].bytes, ModelField::Primitives,
                           encodePrimitive(primitive, type, fields));
            opType = referenceTo(primitive);
        }
        // No layer of the source made it, so it gets the root scope.
        const QString domain = "Default/" + type + "-op" + QString::number(m_patch.model.nodes.size());
        m_fields +=
            wire::bytesField(GraphField::Node, encodeNode(name, opType, m_inputs, attributes + resultType, domain));
    }

    Patch& m_patch;
    ChangedTensors m_tensors;
    const GraphChange::NewNode& m_node;
    const AddablePrimitive& m_primitive;
    QString m_type;
    bool m_hasFunctions;
    std::size_t m_next = 0; ///< Among the operands of m_node.
    QStringList m_inputs;
    Attributes m_attributes;
    QByteArray m_fields;
};

/// The convolutions that read a weight, directly or through a Load.
void followFilter(const Model& model, TensorId tensor, const Shape& shape, std::map<NodeId, Attributes>& attributes)
{
    std::vector<TensorId> pending{tensor};
    for (std::size_t next = 0; next < pending.size() && next < model.nodes.size() && shape.size() == 4; ++next) {
        for (const NodeId user : model[pending[next]].consumers()) {
            const Node& node = model[user];
            if (node.role() == NodeRole::Forward && node.inputs()[0].tensor == pending[next] && !node.outputs().empty())
                pending.push_back(node.outputs()[0].tensor);
            else if (node.type() == u"Conv2D" && node.inputs().size() > 1 && node.inputs()[1].tensor == pending[next])
                std::ranges::move(filterAttributes(shape), std::back_inserter(attributes[user]));
        }
    }
}

} // namespace

const GraphChange::NewTensor& ChangedTensors::added(TensorId tensor) const
{
    return change.newTensors[indexOf(tensor) - model.tensors.size()];
}

QString ChangedTensors::nameOf(TensorId tensor) const
{
    return model.has(tensor) ? model[tensor].name() : added(tensor).name;
}

const TensorType& ChangedTensors::typeOf(TensorId tensor) const
{
    const auto changed = change.types.find(tensor);
    return changed != change.types.end() ? changed->second.type
                                         : model[model.has(tensor) ? tensor : added(tensor).like].type();
}

void setType(Patch& patch, ByteView tensor, const TensorType& type)
{
    const bool hasElement = type.element != ElementType::Unknown;
    for (wire::Reader fields(tensor); fields.next();) {
        if (fields->number == TensorField::Dims || fields->number == TensorField::MinDims
            || fields->number == TensorField::MaxDims || (hasElement && fields->number == TensorField::DataType))
            patch.remove(fields->whole);
    }
    patch.insert(tensor, placeBefore(tensor), {Bytes(hasElement ? encodeType(type) : encodeDims(*type.shape))});
}

Result<QByteArray> encodeNewNode(Patch& patch, const GraphChange& change, const GraphChange::NewNode& node)
{
    if (!patch.model.has(node.outputs[0])) {
        if (const auto free = patch.checkNameIsFree(node.name); !free)
            return failure(free.error());
    }
    return NodeEncoder(patch, change, node).run();
}

Result<void> writeConstants(Patch& patch, const GraphChange& change)
{
    const Model& model = patch.model;
    const ChangedTensors tensors{model, change};
    const auto literalLike = [&](TensorId like, ByteView data) {
        return encodeAttribute("value", numbersIn(ElementType::Int64, data), patch.form(), literalOf(model, like));
    };
    // A new operator brings its own constants.
    for (std::size_t index = 0; index < change.newTensors.size() && change.newNodes.empty(); ++index) {
        const GraphChange::NewTensor& added = change.newTensors[index];
        const auto field = literalOf(model, added.like).isNull()
            ? tensorConstant(added.name, model[added.like].type(), added.data, patch.form())
            : literalLike(added.like, added.data).map(std::bind_front(constantField, added.name));
        if (!field)
            return failure(field.error());
        const ByteView graph = messageOf(model, model[added.like].graph());
        patch.insert(graph, placeBefore(graph), {Bytes(*field)});
    }
    std::map<NodeId, Attributes> attributes = change.attributes;
    for (const auto& [tensor, data] : change.constants) {
        const WeightId weight = model[tensor].weight();
        if (weight == WeightId::None) {
            const auto literal = literalLike(tensor, data);
            if (!literal)
                return failure(literal.error());
            patch.replace(model[model[tensor].producer()].bytes(), constantField(model[tensor].name(), *literal));
            continue;
        }
        const ByteView message = patch.details.weightMessages[indexOf(weight)];
        if (change.types.contains(tensor)) {
            setType(patch, message, tensors.typeOf(tensor));
            followFilter(model, tensor, *tensors.typeOf(tensor).shape, attributes);
        }
        // Data files are packed again together with what is removed from them.
        if (const auto raw = wire::find(message, TensorField::RawData))
            patch.replace(raw->whole, wire::bytesField(TensorField::RawData, data.copy()));
    }
    for (const auto& [node, changed] : attributes) {
        if (auto written = setAttributes(patch, node, changed); !written)
            return written;
    }
    return {};
}

} // namespace tomo::mindir
