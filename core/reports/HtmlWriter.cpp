#include "core/reports/Writers.h"

namespace tomo {
namespace {

QString htmlRow(const Value::List& cells, const std::vector<const Column*>& columns, const QString& tag)
{
    QString row = "<tr>";
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const bool isNumber = at < columns.size() && columns[at]->kind != Column::Words;
        row += '<' + tag + (isNumber ? " class=\"number\">" : ">") + cellText(cells[at]).toHtmlEscaped() + "</" + tag
            + '>';
    }
    return row + "</tr>\n";
}

QString htmlOfPart(const Listing::Part& part, std::size_t maxRows)
{
    const std::vector<const Column*> columns = tableColumns(part, Medium::Text);
    const Value::List headings = headingsOf(part, Medium::Text);
    const bool isProse = headings.empty() && columns.size() == 1;
    QString body;
    std::size_t count = 0;
    visitLines(part, Medium::Text, [&](const auto& cells) {
        if (++count <= maxRows)
            body += isProse ? "<p>" + cellText(cells()[0]).toHtmlEscaped() + "</p>\n" : htmlRow(cells(), columns, "td");
    });
    if (!isProse && count > 0)
        body = "<table>\n" + (headings.empty() ? QString() : htmlRow(headings, columns, "th")) + body + "</table>\n";
    if (count > maxRows)
        body += "<p>" + tomo::Text::tr("%1 more rows are not shown.").arg(count - maxRows).toHtmlEscaped() + "</p>\n";
    return body;
}

} // namespace

QString htmlOf(const Listing& listing, std::size_t maxRows)
{
    QString html;
    for (const Listing::Part& part : listing.parts()) {
        if (part.media.testFlag(Medium::Text))
            html += htmlOfPart(part, maxRows);
    }
    return html;
}

} // namespace tomo
