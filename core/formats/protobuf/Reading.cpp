#include "core/formats/protobuf/Reading.h"

namespace tomo::wire {

Reading::Reading(const Source& source, const QString& formatId)
    : source(source)
{
    model.formatId = formatId;
    model.files.push_back({source.name, source.bytes});
    model.graphs.emplace_back();
}

void Reading::report(Severity severity, const char* code, const QString& message, const Item& item)
{
    const QString fullCode = model.formatId + '-' + code;
    const int count = ++m_reported[fullCode];
    if (count <= maxProblemsOfAKind)
        model.problems.push_back({severity, fullCode, message, item});
    else if (count == maxProblemsOfAKind + 1)
        model.problems.push_back({severity, fullCode, Text::tr("More problems of this kind are not listed."), item});
}

void Reading::reportDamage(ByteView rest)
{
    const auto range = rest.empty() ? std::nullopt : model.locate(rest);
    if (!range || isDamaged(range->file))
        return;
    m_damagedFiles.insert(range->file);
    const ModelFile& file = model.files[range->file];
    const auto cut = Reader(rest).cutField();
    if (cut && rest.end() == file.bytes.end()) {
        report(Severity::Error, "truncated",
               Text::tr("%3 is cut short: a field declares %1 bytes, but only %2 remain.")
                   .arg(cut->value)
                   .arg(cut->payload.size())
                   .arg(file.path),
               *range);
    } else {
        report(Severity::Error, "malformed",
               Text::tr("A field of %1 is incomplete or not valid, so the rest of its message cannot be read.")
                   .arg(file.path),
               *range);
    }
}

std::optional<Error> Reading::exceededLimit() const
{
    if (model.graphs.size() > maxGraphs)
        return Error{Text::tr("The model has more than %1 graphs.").arg(maxGraphs), "limit"};
    if (m_entries > maxGraphEntries)
        return Error{Text::tr("The model has more than %1 nodes and tensors.").arg(maxGraphEntries), "limit"};
    return std::nullopt;
}

bool Reading::admitNested(int depth, ByteView field)
{
    if (depth > maxNesting) {
        report(Severity::Error, "nesting",
               Text::tr("Graphs are nested more than %1 deep; the inner ones are not shown.").arg(maxNesting),
               model.itemAt(field));
        return false;
    }
    if (!admit())
        return false;
    model.graphs.push_back({.nested = true, .bytes = field});
    return true;
}

void Reading::setMainGraph(const Field& field)
{
    if (model.graphs[0].bytes.isNull())
        model.graphs[0].bytes = field.whole;
    else
        report(Severity::Error, "second-graph", Text::tr("The file has a second main graph, which is not shown."),
               model.itemAt(field.whole));
}

void Reading::addProperty(const QString& name, const Field& field)
{
    if (isCut(field) || !admit())
        return;
    const Value content = name.isEmpty() ? Value(source.bytes.share(field.payload)) : Value(field.text());
    model.properties.push_back({.name = name.isEmpty() ? "field " + QString::number(field.number) : name,
                                .value = field.type == Type::Bytes ? content : Value(field.integer()),
                                .internal = name.isEmpty(),
                                .bytes = field.whole});
}

void Reading::addMetadata(const Field& field)
{
    if (isCut(field) || !admit())
        return;
    // Those of an entry in any protobuf map.
    constexpr std::uint32_t key = 1;
    constexpr std::uint32_t value = 2;
    model.sections.push_back({.kind = Section::Kind::Metadata,
                              .name = textAt(field.payload, key),
                              .readable = {{"value", textAt(field.payload, value)}},
                              .bytes = field.whole});
}

Failure Reading::noGraph(ByteView rest) const
{
    return failureAt(source.bytes.offsetOf(rest),
                     rest.empty() ? Text::tr("The file starts like a model, but ends without a graph.")
                                  : Text::tr("The file starts like a model, but is cut or damaged before its graph."),
                     model.formatId + "-no-graph");
}

std::optional<std::uint32_t> Reading::openBeside(const QString& path)
{
    const auto clean = containedPath(path);
    const QString fullPath = clean ? folderPrefixOf(source.name) + *clean : path;
    if (const auto known = m_opened.constFind(fullPath); known != m_opened.cend())
        return *known;
    const auto bytes = clean.and_then([&](const QString&) -> Result<Bytes> {
        if (model.files.size() > maxDataFiles)
            return failure(Text::tr("The model has more than %1 data files.").arg(maxDataFiles));
        if (fullPath == source.name)
            return failure(Text::tr("The model names itself as its data file."));
        return source.files->open(fullPath);
    });
    if (!bytes) {
        report(Severity::Error, "data-file-unreadable",
               Text::tr("The data file \"%1\" cannot be read. %2").arg(path, bytes.error().message), {});
        return m_opened[fullPath] = std::nullopt;
    }
    model.files.push_back({fullPath, *bytes});
    return m_opened[fullPath] = static_cast<std::uint32_t>(model.files.size() - 1);
}

void Reading::attachExternal(WeightSpec& weight, const QString& path, std::uint64_t offset,
                             std::optional<std::uint64_t> length)
{
    const auto file = openBeside(path);
    if (!file) {
        weight.opaqueReason = Text::tr("The data file \"%1\" cannot be read.").arg(path);
        return;
    }
    const Bytes& bytes = model.files[*file].bytes;
    if (const auto data = bytes.slice(offset, length.value_or(bytes.mid(offset).size()))) {
        weight.data = bytes.share(*data);
        return;
    }
    weight.opaqueReason = Text::tr("The data of \"%1\" (%2 bytes at offset %3) runs past the end of \"%4\".")
                              .arg(weight.name, QString::number(length.value_or(0)), QString::number(offset), path);
    report(Severity::Error, "data-past-end", weight.opaqueReason, ByteRange{*file, std::min(offset, bytes.size())});
}

QString folderPrefixOf(const QString& path)
{
    return path.left(path.lastIndexOf('/') + 1);
}

} // namespace tomo::wire
