#include "core/bytes/Zip.h"
#include "core/bytes/ZipCursor.h"

#include <quazip/zip.h>

namespace tomo {
namespace {

/// Keeps what is written to it, but for ranges whose content is known beforehand and so can be shared.
class PieceSink final : public QIODevice {
public:
    void startAt(std::uint64_t start)
    {
        seek(static_cast<qint64>(start));
        m_parts[pos()];
    }

    /// The next bytes to be written are these.
    void expect(const Pieces& content)
    {
        if (sizeOf(content) == 0)
            return;
        std::prev(m_parts.end())->second.shared = content;
        m_parts[pos() + static_cast<qint64>(sizeOf(content))];
    }

    Pieces pieces() const
    {
        Pieces all;
        for (const auto& [start, part] : m_parts) {
            all.emplace_back(part.written);
            all.insert(all.end(), part.shared.begin(), part.shared.end());
        }
        return all;
    }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        auto& [start, part] = *std::prev(m_parts.upper_bound(pos()));
        const qint64 offset = pos() - start;
        if (part.shared.empty() || offset < part.written.size())
            part.written.replace(offset, std::min(size, part.written.size() - offset), data, size);
        return size;
    }

private:
    struct Part {
        QByteArray written;
        Pieces shared;
    };
    std::map<qint64, Part> m_parts;
};

constexpr uLong zipFirstDay = 0x00210000; // 1 January 1980, so that equal content gives an equal zip.
constexpr std::uint64_t zipWriteStep = 1 << 30;

/// Without the field for 64-bit sizes, which the writer adds itself where it is needed.
QByteArray withoutZip64Field(const QByteArray& extra)
{
    const ByteView fields(extra);
    QByteArray kept;
    for (std::uint64_t at = 0; at + 4 <= fields.size();) {
        const ByteView field = fields.mid(at, 4 + *fields.read<std::uint16_t>(at + 2));
        if (field.read<std::uint16_t>(0) != 1)
            kept += field.copy();
        at += field.size();
    }
    return kept;
}

bool writeZipMember(zipFile zip, PieceSink& sink, const ZipMember& member, const Pieces& content,
                    const ZipCursor::Record& record)
{
    const unz_file_info64& info = record.info;
    const bool copied = !member.content;
    const int method = static_cast<int>(info.compression_method);
    const bool raw = copied || method == 0;
    const std::uint64_t size = copied ? info.uncompressed_size : sizeOf(content);
    const zip_fileinfo dated{{}, info.dosDate, info.internal_fa, info.external_fa};
    const QByteArray extra = withoutZip64Field(record.extra);
    constexpr std::uint64_t zip64From = 0xF0000000; // Leaves room for content that deflating makes larger.
    if (zipOpenNewFileInZip4_64(zip, record.name.constData(), &dated, nullptr, 0, extra.constData(),
                                static_cast<uInt>(extra.size()), record.comment.constData(), method,
                                Z_DEFAULT_COMPRESSION, raw, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0,
                                info.version, info.flag & UNZ_ENCODING_UTF8, size >= zip64From)
        != ZIP_OK)
        return false;
    if (raw)
        sink.expect(content);
    for (const Bytes& piece : content) {
        for (std::uint64_t at = 0; at < piece.size(); at += zipWriteStep) {
            const ByteView step = piece.mid(at, zipWriteStep);
            if (zipWriteInFileInZip(zip, step.data(), static_cast<unsigned>(step.size())) != ZIP_OK)
                return false;
        }
    }
    return zipCloseFileInZipRaw64(zip, size, copied ? info.crc : zipChecksum(content)) == ZIP_OK;
}

Result<void> addZipMember(zipFile zip, PieceSink& sink, const ZipMember& member, const Zip* from,
                          const ZipCursor& cursor)
{
    std::optional record = ZipCursor::Record{.info = {.flag = UNZ_ENCODING_UTF8, .dosDate = zipFirstDay}};
    Pieces content = member.content.value_or(Pieces());
    if (member.original) {
        if (const auto readable = from->read(*member.original, 0); !readable)
            return failure(readable.error());
        record = cursor.recordAt(member.original->recordOffset);
        if (!member.content)
            content = {from->file().share(member.original->data)};
    }
    if (record && (!member.original || member.original->name != member.name)) {
        record->name = member.name.toUtf8();
        record->info.flag |= UNZ_ENCODING_UTF8;
    }
    if (!record || !writeZipMember(zip, sink, member, content, *record))
        return failure(Text::tr("\"%1\" could not be written to the zip.").arg(member.name));
    return {};
}

} // namespace

Result<Pieces> writeZip(const std::vector<ZipMember>& members, const Zip* from, std::uint64_t bytesBefore)
{
    const ZipCursor cursor(from ? from->file().view() : ByteView());
    QByteArray comment(UINT16_MAX + 1, 0);
    if (cursor.handle())
        unzGetGlobalComment(cursor.handle(), comment.data(), UINT16_MAX);

    PieceSink sink;
    zipFile zip = zipOpen3(static_cast<QIODevice*>(&sink), APPEND_STATUS_CREATE, nullptr, nullptr, 0);
    sink.startAt(bytesBefore);
    Result<void> added;
    for (auto member = members.begin(); added && member != members.end(); ++member)
        added = addZipMember(zip, sink, *member, from, cursor);
    if (zipClose(zip, comment.constData()) != ZIP_OK && added)
        return failure(Text::tr("The zip could not be written."));
    return added.map([&] { return sink.pieces(); });
}

} // namespace tomo
