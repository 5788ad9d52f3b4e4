#include "core/formats/onnx/AttributeEncoding.h"
#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/NewNodes.h"
#include "core/formats/onnx/Signatures.h"
#include "core/formats/onnx/ValueScopes.h"
#include "core/formats/onnx/Writer.h"
#include "core/operators/Inference.h"

#include <algorithm>

namespace tomo::onnx {
namespace {

class ChangeEncoder {
public:
    ChangeEncoder(Patch& patch, const GraphChange& change)
        : m_patch(patch)
        , m_model(patch.model)
        , m_change(change)
        , m_scopes(patch, allNames())
    {
    }

    /// Of two changes to one field the first counts, and a node can move only once all changes in it are known.
    Result<void> run()
    {
        if (m_patch.details.isFunction[indexOf(m_change.graph)])
            return failure(Text::tr("The body of a function cannot be restructured."), "edit-refused");
        for (const GraphChange::NewTensor& added : m_change.newTensors) {
            if (auto claimed = m_scopes.claim(added.name, m_model[added.like].graph()); !claimed)
                return claimed;
        }
        followOutputs();
        for (const GraphId graph : m_change.removedGraphs) {
            if (m_patch.details.isFunction[indexOf(graph)])
                m_patch.remove(m_model[graph].bytes);
        }
        for (const NodeId node : m_change.removedNodes)
            m_patch.remove(m_model[node].bytes());
        for (const TensorId tensor : m_change.removedTensors) {
            if (isInitializer(tensor))
                m_patch.remove(m_model[tensor].bytes());
        }
        return writePorts()
            .and_then([&] { return writeOperands(); })
            .and_then([&] { return writeAttributes(); })
            .and_then([&] { return writeConstants(); })
            .and_then([&] {
                for (std::uint32_t graph = 0; graph < m_model.graphs.size(); ++graph)
                    updateDeclarations(GraphId{graph});
                dropUnusedData(m_patch);
                addTensors();
                m_patch.rewrite.warnings += m_change.notes;
                return arrangeNodes();
            });
    }

private:
    bool isNew(TensorId tensor) const { return indexOf(tensor) >= m_model.tensors.size(); }
    const GraphChange::NewTensor& added(TensorId tensor) const
    {
        return m_change.newTensors[indexOf(tensor) - m_model.tensors.size()];
    }
    TensorId storedLike(TensorId tensor) const { return isNew(tensor) ? added(tensor).like : tensor; }
    static bool lists(const std::vector<TensorId>& tensors, TensorId tensor)
    {
        return std::ranges::count(tensors, tensor) > 0;
    }

    QString nameOf(TensorId tensor) const
    {
        if (tensor == TensorId::None)
            return {};
        return isNew(tensor) ? added(tensor).name : m_model[tensor].name();
    }

    QSet<QString> allNames() const
    {
        QSet<QString> names;
        for (const Tensor& tensor : m_model.tensors)
            names << tensor.name();
        return names;
    }

    /// Fails for one that a node of `graph` cannot see.
    Result<QStringList> namesIn(GraphId graph, const std::vector<TensorId>& tensors) const
    {
        QStringList names;
        for (const TensorId tensor : tensors) {
            if (m_model.has(tensor) && m_scopes.meaningOf(m_model[tensor].name(), graph) != tensor)
                return failure(Text::tr("\"%1\" is not defined where this node could read it.").arg(nameOf(tensor)),
                               "edit-refused");
            names << nameOf(tensor);
        }
        return names;
    }

    TensorType typeOf(TensorId tensor) const
    {
        const auto changed = m_change.types.find(tensor);
        TensorType type = changed == m_change.types.end() ? m_model[storedLike(tensor)].type() : changed->second.type;
        if (type.element == ElementType::Unknown && !isNew(tensor)) {
            Progress progress;
            type.element = typesOf(m_model, {}, progress)->fact(tensor).element;
        }
        return type;
    }

    Result<QByteArray> newNodeField(const GraphChange::NewNode& node) const
    {
        std::vector<std::optional<ElementType>> elements;
        elements.reserve(node.inputs.size());
        for (const TensorId operand : node.inputs)
            elements.push_back(operand == TensorId::None ? std::nullopt : std::optional(typeOf(operand).element));
        const std::int64_t operatorSet = m_patch.details.operatorSet;
        const Signature* signature = signatureOf(node.type, operatorSet);
        if (const QString reason = signature ? whyNotTaken(*signature, elements) : QString(); !reason.isEmpty())
            return failure(QString("%1 \"%2\": %3").arg(node.type, node.name, reason), "edit-refused");
        QStringList results;
        for (const TensorId result : node.outputs)
            results << nameOf(result);
        return namesIn(m_change.graph, node.inputs).and_then([&](const QStringList& operands) {
            return attributeFieldsOfNode(node.type, operatorSet, node.attributes).map([&](const QByteArray& more) {
                return wire::bytesField(GraphProto::kNodeFieldNumber,
                                        nodeFields(node.type, node.name, operands, results) + more);
            });
        });
    }

