#include "core/model/ModelBuilder.h"

#include "core/model/Records.h"

#include <numeric>

namespace tomo {
namespace {

/// The item's own entry of a side table, which is made when it is first needed.
template <typename Extras>
Extras& ownExtras(const Extras*& extras, std::pmr::deque<Extras>& table)
{
    if (extras == &blank<Extras>)
        extras = &table.emplace_back();
    return const_cast<Extras&>(*extras);
}

template <typename Extras>
Extras* copyExtras(const Extras*& extras, std::pmr::deque<Extras>& table)
{
    if (extras == &blank<Extras>)
        return nullptr;
    extras = &table.emplace_back(*extras);
    return &table.back();
}

template <typename Id>
void shiftId(Id& id, std::size_t distance)
{
    if (id != Id::None)
        id = static_cast<Id>(indexOf(id) + distance);
}

template <typename Id>
void shiftIds(std::vector<Id>& ids, std::size_t distance)
{
    for (Id& id : ids)
        shiftId(id, distance);
}

} // namespace

ModelBuilder::ModelBuilder(Model model)
    : Model(std::move(model))
{
}

Records& ModelBuilder::records()
{
    if (m_records.use_count() != 1)
        detach();
    m_records->isLinked = false;
    return *m_records;
}

[[gnu::noinline]] void ModelBuilder::detach()
{
    if (const auto shared = std::exchange(m_records, std::make_shared<Records>()))
        copyItems(shared, 0, 0);
}

void ModelBuilder::publish()
{
    nodes = m_records->nodes;
    tensors = m_records->tensors;
    weights = m_records->weights;
}

void ModelBuilder::reserve(std::size_t nodeCount, std::size_t tensorCount)
{
    records().nodes.reserve(nodeCount);
    records().tensors.reserve(tensorCount);
    // Room that stays unused is never touched, and so costs nothing.
    records().weights.reserve(tensorCount);
    publish();
}

Name ModelBuilder::pooled(const QString& name, Name present, Name likely)
{
    for (const Name known : {present, likely}) {
        if (isSameName(known.view(), name))
            return known;
    }
    auto* characters = std::pmr::polymorphic_allocator<char16_t>(&m_records->namesAndPorts).allocate(name.size());
    std::copy_n(QStringView(name).utf16(), name.size(), characters);
    return {characters, static_cast<std::uint32_t>(name.size())};
}

Port* ModelBuilder::newPorts(std::size_t count)
{
    Port* ports = std::pmr::polymorphic_allocator<Port>(&m_records->namesAndPorts).allocate(count);
    std::uninitialized_default_construct_n(ports, count);
    return ports;
}

TensorId ModelBuilder::add(const TensorSpec& tensor)
{
    const TensorId id = nextTensor();
    records().tensors.emplace_back();
    publish();
    store(id, tensor);
    return id;
}

NodeId ModelBuilder::add(const NodeSpec& node)
{
    const NodeId id = nextNode();
    records().nodes.emplace_back();
    publish();
    store(id, node);
    return id;
}

WeightId ModelBuilder::add(const WeightSpec& weight)
{
    const WeightId id = nextWeight();
    records().weights.emplace_back();
    publish();
    store(id, weight);
    return id;
}

void ModelBuilder::store(TensorId id, const TensorSpec& spec)
{
    Records& all = records();
    Tensor& tensor = all.tensors[indexOf(id)];
    tensor.m_name = pooled(spec.name, tensor.m_name, {});
    tensor.m_type = all.tensorTypes(spec.type);
    tensor.m_graph = spec.graph;
    tensor.m_weight = spec.weight;
    tensor.m_isState = spec.isState;
    tensor.m_isOrdering = spec.isOrdering;
    tensor.m_isUnresolved = spec.isUnresolved;
    tensor.m_bytes = spec.bytes;
    if (!spec.quantization && spec.literalText.isEmpty())
        tensor.m_extras = &blank<TensorExtras>;
    else
        ownExtras(tensor.m_extras, all.tensorExtras) = {spec.quantization, spec.literalText};
}

void ModelBuilder::store(NodeId id, const NodeSpec& spec)
{
    Records& all = records();
    Node& node = all.nodes[indexOf(id)];
    if (spec.inputs.size() + spec.outputs.size() > std::size_t{node.m_inputCount} + node.m_outputCount)
        node.m_ports = newPorts(spec.inputs.size() + spec.outputs.size());
    node.m_inputCount = static_cast<std::uint32_t>(spec.inputs.size());
    node.m_outputCount = static_cast<std::uint32_t>(spec.outputs.size());
    Port* port = node.m_ports;
    for (const auto* ports : {&spec.inputs, &spec.outputs}) {
        for (const PortSpec& given : *ports) {
            port->tensor = given.tensor;
            port->m_label = given.name.isEmpty() && !given.seenAs
                ? &blank<PortLabel>
                : all.portLabels({given.name, given.seenAs ? all.tensorTypes(*given.seenAs) : nullptr});
            ++port;
        }
    }
    // A node is usually named as its result is, or as the start of that.
    Name ofResult;
    for (const Port& output : node.outputs()) {
        if (output.tensor == TensorId::None)
            continue;
        Tensor& result = all.tensors[indexOf(output.tensor)];
        result.m_producer = id;
        if (ofResult.size == 0 && result.m_name.size >= spec.name.size())
            ofResult = {result.m_name.characters, static_cast<std::uint32_t>(spec.name.size())};
    }
    node.m_name = pooled(spec.name, node.m_name, ofResult);
    node.m_type = all.operatorTypes(spec.type);
    node.m_graph = spec.graph;
    node.m_role = spec.role;
    node.m_inserted = spec.inserted;
    node.m_bytes = spec.bytes;
    if (spec.label.isEmpty() && spec.scope.isEmpty() && spec.controlInputs.empty() && spec.subgraphs.empty()
        && spec.origins.isEmpty() && spec.backend.isEmpty() && !spec.stream && spec.kernels.empty())
        node.m_extras = &blank<NodeExtras>;
    else
        ownExtras(node.m_extras, all.nodeExtras) = {spec.label,   spec.scope,   spec.controlInputs, spec.subgraphs,
                                                    spec.origins, spec.backend, spec.stream,        spec.kernels};
}

void ModelBuilder::store(WeightId id, const WeightSpec& spec)
{
    Records& all = records();
    Weight& weight = all.weights[indexOf(id)];
    Tensor* tensor = spec.tensor == TensorId::None ? nullptr : &all.tensors[indexOf(spec.tensor)];
    if (tensor)
        tensor->m_weight = id;
    weight.m_name = pooled(spec.name, weight.m_name, tensor ? tensor->m_name : Name());
    weight.m_tensor = spec.tensor;
    weight.m_type = all.tensorTypes(spec.type);
    weight.m_data = spec.data;
    weight.m_literal = spec.literal;
    weight.m_index = spec.index.value_or(0);
    weight.m_hasIndex = spec.index.has_value();
    if (!spec.actualElement && !spec.blockedShape && spec.strings.empty() && !spec.sparsity
        && spec.opaqueReason.isEmpty() && spec.groups == 0)
        weight.m_extras = &blank<WeightExtras>;
    else
        ownExtras(weight.m_extras, all.weightExtras) = {spec.actualElement, spec.blockedShape, spec.strings,
                                                        spec.sparsity,      spec.opaqueReason, spec.groups};
}

void ModelBuilder::setType(TensorId tensor, const TensorType& type)
{
    Records& all = records();
    all.tensors[indexOf(tensor)].m_type = all.tensorTypes(type);
}

void ModelBuilder::setLayout(TensorId id, const TensorLayout& layout)
{
    Records& all = records();
    const auto relabel = [&](const TensorType*& type) {
        const TensorType*& known = all.withLayout[type];
        if (!known || known->layout != layout) {
            TensorType changed = *type;
            changed.layout = layout;
            known = all.tensorTypes(changed);
        }
        type = known;
    };
    Tensor& tensor = all.tensors[indexOf(id)];
    relabel(tensor.m_type);
    if (tensor.m_weight != WeightId::None)
        relabel(all.weights[indexOf(tensor.m_weight)].m_type);
}

void ModelBuilder::setQuantization(TensorId tensor, std::shared_ptr<const Quantization> quantization)
{
    Records& all = records();
    ownExtras(all.tensors[indexOf(tensor)].m_extras, all.tensorExtras).quantization = std::move(quantization);
}

void ModelBuilder::setInput(NodeId node, std::size_t input, TensorId tensor, const TensorType* seenAs)
{
    Records& all = records();
    Port& port = all.nodes[indexOf(node)].m_ports[input];
    port.tensor = tensor;
    if (seenAs || port.seenAs())
        port.m_label = all.portLabels({port.name(), seenAs ? all.tensorTypes(*seenAs) : nullptr});
}

NodeExtras& ModelBuilder::extras(NodeId node)
{
    Records& all = records();
    return ownExtras(all.nodes[indexOf(node)].m_extras, all.nodeExtras);
}

void ModelBuilder::appendItems(const Model& other)
{
    if (!other.m_records)
        return;
    if (m_records || !graphs.empty() || !kernels.empty()) {
        records();
        copyItems(other.m_records, graphs.size(), kernels.size());
    } else {
        m_records = other.m_records;
        publish();
    }
}

void ModelBuilder::copyItems(const std::shared_ptr<const Records>& other, std::size_t firstGraph,
                             std::size_t firstKernel)
{
    Records& all = *m_records;
    const std::size_t firstNode = all.nodes.size();
    const std::size_t firstTensor = all.tensors.size();
    const std::size_t firstWeight = all.weights.size();
    all.borrowed.push_back(other);
    for (Node node : other->nodes) {
        const std::span ports(node.m_ports, std::size_t{node.m_inputCount} + node.m_outputCount);
        node.m_ports = newPorts(ports.size());
        std::ranges::transform(ports, node.m_ports, [&](Port port) {
            shiftId(port.tensor, firstTensor);
            return port;
        });
        shiftId(node.m_graph, firstGraph);
        if (NodeExtras* extras = copyExtras(node.m_extras, all.nodeExtras)) {
            shiftIds(extras->controlInputs, firstNode);
            shiftIds(extras->subgraphs, firstGraph);
            shiftIds(extras->kernels, firstKernel);
        }
        all.nodes.push_back(node);
    }
    for (Tensor tensor : other->tensors) {
        shiftId(tensor.m_graph, firstGraph);
        shiftId(tensor.m_weight, firstWeight);
        shiftId(tensor.m_producer, firstNode);
        TensorExtras* extras = copyExtras(tensor.m_extras, all.tensorExtras);
        if (extras && extras->quantization && extras->quantization->scaleWeight != WeightId::None) {
            auto quantization = std::make_shared<Quantization>(*extras->quantization);
            shiftId(quantization->scaleWeight, firstWeight);
            shiftId(quantization->zeroPointWeight, firstWeight);
            extras->quantization = quantization;
        }
        all.tensors.push_back(tensor);
    }
    for (Weight weight : other->weights) {
        shiftId(weight.m_tensor, firstTensor);
        copyExtras(weight.m_extras, all.weightExtras);
        all.weights.push_back(std::move(weight));
    }
    publish();
}

void ModelBuilder::link()
{
    for (Kernel& kernel : kernels)
        kernel.nodes.clear();
    for (std::uint32_t index = 0; !kernels.empty() && index < nodes.size(); ++index) {
        for (const KernelId kernel : nodes[index].kernels())
            kernels[indexOf(kernel)].nodes.push_back(NodeId{index});
    }
    if (m_records && m_records->isLinked)
        return;

    Records& all = records();
    all.features.reset();
    const auto note = [&](Feature feature, bool isPresent) {
        if (isPresent)
            all.features.set(indexOf(feature));
    };
    // Each tensor gets room for all its uses, though a node that reads it twice is listed once.
    std::vector<std::size_t> starts(all.tensors.size() + 1);
    for (const Node& node : all.nodes) {
        for (const Port& port : node.inputs()) {
            if (port.tensor != TensorId::None)
                ++starts[indexOf(port.tensor) + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    all.consumers.assign(starts.back(), NodeId::None);
    for (std::size_t index = 0; index < all.tensors.size(); ++index) {
        all.tensors[index].m_producer = NodeId::None;
        all.tensors[index].m_consumers = all.consumers.data() + starts[index];
        all.tensors[index].m_consumerCount = 0;
        note(Feature::Quantization, all.tensors[index].quantization() != nullptr);
    }
    for (std::uint32_t index = 0; index < all.nodes.size(); ++index) {
        const NodeId id{index};
        const Node& node = all.nodes[index];
        for (const Port& port : node.inputs()) {
            if (port.tensor == TensorId::None)
                continue;
            Tensor& tensor = all.tensors[indexOf(port.tensor)];
            if (tensor.consumers().empty() || tensor.consumers().back() != id)
                all.consumers[starts[indexOf(port.tensor)] + tensor.m_consumerCount++] = id;
        }
        for (const Port& port : node.outputs()) {
            if (port.tensor == TensorId::None)
                continue;
            Tensor& tensor = all.tensors[indexOf(port.tensor)];
            note(Feature::SeveralProducers, std::exchange(tensor.m_producer, id) != NodeId::None);
            note(Feature::LateDependencies, !tensor.consumers().empty());
        }
        for (const NodeId before : node.controlInputs())
            note(Feature::LateDependencies, before >= id);
        note(Feature::Backends, !node.backend().isEmpty());
        note(Feature::Streams, node.stream().has_value());
        note(Feature::Origins, !node.origins().isEmpty());
    }
    all.isLinked = true;
}

Model ModelBuilder::finish()
{
    link();
    return std::move(*this);
}

} // namespace tomo
