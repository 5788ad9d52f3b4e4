#include "core/formats/mindir/Writer.h"
#include "core/formats/protobuf/Reading.h"

namespace tomo::mindir {
namespace {

std::vector<WeightId> weightsWhere(const Model& model, const std::function<bool(WeightId)>& isChosen)
{
    std::vector<WeightId> weights;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        if (isChosen(WeightId{index}))
            weights.push_back(WeightId{index});
    }
    return weights;
}

void removeStorageFields(Patch& patch, ByteView tensor)
{
    for (const std::uint32_t number : {TensorField::RawData, TensorField::ExternalData}) {
        for (const wire::Field& field : wire::fieldsAt(tensor, number))
            patch.remove(field.whole);
    }
}

QString dataFileName(const QString& mainName, std::size_t number)
{
    return variablesFolderOf(mainName) + "/data_" + QString::number(number);
}

} // namespace

bool canLieOutside(const Weight& weight)
{
    return !weight.literal() && weight.tensor() != TensorId::None && !weight.data().empty();
}

std::optional<QString> dataLocationOf(const Patch& patch, WeightId weight)
{
    const auto place = patch.model.locate(patch.model[weight].data());
    if (patch.details.storage != Storage::ExternalData || !place || place->file == 0)
        return std::nullopt;
    return patch.model.files[place->file].path.mid(wire::folderPrefixOf(patch.model.files[0].path).size());
}

void packDataFile(Patch& patch, const std::vector<WeightId>& weights, const QString& location,
                  const std::map<TensorId, Bytes>& newData)
{
    const Bytes zeros(QByteArray(dataAlignment, 0));
    QByteArray header(dataAlignment, 0);
    header[0] = wire::integerAt(patch.model.files[0].bytes, ModelField::LittleEndian) == 0 ? 0 : 1;
    Pieces content{Bytes(header)};
    std::uint64_t offset = dataAlignment;
    for (const WeightId weight : weights) {
        const auto changed = newData.find(patch.model[weight].tensor());
        const Bytes& data = changed == newData.end() ? patch.model[weight].data() : changed->second;
        const ByteView tensor = patch.details.weightMessages[indexOf(weight)];
        QByteArray external = wire::textField(ExternalField::Location, location)
            + wire::integerField(ExternalField::Offset, static_cast<std::int64_t>(offset))
            + wire::integerField(ExternalField::Length, static_cast<std::int64_t>(data.size()));
        for (wire::Reader kept(wire::payloadAt(tensor, TensorField::ExternalData)); kept.next();) {
            if (kept->number > ExternalField::Length)
                external += kept->whole.copy();
        }
        removeStorageFields(patch, tensor);
        patch.append(tensor, TensorField::ExternalData, external);
        content.push_back(data);
        content.push_back(zeros.share(zeros.mid(0, (dataAlignment - data.size() % dataAlignment) % dataAlignment)));
        offset += data.size() + content.back().size();
    }
    patch.rewrite.files[wire::folderPrefixOf(patch.model.files[0].path) + location] = std::move(content);
}

Result<void> write(Patch& patch, const edits::SetWeight& edit)
{
    const Model& model = patch.model;
    const Weight& weight = model[edit.weight];
    const auto range = weight.data().slice(edit.offset, edit.data.size());
    const auto place = model.locate(weight.data());
    if (!range || !place) {
        return failure(Text::tr("%1 bytes at offset %2 do not fit into a weight of %3 bytes.")
                           .arg(edit.data.size())
                           .arg(edit.offset)
                           .arg(weight.data().size()),
                       "wrong-size");
    }
    for (const Weight& other : model.weights) {
        if (&other != &weight && !other.data().empty() && other.data().begin() < range->end()
            && range->begin() < other.data().end())
            return failure(Text::tr("These bytes also belong to \"%1\". Join the model to give each weight its own.")
                               .arg(other.name()));
    }
    const ModelFile& file = model.files[place->file];
    patch.rewrite.files[file.path] = spliced(file.bytes, {{*range, {edit.data}}});
    return {};
}

