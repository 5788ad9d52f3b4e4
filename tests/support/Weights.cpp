#include "tests/support/Weights.h"

#include "core/tensor/TensorValues.h"

#include <QProcess>
#include <numeric>

namespace tomo {

WeightSpec weightOf(ElementType element, const Shape& shape, const Bytes& data, const QString& layout)
{
    return {.name = "w", .type = {.element = element, .shape = shape, .layout = layout}, .data = data};
}

WeightSpec countingWeight(const Shape& shape, const QString& layout)
{
    std::vector<float> values(*elementCount(shape));
    std::iota(values.begin(), values.end(), 1.0F);
    return weightOf(ElementType::Float32, shape, bytesOfList(values), layout);
}

WeightId addWeight(ModelBuilder& model, WeightSpec weight, const std::optional<Quantization>& quantization)
{
    weight.tensor =
        model.add(TensorSpec{.name = weight.name,
                             .type = weight.type,
                             .quantization = quantization ? std::make_shared<Quantization>(*quantization) : nullptr});
    model.files.push_back({weight.name, weight.data});
    return model.add(weight);
}

ModelBuilder modelOfWeight(WeightSpec weight, const std::optional<Quantization>& quantization)
{
    ModelBuilder model;
    addWeight(model, std::move(weight), quantization);
    return model;
}

std::vector<double> allValues(const Model& model, const TensorForm& form, WeightId weight)
{
    const auto values = TensorValues::of(model, weight, form);
    std::vector<double> all(values ? values->count() : 0);
    if (values)
        values->read(0, all);
    return all;
}

QString runNumpy(const QString& folder, const QString& script)
{
    QProcess python;
    python.setWorkingDirectory(folder);
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.start("/usr/bin/python3", {"-X", "utf8", "-"});
    python.write("import numpy as np\n" + script.toUtf8());
    python.closeWriteChannel();
    return python.waitForFinished(120000) ? QString::fromUtf8(python.readAll()).trimmed() : python.errorString();
}

} // namespace tomo
