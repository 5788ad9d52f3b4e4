#include "core/export/WeightArchive.h"

#include "core/export/TensorFile.h"
#include "core/export/WriteFile.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/StoredTensor.h"
#include "core/text/Json.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <QSet>
#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace tomo {
namespace {

// Most file systems allow 255 bytes; the rest is for a number and an ending.
constexpr qsizetype maxEntryNameBytes = 230;

struct ArchiveEntry {
    QString name;
    QString originalName;
    TensorValues values;
};

/// Empty for a type that the format lacks.
QString safetensorsName(ElementType type)
{
    switch (type) {
    case ElementType::Bool:
        return "BOOL";
    case ElementType::BFloat16:
        return "BF16";
    case ElementType::Float8E4M3Fn:
        return "F8_E4M3";
    case ElementType::Float8E5M2:
        return "F8_E5M2";
    default:
        return numpyTypeOf(type) == type ? shortNameOf(partOf(type)).toUpper() : QString();
    }
}

ElementType safetensorsType(const ArchiveEntry& entry)
{
    const ElementType type = entry.values.element();
    return safetensorsName(type).isEmpty() ? numpyTypeOf(type) : type;
}

Result<void> writeSafetensors(QIODevice& file, std::vector<ArchiveEntry>& entries, const Advance& advance)
{
    // The format allows no gaps, so only the widest types coming first keeps every tensor aligned.
    std::ranges::stable_sort(entries, {}, [](const ArchiveEntry& entry) { return -bitsOf(safetensorsType(entry)); });
    Attributes header;
    Attributes originalNames;
    std::uint64_t offset = 0;
    for (const ArchiveEntry& entry : entries) {
        const ElementType type = safetensorsType(entry);
        Shape shape = entry.values.shape();
        if (isComplex(type))
            shape.push_back(2);
        const std::uint64_t start = std::exchange(offset, offset + *byteSizeOf(type, entry.values.count()));
        header.push_back({entry.name,
                          Attributes{{"dtype", safetensorsName(type)},
                                     {"shape", Value::listOf(shape)},
                                     {"data_offsets", Value::List{start, offset}}}});
        if (entry.name != entry.originalName)
            originalNames.push_back({entry.name, entry.originalName});
    }
    if (!originalNames.empty())
        header.push_back({"__metadata__", originalNames});
    QByteArray json = toJson(header);
    json += QByteArray(-json.size() & 7, ' ');
    const auto length = qToLittleEndian<quint64>(json.size());
    auto written =
        writeBytes(file, ByteView(&length, sizeof(length))).and_then([&] { return writeBytes(file, ByteView(json)); });
    for (auto entry = entries.begin(); written && entry != entries.end(); ++entry)
        written = writeElements(file, entry->values, safetensorsType(*entry), advance);
    return written;
}

Result<void> writeNpz(QIODevice& file, const std::vector<ArchiveEntry>& entries, const Advance& advance)
{
    const auto zipFailure = [](int code) {
        return failure(Text::tr("The archive cannot be written (zip error %1).").arg(code));
    };
    QuaZip zip(&file);
    zip.setAutoClose(false);
    zip.setZip64Enabled(true);
    zip.setUtf8Enabled(true);
    if (!zip.open(QuaZip::mdCreate))
        return zipFailure(zip.getZipError());
    for (const ArchiveEntry& entry : entries) {
        QuaZipNewInfo info(entry.name + ".npy");
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        // The same weights give the same file.
        info.dateTime = QDate(1980, 1, 1).startOfDay();
        QuaZipFile part(&zip);
        if (!part.open(QIODevice::WriteOnly, info, nullptr, 0, 0, 0))
            return zipFailure(part.getZipError());
        if (auto written = writeNpy(part, entry.values, advance); !written)
            return written;
        part.close();
        if (part.getZipError() != ZIP_OK)
            return zipFailure(part.getZipError());
    }
    zip.close();
    return zip.getZipError() == ZIP_OK ? Result<void>() : zipFailure(zip.getZipError());
}

std::optional<TensorValues> archivedValues(const Model& model, WeightId weight, const TensorForm& form,
                                           bool takesStrings, QStringList& notes)
{
    const auto note = [&](const QString& text) { notes.append(model.nameOf(weight) + ": " + text); };
    auto values = TensorValues::of(model, weight, form);
    // Codes would pass for the real values that were asked for. This note comes first, as a long list is cut.
    const bool holdsCodes = quantizationOf(model, weight) || !model[weight].opaqueReason().isEmpty();
    if (!values && ((form.real && holdsCodes) || values.error().code == "bad-padding")) {
        notes.prepend(model.nameOf(weight) + ": " + Text::tr("%1 It is left out.").arg(values.error().message));
        return std::nullopt;
    }
    if (values && !values->isNumeric() && !takesStrings)
        values = failure(Text::tr("This kind of file cannot hold strings."));
    else if (const auto stored = values ? values : TensorValues::of(model, weight); !values && stored) {
        note(Text::tr("%1 It is written as stored.").arg(values.error().message));
        return *stored;
    }
    if (values) {
        std::ranges::for_each(values->notes(), note);
        return *values;
    }
    const Bytes& data = model[weight].data();
    if (data.empty()) {
        note(Text::tr("%1 It is left out.").arg(values.error().message));
        return std::nullopt;
    }
    note(Text::tr("%1 Its bytes are written as uint8.").arg(values.error().message));
    const auto size = static_cast<std::int64_t>(data.size());
    return *TensorValues::of({ElementType::UInt8, {size}, size, data});
}

} // namespace

