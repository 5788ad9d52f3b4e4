#include "core/formats/om/sample/OmSample.h"

#include "core/formats/om/sample/Builder.h"

#include <QHash>

#include <cmath>

namespace tomo::om {
namespace {

Value integers(const Shape& numbers)
{
    return Value::listOf(numbers);
}

TensorType featureMap(std::int64_t channels, std::int64_t side)
{
    return {ElementType::Float16,           {},    Shape{1, (channels + 15) / 16, side, side, 16}, "NC1HWC0",
            Shape{1, channels, side, side}, "NCHW"};
}

TensorType scores(std::int64_t count, ElementType element = ElementType::Float16)
{
    return {.element = element, .shape = Shape{1, count}, .layout = "ND"};
}

/// Crops a camera's YUV frame and turns it into normalized RGB.
Attributes cameraPreprocessing()
{
    Attributes aipp{{"aipp_mode", 1},         {"related_input_rank", 0}, {"input_format", 1},
                    {"src_image_size_w", 80}, {"src_image_size_h", 80},  {"crop", true},
                    {"load_start_pos_w", 8},  {"load_start_pos_h", 8},   {"crop_size_w", 64},
                    {"crop_size_h", 64},      {"resize", false},         {"resize_output_w", 0},
                    {"resize_output_h", 0},   {"padding", false},        {"csc_switch", true}};
    const std::array matrix{256, 0, 359, 256, -88, -183, 256, 454, 0};
    const std::array mean{124, 116, 104};
    for (std::size_t row = 0; row < 3; ++row) {
        const QString index = QString::number(row);
        for (std::size_t column = 0; column < 3; ++column)
            aipp.push_back({"matrix_r" + index + 'c' + QString::number(column), matrix[3 * row + column]});
        aipp.insert(aipp.end(),
                    {{"input_bias_" + index, row == 0 ? 0 : 128},
                     {"output_bias_" + index, 16},
                     {"mean_chn_" + index, mean[row]},
                     {"var_reci_chn_" + index, 0.0175F}});
    }
    return aipp;
}

class SampleNetwork {
public:
    NewGraph build()
    {
        m_nodes.push_back({.name = "image",
                           .type = "Data",
                           .outputs = {{.element = ElementType::UInt8, .shape = Shape{1, 80, 80, 3}, .layout = "NHWC"}},
                           .attrs = {{"index", 0}, {"aipp", cameraPreprocessing()}}});
        m_types["image"] = featureMap(3, 64);
        QString x = convolution("stem/conv", "image", 16, 3, 2);
        x = add({.name = "stem/pool",
                 .type = "MaxPool",
                 .inputs = {x},
                 .outputs = {featureMap(16, 16)},
                 .attrs = {{"ksize", integers({1, 1, 2, 2})},
                           {"strides", integers({1, 1, 2, 2})},
                           {"padding", "VALID"},
                           {"data_format", "NCHW"}}});
        x = residualBlock("block1", x);
        x = residualBlock("block2", x);
        x = mixedBlock(convolution("down/conv", x, 32, 3, 2));
        x = convolution("head/conv", x, 40, 1);
        x = add({.name = "head/pool",
                 .type = "ReduceMeanD",
                 .inputs = {x},
                 .outputs = {featureMap(40, 1)},
                 .attrs = {{"axes", integers({2, 3})}, {"keep_dims", true}},
                 .workspaceSizes = {4096}});
        x = add({.name = "trans_TransData_0",
                 .type = "TransData",
                 .inputs = {x},
                 .outputs = {scores(40)},
                 .attrs = {{"src_format", "NC1HWC0"}, {"dst_format", "ND"}}},
                QStringList());
        x = add({.name = "head/fc",
                 .type = "MatMulV2",
                 .inputs = {x, constant({40, 10}, "FRACTAL_NZ", 0.2F), constant({10}, "ND", 0.05F)},
                 .outputs = {scores(10)},
                 .attrs = {{"transpose_x1", false}, {"transpose_x2", false}}},
                QStringList{"head/flatten", "head/fc", "head/fc_bias"}, {"x1", "x2", "bias"});
        x = add({.name = "head/softmax",
                 .type = "SoftmaxV2",
                 .inputs = {x},
                 .outputs = {scores(10)},
                 .attrs = {{"axes", integers({1})}, {"_engine_type", "VectorEngine"}}});
        x = add({.name = "trans_Cast_0",
                 .type = "Cast",
                 .inputs = {x},
                 .outputs = {scores(10, ElementType::Float32)},
                 .attrs = {{"dst_type", 0}, {"_engine_type", "VectorEngine"}}},
                QStringList());
        m_nodes.push_back({.name = "output", .type = "NetOutput", .inputs = {x}});
        return {"classifier", std::move(m_nodes)};
    }

private:
    /// By default a node stands for the source operator of its name.
    QString add(NewNode node, const std::optional<QStringList>& origins = {}, const QStringList& ports = {"x"})
    {
        node.stream = m_stream;
        node.attrs.push_back({"_datadump_original_op_names", Value::listOf(origins.value_or(QStringList{node.name}))});
        if (!findAttribute(node.attrs, u"_engine_type"))
            node.attrs.push_back({"_engine_type", "AIcoreEngine"});
        if (!node.outputs.empty()) {
            Shape positions(ports.size());
            std::iota(positions.begin(), positions.end(), 0);
            node.attrs.insert(node.attrs.end(),
                              {{"_input_name_key", Value::listOf(ports)},
                               {"_input_name_value", integers(positions)},
                               {"_output_name_key", Value::List{"y"}},
                               {"_output_name_value", integers({0})}});
            m_types[node.name] = node.outputs.front();
        }
        return m_nodes.emplace_back(std::move(node)).name;
    }

