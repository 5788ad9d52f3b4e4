#include "core/bytes/Zip.h"
#include "core/formats/arrays/ArrayList.h"
#include "core/tensor/Elements.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tomo::arrays {
namespace {

// The format's own limit.
constexpr std::uint64_t maxSafetensorsHeaderBytes = 100'000'000;

ElementType safetensorsElement(const QString& name)
{
    using enum ElementType;
    static const QHash<QString, ElementType> types = {{"BOOL", Bool},
                                                      {"I8", Int8},
                                                      {"U8", UInt8},
                                                      {"I16", Int16},
                                                      {"U16", UInt16},
                                                      {"I32", Int32},
                                                      {"U32", UInt32},
                                                      {"I64", Int64},
                                                      {"U64", UInt64},
                                                      {"F16", Float16},
                                                      {"BF16", BFloat16},
                                                      {"F32", Float32},
                                                      {"F64", Float64},
                                                      {"C64", Complex64},
                                                      {"C128", Complex128},
                                                      {"F4", Float4E2M1},
                                                      {"F8_E4M3", Float8E4M3Fn},
                                                      {"F8_E5M2", Float8E5M2},
                                                      {"F8_E8M0", Float8E8M0}};
    return types.value(name, Unknown);
}

} // namespace

bool looksLikeNpz(const Bytes& file)
{
    constexpr std::uint64_t nameLengthAt = 26;
    constexpr std::uint64_t nameAt = 30;
    if (!file.startsWith("PK\3\4")
        || !file.mid(nameAt, file.read<std::uint16_t>(nameLengthAt).value_or(0)).chars().ends_with(".npy"))
        return false;
    // A package may begin with its test data.
    const auto zip = Zip::open(file);
    return !zip || std::ranges::all_of(zip->entries(), [](const ZipEntry& entry) {
        return entry.isFolder() || entry.name.endsWith(".npy");
    });
}

Result<void> readNpz(ArrayList& list, const Bytes& file, Progress& progress)
{
    const auto zip = Zip::open(file);
    if (!zip)
        return failure(zip.error());
    std::uint64_t inflated = 0;
    for (const ZipEntry& entry : zip->entries()) {
        inflated += entry.isStored() ? 0 : std::min(entry.size, maxInflatedBytes + 1);
        if (inflated > maxInflatedBytes)
            return failure(Text::tr("The compressed arrays take more than %1 GiB. Save them without compression.")
                               .arg(maxInflatedBytes >> 30),
                           "limit");
    }
    for (const ZipEntry& entry : zip->entries()) {
        if (progress.isCancelled())
            return cancelled();
        if (!entry.name.endsWith(".npy"))
            continue;
        const auto added = zip->read(entry, UINT64_MAX, &progress).and_then([&](const Bytes& npy) {
            return list.addNpy({.name = entry.name.chopped(4)}, npy);
        });
        if (!added)
            list.reportDamage(entry.name, added.error());
    }
    return {};
}

bool looksLikeSafetensors(ByteView file)
{
    const std::uint64_t length = file.read<std::uint64_t>(0).value_or(0);
    return length >= 2 && length <= maxSafetensorsHeaderBytes && file.mid(8).startsWith("{");
}

Result<void> readSafetensors(ArrayList& list, const Bytes& file)
{
    const std::uint64_t length = file.read<std::uint64_t>(0).value_or(0);
    const auto text = file.slice(8, length);
    if (!text)
        return failureAt(8, Text::tr("The file ends inside its header."));
    QJsonParseError error{};
    const QJsonObject header = QJsonDocument::fromJson(text->copy(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return failureAt(8 + error.offset, Text::tr("The header is not valid JSON: %1.").arg(error.errorString()));

    std::vector<std::pair<std::int64_t, QString>> byOffset;
    for (auto entry = header.begin(); entry != header.end(); ++entry) {
        if (entry.key() != "__metadata__")
            byOffset.emplace_back(entry->toObject().value("data_offsets").toArray().at(0).toInteger(-1), entry.key());
    }
    std::ranges::sort(byOffset);
    const ByteView body = file.mid(8 + length);
    for (const auto& [start, name] : byOffset) {
        const QJsonObject entry = header.value(name).toObject();
        TensorType type{.element = safetensorsElement(entry["dtype"].toString()), .shape = Shape()};
        if (type.element == ElementType::Unknown)
            type.otherElement = entry["dtype"].toString().toLower();
        for (const QJsonValue size : entry["shape"].toArray())
            type.shape->push_back(size.toInteger(-1));
        const std::int64_t end = entry["data_offsets"].toArray().at(1).toInteger(-1);
        const auto data = start < 0 || end < start ? std::nullopt : body.slice(start, end - start);
        if (!data)
            list.reportDamage(name, {Text::tr("Its bytes lie outside the file.")});
        else if (type.element != ElementType::Unknown && type.byteSize() != data->size())
            list.reportDamage(name,
                              {Text::tr("It has %1 bytes, which do not make %2.").arg(data->size()).arg(type.text())});
        else
            list.add({.name = name}, type, file.share(*data));
    }
    return {};
}

} // namespace tomo::arrays