QString safeFileName(const QString& name)
{
    static const QRegularExpression reserved(R"(^(con|prn|aux|nul|com\d|lpt\d|__metadata__)(\.|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    QString safe = name.left(maxEntryNameBytes);
    for (qsizetype place = 0; place < safe.size(); ++place) {
        const bool isMark = place > 0 && (safe[place] == '-' || (safe[place] == '.' && safe[place - 1] != '.'));
        if (!safe[place].isLetterOrNumber() && !isMark)
            safe[place] = '_';
    }
    while (safe.toUtf8().size() > maxEntryNameBytes)
        safe.chop(1);
    // NumPy would answer a request for "a.npy" with the entry of a tensor named "a".
    if (safe.endsWith(".npy"))
        safe[safe.size() - 4] = '_';
    return safe.isEmpty() || reserved.match(safe).hasMatch() ? '_' + safe : safe;
}

QStringList entryNames(const QStringList& names)
{
    QStringList entries(names.size());
    QHash<QString, int> lastNumbers;
    const auto claim = [&](const QString& name) {
        const QString key = name.toCaseFolded();
        const bool isFree = !lastNumbers.contains(key);
        if (isFree)
            lastNumbers.insert(key, 1);
        return isFree;
    };
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (safeFileName(names[index]) == names[index] && claim(names[index]))
            entries[index] = names[index];
    }
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (!entries[index].isEmpty())
            continue;
        const QString safe = entries[index] = safeFileName(names[index]);
        while (!claim(entries[index]))
            entries[index] = safe + '_' + QString::number(++lastNumbers[safe.toCaseFolded()]);
    }
    return entries;
}

Result<QStringList> exportWeights(const Model& model, const TensorForm& form, const QString& path, Progress& progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "npz" && suffix != "safetensors")
        return failure(Text::tr("The name of a file of all weights must end in .npz or .safetensors."));
    QStringList names;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index)
        names.append(model.nameOf(WeightId{index}));
    names = entryNames(names);

    QStringList notes;
    std::vector<ArchiveEntry> entries;
    std::uint64_t total = 0;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        if (auto values = archivedValues(model, WeightId{index}, form, suffix == "npz", notes)) {
            total += values->count();
            entries.push_back({names[index], model.weights[index].name(), std::move(*values)});
        }
    }
    std::uint64_t done = 0;
    const Advance advance = [&](std::int64_t count) { return progress.report(done += count, total); };
    const auto write = [&](QIODevice& file) {
        return suffix == "npz" ? writeNpz(file, entries, advance) : writeSafetensors(file, entries, advance);
    };
    return writeFile(path, write, &model).map([&] { return notes; });
}

Result<void> exportArrays(const Model& model, const std::vector<WeightId>& weights, const QString& path,
                          const Model& from, Progress& progress)
{
    std::vector<ArchiveEntry> entries;
    QSet<QString> taken;
    for (const WeightId weight : weights) {
        const auto values = TensorValues::of(model, weight);
        if (!values)
            return failure(values.error());
        QString name = model.nameOf(weight);
        while (taken.contains(name))
            name += '#' + QString::number(indexOf(weight));
        entries.push_back({*taken.insert(name), {}, *values});
    }
    const Advance advance = [&](std::int64_t) { return !progress.isCancelled(); };
    return writeFile(path, [&](QIODevice& file) { return writeNpz(file, entries, advance); }, &from);
}

} // namespace tomo
