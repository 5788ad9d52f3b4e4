#include "core/formats/mindir/ModelReader.h"

#include "core/formats/mindir/GraphReader.h"
#include "core/formats/mindir/Sections.h"
#include "core/formats/mindir/WeightReader.h"
#include "core/formats/mslite/ChannelAxes.h"

#include <QRegularExpression>

namespace tomo::mindir {
namespace {

constexpr std::int64_t newestMindIrVersion = 3;

/// Null unless the message starts with this length-delimited field, which may be cut.
ByteView leadingPayload(ByteView message, std::uint32_t number)
{
    const auto field = wire::Reader(message).cutField();
    return field && field->number == number ? field->payload : ByteView();
}

bool startsLikeModel(ByteView bytes)
{
    const std::string_view version = leadingPayload(bytes, ModelField::IrVersion).chars();
    return version.size() >= 3 && version.size() <= 16 && version.find_first_not_of("0123456789.") == version.npos;
}

/// Each entry is a name and a tensor, whose type is a word such as "Float32".
bool startsLikeCheckpoint(ByteView bytes)
{
    wire::Reader entry(leadingPayload(bytes, 1));
    if (!entry.next() || entry->number != 1 || entry->payload.empty())
        return false;
    static const QRegularExpression typeWord("^(B?Float|U?Int|Bool|str)", QRegularExpression::CaseInsensitiveOption);
    return wire::payloadAt(leadingPayload(entry.rest(), 2), 2).mid(0, 16).text().contains(typeWord);
}

bool startsLikeVariablesFile(ByteView bytes)
{
    const ByteView parameter = leadingPayload(bytes, GraphField::Parameter);
    return wire::integerAt(parameter, TensorField::DataType) && !wire::payloadAt(parameter, TensorField::Name).empty();
}

Failure explainCompanion(const Source& source)
{
    if (startsLikeCheckpoint(source.bytes)) {
        return failure(Text::tr("This is a MindSpore checkpoint, which holds weights but no graph. Export the network "
                                "as MindIR and open that file."),
                       "mindir-checkpoint");
    }
    static const QRegularExpression folder("([^/]*)_variables/");
    const QString stem = folder.match(source.path.isEmpty() ? source.name : source.path).captured(1);
    return failure(Text::tr("This file holds only the weights of a split MindIR model. Open \"%1\", which lies beside "
                            "the variables folder.")
                       .arg(stem.endsWith(u"_mindir") ? stem.chopped(7) + ".mindir"
                                                      : (stem.isEmpty() ? "*" : stem) + graphFileEnding),
                   "mindir-variables-file");
}

void readParallelLayouts(Model& model, MindirDetails& details, const wire::Field& field)
{
    Section section{.name = Text::tr("Parallel layouts"), .bytes = field.whole};
    for (const wire::Field& layout : wire::fieldsAt(field.payload, ParallelField::Layout)) {
        const QString name = wire::textAt(layout.payload, LayoutField::Name);
        section.readable.push_back({.name = name, .value = layoutFields(layout.whole), .bytes = layout.whole});
        details.layouts.emplace(name, layout.whole);
    }
    model.sections.push_back(std::move(section));
}

void readModelField(wire::Reading& reading, MindirDetails& details, const wire::Field& field)
{
    Model& model = reading.model;
    if (!reading.admit())
        return;
    if (field.type != wire::Type::Bytes) {
        reading.addProperty(ModelField::nameOf(field.number), field);
        if (field.number == ModelField::LittleEndian && !model.properties.empty())
            model.properties.back().value = field.value != 0;
    } else if (field.number == ModelField::Graph) {
        reading.setMainGraph(field);
    } else if (field.number == ModelField::Functions) {
        model.graphs.push_back({.bytes = field.whole});
    } else if (wire::isCut(field)) {
        return;
    } else if (field.number == ModelField::Primitives) {
        details.primitives.push_back({field.whole});
    } else if (field.number == ModelField::Preprocessor) {
        if (!field.payload.empty())
            readPreprocessor(reading, field);
    } else if (field.number == ModelField::Parallel) {
        readParallelLayouts(model, details, field);
    } else if (field.number == ModelField::UserInfo) {
        reading.addMetadata(field);
    } else {
        reading.addProperty(ModelField::nameOf(field.number), field);
    }
}

void reportTopLevelDamage(wire::Reading& reading, ByteView rest)
{
    if (rest.chars() != "\n" && rest.chars() != "\r\n")
        return reading.reportDamage(rest);
    reading.model.problems.push_back({Severity::Error, strayEndingCode,
                                      Text::tr("The file ends with a line break, which opens a field that has no "
                                               "content. A text tool may have added it."),
                                      reading.model.itemAt(rest), true});
}

void checkWhatTheLoaderNeeds(wire::Reading& reading)
{
    const Attributes& properties = reading.model.properties;
    for (const std::uint32_t number : {ModelField::ProducerName, ModelField::ModelVersion}) {
        if (!findAttribute(properties, QString(ModelField::nameOf(number)))) {
            reading.report(
                Severity::Error, "missing-field",
                Text::tr("The model has no %1, without which MindSpore refuses it.").arg(ModelField::nameOf(number)),
                {});
        }
    }
    const Attribute* version = findAttribute(properties, QString(ModelField::nameOf(ModelField::MindIrVersion)));
    if (version && version->value.toInteger() > newestMindIrVersion) {
        reading.report(Severity::Warning, "newer-version",
                       Text::tr("MindIR version %1 is newer than this program knows.").arg(version->value.text()),
                       reading.model.itemAt(version->bytes));
    }
}

QString variantOf(const Model& model, const MindirDetails& details)
{
    const Attribute* release = findAttribute(model.properties, QString(ModelField::nameOf(ModelField::ModelVersion)));
    QString variant = release ? "MindSpore " + release->value.text(40) : QStringLiteral("MindSpore");
    if (details.storage == Storage::Inline)
        return variant;
    return (details.storage == Storage::ExternalData ? Text::tr("%1, external data") : Text::tr("%1, variables folder"))
        .arg(variant);
}

} // namespace

bool isMindSporeFile(ByteView bytes)
{
    return startsLikeModel(bytes) || startsLikeCheckpoint(bytes) || startsLikeVariablesFile(bytes)
        || startsLikeDataFile(bytes);
}

Result<Model> read(const Source& source, Progress& progress)
{
    if (!startsLikeModel(source.bytes))
        return explainCompanion(source);
    wire::Reading reading(source, "mindir");
    ModelBuilder& model = reading.model;
    const auto details = std::make_shared<MindirDetails>();
    const ByteView rest = wire::forEachSurviving(
        source.bytes, [&](const wire::Field& field) { readModelField(reading, *details, field); });
    if (model.graphs[0].bytes.isNull())
        return reading.noGraph(rest);
    reportTopLevelDamage(reading, rest);
    readGraphs(reading, *details, progress);
    if (const auto limit = reading.exceededLimit())
        return failure(*limit);
    if (progress.isCancelled())
        return cancelled();
    model.link();
    if (details->storage == Storage::VariablesFolder)
        listMissingVariables(reading, *details);
    deriveFromNeighbours(model, *details);
    checkByteOrder(reading, *details);
    checkWhatTheLoaderNeeds(reading);
    details->isIntact = rest.empty();
    for (std::uint32_t file = 0; file < model.files.size(); ++file)
        details->isIntact = details->isIntact && !reading.isDamaged(file);

    model.name = model.graphs[0].name;
    model.variant = variantOf(model, *details);
    model.originsNote = Text::tr("Origins are the Python layers named in each node's scope. Layers compiled from the "
                                 "same code can all carry one layer's scope; the names of their weights stay right.");
    if (std::ranges::all_of(model.nodes, [](const Node& node) { return node.origins().isEmpty(); }))
        model.originsNote = Text::tr("No node's scope names a layer, so the file records no origins.");
    model.details = details;
    mslite::settleChannelAxes(model, false);
    return std::move(model);
}

} // namespace tomo::mindir
