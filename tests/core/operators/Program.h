#pragma once

#include "core/model/Details.h"
#include "core/model/ModelBuilder.h"
#include "core/model/Region.h"
#include "core/operators/Inference.h"
#include "core/operators/Vocabulary.h"

namespace tomo {

/// Builds a model from the kinds under their own names. Its results store no types.
class Program {
public:
    Program() { model.graphs.push_back({"main"}); }

    /// `names` are those of the open dimensions.
    TensorId input(const QString& name, const Shape& shape, const QStringList& names = {})
    {
        const TensorId id = model.add(TensorSpec{name, {.element = ElementType::Float32, .shape = shape}, graph});
        m_details->names[id] = names;
        return model.graphs[indexOf(graph)].inputs.emplace_back(id);
    }

    TensorId integers(const Shape& values, bool isScalar = false)
    {
        const TensorType type{.element = ElementType::Int64, .shape = isScalar ? Shape() : Shape{std::ssize(values)}};
        return weight(type, QByteArray(reinterpret_cast<const char*>(values.data()), 8 * std::ssize(values)));
    }

    TensorId reals(const Shape& shape)
    {
        const TensorType type{.element = ElementType::Float32, .shape = shape};
        return weight(type, QByteArray(static_cast<qsizetype>(*type.byteSize()), 0));
    }

    TensorId apply(const QString& kind, const std::vector<TensorId>& inputs, const Attributes& attributes = {},
                   const std::vector<GraphId>& graphs = {}, int resultCount = 1)
    {
        NodeSpec node{
            .name = kind + QString::number(model.nodes.size()), .type = kind, .graph = graph, .subgraphs = graphs};
        for (const TensorId input : inputs)
            node.inputs.push_back({input});
        for (int result = 0; result < resultCount; ++result)
            node.outputs.push_back({model.add(TensorSpec{node.name + ':' + QString::number(result), {}, graph})});
        const NodeId id = model.add(node);
        m_details->attributesByNode[id] = attributes;
        model.graphs[indexOf(graph)].nodes.push_back(id);
        return node.outputs[0].tensor;
    }

    /// `build` adds its inputs and nodes, and returns its outputs.
    GraphId subgraph(const std::function<std::vector<TensorId>()>& build)
    {
        const GraphId own{static_cast<std::uint32_t>(model.graphs.size())};
        model.graphs.push_back({"inner"});
        const GraphId outer = std::exchange(graph, own);
        const std::vector<TensorId> outputs = build();
        model.graphs[indexOf(own)].outputs = outputs;
        graph = outer;
        return own;
    }

    /// Nothing may be added afterwards.
    InferencePtr infer(const InferenceOptions& options = {})
    {
        model.details = m_details;
        model.link();
        Progress progress;
        return tomo::infer(model, options, progress);
    }

    QString shapeOf(TensorId tensor) { return infer()->fact(tensor).shapeText(); }

    ModelBuilder model;
    GraphId graph{0};

private:
    struct Notes final : Details, ops::Vocabulary {
        Notes()
            : Vocabulary({}, {})
        {
        }
        Attributes attributes(const Model&, const Item& item) const override
        {
            const auto* node = std::get_if<NodeId>(&item);
            return node ? attributesByNode.at(*node) : Attributes();
        }
        Attributes attributes(const Model& model, NodeId node, const Attributes*) const override
        {
            return attributes(model, node);
        }
        std::vector<Region> regions(const Model&, std::uint32_t) const override { return {}; }
        const Vocabulary* vocabulary() const override { return this; }
        QStringList dimensionNames(const Model&, TensorId tensor) const override
        {
            return names.contains(tensor) ? names.at(tensor) : QStringList();
        }

        std::map<NodeId, Attributes> attributesByNode;
        std::map<TensorId, QStringList> names;
    };

    TensorId weight(const TensorType& type, const QByteArray& data)
    {
        const QString name = 'w' + QString::number(model.weights.size());
        const TensorId id = model.add(TensorSpec{name, type, graph});
        model.add(WeightSpec{name, id, type, Bytes(data)});
        return id;
    }

    std::shared_ptr<Notes> m_details = std::make_shared<Notes>();
};

} // namespace tomo
