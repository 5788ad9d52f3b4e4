#pragma once

#include "core/bytes/ByteView.h"

#include <map>
#include <vector>

namespace tomo::circle {

/// One of the three tables that ONE keeps as metadata. Each is a count, then entries of an id, a length and that many
/// units: the characters of a name with its NUL (sources), or 32-bit numbers (origins and the plan).
struct OneTable {
    enum class Unit : std::uint8_t { Character = 1, Number = 4 };

    struct Entry {
        std::uint32_t id = 0;
        ByteView content;

        QString name() const { return content.mid(0, content.chars().find('\0')).text(); }
        std::vector<std::uint32_t> numbers() const;
    };
    struct Fault {
        const char* code;
        QString message;
        ByteView bytes;
    };

    /// As much as can be read. `name` is for messages.
    static OneTable read(ByteView bytes, Unit unit, const QString& name);
    /// Null if there is none.
    const Entry* find(std::uint32_t id) const;

    std::vector<Entry> entries; ///< By ascending id, each id once.
    std::vector<Fault> faults; ///< The first of each kind.
};

/// A table to be written: the content of each entry by id.
using OneContents = std::map<std::uint32_t, QByteArray>;
OneContents contentsOf(const OneTable& table);
QByteArray encodeOneTable(const OneContents& contents, OneTable::Unit unit);

} // namespace tomo::circle
