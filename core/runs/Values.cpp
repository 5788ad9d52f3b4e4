#include "core/runs/Values.h"

#include "core/model/ModelBuilder.h"
#include "core/operators/Inference.h"
#include "core/runs/names/NameIndex.h"
#include "core/tensor/Elements.h"

#include <QDir>
#include <QSet>
#include <numeric>

namespace tomo {
namespace {

/// What a dump leaves unsaid about an array is what the model says about its tensor.
TensorType completedType(TensorType type, const TensorType& own)
{
    const std::optional<Shape>& logical = logicalShapeOf(own);
    if (!type.layout.isStated() && type.shape) {
        if (type.shape == logical && (own.logicalShape || own.layout.blocking()))
            return {.element = type.element, .shape = type.shape, .layout = own.logicalLayout};
        if (type.shape == own.shape || (own.layout.blocking() && logical && type.shape->size() > logical->size()))
            type.layout = own.layout;
    }
    if (!type.logicalShape && (type.layout.blocking() || (own.logicalShape && type.shape == own.shape)))
        type.logicalShape = logical;
    if (type.logicalShape == logical && own.logicalLayout.isStated())
        type.logicalLayout = own.logicalLayout;
    return type;
}

class ArrayMatcher {
public:
    explicit ArrayMatcher(const Model& model)
        : m_model(model)
    {
        for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
            const GraphId graph = model.tensors[index].graph();
            if (graph == GraphId::None || !model[graph].overview)
                m_tensors.add(model.nameOf(TensorId{index}), TensorId{index});
        }
        for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
            const Node& node = model.nodes[index];
            m_nodes.add(node.name(), NodeId{index});
            m_labels.add(node.label(), NodeId{index});
            if (!node.scope().isEmpty())
                m_labels.add(node.scope() + '/' + node.title(), NodeId{index});
            for (std::uint32_t slot = 0; slot < node.outputs().size(); ++slot) {
                const TensorId tensor = node.outputs()[slot].tensor;
                if (tensor == TensorId::None || node.origins().isEmpty())
                    continue;
                if (const ResultOrigin origin = originOf(model, tensor); !origin.node.isEmpty()) {
                    m_origins.add(resultName(origin.node, origin.slot), tensor);
                    m_recorded.insert(indexOf(tensor));
                } else if (node.origins().size() == 1) {
                    m_soleOrigins.add(resultName(node.origins()[0], slot), tensor);
                }
            }
        }
    }

    TensorId match(const ArrayKey& key) const
    {
        switch (key.kind) {
        case ArrayKey::Kind::Output:
            return portOf(key.name, key.slot, &Node::outputs);
        case ArrayKey::Kind::Input:
            return portOf(key.name, key.slot, &Node::inputs);
        case ArrayKey::Kind::SourceOutput:
            if (const TensorId tensor = sourceResult(key.name, key.slot); tensor != TensorId::None)
                return tensor;
            if (key.name.startsWith("input_") && nodeNamed(key.name.mid(6)) != NodeId::None)
                return portOf(key.name.mid(6), key.slot, &Node::inputs);
            return key.slot == 0 ? m_tensors.findLoosely(key.name) : TensorId::None;
        case ArrayKey::Kind::Tensor:
            break;
        }
        const TensorId tensor = m_tensors.findLoosely(key.name);
        return tensor != TensorId::None ? tensor : sourceResult(key.name, 0);
    }

private:
    static QString resultName(const QString& node, std::uint32_t slot) { return node + ':' + QString::number(slot); }

    NodeId nodeNamed(const QString& name) const
    {
        const NodeId node = m_nodes.findLoosely(name);
        return node != NodeId::None ? node : m_labels.findLoosely(name);
    }

    TensorId portOf(const QString& name, std::uint32_t slot, std::span<const Port> (Node::*side)() const) const
    {
        const NodeId node = nodeNamed(name);
        const auto ports = node == NodeId::None ? std::span<const Port>() : (m_model[node].*side)();
        return slot < ports.size() ? ports[slot].tensor : TensorId::None;
    }

    /// A fused node may bear the name of its first operator, whose own result no longer exists.
    TensorId sourceResult(const QString& name, std::uint32_t slot) const
    {
        if (const TensorId recorded = m_origins.findLoosely(resultName(name, slot)); recorded != TensorId::None)
            return recorded;
        const TensorId own = portOf(name, slot, &Node::outputs);
        return own != TensorId::None && !m_recorded.contains(indexOf(own))
            ? own
            : m_soleOrigins.findLoosely(resultName(name, slot));
    }

