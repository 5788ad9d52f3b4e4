#include "core/analysis/ByteMap.h"
#include "core/commands/Command.h"
#include "core/export/TensorFile.h"
#include "core/export/WeightArchive.h"
#include "core/export/WriteFile.h"
#include "core/formats/Preprocessor.h"
#include "core/names/Called.h"

namespace tomo {
namespace {

constexpr qsizetype maxExportNotes = 20;

Result<ByteView> partitionToExport(const Model& model, const QString& text)
{
    const ByteMap& map = byteMapOf(model, 0);
    const auto partitions = partitionsOf(map);
    if (partitions.empty())
        return failure(Text::tr("This file has no partitions."));
    bool isNumber = false;
    const std::size_t index = text.toUInt(&isNumber);
    if (!isNumber || index >= partitions.size())
        return failure(Text::tr("There is no partition %1: the model has %2, counted from 0.")
                           .arg(text, QString::number(partitions.size())));
    return model.bytesOf(ByteRange{0, partitions[index]->offset, partitions[index]->size});
}

/// The models of one file may each hold the same kernel, so a repeated name is ambiguous only if the code differs.
Result<ByteView> kernelToExport(const Model& model, const QString& name)
{
    std::vector<ByteView> found;
    QStringList choices;
    for (std::size_t index = 0; index < model.kernels.size(); ++index) {
        const QString number = '#' + QString::number(index);
        if (model.kernels[index].name == name || number == name) {
            found.push_back(model.kernels[index].code);
            choices.append(number);
        }
    }
    if (found.empty())
        return failure(Text::tr("No kernel is named \"%1\".").arg(name), errors::unknownName);
    if (std::ranges::any_of(found, [&](ByteView code) { return code.chars() != found[0].chars(); }))
        return failure(Text::tr("The name \"%1\" is ambiguous. Choose one of: %2.").arg(name, choices.join(", ")),
                       errors::ambiguousName);
    return found[0];
}

Result<QStringList> exportBytes(const Model& model, const Result<ByteView>& bytes, const QString& path)
{
    return bytes.and_then([&](ByteView found) { return writeFile(path, Pieces{Bytes(nullptr, found)}, &model); })
        .map([] { return QStringList(); });
}

Result<QStringList> exportPreprocessing(const Model& model, const QString& path)
{
    for (std::uint32_t index = 0; index < model.sections.size(); ++index) {
        if (const Preprocessor* preprocessor = preprocessorOf(model, SectionId{index})) {
            return writeFile(path, preprocessor->configuration(model, {}), &model).map([&] {
                return QStringList{
                    Text::tr("To compile with it: %1").arg(preprocessor->command(model, path).remove("\\\n  "))};
            });
        }
    }
    return failure(Text::tr("This model has no AIPP."));
}

Result<QStringList> exportChosen(Invocation& invocation, const Model& model)
{
    const QString path = invocation.value("--output").value_or(QString());
    const TensorForm form{
        invocation.has("--logical"), invocation.has("--dequantize"), invocation.value("--layout").value_or(QString()),
        invocation.value("--from-layout").value_or(QString()), invocation.value("--slice").value_or(QString())};
    if (const auto index = invocation.value("--partition"))
        return exportBytes(model, partitionToExport(model, *index), path);
    if (const auto name = invocation.value("--kernel"))
        return exportBytes(model, kernelToExport(model, *name), path);
    if (invocation.has("--aipp"))
        return exportPreprocessing(model, path);
    if (invocation.has("--weights"))
        return exportWeights(model, form, path, invocation.progress());
    return invocation.graph(model)
        .and_then([&](GraphId graph) { return weightCalled(model, *invocation.value("--tensor"), graph); })
        .and_then([&](WeightId weight) { return exportTensor(model, weight, form, path, invocation.progress()); });
}

Result<Outcome> runExport(Invocation& invocation)
{
    const auto countOf = [&](const QStringList& names) {
        return std::ranges::count_if(invocation.options(),
                                     [&](const Invocation::Given& given) { return names.contains(given.name); });
    };
    if (countOf({"--tensor", "--weights", "--partition", "--kernel", "--aipp"}) != 1)
        return failure(Text::tr("Give exactly one of --tensor, --weights, --partition, --kernel and --aipp."));
    if (countOf({"--slice", "--layout", "--from-layout"}) > 0 && !invocation.has("--tensor"))
        return failure(Text::tr("--slice, --layout and --from-layout go only with --tensor."));
    if (countOf({"--logical", "--dequantize"}) > 0 && countOf({"--tensor", "--weights"}) == 0)
        return failure(Text::tr("--logical and --dequantize go only with --tensor or --weights."));
    if (invocation.has("--from-layout") && !invocation.has("--layout"))
        return failure(Text::tr("--from-layout goes only with --layout."));
    return invocation.open()
        .and_then([&](const ModelPtr& model) { return exportChosen(invocation, *model); })
        .map([&](const QStringList& notes) {
            invocation.tell(notes.mid(0, maxExportNotes));
            if (notes.size() > maxExportNotes)
                invocation.tell(Text::tr("%1 more notes are not shown.").arg(notes.size() - maxExportNotes));
            return Outcome::Done;
        });
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .help = Text::tr("Write a tensor, all weights, a partition or a kernel to a file"),
            .writesFile = true,
            .options = {{"--tensor", {"NAME"}, Text::tr("One weight, as .npy, .csv or .bin")},
                        {"--weights", {}, Text::tr("All weights, as .npz or .safetensors")},
                        {"--partition", {"INDEX"}, Text::tr("The bytes of a partition, counted in file order")},
                        {"--kernel", {"NAME"}, Text::tr("The code of a kernel")},
                        {"--aipp", {}, Text::tr("The image preprocessing, as an aipp.cfg for ATC")},
                        {"--slice", {"SLICE"}, Text::tr("A part of the tensor, as in NumPy: 0:4,:,::2")},
                        {"--logical", {}, Text::tr("In the layout of the source model")},
                        {"--layout", {"LAYOUT"}, Text::tr("In an axis order or blocked layout: HWCK, FRACTAL_Z")},
                        {"--from-layout", {"ORDER"}, Text::tr("The tensor's own axis order, if the file omits it")},
                        {"--dequantize", {}, Text::tr("Real values in place of quantized ones")}},
            .run = runExport};
}

} // namespace tomo
