#include "core/formats/arrays/ArrayList.h"
#include "core/text/Sheet.h"

#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>
#include <set>

namespace tomo::arrays {
namespace {

/// What the name of a file says.
struct DumpName {
    enum class Form : std::uint8_t { Foreign, Ascend, Npy, Raw, PlainNpy };

    Form form = Form::Foreign;
    ArrayKey key;
    std::uint64_t time = 0;
    TensorType type; ///< Of raw bytes; otherwise at most a layout.
};

ArrayKey portKey(const QRegularExpressionMatch& parts)
{
    return {parts.captured("side") == "input" ? ArrayKey::Kind::Input : ArrayKey::Kind::Output, parts.captured("node"),
            parts.captured("slot").toUInt()};
}

TensorLayout layoutNamed(const QString& name)
{
    const TensorLayout layout = name.toUpper();
    return layout.blocking() || layout.namesAxes() ? layout : TensorLayout();
}

TensorType rawType(const QRegularExpressionMatch& parts)
{
    TensorType type{.shape = Shape(), .layout = layoutNamed(parts.captured("layout"))};
    for (const QString& size : parts.captured("shape").split('_', Qt::SkipEmptyParts))
        type.shape->push_back(size.toLongLong());
    const QString element = parts.captured("element").toLower();
    for (auto each = ElementType::Bool; each < ElementType::String; each = ElementType(static_cast<int>(each) + 1)) {
        if (nameOf(each) == element)
            type.element = each;
    }
    type.otherElement = type.element == ElementType::Unknown ? element : QString();
    return type;
}

/// Names of nodes may hold dots, so all but Ascend's own are read from the right.
DumpName parseDumpName(const QString& path)
{
    using Form = DumpName::Form;
    static const QRegularExpression ascend(R"(^[^.]*\.(?<node>.+?)(\.\d+){1,2}\.(?<time>\d{8,19})(\.\d+){0,4}$)");
    static const QRegularExpression converted(
        R"(^[^.]*\.(?<node>.+?)(\.\d+){1,2}\.(?<time>\d{8,19})(\.\d+){0,4}\.(?<side>input|output)\.(?<slot>\d+)(\.(?<layout>[^.]+)(\.[^.]+)?)?\.npy$)");
    static const QRegularExpression reference(R"(^(?<node>.+)\.(?<slot>\d+)\.(?<time>\d{8,19})\.npy$)");
    static const QRegularExpression lite(
        R"(^(?<node>.+)_(?<side>input|output)_(?<slot>\d+)_shape_(?<shape>(\d+_)*)_?(?<element>[A-Za-z]+\d*)(_(?<layout>\w*))?\.bin$)");
    const QString name = path.section('/', -1);
    if (name.startsWith("._") || name.startsWith("Opdebug.") || name.startsWith("exception_info."))
        return {};
    if (const auto parts = converted.match(name); parts.hasMatch())
        return {Form::Npy,
                portKey(parts),
                parts.captured("time").toULongLong(),
                {.layout = layoutNamed(parts.captured("layout"))}};
    if (const auto parts = reference.match(name); parts.hasMatch())
        return {Form::Npy,
                {ArrayKey::Kind::SourceOutput, parts.captured("node"), parts.captured("slot").toUInt()},
                parts.captured("time").toULongLong()};
    if (const auto parts = ascend.match(name); parts.hasMatch())
        return {Form::Ascend, portKey(parts), parts.captured("time").toULongLong()};
    if (const auto parts = lite.match(name); parts.hasMatch())
        return {Form::Raw, portKey(parts), 0, rawType(parts)};
    return name.endsWith(".npy") ? DumpName{Form::PlainNpy, {.name = path.chopped(4)}} : DumpName();
}

Result<void> readNamed(ArrayList& list, const DumpName& name, const Bytes& file)
{
    if (name.form == DumpName::Form::Ascend)
        return readAscendDump(list, name.key.name, file);
    if (name.form != DumpName::Form::Raw)
        return list.addNpy(name.key, file, name.type.layout);
    if (name.type.element != ElementType::Unknown && name.type.byteSize() != file.size())
        return failure(Text::tr("It has %1 bytes, which do not make %2.").arg(file.size()).arg(name.type.text()));
    list.add(name.key, name.type, file);
    return {};
}

QString folderOfFile(const QString& path)
{
    return path.left(path.lastIndexOf('/') + 1);
}

/// By path: the full names of files whose names were too long, and the tensors of files that are named by number.
QHash<QString, QString> fullNames(const FileSet& files, const QStringList& paths)
{
    constexpr std::uint64_t maxListBytes = 64 << 20;
    QHash<QString, QString> names;
    for (const QString& path : paths) {
        const QString name = path.section('/', -1);
        const auto bytes = name == "mapping.csv" || name == "tensors.json" ? files.open(path) : cancelled();
        if (!bytes || bytes->size() > maxListBytes)
            continue;
        const QString text = QTextStream(bytes->copy()).readAll();
        const QString folder = folderOfFile(path);
        if (name == "mapping.csv") {
            for (const SheetRow& row : splitSheet(text, ',').value_or(std::vector<SheetRow>()))
                names.insert(folder + row.cells[0].trimmed(), row.cells.mid(1).join(',').trimmed());
            continue;
        }
        const QJsonObject ids = QJsonDocument::fromJson(text.toUtf8()).object();
        for (auto id = ids.begin(); id != ids.end(); ++id)
            names.insert(folder + "0/" + id->toVariant().toString() + ".npy", id.key());
    }
    return names;
}

} // namespace

bool isDumpFileName(const QString& path)
{
    return parseDumpName(path).form != DumpName::Form::Foreign;
}

Result<void> readDumpFile(ArrayList& list, const QString& path, const Bytes& file)
{
    DumpName name = parseDumpName(path);
    if (file.startsWith("\x93NUMPY"))
        name.form = DumpName::Form::Npy;
    else if (name.form != DumpName::Form::Raw)
        name.form = DumpName::Form::Ascend;
    if (name.key.name.isEmpty())
        name.key.name = path;
    return readNamed(list, name, file);
}

Result<void> readDumpFolder(ArrayList& list, const FileSet& files, Progress& progress)
{
    const QStringList paths = files.list({});
    const QHash<QString, QString> names = fullNames(files, paths);
    std::vector<std::pair<QString, DumpName>> found;
    QStringList runs;
    for (const QString& path : paths) {
        const QString full = names.value(path);
        DumpName name = parseDumpName(full.isEmpty() ? path : full);
        if (name.form == DumpName::Form::Foreign && !full.isEmpty() && path.endsWith(".npy"))
            name = {DumpName::Form::PlainNpy, {.name = full}};
        if (name.form != DumpName::Form::Foreign && name.form != DumpName::Form::PlainNpy
            && (runs.isEmpty() || runs.last() != folderOfFile(path)))
            runs.append(folderOfFile(path));
        if (name.form != DumpName::Form::Foreign)
            found.emplace_back(path, name);
    }

    // A folder for each device, model and run. Run 2 comes before run 10.
    runs.removeDuplicates();
    const auto isEarlier = [](const QString& a, const QString& b) {
        return std::pair(a.size(), a) < std::pair(b.size(), b);
    };
    const QString run = runs.isEmpty() ? QString() : std::ranges::min(runs, isEarlier);
    if (runs.size() > 1)
        list.note(Text::tr("Of the %1 folders that hold a run, only \"%2\" is read. Name another to read that one.")
                      .arg(runs.size())
                      .arg(run.isEmpty() ? "." : run));
    std::ranges::stable_sort(found, {}, [](const auto& file) { return file.second.time; });
    std::set<std::tuple<DumpName::Form, ArrayKey::Kind, QString, std::uint32_t, QString>> seen;
    const std::size_t repeats = std::erase_if(found, [&](const auto& file) {
        const auto& [path, name] = file;
        if (name.form == DumpName::Form::PlainNpy)
            return false;
        // The task tells apart two nodes whose names differ only in characters that a file's name cannot hold.
        const QString task = name.form == DumpName::Form::Ascend ? path.section('/', -1).section('.', 2, 2) : QString();
        return folderOfFile(path) != run
            || !seen.emplace(name.form, name.key.kind, name.key.name, name.key.slot, task).second;
    });
    if (repeats > 0 && runs.size() == 1)
        list.note(Text::tr("%1 files repeat a node at a later time, and are not read.").arg(repeats));
    if (found.size() > maxArrayFiles)
        return failure(Text::tr("The folder holds more than %1 files of values.").arg(maxArrayFiles), "limit");

    for (std::size_t index = 0; index < found.size(); ++index) {
        const auto& file = found[index];
        if (!progress.report(index, found.size()))
            return cancelled();
        const auto read = files.open(file.first).and_then([&](const Bytes& bytes) {
            list.addFile(file.first, bytes);
            return readNamed(list, file.second, bytes);
        });
        if (!read)
            list.reportDamage(file.first, read.error());
    }
    return {};
}

} // namespace tomo::arrays