    const Model& m_model;
    NameIndex<TensorId> m_tensors;
    NameIndex<TensorId> m_origins;
    NameIndex<TensorId> m_soleOrigins;
    NameIndex<NodeId> m_nodes;
    NameIndex<NodeId> m_labels;
    QSet<std::size_t> m_recorded;
};

} // namespace

Result<TensorValues> Values::real(TensorId tensor) const
{
    return TensorValues::of(*arrays, ofTensor[indexOf(tensor)], {.logical = true, .real = true});
}

std::size_t Values::unmatchedCount() const
{
    return std::ranges::count(ofArray, TensorId::None);
}

Values valuesOf(const ModelPtr& model, const Model& arrays, std::vector<TensorId> tensors, const QString& title)
{
    Values values{.model = model,
                  .title = title,
                  .ofTensor = std::vector(model->tensors.size(), WeightId::None),
                  .ofArray = std::move(tensors)};
    const std::vector<ArrayKey>& keys = *arrayKeysOf(arrays);
    ModelBuilder completed(arrays);
    for (std::uint32_t index = 0; index < values.ofArray.size(); ++index) {
        if (values.ofArray[index] == TensorId::None)
            continue;
        const Tensor& tensor = (*model)[values.ofArray[index]];
        const Weight& array = arrays.weights[index];
        // What a node was given stands in only where nothing says what was produced.
        WeightId& chosen = values.ofTensor[indexOf(values.ofArray[index])];
        if (chosen == WeightId::None
            || (keys[index].kind != ArrayKey::Kind::Input && keys[indexOf(chosen)].kind == ArrayKey::Kind::Input))
            chosen = WeightId{index};
        const TensorType type = completedType(array.type(), tensor.type());
        completed.change(WeightId{index}, [&](WeightSpec& spec) { spec.type = type; });
        completed.setType(array.tensor(), type);
        const auto& scales = tensor.quantization();
        if (scales && !scales->scales.empty() && scales->opaqueReason.isEmpty() && isInteger(type.element))
            completed.setQuantization(
                array.tensor(),
                std::make_shared<const Quantization>(Quantization{scales->scales, scales->zeroPoints, scales->axis}));
    }
    values.arrays = std::make_shared<const Model>(completed.finish());
    return values;
}

Result<Values> matchValues(const ModelPtr& model, const ModelPtr& arrays)
{
    const QString& path = arrays->source.path;
    const std::vector<ArrayKey>* keys = arrayKeysOf(*arrays);
    if (!keys)
        return failure(Error{.message = Text::tr("This is a model, and not the values of a run."), .file = path});
    const ArrayMatcher matcher(*model);
    std::vector<TensorId> tensors;
    tensors.reserve(keys->size());
    for (const ArrayKey& key : *keys)
        tensors.push_back(matcher.match(key));
    Values values =
        valuesOf(model, *arrays, std::move(tensors), path.isEmpty() ? arrays->source.name : QDir(path).dirName());
    if (values.unmatchedCount() == keys->size())
        return failure(Error{
            .message =
                Text::tr("None of its %1 arrays is named after a node or a tensor of the model. The first is \"%2\".")
                    .arg(QString::number(keys->size()), arrays->nameOf(WeightId{0})),
            .code = "no-match",
            .file = path});
    for (const Problem& problem : arrays->problems)
        values.notes.append(problem.message);
    return values;
}

std::vector<TensorValues> alignedTo(const TensorValues& values, const Shape& shape)
{
    const auto fits = [&](Shape own) {
        Shape wanted = shape;
        std::erase(own, 1);
        std::erase(wanted, 1);
        return own == wanted;
    };
    std::vector<TensorValues> ways;
    if (fits(values.shape()))
        ways.push_back(values);
    if (values.shape().size() < 3 || values.shape().size() != shape.size())
        return ways;
    for (const bool channelsFirst : {true, false}) {
        std::vector<int> axes(shape.size());
        std::iota(axes.begin(), axes.end(), 0);
        std::rotate(axes.begin() + 1, channelsFirst ? axes.end() - 1 : axes.begin() + 2, axes.end());
        if (TensorValues moved = values.withAxes(axes); moved.shape() == shape)
            ways.push_back(std::move(moved));
    }
    return ways;
}

} // namespace tomo
