#include "python/binding/Binding.h"

#include "core/edit/OperatorText.h"
#include "core/names/Called.h"

namespace tomo::python {
namespace {

using Index = std::optional<std::uint32_t>;

template <typename Id>
Index indexOrNone(Id id)
{
    return id == Id::None ? Index() : Index(indexOf(id));
}

template <typename Range, typename Projection = std::identity>
std::vector<Index> indicesOf(const Range& range, Projection id = {})
{
    std::vector<Index> indices;
    indices.reserve(range.size());
    for (const auto& each : range)
        indices.push_back(indexOrNone(std::invoke(id, each)));
    return indices;
}

template <typename Id>
Id checkedId(const OpenModel& open, std::uint32_t index)
{
    if (!open.model->has(Id{index}))
        throw nb::index_error();
    return Id{index};
}

/// A method that takes the index of an item.
template <typename Id, typename Read>
auto ofItem(Read read)
{
    return
        [read](const OpenModel& open, std::uint32_t index) { return read((*open.model)[checkedId<Id>(open, index)]); };
}

template <typename Id>
auto finding(Result<Id> (*find)(const Model&, const QString&, GraphId))
{
    return [find](const OpenModel& open, const QString& name) {
        Progress progress;
        return indexOf(unlocked(progress, [&] { return find(*open.model, name, GraphId::None); }));
    };
}

} // namespace

void bindModel(nb::module_& module)
{
    nb::class_<OpenModel>(module, "Model")
        .def_prop_ro("format", [](const OpenModel& open) { return open.model->formatId; })
        .def_prop_ro("name", [](const OpenModel& open) { return open.model->name; })
        .def_prop_ro("path", [](const OpenModel& open) { return open.model->source.path; })
        .def_prop_ro("is_damaged", [](const OpenModel& open) { return open.model->isDamaged(); })
        .def_prop_ro("graph_count", [](const OpenModel& open) { return open.model->graphs.size(); })
        .def("graph", ofItem<GraphId>([](const Graph& graph) {
                 return std::tuple(graph.name, indicesOf(graph.inputs), indicesOf(graph.outputs));
             }))
        .def("node_inputs", ofItem<NodeId>([](const Node& node) { return indicesOf(node.inputs(), &Port::tensor); }))
        .def("node_outputs", ofItem<NodeId>([](const Node& node) { return indicesOf(node.outputs(), &Port::tensor); }))
        .def("node_origins", ofItem<NodeId>([](const Node& node) { return node.origins(); }))
        .def("tensor_producer", ofItem<TensorId>([](const Tensor& tensor) { return indexOrNone(tensor.producer()); }))
        .def("tensor_consumers", ofItem<TensorId>([](const Tensor& tensor) { return indicesOf(tensor.consumers()); }))
        .def("tensor_weight", ofItem<TensorId>([](const Tensor& tensor) { return indexOrNone(tensor.weight()); }))
        .def("weight_tensor", ofItem<WeightId>([](const Weight& weight) { return indexOrNone(weight.tensor()); }))
        .def("weight_values",
             [](const OpenModel& open, std::uint32_t index, bool isLogical, bool isReal) {
                 return arrayObjectOf(open.model, checkedId<WeightId>(open, index), isLogical, isReal);
             })
        .def("find_node", finding(nodeCalled))
        .def("find_tensor", finding(tensorOrResultNamed))
        .def("find_weight", finding(weightCalled));
}

} // namespace tomo::python
