#include "core/formats/mindir/Builder.h"

namespace tomo::mindir {
namespace {

const char* const initialState = "ValueNode_state";

} // namespace

Builder::Builder(const QString& graphName, Form form)
    : m_name(graphName)
    , m_form(form)
{
}

QString Builder::input(const QString& name, const TensorType& type)
{
    QString stored = m_name + ':' + name;
    m_inputs += wire::bytesField(GraphField::Input, encodeValueInfo(stored, type));
    m_types[stored] = type;
    return stored;
}

QString Builder::parameter(const QString& name, const TensorType& type, const QByteArray& data,
                           const QByteArray& moreFields)
{
    QString stored = m_name + ':' + name;
    m_declarations += wire::bytesField(GraphField::Parameter,
                                       encodeType(type) + wire::textField(TensorField::Name, stored)
                                           + wire::bytesField(TensorField::RawData, data)
                                           + wire::textField(TensorField::RefKey, name) + moreFields);
    return stored;
}

QString Builder::load(const QString& name, const Shape& shape, float mean, float spread)
{
    QByteArray data(static_cast<qsizetype>(elementCount(shape).value_or(0) * sizeof(float)), 0);
    for (qsizetype at = 0; at < data.size(); at += sizeof(float)) {
        float sum = -1.5F;
        for (int draw = 0; draw < 3; ++draw) {
            m_random = m_random * 1664525 + 1013904223;
            sum += static_cast<float>(m_random >> 8) / (1 << 24);
        }
        qToLittleEndian(mean + 2 * spread * sum, data.data() + at);
    }
    if (m_loads.isEmpty()) {
        addConstant(initialState,
                    wire::textField(AttributeField::Name, "value")
                        + (m_form == Form::Old ? wire::textField(AttributeField::RefAttrName, "Monad:UMonad")
                                               : encodeKind(Kind::UMonad)));
    }
    const TensorType type{.element = ElementType::Float32, .shape = shape};
    m_loads.append(node({}, "Load", {parameter(name, type, data), initialState}, type));
    return m_loads.back();
}

QString Builder::addConstant(const QString& name, const QByteArray& attribute)
{
    m_nodes += wire::bytesField(GraphField::Node, encodeNode(name, "Constant", {}, {attribute}, {}));
    return name;
}

QString Builder::constant(const QString& name, const Value& value)
{
    return addConstant(name, encodeAttribute("value", value, m_form).value());
}

QString Builder::constant(const QString& name, const TensorType& type, const QByteArray& data)
{
    const QByteArray tensor =
        encodeType(type) + wire::textField(TensorField::Name, "value0") + wire::bytesField(TensorField::RawData, data);
    return addConstant(
        name,
        wire::textField(AttributeField::Name, "value") + wire::bytesField(AttributeField::Tensors, tensor)
            + (m_form == Form::Old ? wire::textField(AttributeField::RefAttrName, "tensor:value0") : QByteArray())
            + encodeKind(Kind::Tensors));
}

QString Builder::node(const QString& scope, const QString& type, const QStringList& inputs, const TensorType& result,
                      const Attributes& attributes)
{
    QByteArrayList stored;
    if (result.element != ElementType::Unknown)
        stored.append(encodeResultType(result, m_form));
    QString name = add(scope, type, inputs, stored, attributes);
    m_types[name] = result;
    return name;
}

QString Builder::add(const QString& scope, const QString& type, const QStringList& inputs, QByteArrayList stored,
                     const Attributes& attributes)
{
    const QString number = QString::number(++m_counter);
    const bool isCall = type.startsWith(u"REF::");
    QString opType = type;
    QByteArray fields;
    for (const Attribute& attribute : attributes) {
        const QByteArray encoded = encodeAttribute(attribute.name, attribute.value, m_form).value();
        if (m_form == Form::Old)
            stored.append(encoded);
        fields += wire::bytesField(PrimitiveField::Attribute, encoded);
    }
    if (m_form == Form::Typed && !isCall) {
        QString& primitive = m_primitiveNames[type.toUtf8() + fields];
        if (primitive.isEmpty()) {
            primitive = type + ':' + number;
            m_primitives += wire::bytesField(ModelField::Primitives, encodePrimitive(primitive, type, fields));
        }
        opType = referenceTo(primitive);
    }
    QString name = m_name + ":CNode:" + number;
    const QString domain =
        isCall ? number : "Default/" + (scope.isEmpty() ? scope : scope + '/') + type + "-op" + number;
    m_nodes += wire::bytesField(GraphField::Node, encodeNode(name, opType, inputs, stored, domain));
    return name;
}

void Builder::finish(QString value)
{
    const TensorType type = m_types.value(value);
    if (!m_loads.isEmpty()) {
        const QByteArray stateType = m_form == Form::Old
            ? wire::textField(AttributeField::RefAttrName, "shape:UMonadType,")
            : wire::textField(AttributeField::Name, "shape") + encodeKind(Kind::UMonad);
        const QString state =
            add({}, "UpdateState", {initialState, node({}, "MakeTuple", m_loads, {})}, {stateType}, {});
        value = node({}, "Depend", {value, state}, type, {{"side_effect_propagate", 1}});
    }
    m_output = wire::bytesField(GraphField::Output, encodeValueInfo(value, type));
}

QByteArray Builder::graph() const
{
    return m_nodes + wire::textField(GraphField::Name, m_name) + m_declarations + m_inputs + m_output;
}

QByteArray Builder::model(const QByteArray& moreFields) const
{
    const bool isOld = m_form == Form::Old;
    return wire::textField(ModelField::IrVersion, isOld ? "0.1.0" : "0.1.1")
        + wire::textField(ModelField::ProducerName, "MindSpore")
        + wire::textField(ModelField::ModelVersion, isOld ? "1.6.0" : "2.2.0")
        + wire::bytesField(ModelField::Graph, graph()) + moreFields + wire::integerField(ModelField::LittleEndian, 1)
        + m_primitives + (isOld ? QByteArray() : wire::integerField(ModelField::MindIrVersion, 1));
}

} // namespace tomo::mindir
