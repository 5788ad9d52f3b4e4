#include "core/formats/circle/Samples.h"

#include "core/formats/circle/LuciWalk.h"
#include "core/formats/circle/NetworkBuilder.h"
#include "core/formats/circle/OneTables.h"
#include "core/formats/circle/Reader.h"

#include <QRandomGenerator>
#include <cmath>

namespace tomo::circle {
namespace {

/// Float in Circle, and 8-bit in TFLite.
class Classifier {
public:
    explicit Classifier(Dialect dialect)
        : net(dialect)
        , m_isQuantized(dialect == Dialect::Tflite)
    {
        const Feature image = activation("image", {1, 32, 32, 3}, 1.0F / 64, 0);
        Feature x = convolve("stem/conv", image, 16, 3, 1, true);
        const std::pair<int, int> blocks[] = {{16, 1}, {24, 2}, {24, 1}, {24, 1}, {32, 2}, {32, 1}};
        int number = 0;
        for (const auto& [channels, stride] : blocks)
            x = block(QString("block%1").arg(++number), x, channels, stride);
        x = convolve("head/conv", x, 96, 1, 1, true);

        const auto axes = net.addConstant("head/pool/axes", {2}, "INT32", flat::bytesOfNumbers<std::int32_t>({1, 2}));
        const Feature pooled = activation("head/pool", {1, 96}, x.scale, -128);
        add("MEAN", {x.tensor, axes}, pooled, {}, {"Mean"}, 2);
        m_sources.append("head/dropout/Identity");
        const Feature logits = activation("head/logits", {1, 10}, 0.1F, 0);
        add("FULLY_CONNECTED", parameters("head/logits", pooled, {10, 96}, 0, 96, false), logits, {},
            {"MatMul", "BiasAdd"}, 4);
        const Feature scores = activation("scores", {1, 10}, 1.0F / 256, -128);
        add("SOFTMAX", {logits.tensor}, scores, {{"beta", 1}}, {"Softmax"}, 2);
        net.setInterface({image.tensor}, {scores.tensor});
    }

    void addOrigins()
    {
        OneContents sources;
        for (const QString& name : m_sources)
            sources.emplace(sources.size(), name.toUtf8() + '\0');
        net.addMetadata(metadata::sources, encodeOneTable(sources, OneTable::Unit::Character));
        net.addMetadata(metadata::origins, encodeOneTable(m_origins, OneTable::Unit::Number));
    }

    NetworkBuilder net;

private:
    using Indices = NetworkBuilder::Indices;

    struct Feature {
        std::int32_t tensor;
        QString name;
        Indices shape;
        float scale;
    };

    Feature activation(const QString& name, const Indices& shape, float scale, int zeroPoint)
    {
        const std::int32_t tensor = net.addTensor(name, shape, m_isQuantized ? "INT8" : "FLOAT32");
        if (m_isQuantized)
            net.quantize(tensor, {scale}, zeroPoint);
        return {tensor, name, shape, scale};
    }

    void add(const QString& type, const Indices& inputs, const Feature& result, const Attributes& options,
             const QStringList& sources, int quantizedVersion)
    {
        net.addOperator(type, inputs, {result.tensor}, options, m_isQuantized ? quantizedVersion : 1);
        std::vector<std::uint32_t> ids;
        for (const QString& source : sources) {
            ids.push_back(static_cast<std::uint32_t>(m_sources.size()));
            m_sources.append(result.name + '/' + source);
        }
        m_origins.emplace(m_origins.size(), flat::bytesOfNumbers(ids));
    }

    /// Near a normal distribution, and the same on every platform.
    float noise()
    {
        double sum = -1.5;
        for (int term = 0; term < 3; ++term)
            sum += m_random.generateDouble();
        return static_cast<float>(2 * sum);
    }

    /// The inputs of a layer: `x`, new weights and a new bias.
    Indices parameters(const QString& layer, const Feature& x, const Indices& shape, int axis, int fanIn,
                       bool isPerChannel)
    {
        const auto channels = static_cast<std::size_t>(shape[axis]);
        std::vector<float> spreads(isPerChannel ? channels : 1);
        std::ranges::generate(spreads, [&] { return (1.2F + 0.2F * noise()) / std::sqrt(static_cast<float>(fanIn)); });
        std::vector<float> weights;
        std::vector<std::int8_t> levels;
        for (std::size_t index = 0; index < channels * fanIn; ++index) {
            const float value = noise();
            weights.push_back(value * spreads[(axis == 0 ? index / fanIn : index) % spreads.size()]);
            levels.push_back(static_cast<std::int8_t>(std::lround(value * 127 / 3)));
        }
        std::vector<float> bias(channels);
        std::ranges::generate(bias, [&] { return 0.1F * noise(); });
        if (!m_isQuantized)
            return {x.tensor, net.addConstant(layer + "/weights", shape, "FLOAT32", flat::bytesOfNumbers(weights)),
                    net.addConstant(layer + "/bias", {shape[axis]}, "FLOAT32", flat::bytesOfNumbers(bias))};

        std::vector<float> scales;
        std::vector<float> biasScales;
        for (const float spread : spreads) {
            scales.push_back(spread * 3 / 127);
            biasScales.push_back(scales.back() * x.scale);
        }
        std::vector<std::int32_t> biasLevels(channels);
        for (std::size_t index = 0; index < channels; ++index)
            biasLevels[index] = static_cast<std::int32_t>(std::lround(bias[index] / biasScales[index % scales.size()]));
        Indices inputs{x.tensor, net.addConstant(layer + "/weights", shape, "INT8", flat::bytesOfNumbers(levels)),
                       net.addConstant(layer + "/bias", {shape[axis]}, "INT32", flat::bytesOfNumbers(biasLevels))};
        net.quantize(inputs[1], scales, 0, axis);
        net.quantize(inputs[2], biasScales, 0);
        return inputs;
    }

