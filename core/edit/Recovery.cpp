#include "core/edit/Recovery.h"

#include "core/bytes/Key.h"
#include "core/bytes/MappedFile.h"
#include "core/formats/Formats.h"
#include "core/saving/WorkingFile.h"

#include <QDataStream>
#include <QFileInfo>
#include <QMap>

namespace tomo {
namespace {

constexpr std::string_view recoveryMark = "tomograph recovery\n";
constexpr quint32 recoveryVersion = 1;
// A smaller model is stored whole, so it can be recovered even after its file has changed.
constexpr std::uint64_t maxRecoveryStoredWhole = 32 << 20;

struct RecoveryHeader {
    RecoveryLabel label;
    QByteArray iv; ///< With the tag, empty unless the rest is encrypted.
    QByteArray tag;
};

struct RecoveryIndex {
    struct Range {
        QString savedFile; ///< Empty for the bytes after the index.
        quint64 offset = 0;
        quint64 size = 0;
    };

    QString mainName;
    QMap<QString, std::pair<quint64, qint64>> sizesAndTimes; ///< Of the saved files.
    QMap<QString, QList<Range>> files;
};

QDataStream& operator<<(QDataStream& stream, const RecoveryIndex::Range& range)
{
    return stream << range.savedFile << range.offset << range.size;
}

QDataStream& operator>>(QDataStream& stream, RecoveryIndex::Range& range)
{
    return stream >> range.savedFile >> range.offset >> range.size;
}

/// Qt's own operator would reserve memory for whatever count a damaged file states.
QDataStream& operator>>(QDataStream& stream, QList<RecoveryIndex::Range>& ranges)
{
    quint32 count = 0;
    for (stream >> count; count > 0 && stream.status() == QDataStream::Ok; --count)
        stream >> ranges.emplace_back();
    return stream;
}

template <typename... Fields>
Bytes packed(const Fields&... fields)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    (stream << ... << fields);
    return Bytes(bytes);
}

/// Returns the bytes after the fields.
template <typename... Fields>
Result<Bytes> unpack(const Bytes& bytes, Fields&... fields)
{
    QDataStream stream(QByteArray::fromRawData(bytes.charData(), static_cast<qsizetype>(bytes.size())));
    stream.setVersion(QDataStream::Qt_6_0);
    (stream >> ... >> fields);
    if (stream.status() != QDataStream::Ok)
        return failure(Text::tr("The recovery file is damaged."));
    return bytes.share(bytes.mid(static_cast<std::uint64_t>(stream.device()->pos())));
}

auto sizesAndTimesOf(const FileStates& states)
{
    decltype(RecoveryIndex::sizesAndTimes) map;
    for (const auto& [path, state] : states)
        map[path] = {state.size, state.writtenNanoseconds};
    return map;
}

/// Where in the saved files the pieces of their layouts lie, by address.
using SavedPlaces = std::map<const std::uint8_t*, RecoveryIndex::Range>;

SavedPlaces placesIn(const Revision& saved)
{
    SavedPlaces places;
    for (const auto& [path, layout] : saved.layouts()) {
        quint64 offset = 0;
        for (const Bytes& piece : layout) {
            if (auto& place = places[piece.data()]; piece.size() > place.size)
                place = {path, offset, piece.size()};
            offset += piece.size();
        }
    }
    return places;
}

/// The index, followed by the bytes that the saved files do not have.
Pieces bodyOf(const Revision& edited, const SavedPlaces& places, const FileStates& states)
{
    RecoveryIndex index{edited.model()->source.name, sizesAndTimesOf(states)};
    Pieces body(1);
    quint64 ownSize = 0;
    for (const auto& [path, layout] : edited.layouts()) {
        auto& ranges = index.files[path];
        for (const Bytes& piece : layout) {
            for (ByteView rest = piece; !rest.empty(); rest = rest.mid(ranges.last().size)) {
                const auto next = places.upper_bound(rest.data());
                if (next != places.begin()) {
                    const auto& [start, place] = *std::prev(next);
                    if (const ByteView known(start, place.size); known.contains(rest.mid(0, 1))) {
                        const quint64 skipped = known.offsetOf(rest);
                        ranges.append(
                            {place.savedFile, place.offset + skipped, known.mid(skipped, rest.size()).size()});
                        continue;
                    }
                }
                const ByteView following(next == places.end() ? nullptr : next->first, 1);
                body.push_back(piece.share(rest.contains(following) ? rest.mid(0, rest.offsetOf(following)) : rest));
                ranges.append({{}, ownSize, body.back().size()});
                ownSize += body.back().size();
            }
        }
    }
    body.front() = packed(index.mainName, index.sizesAndTimes, index.files);
    return body;
}

Result<Bytes> readHeader(const QString& path, RecoveryHeader& header)
{
    return mapFile(path).and_then([&](const Bytes& file) -> Result<Bytes> {
        quint32 version = 0;
        const auto rest = unpack(file.share(file.mid(recoveryMark.size())), version);
        if (!file.startsWith(recoveryMark) || !rest)
            return failure(Text::tr("The recovery file is damaged."));
        if (version > recoveryVersion)
            return failure(Text::tr("The recovery file is from a newer version of Tomograph."));
        return unpack(*rest, header.label.modelPath, header.label.name, header.label.time, header.iv, header.tag);
    });
}

bool asksForKey(const Error& error)
{
    return error.code == errors::keyNeeded || error.code == errors::wrongKey;
}

template <typename Try>
auto withFittingKey(const QByteArrayList& keys, const Try& attempt)
{
    auto result = attempt(QByteArray());
    for (auto key = keys.begin(); key != keys.end() && !result && asksForKey(result.error()); ++key)
        result = attempt(*key);
    return result;
}

Result<Bytes> decrypted(const Bytes& body, const RecoveryHeader& header, const QByteArray& key)
{
    for (const QByteArray& reading : readingsOfKey(key, Cipher::AesGcm)) {
        QByteArray plain;
        if (decipher(Cipher::AesGcm, reading, ByteView(header.iv), ByteView(header.tag), body, plain).value_or(false))
            return Bytes(plain);
    }
    return failure(Text::tr("The file is encrypted, and needs a key."), errors::keyNeeded);
}

Result<Rewrite> rewriteFrom(const RecoveryIndex& index, const Bytes& own, const std::map<QString, Bytes>& saved)
{
    Rewrite rewrite{.mainName = index.mainName};
    for (const auto& [path, ranges] : index.files.asKeyValueRange()) {
        Pieces& pieces = rewrite.files[path];
        for (const RecoveryIndex::Range& range : ranges) {
            const auto file = saved.find(range.savedFile);
            if (!range.savedFile.isEmpty() && file == saved.end())
                return failure(Text::tr("The model has changed or gone since these edits were made, and they cannot "
                                        "be recovered without it."));
            const Bytes& holder = range.savedFile.isEmpty() ? own : file->second;
            const auto bytes = holder.slice(range.offset, range.size);
            if (!bytes)
                return failure(Text::tr("The recovery file is damaged."));
            pieces.push_back(holder.share(*bytes));
        }
    }
    return rewrite;
}

Result<ModelPtr> modelOfItsOwn(const Rewrite& rewrite, const QByteArray& key, Progress& progress)
{
    std::map<QString, Bytes> files;
    for (const auto& [path, pieces] : rewrite.files)
        files[path] = Bytes(joined(pieces));
    const QString& name = *rewrite.mainName;
    const Bytes main = files.contains(name) ? files[name] : Bytes();
    return readModel({{}, name, main, std::make_shared<OverlayFiles>(files), key}, progress);
}

} // namespace

