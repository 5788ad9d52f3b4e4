#include "core/formats/om/stages/StageFormat.h"

#include "core/formats/Recordings.h"
#include "core/formats/om/Fields.h"
#include "core/formats/om/Reading.h"
#include "core/formats/om/Schema.h"
#include "core/formats/om/stages/Picture.h"
#include "core/formats/protobuf/Fields.h"
#include "core/text/Readable.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace tomo {
namespace {

/// The parser needs several times as much memory. Graphs saved without their weights take a few megabytes.
constexpr std::uint64_t maxStageTextBytes = 1ULL << 30;

enum class StageForm : std::uint8_t { None, Text, Picture, Binary };

/// Other protobuf models have a graph in field 7 too, but none whose field 6 holds a node with a name and a type.
bool looksLikeDefinition(ByteView file)
{
    ByteView graph;
    bool isForeign = false;
    wire::forEachSurviving(file, [&](const wire::Field& field) {
        isForeign |= field.type != (field.number == om::ModelField::Version ? wire::Type::Varint : wire::Type::Bytes)
            || (field.number > om::ModelField::Platform && field.number < om::ModelField::Graph);
        if (field.number == om::ModelField::Graph && graph.isNull())
            graph = field.payload;
    });
    wire::Reader fields(graph);
    while (!isForeign && fields.next() && fields->number != om::GraphField::Op)
        isForeign = fields->number != om::GraphField::Name && fields->number != om::GraphField::Input
            && fields->number != om::GraphField::Output;
    return !isForeign && fields->number == om::GraphField::Op
        && !wire::payloadAt(fields->payload, om::OpField::Name).empty()
        && !wire::payloadAt(fields->payload, om::OpField::Type).empty();
}

StageForm stageFormOf(ByteView file)
{
    static const QRegularExpression picture(R"(^\s*(ir_version: *\d+\s+)?producer_name: *"GE")");
    static const QRegularExpression text(
        R"(^\s*((name|version|custom_version): *+("[^"\n]*+"|\d++)\s*+)*+graph\s*\{\s*((name|input|output): *+("[^"\n]*+"|\d++)\s*+)*+op\s*\{)");
    const QString head = QTextStream(file.mid(0, 16384).copy()).readAll();
    return head.contains(picture)   ? StageForm::Picture
        : head.contains(text)       ? StageForm::Text
        : looksLikeDefinition(file) ? StageForm::Binary
                                    : StageForm::None;
}

struct StageName {
    QString path;
    bool isPicture = false;
    std::uint64_t number = 0;
    QString graph;
    QString stage;
};

std::optional<StageName> stageNamed(const QString& path)
{
    static const QRegularExpression form(R"(ge_(proto|onnx)_(\d+)_(?:graph_(\d+)_)?([^/]*)\.(?:pb)?txt$)");
    const auto parts = form.match(path);
    if (!parts.hasMatch())
        return std::nullopt;
    return StageName{path, parts.captured(1) == "onnx", parts.captured(2).toULongLong(), parts.captured(3),
                     parts.captured(4)};
}

/// Of one folder and one form: that of `like` if it is given, and otherwise the more exact one.
std::vector<StageName> stagesAmong(const QStringList& paths, std::optional<StageName> like = {})
{
    std::vector<StageName> stages;
    for (const QString& path : paths) {
        if (const auto name = stageNamed(path); name && (!like || name->graph == like->graph))
            stages.push_back(*name);
    }
    if (!like && !stages.empty())
        like = std::ranges::min(stages, {}, &StageName::isPicture);
    std::erase_if(stages, [&](const StageName& name) {
        return name.isPicture != like->isPicture || name.path.section('/', 0, -2) != like->path.section('/', 0, -2);
    });
    std::ranges::stable_sort(stages, {}, &StageName::number);
    return stages;
}

Result<Model> readStage(const Source& source, const ModelFile& file, Progress& progress)
{
    const StageForm form = stageFormOf(file.bytes);
    if (form == StageForm::None)
        return failure(Text::tr("\"%1\" is not a graph of the compiler.").arg(file.path), "unknown-format");
    ModelFile binary = file;
    if (form != StageForm::Binary) {
        if (file.bytes.size() > maxStageTextBytes)
            return failure(Text::tr("The file is larger than %1.").arg(sizeText(maxStageTextBytes)), "limit");
        const auto encoded = om::encodeText(form == StageForm::Text ? "ModelDef" : "Picture",
                                            QTextStream(file.bytes.copy()).readAll().toUtf8());
        if (!encoded)
            return failure(encoded.error());
        binary = {Text::tr("%1 (as binary)").arg(file.path),
                  Bytes(form == StageForm::Text ? *encoded : om::definitionOfPicture(ByteView(*encoded))), true};
    }
    auto model = om::readBareGraph(source, binary, progress);
    if (!model)
        return model;
    if (binary.unpacked)
        model->files.push_back(file);
    model->formatId = "ge";
    model->variant = form == StageForm::Binary ? "AIR"
        : form == StageForm::Text              ? Text::tr("Text")
                                               : Text::tr("ONNX-style text");
    if (const auto name = stageNamed(file.path))
        model->variant = Text::tr("%1, stage %2").arg(model->variant, name->stage);
    return model;
}

class StageFormat final : public Format {
public:
    bool recognizes(const Source& source) const override
    {
        return source.isFolder() ? !stagesAmong(source.files->list({})).empty()
                                 : stageFormOf(source.bytes) != StageForm::None;
    }

    /// A folder opens as its last stage.
    Result<Model> read(const Source& source, Progress& progress) const override
    {
        if (!source.isFolder())
            return readStage(source, {source.name, source.bytes}, progress);
        const auto stages = stagesAmong(source.files->list({}));
        const QString last = stages.empty() ? QString() : stages.back().path;
        return source.files->open(last).and_then(
            [&](const Bytes& bytes) { return readStage(source, {last, bytes}, progress); });
    }

    std::vector<FormatDialect> dialects() const override { return {{"ge", Text::tr("GE graph")}}; }
    bool mayHaveDataFiles(const Source& source) const override { return mayContain(source, "location"); }
    QStringList suffixes() const override { return {"air", "pbtxt"}; }
};

} // namespace

const Format& stageFormat()
{
    static const StageFormat format;
    return format;
}

std::vector<CompilerStage> compilerStagesAt(const QString& path)
{
    const QFileInfo info(path);
    const auto like = info.isDir() ? std::nullopt : stageNamed(info.fileName());
    if (!info.isDir() && !like)
        return {};
    const QDir folder = like ? info.dir() : QDir(path);
    std::vector<CompilerStage> stages;
    for (const StageName& name : stagesAmong(like ? folder.entryList(QDir::Files) : FolderFiles(path).list({}), like))
        stages.push_back({folder.filePath(name.path), QString::number(name.number) + ' ' + name.stage});
    return stages;
}

} // namespace tomo
