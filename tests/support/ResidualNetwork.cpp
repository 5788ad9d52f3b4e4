#include "tests/support/ResidualNetwork.h"

#include <QRandomGenerator>

namespace tomo {

ModelBuilder residualNetwork(const ResidualOptions& options)
{
    ModelBuilder model;
    model.graphs.push_back({"main"});
    const auto tensor = [&](const QString& name, Shape shape = {1, 8}) {
        const TensorId id{static_cast<std::uint32_t>(model.tensors.size())};
        model.add(TensorSpec{options.serialNames ? QString("t%1").arg(indexOf(id)) : name,
                             {ElementType::Float32, {}, std::move(shape)},
                             GraphId{0}});
        return id;
    };
    const auto node = [&](const QString& name, const QString& type, std::vector<PortSpec> inputs) {
        const TensorId result = tensor(name);
        model.graphs[0].nodes.push_back(NodeId{static_cast<std::uint32_t>(model.nodes.size())});
        model.add(NodeSpec{.name = model[result].name(),
                           .type = type,
                           .graph = GraphId{0},
                           .inputs = std::move(inputs),
                           .outputs = {{result}}});
        return result;
    };
    const auto layer = [&](const QString& name, TensorId input, QRandomGenerator& random) {
        std::vector<float> values(64);
        std::ranges::generate(values, [&] { return static_cast<float>(random.generateDouble() - 0.5); });
        const TensorId weight = tensor(name + "/weight", {8, 8});

        model.add(WeightSpec{model[weight].name(), weight, model[weight].type(), Bytes(floatBytes(values))});
        return node(name, "FULLY_CONNECTED", {{input}, {weight}});
    };
    const auto block = [&](int number, TensorId input) {
        QRandomGenerator random(options.seed * 100000 + static_cast<std::uint32_t>(number));
        const QString scope = QString("block%1/").arg(number);
        TensorId inner = layer(scope + "up", node(scope + "norm", "L2_NORMALIZATION", {{input}}), random);
        if (!options.fused)
            inner = node(scope + "relu", "RELU", {{inner}});
        return node(scope + "sum", "ADD", {{input}, {layer(scope + "down", inner, random)}});
    };
    TensorId flowing = tensor("input");
    model.graphs[0].inputs = {flowing};
    for (int number = 0; number <= options.blocks; ++number) {
        if (number == options.insertedAt)
            flowing = block(options.blocks, flowing);
        if (number < options.blocks)
            flowing = block(number, flowing);
    }
    model.graphs[0].outputs = {flowing};
    return model;
}

ModelPtr linkedModel(Model model)
{
    return std::make_shared<const Model>(ModelBuilder(std::move(model)).finish());
}

QByteArray floatBytes(const std::vector<float>& values)
{
    return ByteView(values.data(), values.size() * sizeof(float)).copy();
}

} // namespace tomo
