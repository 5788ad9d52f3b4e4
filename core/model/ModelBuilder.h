#pragma once

#include "core/model/Model.h"
#include "core/model/Specs.h"

namespace tomo {

/// A model while a reader fills it. What has been added can be read at once, except the consumers of tensors, which
/// link() finds. Adding an item invalidates references to items of its kind.
class ModelBuilder : public Model {
public:
    ModelBuilder() = default;
    /// Items that `model` shares with other models are copied at the first change.
    explicit ModelBuilder(Model model);

    void reserve(std::size_t nodeCount, std::size_t tensorCount);
    NodeId nextNode() const { return static_cast<NodeId>(nodes.size()); }
    TensorId nextTensor() const { return static_cast<TensorId>(tensors.size()); }
    WeightId nextWeight() const { return static_cast<WeightId>(weights.size()); }

    TensorId add(const TensorSpec& tensor);
    /// Its outputs must have been added. The caller lists it in its graph.
    NodeId add(const NodeSpec& node);
    /// Also ties its tensor to it.
    WeightId add(const WeightSpec& weight);

    /// Calls `apply` with the item's spec, and stores the result. The setters below are quicker.
    template <typename Id, typename Apply>
    void change(Id id, const Apply& apply)
    {
        auto spec = specOf((*this)[id]);
        apply(spec);
        store(id, spec);
    }
    void setType(TensorId tensor, const TensorType& type);
    /// Of the tensor and of its weight.
    void setLayout(TensorId tensor, const TensorLayout& layout);
    void setQuantization(TensorId tensor, std::shared_ptr<const Quantization> quantization);
    void setInput(NodeId node, std::size_t input, TensorId tensor, const TensorType* seenAs = nullptr);
    NodeExtras& extras(NodeId node);

    /// Adds the nodes, tensors and weights of `other`, whose names and types stay shared. Its graphs and kernels are
    /// taken to follow those that are here now. Nothing at all is copied for the first model.
    void appendItems(const Model& other);

    /// Finds the producers and consumers of tensors, and the nodes of kernels.
    void link();
    /// Links the model and hands it over; the builder is of no use afterwards.
    Model finish();

private:
    Records& records();
    void detach();
    void publish();
    void copyItems(const std::shared_ptr<const Records>& other, std::size_t firstGraph, std::size_t firstKernel);
    Name pooled(const QString& name, Name present, Name likely);
    Port* newPorts(std::size_t count);
    void store(TensorId id, const TensorSpec& spec);
    void store(NodeId id, const NodeSpec& spec);
    void store(WeightId id, const WeightSpec& spec);
};

} // namespace tomo