Result<void> write(Patch& patch, const edits::Repair&)
{
    for (const Problem& problem : patch.model.problems) {
        if (problem.repairable)
            patch.remove(patch.model.bytesOf(problem.item));
    }
    return {};
}

Result<void> write(Patch& patch, const edits::Split&)
{
    const Model& model = patch.model;
    const auto isMainParameter = [&](WeightId id) {
        return canLieOutside(model[id]) && indexOf(model[model[id].tensor()].graph()) == 0;
    };
    packDataFile(patch, weightsWhere(model, isMainParameter), dataFileName(model.files[0].path, 0));
    return {};
}

Result<void> write(Patch& patch, const edits::Join&)
{
    const Model& model = patch.model;
    if (patch.details.storage == Storage::VariablesFolder) {
        Pieces parameters;
        for (std::size_t index = 1; index < model.files.size(); ++index) {
            const Bytes& file = model.files[index].bytes;
            for (wire::Reader fields(file); fields.next();) {
                if (fields->number != GraphField::Parameter)
                    return failure(Text::tr("\"%1\" holds more than parameters, which joining would lose.")
                                       .arg(model.files[index].path));
            }
            parameters.push_back(file);
        }
        patch.append(messageOf(model, GraphId{0}), GraphField::Parameter, std::move(parameters));
        return {};
    }
    for (const WeightId weight :
         weightsWhere(model, [&](WeightId id) { return dataLocationOf(patch, id).has_value(); })) {
        const Bytes& data = model[weight].data();
        const ByteView tensor = patch.details.weightMessages[indexOf(weight)];
        removeStorageFields(patch, tensor);
        patch.append(tensor, TensorField::RawData,
                     Pieces{Bytes(wire::bytesHeader(TensorField::RawData, data.size())), data});
    }
    return {};
}

Result<void> write(Patch& patch, const edits::Relocate& edit)
{
    const Model& model = patch.model;
    const QString& present = model.files[0].path;
    if (edit.name.isEmpty())
        return failure(Text::tr("The name is empty."), "bad-name");
    if (!edit.dataFiles.empty()) {
        for (std::uint32_t weight = 0; weight < model.weights.size(); ++weight) {
            const auto moved = edit.dataFiles.find(dataLocationOf(patch, WeightId{weight}).value_or(QString()));
            if (moved != edit.dataFiles.end())
                patch.setText(wire::payloadAt(patch.details.weightMessages[weight], TensorField::ExternalData),
                              ExternalField::Location, moved->second);
        }
        return {};
    }
    if (edit.name == present)
        return {};
    patch.rewrite.mainName = edit.name;
    const QString prefix = wire::folderPrefixOf(edit.name);
    if (patch.details.storage == Storage::VariablesFolder) {
        if (!edit.name.endsWith(graphFileEnding)) {
            return failure(Text::tr("This model finds its weights by its file name, which must end in \"%1\". Join it "
                                    "to give it any other name.")
                               .arg(graphFileEnding),
                           "bad-name");
        }
        const qsizetype folderLength = wire::folderPrefixOf(present).size() + variablesFolderOf(present).size();
        for (std::size_t file = 1; file < model.files.size(); ++file)
            patch.rewrite.files[prefix + variablesFolderOf(edit.name) + model.files[file].path.mid(folderLength)] = {
                model.files[file].bytes};
    } else if (patch.details.isIntact) {
        for (std::size_t file = 1; file < model.files.size(); ++file)
            patch.rewrite.files[prefix + dataFileName(edit.name, file - 1)] = {model.files[file].bytes};
        for (std::uint32_t weight = 0; weight < model.weights.size() && model.files.size() > 1; ++weight) {
            if (const auto place = model.locate(model.weights[weight].data()); place && place->file != 0) {
                patch.setText(wire::payloadAt(patch.details.weightMessages[weight], TensorField::ExternalData),
                              ExternalField::Location, dataFileName(edit.name, place->file - 1));
            }
        }
    }
    return {};
}

} // namespace tomo::mindir