    /// A nested graph may not return a value of an outer one, so an Identity passes that on.
    void followOutputs()
    {
        if (!m_change.ports)
            return;
        for (const auto& [old, heir] : m_change.ports->heirs) {
            const QString name = m_model[old].name();
            if (m_change.graph == GraphId{0}) {
                m_patch.rewrite.warnings << Text::tr("Applications must now ask for the output \"%1\" in the place of "
                                                     "\"%2\", unless you rename it.")
                                                .arg(nameOf(heir), name);
            } else if (!isNew(heir) && m_model[heir].graph() != m_change.graph) {
                m_lastFields +=
                    wire::bytesField(GraphProto::kNodeFieldNumber, nodeFields("Identity", {}, {nameOf(heir)}, {name}));
                m_passedAs[heir] = name;
            }
        }
    }

    /// The `type` field of a ValueInfoProto; empty if nothing is known.
    QByteArray typeField(TensorId tensor) const
    {
        const TensorId like = storedLike(tensor);
        const auto stored = wire::find(m_patch.details.valueInfos[indexOf(like)], ValueInfoProto::kTypeFieldNumber);
        const auto changed = m_change.types.find(tensor);
        if (changed == m_change.types.end() && stored && !isNew(tensor))
            return stored->whole.copy();
        const GraphChange::Type next =
            changed == m_change.types.end() ? GraphChange::Type{m_model[like].type(), {}} : changed->second;
        const TensorType& typed = next.type.element == ElementType::Unknown ? m_model[like].type() : next.type;
        const auto dataType = dataTypeNamed(typed.elementName());
        if (!dataType)
            return stored ? stored->whole.copy() : QByteArray();
        // An open dimension of an input keeps its name, unless it is given another.
        QStringList oldNames = dimensionNamesOf(stored ? stored->payload : ByteView());
        if ((changed != m_change.types.end() && !lists(m_model.graphs[0].inputs, tensor)) || !next.type.shape
            || oldNames.size() != std::ssize(*next.type.shape))
            oldNames.clear();
        QByteArray dimensions;
        for (qsizetype axis = 0; next.type.shape && axis < std::ssize(*next.type.shape); ++axis) {
            const std::int64_t size = (*next.type.shape)[axis];
            const QString name =
                next.dimensionNames.value(axis).isEmpty() ? oldNames.value(axis) : next.dimensionNames[axis];
            dimensions += wire::bytesField(
                TensorShapeProto::kDimFieldNumber,
                size >= 0            ? wire::integerField(TensorShapeProto::Dimension::kDimValueFieldNumber, size)
                    : name.isEmpty() ? QByteArray()
                                     : wire::textField(TensorShapeProto::Dimension::kDimParamFieldNumber, name));
        }
        const QByteArray shape =
            next.type.shape ? wire::bytesField(TypeProto::Tensor::kShapeFieldNumber, dimensions) : QByteArray();
        return wire::bytesField(
            ValueInfoProto::kTypeFieldNumber,
            wire::bytesField(TypeProto::kTensorTypeFieldNumber,
                             wire::integerField(TypeProto::Tensor::kElemTypeFieldNumber, *dataType) + shape));
    }

    QByteArray portField(std::uint32_t number, TensorId tensor, const QString& name) const
    {
        QByteArray fields = wire::textField(ValueInfoProto::kNameFieldNumber, name) + typeField(tensor);
        for (wire::Reader kept(m_patch.details.valueInfos[indexOf(storedLike(tensor))]); kept.next();) {
            if (kept->number > ValueInfoProto::kTypeFieldNumber)
                fields += kept->whole.copy();
        }
        return wire::bytesField(number, fields);
    }

