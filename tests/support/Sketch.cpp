#include "tests/support/Sketch.h"

#include "core/model/Region.h"

namespace tomo {
namespace {

struct SketchDetails final : Details {
    std::shared_ptr<const Plan> stored;

    Attributes attributes(const Model&, const Item&) const override { return {}; }
    std::vector<Region> regions(const Model&, std::uint32_t) const override { return {}; }
    std::shared_ptr<const Plan> plan(const Model&) const override { return stored; }
};

} // namespace

Sketch::Sketch()
{
    model.graphs.push_back({"main"});
}

TensorId Sketch::tensor(const QString& name, const Shape& shape)
{
    return model.add(TensorSpec{name, {.element = ElementType::Float32, .shape = shape}, GraphId{0}});
}

TensorId Sketch::input(const QString& name, const Shape& shape)
{
    return model.graphs[0].inputs.emplace_back(tensor(name, shape));
}

TensorId Sketch::weight(const QString& name, const Shape& shape)
{
    const TensorId id = tensor(name, shape);

    model.add(WeightSpec{name, id, model[id].type(), Bytes(QByteArray(qsizetype(*model[id].type().byteSize()), 0))});
    return id;
}

TensorId Sketch::apply(const QString& type, const QString& name, const std::vector<TensorId>& inputs,
                       const Shape& shape)
{
    NodeSpec node{.name = name, .type = type, .graph = GraphId{0}, .outputs = {{tensor(name, shape)}}};
    for (const TensorId input : inputs)
        node.inputs.push_back({input});
    model.graphs[0].nodes.push_back(model.add(node));
    return node.outputs[0].tensor;
}

void Sketch::storePlan(Plan plan)
{
    auto details = std::make_shared<SketchDetails>();
    details->stored = std::make_shared<const Plan>(std::move(plan));
    model.details = details;
}

ModelPtr Sketch::finish() const
{
    auto linked = std::make_shared<Model>(ModelBuilder(model).finish());
    for (const Node& node : linked->nodes) {
        if ((*linked)[node.outputs()[0].tensor].consumers().empty())
            linked->graphs[0].outputs.push_back(node.outputs()[0].tensor);
    }
    return linked;
}

} // namespace tomo