    /// Depthwise if `channels` is 0.
    Feature convolve(const QString& name, const Feature& x, int channels, int size, int stride, bool isClamped)
    {
        const int depth = x.shape[3];
        const bool isDepthwise = channels == 0;
        const Indices inputs = isDepthwise
            ? parameters(name, x, {1, size, size, depth}, 3, size * size, true)
            : parameters(name, x, {channels, size, size, depth}, 0, size * size * depth, true);
        Feature result = activation(name, {1, x.shape[1] / stride, x.shape[2] / stride, isDepthwise ? depth : channels},
                                    isClamped ? 6.0F / 255 : 0.06F, isClamped ? -128 : 0);
        Attributes options{{"stride_w", stride}, {"stride_h", stride}};
        QStringList sources{isDepthwise ? "DepthwiseConv2D" : "Conv2D", "BatchNorm/Mul", "BatchNorm/Add"};
        if (isDepthwise)
            options.push_back({"depth_multiplier", 1});
        if (isClamped) {
            options.push_back({"fused_activation_function", "RELU6"});
            sources.append("Relu6");
        }
        add(isDepthwise ? "DEPTHWISE_CONV_2D" : "CONV_2D", inputs, result, options, sources, 3);
        return result;
    }

    Feature block(const QString& name, const Feature& x, int channels, int stride)
    {
        const Feature wide = convolve(name + "/expand", x, 3 * x.shape[3], 1, 1, true);
        const Feature filtered = convolve(name + "/depthwise", wide, 0, 3, stride, true);
        Feature narrow = convolve(name + "/project", filtered, channels, 1, 1, false);
        if (narrow.shape != x.shape)
            return narrow;
        Feature sum = activation(name + "/add", x.shape, 0.08F, 0);
        add("ADD", {x.tensor, narrow.tensor}, sum, {}, {"AddV2"}, 2);
        return sum;
    }

    bool m_isQuantized;
    QRandomGenerator m_random{7};
    QStringList m_sources;
    OneContents m_origins;
};

struct Placement {
    TensorId tensor;
    std::uint32_t first;
    std::uint32_t last;
    std::uint32_t size;
    std::uint32_t offset = 0;
};

/// A place for each node of the walk, by id: the largest first, each as low as it fits.
std::vector<Placement> placeAll(const NetworkBuilder& net, Dialect dialect, std::uint32_t alignment)
{
    Progress progress;
    const Model model = ModelBuilder(readCircle(sourceOf({}, Bytes(net.finish())), dialect, progress).value()).finish();
    std::vector<Placement> places;
    for (const LuciNode& node : luciWalk(model, CircleFile::of(model))) {
        const bool isConstant = node.kind == LuciNode::Kind::Constant;
        const auto size = static_cast<std::uint32_t>(isConstant ? 0 : model[node.tensor].type().byteSize().value());
        places.push_back({node.tensor, static_cast<std::uint32_t>(places.size()),
                          node.kind == LuciNode::Kind::Input ? UINT32_MAX : node.lastUser,
                          (size + alignment - 1) / alignment * alignment});
    }
    std::vector<Placement> bySize = places;
    std::ranges::stable_sort(bySize, std::greater(), &Placement::size);
    std::multimap<std::uint32_t, Placement> placed;
    for (Placement& place : bySize) {
        for (const auto& [offset, other] : placed) {
            if (other.first <= place.last && place.first <= other.last && offset < place.offset + place.size)
                place.offset = std::max(place.offset, offset + other.size);
        }
        placed.emplace(place.offset, place);
        places[place.first] = place;
    }
    return places;
}

} // namespace

QByteArray circleSample()
{
    Classifier classifier(Dialect::Circle);
    OneContents plan;
    for (const Placement& place : placeAll(classifier.net, Dialect::Circle, 1))
        plan[place.first] = flat::bytesOfNumbers(std::vector{place.first, place.offset});
    classifier.addOrigins();
    classifier.net.addMetadata(metadata::plan, encodeOneTable(plan, OneTable::Unit::Number));
    return classifier.net.finish();
}

QByteArray tfliteSample()
{
    NetworkBuilder net = Classifier(Dialect::Tflite).net;
    const auto count = static_cast<std::int32_t>(net.graph().tables(GraphSlot::Tensors).size());
    std::vector<std::int32_t> words{0, 1, count};
    words.resize(3 + count, -1);
    for (const Placement& place : placeAll(net, Dialect::Tflite, 16)) {
        // The second place of an output is luci's own copy of it.
        if (std::int32_t& offset = words[3 + indexOf(place.tensor)]; place.size != 0 && offset == -1)
            offset = static_cast<std::int32_t>(place.offset);
    }
    net.addSignature("classify");
    net.addMetadata("min_runtime_version", QByteArray("1.14.0").leftJustified(16, '\0'));
    net.addMetadata(metadata::offlinePlan, flat::bytesOfNumbers(words));
    return net.finish();
}

} // namespace tomo::circle