    Result<void> writePorts()
    {
        if (!m_change.ports)
            return {};
        const Graph& graph = m_model[m_change.graph];
        const ByteView message = m_patch.messageOf(m_change.graph);
        if (const std::vector<TensorId>& inputs = m_change.ports->inputs; inputs != graph.inputs) {
            // Initializers that are listed as inputs stay so.
            for (const wire::Field& field : wire::fieldsAt(message, GraphProto::kInputFieldNumber)) {
                const TensorId tensor = declaredBy(field.payload, ValueInfoProto::kNameFieldNumber, m_change.graph);
                if (lists(graph.inputs, tensor) || lists(inputs, tensor))
                    m_patch.remove(field.whole);
            }
            for (const TensorId input : inputs) {
                if (!lists(graph.inputs, input) && typeField(input).isEmpty())
                    return failure(
                        Text::tr("\"%1\" cannot be an input, because its type is not known.").arg(nameOf(input)),
                        "edit-refused");
                if (!lists(graph.inputs, input) && isInitializer(input))
                    m_patch.remove(m_model[input].bytes());
                m_lastFields += portField(GraphProto::kInputFieldNumber, input, nameOf(input));
            }
        }
        if (m_change.ports->outputs != graph.outputs) {
            QByteArray fields;
            for (const TensorId output : m_change.ports->outputs) {
                const auto passed = m_passedAs.find(output);
                fields += portField(GraphProto::kOutputFieldNumber, output,
                                    passed == m_passedAs.end() ? nameOf(output) : passed->second);
            }
            m_patch.set(message, {GraphProto::kOutputFieldNumber}, fields);
            // A former output keeps its type.
            for (const TensorId old : graph.outputs) {
                if (m_model[old].producer() != NodeId::None && !m_change.removedTensors.contains(old)
                    && !lists(m_change.ports->outputs, old) && !lists(m_change.ports->inputs, old))
                    m_lastFields += portField(GraphProto::kValueInfoFieldNumber, old, nameOf(old));
            }
        }
        return {};
    }

    Result<void> writeOperands()
    {
        for (const auto& [node, operands] : m_change.operands) {
            const auto names = namesIn(m_model[node].graph(), operands);
            if (!names)
                return failure(names.error());
            QByteArray fields;
            for (const QString& name : *names)
                fields += wire::textField(NodeProto::kInputFieldNumber, name);
            m_patch.set(m_patch.messageOf(node), {NodeProto::kInputFieldNumber}, fields);
        }
        return {};
    }

    Result<void> writeAttributes()
    {
        for (const auto& [node, attributes] : m_change.attributes) {
            for (const Attribute& attribute : attributes) {
                if (auto done = write(m_patch, edits::SetAttribute{node, attribute.name, attribute.value}); !done)
                    return done;
            }
        }
        return {};
    }

    Result<void> writeConstants()
    {
        for (const auto& [tensor, data] : m_change.constants) {
            if (auto done = replaceData(m_patch, m_model[m_model[tensor].weight()], typeOf(tensor), data); !done)
                return done;
        }
        return {};
    }

    bool isInitializer(TensorId tensor) const
    {
        return m_model[tensor].weight() != WeightId::None && m_model[tensor].producer() == NodeId::None;
    }

    TensorId declaredBy(ByteView message, std::uint32_t number, GraphId graph) const
    {
        return m_scopes.meaningOf(wire::textAt(message, number), graph).value_or(TensorId::None);
    }

    /// Removes what describes the tensors that go, and gives the others their new types.
    void updateDeclarations(GraphId graph)
    {
        const bool isFunction = m_patch.details.isFunction[indexOf(graph)];
        for (wire::Reader fields(m_patch.messageOf(graph)); fields.next();) {
            const std::uint32_t number = fields->number;
            const bool isInfo = number == (isFunction ? newer::functionValueInfo : +GraphProto::kValueInfoFieldNumber);
            const bool isPort =
                !isFunction && (number == GraphProto::kInputFieldNumber || number == GraphProto::kOutputFieldNumber);
            const bool isAnnotation = !isFunction && number == GraphProto::kQuantizationAnnotationFieldNumber;
            if (!isInfo && !isPort && !isAnnotation)
                continue;
            static_assert(+TensorAnnotation::kTensorNameFieldNumber == +ValueInfoProto::kNameFieldNumber);
            const TensorId tensor = declaredBy(fields->payload, ValueInfoProto::kNameFieldNumber, graph);
            const bool isDeclaredAnew = isInfo && graph == m_change.graph && m_change.ports
                && (lists(m_change.ports->inputs, tensor) || lists(m_change.ports->outputs, tensor)
                    || (m_change.ports->outputs != m_model[graph].outputs && lists(m_model[graph].outputs, tensor)));
            if (m_change.removedTensors.contains(tensor) || isDeclaredAnew
                || (isInfo && m_change.sweeps && tensor == TensorId::None))
                m_patch.remove(fields->whole);
            else if (!isAnnotation && m_change.types.contains(tensor))
                m_patch.set(fields->payload, {ValueInfoProto::kTypeFieldNumber}, typeField(tensor));
        }
    }