FileStates statesOfFiles(const Model& model)
{
    FileStates states;
    if (model.source.path.isEmpty())
        return states;
    const FolderFiles files = filesAt(model.source.path);
    for (const auto& [path, bytes] : storedFilesOf(model))
        states[path] = platform::stateOf(files.locate(path).value_or(QString())).value_or(platform::FileState());
    return states;
}

Result<void> writeRecovery(QIODevice& device, const Revision& edited, const Revision& saved, const FileStates& states,
                           Progress& progress)
{
    const Source& source = saved.model()->source;
    std::uint64_t size = 0;
    for (const auto& [path, layout] : edited.layouts())
        size += sizeOf(layout);
    const bool refersToSaved = size > maxRecoveryStoredWhole && !states.empty()
        && sizesAndTimesOf(states) == sizesAndTimesOf(statesOfFiles(*saved.model()));
    const Pieces plain = bodyOf(edited, refersToSaved ? placesIn(saved) : SavedPlaces(), states);

    Ciphertext sealed;
    const bool isDecrypted = isSecret(*saved.model()) && !isEncrypted(*edited.model());
    if (isDecrypted) {
        const QByteArrayList keys = readingsOfKey(source.key, Cipher::AesGcm);
        auto encrypted =
            keys.isEmpty() ? failure({}, errors::keyNeeded) : encipher(Cipher::AesGcm, keys.first(), plain);
        if (!encrypted)
            return failure(encrypted.error());
        sealed = std::move(*encrypted);
    }
    const QString modelPath = source.path.isEmpty() ? QString() : QFileInfo(source.path).absoluteFilePath();
    const Pieces header{Bytes({}, ByteView(recoveryMark.data(), recoveryMark.size())),
                        packed(recoveryVersion, modelPath,
                               QFileInfo(source.isFolder() ? modelPath : source.name).fileName(),
                               QDateTime::currentDateTimeUtc(), sealed.iv, sealed.tag)};
    return writePieces(device, header, progress)
        .and_then([&] { return writePieces(device, isDecrypted ? Pieces{Bytes(sealed.data)} : plain, progress); })
        .and_then([&] { return checkUnchanged(plain); });
}

