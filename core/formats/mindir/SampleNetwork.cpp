#include "core/formats/mindir/Builder.h"

#include <cmath>

namespace tomo::mindir {
namespace {

TensorType sampleFloats(Shape shape)
{
    return {.element = ElementType::Float32, .shape = std::move(shape)};
}

/// A batch of one square picture on its way through the network.
struct FeatureMap {
    QString name;
    std::int64_t channels;
    std::int64_t side;

    TensorType type() const { return sampleFloats({1, channels, side, side}); }
};

/// A layer's place: the scope of its nodes, and the start of its weights' names.
struct SampleLayer {
    QString scope;
    QString path;

    SampleLayer child(const QString& name, const QString& kind) const
    {
        return {(scope.isEmpty() ? scope : scope + '/') + name + '-' + kind, path + name + '.'};
    }
};

QString addBias(Builder& net, const SampleLayer& layer, const QString& x, const TensorType& type)
{
    return net.node(layer.scope, "BiasAdd", {x, net.load(layer.path + "bias", {type.shape->at(1)}, 0, 0.02F)}, type,
                    {{"format", "NCHW"}, {"input_names", Value::List{"x", "b"}}});
}

FeatureMap addConvolution(Builder& net, const SampleLayer& layer, const FeatureMap& x, std::int64_t channels,
                          int kernel, int stride)
{
    FeatureMap y{{}, channels, x.side / stride};
    const float spread = std::sqrt(2.0F / static_cast<float>(x.channels * kernel * kernel));
    const QString filter = net.load(layer.path + "weight", {channels, x.channels, kernel, kernel}, 0, spread);
    y.name = net.node(layer.scope, "Conv2D", {x.name, filter}, y.type(),
                      {{"kernel_size", Value::List{kernel, kernel}},
                       {"out_channel", channels},
                       {"stride", Value::List{1, 1, stride, stride}},
                       {"dilation", Value::List{1, 1, 1, 1}},
                       {"pad_mode", "same"},
                       {"group", 1},
                       {"format", "NCHW"},
                       {"input_names", Value::List{"x", "w"}},
                       {"output_names", Value::List{"output"}}});
    y.name = addBias(net, layer, y.name, y.type());
    return y;
}

FeatureMap addRelu(Builder& net, const SampleLayer& parent, FeatureMap x)
{
    x.name =
        net.node(parent.child("relu", "ReLU").scope, "ReLU", {x.name}, x.type(), {{"input_names", Value::List{"x"}}});
    return x;
}

FeatureMap addResidualBlock(Builder& net, const SampleLayer& block, FeatureMap x, std::int64_t channels)
{
    const int stride = channels == x.channels ? 1 : 2;
    FeatureMap y = addRelu(net, block, addConvolution(net, block.child("conv1", "Conv2d"), x, channels, 3, stride));
    y = addConvolution(net, block.child("conv2", "Conv2d"), y, channels, 3, 1);
    if (stride != 1)
        x = addConvolution(net, block.child("shortcut", "Conv2d"), x, channels, 1, stride);
    y.name = net.node(block.scope, "Add", {y.name, x.name}, y.type(), {{"input_names", Value::List{"x", "y"}}});
    return addRelu(net, block, y);
}

} // namespace

Builder sampleNetwork(Form form)
{
    Builder net("classifier", form);
    FeatureMap x{{}, 3, 32};
    QByteArray scale(sizeof(float), 0);
    qToLittleEndian(1.0F / 255, scale.data());
    const QString image = net.input("image", x.type());
    x.name = net.node("rescale-Rescale", "Mul", {image, net.constant("scale", sampleFloats({}), scale)}, x.type());

    const SampleLayer stem = SampleLayer().child("stem", "Stem");
    x = addRelu(net, stem, addConvolution(net, stem.child("conv", "Conv2d"), x, 8, 5, 1));
    x.side /= 2;
    x.name = net.node(stem.child("pool", "MaxPool2d").scope, "MaxPool", {x.name}, x.type(),
                      {{"kernel_size", Value::List{1, 1, 2, 2}},
                       {"strides", Value::List{1, 1, 2, 2}},
                       {"pad_mode", "VALID"},
                       {"format", "NCHW"}});
    const SampleLayer blocks = SampleLayer().child("blocks", "SequentialCell");
    x = addResidualBlock(net, blocks.child("0", "ResidualBlock"), x, 8);
    x = addResidualBlock(net, blocks.child("1", "ResidualBlock"), x, 16);

    const SampleLayer head = SampleLayer().child("head", "Head");
    const SampleLayer dense = head.child("fc", "Dense");
    const TensorType scores = sampleFloats({1, 10});
    QString y = net.node(head.scope, "ReduceMean", {x.name, net.constant("axis", Value::List{2, 3})},
                         sampleFloats({1, 16}), {{"keep_dims", false}, {"input_names", Value::List{"x", "axis"}}});
    y = net.node(dense.scope, "MatMul", {y, net.load(dense.path + "weight", {10, 16}, 0, 0.25F)}, scores,
                 {{"transpose_a", false}, {"transpose_b", true}});
    y = addBias(net, dense, y, scores);
    net.finish(net.node(head.child("softmax", "Softmax").scope, "Softmax", {y}, scores, {{"axis", Value::List{-1}}}));
    return net;
}

} // namespace tomo::mindir
