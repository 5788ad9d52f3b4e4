#include "core/formats/mindir/WeightReader.h"

#include "core/formats/cipherblocks/Container.h"

namespace tomo::mindir {
namespace {

constexpr qsizetype maxMissingNamesListed = 5;

QString compressionName(std::uint64_t number)
{
    static const QStringList names = {"", "INDEXING", "SPARSE", "FSE", "BIT_PACKING", "FSE_INT", "FSE_INFER"};
    return number < std::uint64_t(names.size()) ? names[number] : QString::number(number);
}

bool reportIfEncrypted(wire::Reading& reading, std::uint32_t index)
{
    const ModelFile& file = reading.model.files[index];
    if (!encrypted::isContainer(file.bytes))
        return false;
    reading.report(Severity::Error, "data-file-encrypted",
                   Text::tr("The data file \"%1\" is encrypted, but the graph file is not.").arg(file.path),
                   ByteRange{index, 0, 4});
    return true;
}

} // namespace

WeightId readWeight(wire::Reading& reading, MindirDetails& details, const Bytes& file, ByteView message,
                    const QString& name, TensorId tensor)
{
    WeightSpec weight{.name = name, .tensor = tensor, .type = typeOfTensor(message)};
    ByteView external;
    bool isQuantized = false;
    reading.reportDamage(wire::forEachSurviving(message, [&](const wire::Field& field) {
        if (field.number == TensorField::RawData && field.type == wire::Type::Bytes) {
            weight.data = file.share(field.payload);
            if (wire::isCut(field))
                weight.opaqueReason = Text::tr("The file ends inside this weight.");
        } else if (field.number == TensorField::ExternalData) {
            external = field.payload;
        } else if (field.number == TensorField::CompressionType && field.value != 0) {
            weight.opaqueReason = Text::tr("The values are compressed with the scheme %1, which is not decoded.")
                                      .arg(compressionName(field.value));
        } else if (field.number == TensorField::QuantParams) {
            isQuantized = true;
        }
    }));
    if (weight.data.isNull() && !external.isNull()) {
        if (details.storage == Storage::Inline)
            details.storage = Storage::ExternalData;
        reading.attachExternal(weight, wire::textAt(external, ExternalField::Location),
                               wire::integerAt(external, ExternalField::Offset).value_or(0),
                               wire::integerAt(external, ExternalField::Length).value_or(0));
    } else if (weight.data.isNull()) {
        weight.opaqueReason = Text::tr("The file stores no values for this weight.");
    } else if (weight.type.element == ElementType::String) {
        weight.opaqueReason = Text::tr("How MindIR packs the strings of a tensor is not established.");
    }
    if (weight.type.element == ElementType::Int4 && weight.type.shape && weight.data.size() > 1
        && elementCount(*weight.type.shape) == weight.data.size())
        weight.opaqueReason = Text::tr("The shape counts bytes, each of which holds two 4-bit values.");
    if (tensor != TensorId::None) {
        reading.model.setType(tensor, weight.type);
        if (isQuantized)
            reading.model.setQuantization(tensor, quantizationOf(file, message));
    }
    details.weightMessages.push_back(message);
    return reading.model.add(weight);
}

std::vector<std::uint32_t> openVariablesFolder(wire::Reading& reading)
{
    const QString prefix = wire::folderPrefixOf(reading.source.name);
    std::vector<std::uint32_t> files;
    for (const QString& path : reading.source.files->list(prefix + variablesFolderOf(reading.source.name))) {
        const QString relative = path.mid(prefix.size());
        if (relative.contains(u"/."))
            continue;
        // A data file of the newer layout is left over from before the model lost its last parameter.
        if (const auto bytes = reading.source.files->open(path); bytes && startsLikeDataFile(*bytes))
            continue;
        if (const auto file = reading.openBeside(relative); file && !reportIfEncrypted(reading, *file))
            files.push_back(*file);
    }
    return files;
}

void listMissingVariables(wire::Reading& reading, MindirDetails& details)
{
    ModelBuilder& model = reading.model;
    const QString folder = variablesFolderOf(reading.source.name);
    QStringList names;
    const auto first = static_cast<WeightId>(model.weights.size());
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        const Tensor& tensor = model.tensors[index];
        if (!tensor.isUnresolved())
            continue;
        model.change(TensorId{index}, [&](TensorSpec& missing) {
            missing.isUnresolved = false;
            // A Load's result has the type of the weight that it reads.
            for (const NodeId user : tensor.consumers()) {
                if (model[user].type() == u"Load" && !model[user].outputs().empty())
                    missing.type = model[model[user].outputs()[0].tensor].type();
            }
        });
        names.append(shortWeightName(tensor.name()));
        details.weightMessages.emplace_back();
        model.add(WeightSpec{.name = tensor.name(),
                             .tensor = TensorId{index},
                             .type = tensor.type(),
                             .opaqueReason = Text::tr("No file in the folder \"%1\" holds this weight.").arg(folder)});
    }
    if (!names.isEmpty()) {
        const QString listed =
            names.mid(0, maxMissingNamesListed).join(", ") + (names.size() > maxMissingNamesListed ? ", …" : "");
        reading.report(Severity::Error, "variables-missing",
                       Text::tr("The folder \"%1\" is missing or incomplete. Weights not found (%2): %3.")
                           .arg(folder, QString::number(names.size()), listed),
                       first);
    } else if (model.files.size() == 1) {
        details.storage = Storage::Inline;
        details.needsEmptyFolder = true;
        if (reading.source.files->hasFolder(wire::folderPrefixOf(reading.source.name) + folder))
            return;
        reading.report(Severity::Warning, "variables-folder",
                       Text::tr("The model has no weights, but under this file name MindSpore insists on reading them "
                                "from the folder \"%1\".")
                           .arg(folder),
                       {});
    }
}

void checkByteOrder(wire::Reading& reading, const MindirDetails& details)
{
    ModelBuilder& model = reading.model;
    const auto order = wire::find(model.files[0].bytes, ModelField::LittleEndian);
    const bool isBigEndian = order && order->value == 0;
    if (isBigEndian) {
        reading.report(Severity::Warning, "big-endian",
                       Text::tr("The model is big-endian, and loads only on such a machine."),
                       model.itemAt(order->whole));
    }
    std::vector<bool> hidden(model.files.size(), isBigEndian);
    for (std::uint32_t file = 1; file < model.files.size() && details.storage == Storage::ExternalData; ++file) {
        if (reportIfEncrypted(reading, file)) {
            hidden[file] = true;
        } else if (model.files[file].bytes.read<std::uint8_t>(0) != (isBigEndian ? 0 : 1)) {
            hidden[file] = true;
            reading.report(Severity::Error, "data-file-header",
                           Text::tr("The first byte of the data file \"%1\" does not state the model's byte order.")
                               .arg(model.files[file].path),
                           ByteRange{file, 0, 1});
        }
    }
    if (std::ranges::find(hidden, true) == hidden.end())
        return;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        if (const auto place = model.locate(model.weights[index].data()); place && hidden[place->file]) {
            model.change(WeightId{index}, [](WeightSpec& weight) {
                weight.opaqueReason = Text::tr("The file that holds this weight is big-endian, encrypted or foreign.");
            });
        }
    }
}

bool startsLikeDataFile(ByteView bytes)
{
    return bytes.size() >= dataAlignment && bytes.read<std::uint8_t>(0) == 1
        && std::ranges::all_of(bytes.mid(1, dataAlignment - 1), [](std::uint8_t byte) { return byte == 0; });
}

} // namespace tomo::mindir