Result<RecoveryLabel> readRecoveryLabel(const QString& path)
{
    RecoveryHeader header;
    return readHeader(path, header).map([&](const Bytes&) { return header.label; });
}

Result<Recovered> readRecovery(const QString& path, const QByteArrayList& keys, Progress& progress)
{
    RecoveryHeader header;
    RecoveryIndex index;
    const auto own =
        readHeader(path, header)
            .and_then([&](const Bytes& body) -> Result<Bytes> {
                if (header.tag.isEmpty())
                    return body;
                return withFittingKey(keys, [&](const QByteArray& key) { return decrypted(body, header, key); });
            })
            .and_then(
                [&](const Bytes& body) { return unpack(body, index.mainName, index.sizesAndTimes, index.files); });
    if (!own)
        return failure(own.error());

    const QString& modelPath = header.label.modelPath;
    const FolderFiles present = filesAt(modelPath);
    FileStates states;
    for (const QString& name : index.sizesAndTimes.keys())
        states[name] = platform::stateOf(present.locate(name).value_or(QString())).value_or(platform::FileState());
    if (modelPath.isEmpty() || sizesAndTimesOf(states) != index.sizesAndTimes) {
        return rewriteFrom(index, *own, {})
            .and_then([&](const Rewrite& rewrite) {
                return withFittingKey(keys,
                                      [&](const QByteArray& key) { return modelOfItsOwn(rewrite, key, progress); });
            })
            .map([](const ModelPtr& model) { return Recovered{model}; });
    }
    const auto model = withFittingKey(keys, [&](const QByteArray& key) {
        return sourceAt(modelPath, key).and_then([&](const Source& source) { return readModel(source, progress); });
    });
    auto rewrite =
        model.and_then([&](const ModelPtr& saved) { return rewriteFrom(index, *own, storedFilesOf(*saved)); });
    if (!rewrite)
        return failure(rewrite.error());
    const auto edited = withFittingKey(keys, [&](const QByteArray& key) {
        rewrite->key = key;
        return Revision(*model).rewritten(*rewrite, progress);
    });
    return edited.map([&](const Revision& revision) { return Recovered{*model, revision}; });
}

} // namespace tomo