    QString constant(const Shape& shape, const QString& layout, float spread)
    {
        return m_nodes
            .emplace_back(randomConstant("dynamic_const_" + QString::number(m_constantCount++), shape, layout, spread))
            .name;
    }

    QString convolution(const QString& name, const QString& input, std::int64_t channels, std::int64_t kernel,
                        std::int64_t stride = 1, bool hasRelu = true)
    {
        const Shape in = *m_types[input].logicalShape;
        const float spread = std::sqrt(2.0F / static_cast<float>(in[1] * kernel * kernel));
        QStringList origins{name, name + "_bn"};
        if (hasRelu)
            origins << name + "_relu";
        return add({.name = name,
                    .type = "Conv2D",
                    .inputs = {input, constant({channels, in[1], kernel, kernel}, "FRACTAL_Z", spread),
                               constant({channels}, "ND", 0.05F)},
                    .outputs = {featureMap(channels, in[2] / stride)},
                    .attrs = {{"strides", integers({1, 1, stride, stride})},
                              {"pads", integers(Shape(4, kernel / 2))},
                              {"dilations", integers({1, 1, 1, 1})},
                              {"groups", 1},
                              {"data_format", "NCHW"}}},
                   origins, {"x", "filter", "bias"});
    }

    QString residualBlock(const QString& name, const QString& input)
    {
        const QString inner = convolution(name + "/conv2", convolution(name + "/conv1", input, 16, 3), 16, 3, 1, false);
        return add({.name = name + "/add",
                    .type = "Add",
                    .inputs = {inner, input},
                    .outputs = {m_types[input]},
                    .attrs = {{"_engine_type", "VectorEngine"}}},
                   QStringList{name + "/add", name + "/relu"}, {"x1", "x2"});
    }

    QString signal(const QString& type, int event, const QStringList& after = {})
    {
        return add({.name = "mixed/" + type.toLower() + QString::number(event),
                    .type = type,
                    .inputs = after,
                    .attrs = {{"event_id", event}, {"_engine_type", "DNN_VM_RTS"}}},
                   QStringList());
    }

    /// Two branches on two streams, joined by a concatenation that needs no task.
    QString mixedBlock(const QString& input)
    {
        signal("Send", 0, {input + ":-1"});
        const QString narrow = convolution("mixed/narrow/conv", input, 32, 1);
        m_stream = 1;
        const QString started = signal("Recv", 0);
        const QString reduced = convolution("mixed/wide/reduce", input, 16, 1);
        m_nodes.back().inputs << started + ":-1";
        const QString wide = convolution("mixed/wide/conv", reduced, 32, 3);
        signal("Send", 1, {wide + ":-1"});
        m_stream = 0;
        const QString finished = signal("Recv", 1);
        return add({.name = "mixed/concat",
                    .type = "ConcatD",
                    .inputs = {narrow, wide, finished + ":-1"},
                    .outputs = {featureMap(64, 8)},
                    .attrs = {{"concat_dim", 1},
                              {"N", 2},
                              {"_no_task", true},
                              {"_no_padding_continuous_input", true},
                              {"_output_reuse_input", true}}},
                   {}, {"x0", "x1"});
    }

    std::vector<NewNode> m_nodes;
    QHash<QString, TensorType> m_types;
    std::int64_t m_stream = 0;
    int m_constantCount = 0;
};

} // namespace

QByteArray sampleFile()
{
    const NewModel model{.name = "classifier",
                         .graphs = {SampleNetwork().build()},
                         .attrs = {{"framework_type", "Onnx"},
                                   {"soc_version", "Ascend310B4"},
                                   {"target_type", "MINI"},
                                   {"description", "A sample made by Tomograph. Its kernels are placeholders."}},
                         .compressesAttrs = true,
                         .maintainsCache = true,
                         .hasIoTable = true};
    return fileOf(FileForm::AscendWide, model.name, {partitionsOf(model)});
}

} // namespace tomo::om