    void addTensors()
    {
        const bool listsInitializers = wire::integerAt(m_model.files[0].bytes, ModelProto::kIrVersionFieldNumber) < 4;
        for (std::size_t index = 0; index < m_change.newTensors.size(); ++index) {
            const GraphChange::NewTensor& constant = m_change.newTensors[index];
            const auto id = static_cast<TensorId>(m_model.tensors.size() + index);
            if (constant.data.isNull())
                continue;
            const TensorType type = typeOf(id);
            const Shape shape = type.byteSize() == constant.data.size()
                ? *type.shape
                : Shape{static_cast<std::int64_t>(constant.data.size() * 8 / std::max(bitsOf(type.element), 1))};
            const QByteArray tensor =
                tensorFields(dataTypeNamed(type.elementName()).value_or(0), shape, constant.data.copy());
            const GraphId graph = m_model[constant.like].graph();
            const ByteView message = m_patch.messageOf(graph);
            const bool isFunction = m_patch.details.isFunction[indexOf(graph)];
            if (isFunction || (listsInitializers && graph != GraphId{0})) {
                const QByteArray value = wire::textField(AttributeProto::kNameFieldNumber, "value")
                    + wire::bytesField(AttributeProto::kTFieldNumber, tensor)
                    + wire::integerField(AttributeProto::kTypeFieldNumber, AttributeProto::TENSOR);
                m_patch.insert(message, message.mid(0, 0),
                               {Bytes(wire::bytesField(
                                   isFunction ? +FunctionProto::kNodeFieldNumber : +GraphProto::kNodeFieldNumber,
                                   nodeFields("Constant", {}, {}, {constant.name})
                                       + wire::bytesField(NodeProto::kAttributeFieldNumber, value)))});
                continue;
            }
            m_patch.append(message,
                           wire::bytesField(GraphProto::kInitializerFieldNumber,
                                            tensor + wire::textField(TensorProto::kNameFieldNumber, constant.name)));
            if (listsInitializers)
                m_patch.append(message, portField(GraphProto::kInputFieldNumber, id, constant.name));
        }
        // Where a file describes its results, it describes the new ones too.
        const ByteView edited = m_patch.messageOf(m_change.graph);
        for (const GraphChange::NewNode& node : m_change.newNodes) {
            for (const TensorId result : node.outputs) {
                if (result != TensorId::None && isNew(result)
                    && !(m_change.ports && lists(m_change.ports->outputs, result))
                    && wire::find(edited, GraphProto::kValueInfoFieldNumber) && typeOf(result).shape)
                    m_lastFields += portField(GraphProto::kValueInfoFieldNumber, result, nameOf(result));
            }
        }
    }

    /// Nodes that are in order stay where they are.
    Result<void> arrangeNodes()
    {
        const ByteView message = m_patch.messageOf(m_change.graph);
        ByteView place = message.mid(0, 0);
        for (const NodeId node : m_change.order.value_or(std::vector<NodeId>())) {
            if (!m_model.has(node)) {
                const auto encoded = newNodeField(m_change.newNodes[indexOf(node) - m_model.nodes.size()]);
                if (!encoded)
                    return failure(encoded.error());
                m_patch.insert(message, place, {Bytes(*encoded)});
            } else if (const ByteView field = m_model[node].bytes(); field.begin() >= place.begin()) {
                place = field.mid(field.size());
            } else if (auto moved = m_patch.move(field, message, place); !moved) {
                return moved;
            }
        }
        m_patch.append(message, m_lastFields);
        return {};
    }

    Patch& m_patch;
    const Model& m_model;
    const GraphChange& m_change;
    ValueScopes m_scopes;
    std::map<TensorId, QString> m_passedAs; ///< The outputs that go through an Identity, and their names behind it.
    QByteArray m_lastFields; ///< Of the edited graph.
};

} // namespace

GraphLimits graphLimitsOf(const Model& model)
{
    const std::int64_t operatorSet = static_cast<const OnnxDetails&>(*model.details).operatorSet;
    return {.editsSubgraphs = true,
            .runsEveryNode = true,
            .leavesOperandsOut = true,
            .writesConstants = true,
            .addsAnyOperator = true,
            .spelling = [operatorSet](const QString& typed) { return standardType(typed, operatorSet); },
            .attributesFor =
                [operatorSet](const QString& type, const Attributes& given) {
                    return checkedAttributes(type, operatorSet, given);
                }};
}

Result<void> write(Patch& patch, const GraphChange& change)
{
    return ChangeEncoder(patch, change).run();
}

} // namespace tomo::onnx
