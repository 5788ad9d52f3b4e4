#include "core/reports/Writers.h"
#include "core/text/Csv.h"

#include <algorithm>
#include <limits>

namespace tomo {
namespace {

// One long name should not push every other row off the screen.
constexpr qsizetype maxColumnWidth = 60;
// Text needs its widths first. So many lines are kept from measuring them, and the rest are computed again.
constexpr std::size_t maxLinesKept = 20'000;

qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               const char16_t code = c.unicode();
               return (code >= 0x2E80 && code < 0xD7A4) || (code > 0xFF00 && code <= 0xFF60);
           });
}

class TextTable {
public:
    explicit TextTable(const Listing::Part& part)
        : m_part(part)
        , m_columns(tableColumns(part, Medium::Text))
        , m_headings(measured(headingsOf(part, Medium::Text)))
    {
        visitLines(part, Medium::Text, [&](const auto& cells) {
            QStringList line = measured(cells());
            if (m_kept.size() < maxLinesKept)
                m_kept.push_back(std::move(line));
        });
    }

    bool isEmpty() const { return m_kept.empty(); }

    void write(Output& output) const
    {
        if (!m_headings.isEmpty())
            output.pending() += aligned(m_headings);
        std::size_t index = 0;
        visitLines(m_part, Medium::Text, [&](const auto& cells) {
            output.pending() += aligned(index < m_kept.size() ? m_kept[index++] : textsOf(cells()));
        });
    }

private:
    static QStringList textsOf(const Value::List& cells)
    {
        QStringList texts;
        for (const Value& cell : cells)
            texts.append(cellText(cell));
        return texts;
    }

    QStringList measured(const Value::List& cells)
    {
        QStringList texts = textsOf(cells);
        m_widths.resize(std::max(m_widths.size(), texts.size()));
        for (qsizetype column = 0; column < texts.size(); ++column)
            m_widths[column] = std::clamp(terminalWidth(texts[column]), m_widths[column], maxColumnWidth);
        return texts;
    }

    QByteArray aligned(const QStringList& texts) const
    {
        QString line;
        for (qsizetype column = 0; column < texts.size(); ++column) {
            const QString gap(std::max<qsizetype>(0, m_widths[column] - terminalWidth(texts[column])), ' ');
            const bool isNumber = !m_columns.empty() && m_columns[column]->kind != Column::Words;
            line += (isNumber ? gap + texts[column] : texts[column] + gap) + "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        return line.toUtf8() + '\n';
    }

    const Listing::Part& m_part;
    std::vector<const Column*> m_columns;
    QList<qsizetype> m_widths;
    QStringList m_headings;
    std::vector<QStringList> m_kept;
};

} // namespace

void writeText(const std::vector<const Listing::Part*>& parts, Output& output)
{
    const char* separator = "";
    for (const Listing::Part* part : parts) {
        if (const TextTable table(*part); !table.isEmpty()) {
            output.pending() += std::exchange(separator, "\n");
            table.write(output);
        }
    }
}

void writeCsv(const Listing::Part& part, Output& output)
{
    if (const Value::List headings = headingsOf(part, Medium::Csv); !headings.empty())
        output.pending() += csvLine(headings);
    visitLines(part, Medium::Csv, [&](const auto& cells) { output.pending() += csvLine(cells()); });
}

} // namespace tomo
