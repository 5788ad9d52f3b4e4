#include "core/reports/Writers.h"
#include "core/text/Csv.h"
#include "core/text/Readable.h"

#include <algorithm>
#include <limits>

namespace tomo {
namespace {

// One long name should not push every other row off the screen.
constexpr qsizetype maxColumnWidth = 60;
constexpr qsizetype maxRecordValue = 100;
// Text needs its widths first. So many lines are kept from measuring them, and the rest are computed again.
constexpr std::size_t maxLinesKept = 20'000;

using LineVisitor = std::function<void(const std::function<Value::List()>& cells)>;

void visitRows(const Report& report, RowRange range, Medium medium, qsizetype depth, const LineVisitor& visit)
{
    const std::vector<const Column*> columns = report.columnsIn(medium);
    for (std::size_t row = range.first; row < range.first + range.count; ++row) {
        if (!report.lists(row))
            continue;
        visit([&] {
            Value::List cells;
            cells.reserve(columns.size());
            for (const Column* column : columns)
                cells.push_back(column->cell(row, medium));
            if (depth > 0)
                cells[0] = QString(2 * depth, ' ') + cells[0].text(std::numeric_limits<int>::max());
            return cells;
        });
        if (const RowRange children = report.childrenOf ? report.childrenOf(row) : RowRange(); children.count > 0)
            visitRows(report, children, medium, depth + 1, visit);
    }
}

void visitLines(const Listing::Part& part, Medium medium, const LineVisitor& visit)
{
    for (const Report& report : part.reports) {
        if (!part.isRecord) {
            visitRows(report, report.rows, medium, 0, visit);
            continue;
        }
        for (const Column* column : report.columnsIn(medium)) {
            if (const QString text = column->cell(report.rows.first, medium).text(maxRecordValue); !text.isEmpty())
                visit([&] { return Value::List{column->heading.in(medium), text}; });
        }
    }
}

std::vector<const Column*> tableColumns(const Listing::Part& part, Medium medium)
{
    return part.isRecord || part.reports.empty() ? std::vector<const Column*>() : part.reports[0].columnsIn(medium);
}

/// Empty if no column has one.
Value::List headingsOf(const Listing::Part& part, Medium medium)
{
    Value::List headings;
    for (const Column* column : tableColumns(part, medium))
        headings.emplace_back(column->heading.in(medium));
    const bool areBlank = std::ranges::all_of(headings, [](const Value& heading) { return heading.text().isEmpty(); });
    return areBlank ? Value::List() : headings;
}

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
            texts.append(cell.isNull() ? "?" : printable(cell.get<QString>() ? *cell.get<QString>() : cell.text()));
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
