#include "tests/support/Exercise.h"

#include "core/analysis/ByteMapSizes.h"
#include "core/analysis/Checks.h"
#include "core/analysis/Costs.h"
#include "core/analysis/diff/Diff.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/analysis/structure/Groups.h"
#include "core/edit/Revision.h"
#include "core/items/Description.h"
#include "core/items/ModelOutline.h"
#include "core/layout/Layout.h"
#include "core/tensor/Statistics.h"
#include "core/text/Json.h"

#include <random>

namespace tomo {
namespace {

// Enough to meet every kind of fault over many runs, and few enough to keep one run quick.
constexpr int itemsDescribed = 3;
constexpr std::int64_t valuesRead = 64;

class Picker {
public:
    explicit Picker(std::uint32_t seed)
        : m_random(seed)
    {
    }

    std::uint32_t below(std::size_t count) { return count == 0 ? 0 : static_cast<std::uint32_t>(m_random() % count); }

private:
    std::mt19937 m_random;
};

void readValues(const Model& model, WeightId weight, Progress& progress)
{
    for (const TensorForm& form : {TensorForm(), TensorForm{.logical = true, .real = true}}) {
        const auto values = TensorValues::of(model, weight, form);
        if (!values || values->count() == 0)
            continue;
        std::vector<double> window(std::min(values->count(), valuesRead));
        values->read(values->count() - std::ssize(window), window);
        values->text(0);
    }
    statisticsOfWeights(model, indexOf(weight), indexOf(weight) + 1, progress);
}

bool laysOut(const Model& model, GraphId graph, Progress& progress)
{
    const Flow flow = flowOf(model, graph);
    groupsOf(model, flow);
    LayoutGraph boxes{.nodes = std::vector<LayoutGraph::Box>(flow.units.size(), {100, 40})};
    for (const Flow::Link& link : flow.links)
        boxes.edges.push_back({link.from, link.to});
    return layOut(boxes, progress).nodes.size() == boxes.nodes.size();
}

std::vector<Edit> editsFor(const Model& model, Picker& pick)
{
    std::vector<Edit> all{edits::Repair{}, edits::DropUnused{}, edits::StripPlan{}, edits::Rename{Item(), "model"}};
    if (!model.nodes.empty() && !model.tensors.empty()) {
        const NodeId node{pick.below(model.nodes.size())};
        const TensorId tensor{pick.below(model.tensors.size())};
        all.insert(all.end(),
                   {edits::Rename{node, "renamed"}, edits::Rename{tensor, "renamed"}, edits::RemoveNode{node},
                    edits::BypassNode{node}, edits::ExposeOutput{tensor}, edits::Rewire{node, 0, tensor},
                    edits::Extract{{}, {tensor}}, edits::InsertNode{tensor, "Add", "added", {{tensor}, {tensor}}},
                    edits::ReplaceNode{node, "Tanh"}, edits::SetInterface{{}, {tensor}},
                    edits::SetQuantization{tensor, {0.5}, {1}}, edits::SetPortType{tensor, ElementType::UInt8},
                    edits::SetSignatureKey{tensor, "key"}});
        if (Shape shape = model[tensor].type().shape.value_or(Shape()); !shape.empty()) {
            shape[pick.below(shape.size())] = 3;
            all.emplace_back(edits::SetInputShape{tensor, shape});
        }
        if (const Attributes attributes = model.attributes(node); !attributes.empty())
            all.emplace_back(edits::SetAttribute{node, attributes[pick.below(attributes.size())].name, Value(3)});
    }
    if (!model.weights.empty()) {
        const WeightId weight{pick.below(model.weights.size())};
        all.emplace_back(edits::SetWeight{weight, Bytes(QByteArray(1, 7))});
        all.emplace_back(edits::ReplaceWeight{weight, {ElementType::Float32, {1, 2}, Bytes(QByteArray(8, 7))}});
    }
    return all;
}

} // namespace

QString brokenPromise(const Model& model)
{
    const auto fits = [&]<typename Id>(Id id) { return id == Id::None || model.has(id); };
    const auto fitAll = [&](const auto& ids) { return std::ranges::all_of(ids, fits); };
    const auto located = [&](ByteView bytes) { return bytes.isNull() || model.locate(bytes); };
    for (const Node& node : model.nodes) {
        if (!model.has(node.graph()) || !located(node.bytes())
            || !std::ranges::all_of(node.inputs(), fits, &Port::tensor)
            || !std::ranges::all_of(node.outputs(), fits, &Port::tensor) || !fitAll(node.controlInputs())
            || !fitAll(node.subgraphs()) || !fitAll(node.kernels()))
            return "a node refers to nothing: " + node.name();
    }
    for (const Graph& graph : model.graphs) {
        if (!located(graph.bytes) || !fitAll(graph.nodes) || !fitAll(graph.inputs) || !fitAll(graph.outputs))
            return "a graph refers to nothing: " + graph.name;
    }
    for (const Tensor& tensor : model.tensors) {
        if (!located(tensor.bytes()) || !fits(tensor.graph()) || !fits(tensor.weight()))
            return "a tensor refers to nothing: " + tensor.name();
    }
    for (const Task& task : model.tasks) {
        if (!located(task.bytes) || !fits(task.node) || !fits(task.kernel))
            return "a task refers to nothing";
    }
    for (const Problem& problem : model.problems) {
        if (problem.code.isEmpty() || problem.message.isEmpty() || !model.has(problem.item))
            return "a problem lacks a code, a sentence or a place: " + problem.code;
    }
    return {};
}

QString exercise(const ModelPtr& opened, std::uint32_t seed)
{
    const Model& model = *opened;
    if (QString broken = brokenPromise(model); !broken.isEmpty())
        return broken;
    Progress progress;
    Picker pick(seed);
    checkModel(model, progress);
    costsOf(model, *sizesOf(model, {}, progress), progress);
    outlineModel(model, {}, progress);
    for (std::uint32_t file = 0; file < model.files.size(); ++file) {
        std::uint64_t total = 0;
        for (const SizeShare& share : sizeShares(model, file, byteMapOf(model, file), progress))
            total += share.bytes;
        if (total != model.files[file].bytes.size())
            return "the shares of a file do not add up to its size";
    }
    for (int round = 0; round < itemsDescribed; ++round) {
        const WeightId weight{pick.below(model.weights.size())};
        for (const Item& item : std::initializer_list<Item>{
                 Item(), GraphId{pick.below(model.graphs.size())}, NodeId{pick.below(model.nodes.size())},
                 TensorId{pick.below(model.tensors.size())}, weight, TaskId{pick.below(model.tasks.size())},
                 KernelId{pick.below(model.kernels.size())}, SectionId{pick.below(model.sections.size())}})
            describe(model, item, {}, progress);
        if (model.has(weight))
            readValues(model, weight, progress);
    }
    toJson(model.properties);
    if (!model.graphs.empty() && !laysOut(model, GraphId{pick.below(model.graphs.size())}, progress))
        return "a node was not laid out";

    const std::vector<Edit> edits = editsFor(model, pick);
    const auto edited = Revision(opened).after(edits[pick.below(edits.size())], progress);
    if (!edited)
        return edited.error().message.isEmpty() ? "an edit was refused without a cause" : QString();
    if (const auto diff = compareModels(opened, edited->model(), progress); !diff)
        return "a diff failed: " + diff.error().text();
    return brokenPromise(*edited->model());
}

} // namespace tomo
