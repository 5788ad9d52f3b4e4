#pragma once

#include "core/bytes/ByteView.h"
#include "core/bytes/Result.h"

#include <QHash>
#include <QStringList>
#include <vector>

namespace tomo::one {

/// A rule for each of 100,000 operators takes a few megabytes.
inline constexpr std::uint64_t maxTextFileBytes = 128 << 20;
inline constexpr qsizetype maxLineWarnings = 200;

/// Sentences about a text file, each of which names its line.
class LineWarnings {
public:
    void add(int line, const QString& message);
    /// By line.
    QStringList sentences() const;

private:
    std::vector<std::pair<int, QString>> m_warnings;
    std::size_t m_count = 0;
};

Failure failureOnLine(int line, const QString& message);

struct IniEntry {
    QString key;
    QString value;
    int line = 0;
};

struct IniSection {
    QString name;
    int line = 0;
    std::vector<IniEntry> entries; ///< No key is there twice.
    QHash<QString, std::size_t> positions;

    const IniEntry* find(const QString& key) const;
};

/// UTF-8, or what a byte order mark says, with every line ending turned into "\n".
Result<QString> decodeText(ByteView bytes, LineWarnings& warnings);

/// Reads ONE's INI dialect as it looks to a person, and warns of each line that ONE, which trims nothing, reads
/// otherwise.
Result<std::vector<IniSection>> readIni(const QString& text, LineWarnings& warnings);
const IniSection* findSection(const std::vector<IniSection>& sections, const QString& name);

} // namespace tomo::one
