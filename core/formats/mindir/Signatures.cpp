#include "core/formats/mindir/Signatures.h"

namespace tomo::mindir {

NodeRole roleOfType(QStringView type)
{
    if (type.startsWith(u"S-Prim-"))
        type = type.mid(7);
    if (type == u"Load" || type == u"Depend")
        return NodeRole::Forward;
    return type == u"UpdateState" ? NodeRole::Ordering : NodeRole::Operator;
}

Signatures::Signatures(wire::Reading& reading, MindirDetails& details)
    : m_reading(reading)
    , m_details(details)
    , m_depths(reading.model.graphs.size())
{
}

void Signatures::readPrimitives()
{
    for (const Primitive& primitive : m_details.primitives)
        readPrimitive(wire::contentOf(primitive.bytes));
}

std::optional<std::uint32_t> Signatures::primitiveNamed(std::string_view name) const
{
    const auto found = m_primitives.find(name);
    return found == m_primitives.end() ? std::nullopt : std::optional(found->second);
}

const Signature& Signatures::use(std::uint32_t primitive)
{
    Signature& signature = m_signatures[primitive];
    // Only the first user holds the primitive's graphs, so that sharing cannot multiply them.
    if (++m_details.primitives[primitive].users == 2 && signature.graphs.size() > 1)
        signature.graphs.resize(1);
    return signature;
}

void Signatures::readPrimitive(ByteView message)
{
    Signature signature{.type = wire::textAt(message, PrimitiveField::OpType)};
    signature.role = roleOfType(signature.type);
    for (const wire::Field& field : wire::fieldsAt(message, PrimitiveField::Attribute))
        note(signature, StoredAttribute(field.payload), GraphId::None);
    m_primitives[wire::payloadAt(message, PrimitiveField::Name).chars()] = m_signatures.size();
    m_signatures.push_back(std::move(signature));
}

QStringList Signatures::textsOf(const StoredAttribute& attribute) const
{
    QStringList texts;
    const Value value = attribute.value(m_reading.source.bytes);
    if (const auto* list = value.get<Value::List>()) {
        for (const Value& element : *list)
            texts.append(element.text());
    }
    return texts;
}

void Signatures::note(Signature& signature, const StoredAttribute& attribute, GraphId holder)
{
    const std::string_view name = attribute.name.chars();
    if (name == "input_names") {
        signature.inputNames = textsOf(attribute);
    } else if (name == "output_names") {
        signature.outputNames = textsOf(attribute);
    } else if (name == "format" || name == "data_format") {
        signature.layout = wire::textAt(attribute.message, AttributeField::S).toUpper();
    } else if (!attribute.graph.isNull()) {
        addNestedGraph(signature, attribute.graph, (holder == GraphId::None ? 0 : m_depths[indexOf(holder)]) + 1);
    } else {
        const ByteView tensor =
            attribute.tensor.isNull() ? StoredAttribute(attribute.firstValue).tensor : attribute.tensor;
        const std::string_view purpose = wire::payloadAt(tensor, TensorField::Name).chars();
        if (purpose == "quant_param")
            signature.resultQuantization = tensor;
        else if (purpose == "graph_input_quant_param")
            signature.inputQuantization = tensor;
    }
}

void Signatures::addNestedGraph(Signature& signature, ByteView field, int depth)
{
    if (m_reading.admitNested(depth, field)) {
        signature.graphs.push_back(static_cast<GraphId>(m_reading.model.graphs.size() - 1));
        m_depths.push_back(depth);
    }
}

} // namespace tomo::mindir
