#include "core/reports/Writers.h"
#include "core/text/Readable.h"

namespace tomo {
namespace {

constexpr qsizetype maxRecordValue = 100;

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

} // namespace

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

Value::List headingsOf(const Listing::Part& part, Medium medium)
{
    Value::List headings;
    for (const Column* column : tableColumns(part, medium))
        headings.emplace_back(column->heading.in(medium));
    const bool areBlank = std::ranges::all_of(headings, [](const Value& heading) { return heading.text().isEmpty(); });
    return areBlank ? Value::List() : headings;
}

QString cellText(const Value& cell)
{
    return cell.isNull() ? "?" : printable(cell.get<QString>() ? *cell.get<QString>() : cell.text());
}

} // namespace tomo
