#pragma once

#include "core/bytes/ByteView.h"

#include <QBuffer>
#include <quazip/unzip.h>

namespace tomo {

/// QuaZip's reader over bytes in memory. Its C interface is used because only that tells where an entry lies.
class ZipCursor {
public:
    struct Record {
        unz_file_info64 info{};
        QByteArray name;
        QByteArray extra;
        QByteArray comment;
    };

    explicit ZipCursor(ByteView file)
    {
        m_device.setData(QByteArray::fromRawData(file.charData(), static_cast<qsizetype>(file.size())));
        m_handle = unzOpen64(static_cast<QIODevice*>(&m_device));
    }
    ~ZipCursor()
    {
        if (m_handle)
            unzClose(m_handle);
    }
    Q_DISABLE_COPY_MOVE(ZipCursor)

    /// Null if there is no readable directory.
    unzFile handle() const { return m_handle; }

    std::optional<Record> recordAt(std::uint64_t offset) const
    {
        Record record;
        if (!m_handle || unzSetOffset64(m_handle, offset) != UNZ_OK
            || unzGetCurrentFileInfo64(m_handle, &record.info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
            return std::nullopt;
        const unz_file_info64& info = record.info;
        record.name.fill(0, static_cast<qsizetype>(info.size_filename));
        record.extra.fill(0, static_cast<qsizetype>(info.size_file_extra));
        record.comment.fill(0, static_cast<qsizetype>(info.size_file_comment));
        if (unzGetCurrentFileInfo64(m_handle, nullptr, record.name.data(), info.size_filename, record.extra.data(),
                                    info.size_file_extra, record.comment.data(), info.size_file_comment)
            != UNZ_OK)
            return std::nullopt;
        return record;
    }

private:
    /// A damaged offset is an error to report, not a reason for Qt to print a warning.
    struct QuietBuffer : QBuffer {
        bool seek(qint64 position) override { return position >= 0 && position <= size() && QBuffer::seek(position); }
    };

    QuietBuffer m_device;
    unzFile m_handle = nullptr;
};

} // namespace tomo
