#include "core/formats/one/Ini.h"

#include <QStringDecoder>

namespace tomo::one {
namespace {

/// Cuts what looks like a comment from the end of `text`.
void cutTrailingComment(QStringView& text, int line, LineWarnings& warnings)
{
    for (qsizetype at = 1; at < text.size(); ++at) {
        if ((text[at] == '#' || text[at] == ';') && text[at - 1].isSpace()) {
            warnings.add(line, Text::tr("ONE knows no comments at the end of a line, and takes this one for text."));
            text = text.left(at).trimmed();
        }
    }
}

void addIniEntry(IniSection& section, QStringView text, int line, LineWarnings& warnings)
{
    const qsizetype equals = text.indexOf('=');
    const QStringView key = text.left(equals);
    QStringView value = text.mid(equals + 1);
    cutTrailingComment(value, line, warnings);
    if (key != key.trimmed() || value != value.trimmed())
        warnings.add(
            line, Text::tr("ONE keeps spaces around \"=\" and at both ends of a line as part of the name or value."));
    IniEntry entry{key.trimmed().toString().replace("\\;", ";"), value.trimmed().toString(), line};
    if (const IniEntry* earlier = section.find(entry.key)) {
        warnings.add(line,
                     Text::tr("\"%1\" is already set on line %2, and the first value counts.")
                         .arg(entry.key, QString::number(earlier->line)));
        return;
    }
    section.positions.insert(entry.key, section.entries.size());
    section.entries.push_back(std::move(entry));
}

} // namespace

void LineWarnings::add(int line, const QString& message)
{
    if (++m_count <= maxLineWarnings)
        m_warnings.emplace_back(line, message);
}

QStringList LineWarnings::sentences() const
{
    auto sorted = m_warnings;
    std::ranges::stable_sort(sorted, {}, &std::pair<int, QString>::first);
    QStringList list;
    for (const auto& [line, message] : sorted)
        list.append(failureOnLine(line, message).value().message);
    if (m_count > sorted.size())
        list.append(Text::tr("%1 more warnings are not listed.").arg(m_count - sorted.size()));
    return list;
}

Failure failureOnLine(int line, const QString& message)
{
    return failure(Text::tr("Line %1: %2").arg(QString::number(line), message));
}

const IniEntry* IniSection::find(const QString& key) const
{
    const auto found = positions.find(key);
    return found == positions.end() ? nullptr : &entries[*found];
}

Result<QString> decodeText(ByteView bytes, LineWarnings& warnings)
{
    if (bytes.size() > maxTextFileBytes)
        return failure(Text::tr("A partition file may have at most %1 MiB.").arg(maxTextFileBytes >> 20));
    const QByteArray content = bytes.copy();
    const auto marked = QStringConverter::encodingForData(content);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(content);
    if (decoder.hasError() || text.contains(QChar::Null))
        return failure(Text::tr("The file is not text in the UTF-8 encoding."));
    if (marked)
        warnings.add(1, Text::tr("ONE does not understand a byte order mark. Save the file as UTF-8 without one."));
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<std::vector<IniSection>> readIni(const QString& text, LineWarnings& warnings)
{
    std::vector<IniSection> sections;
    QHash<QString, std::size_t> positions;
    std::size_t current = 0;
    int line = 0;
    for (const QStringView raw : text.tokenize(u'\n')) {
        ++line;
        QStringView looks = raw.trimmed();
        if (looks.isEmpty())
            continue;
        if (looks[0] == '#' || looks[0] == ';') {
            if (raw[0] != looks[0])
                warnings.add(line,
                             Text::tr("ONE takes a line for a comment only if its very first character is # or ;."));
            continue;
        }
        if (looks[0] == '[' && !looks.first(looks.indexOf(']') + 1).contains('=') && !looks.contains(u"]="))
            cutTrailingComment(looks, line, warnings);
        if (looks[0] == '[' && looks.back() == ']') {
            const QStringView inner = looks.mid(1, looks.size() - 2);
            const QString name = inner.trimmed().toString();
            if (raw != raw.trimmed() || inner != name)
                warnings.add(
                    line, Text::tr("ONE does not recognize the section [%1] with spaces in or around it.").arg(name));
            if (positions.contains(name)) {
                warnings.add(line,
                             Text::tr("The section [%1] appears again, and ONE may read only one of them.").arg(name));
            } else {
                positions.insert(name, sections.size());
                sections.push_back({name, line});
            }
            current = positions[name];
        } else if (!raw.contains('=')) {
            warnings.add(line, Text::tr("This line has no \"=\", and is ignored."));
        } else if (sections.empty()) {
            return failureOnLine(line, Text::tr("A key comes before any [section]."));
        } else {
            addIniEntry(sections[current], raw, line, warnings);
        }
    }
    if (sections.empty())
        return failure(Text::tr("The file is empty, or has no [section]."));
    return sections;
}

const IniSection* findSection(const std::vector<IniSection>& sections, const QString& name)
{
    const auto found = std::ranges::find(sections, name, &IniSection::name);
    return found == sections.end() ? nullptr : &*found;
}

} // namespace tomo::one
