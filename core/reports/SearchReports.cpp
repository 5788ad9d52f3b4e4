#include "core/reports/SearchReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/ItemText.h"

#include <QLocale>
#include <cmath>

namespace tomo {
namespace {

Value userNumber(const Colouring& column, NodeId node)
{
    const double number = column.values[indexOf(node)];
    return std::isnan(number) ? Value() : Value(number);
}

} // namespace

Listing hitsListing(const ModelPtr& model, std::vector<Item> hits, GraphId graph)
{
    ReportBuilder table(std::move(hits));
    table.words("kind", Heading::tr("Kind"), itemKind);
    table.words("name", Heading::tr("Name"), [=](const Item& item) { return model->nameOf(item); })
        .shown(Medium::Text, [=](const Item& item) { return itemTitle(*model, item); });
    table.field("title", [=](const Item& item) { return itemTitle(*model, item); });
    table.words("type", Heading::tr("Type"), [=](const Item& item) { return itemDetail(*model, item); });
    Listing listing;
    listing.addRows("hits", inGraph(table.standsFor(std::identity()).take(), model, graph));
    return listing;
}

Report numbersReport(const ModelPtr& model, const std::shared_ptr<const UserNumbers>& numbers)
{
    ReportBuilder table(std::shared_ptr<const std::vector<NodeId>>(numbers, &numbers->nodes));
    table.words("name", Heading::tr("Node"), [=](NodeId node) { return model->nameOf(node); })
        .shown(Medium::Window, [=](NodeId node) { return itemTitle(*model, node); });
    table.words("type", Heading::tr("Type"), [=](NodeId node) { return (*model)[node].type(); }).in(media::tables);
    for (const Colouring& column : numbers->columns) {
        const auto number = [&column](NodeId node) { return userNumber(column, node); };
        table.column({}, Heading::verbatim(column.title), Column::Count, number).in(media::tables);
        table.shown(Medium::Window, [=](NodeId node) {
            return number(node).isNull() ? Value() : QLocale().toString(*number(node).toNumber(), 'g', 10);
        });
    }
    table.field("values", [=](NodeId node) {
        Attributes values;
        for (const Colouring& column : numbers->columns)
            values.push_back({column.title, userNumber(column, node)});
        return values;
    });
    return table.standsFor(std::identity()).take();
}

Listing numbersListing(const ModelPtr& model, const std::shared_ptr<const UserNumbers>& numbers, GraphId graph)
{
    Value::List unmatched;
    for (const UserNumbers::Unmatched& row : numbers->unmatched)
        unmatched.emplace_back(row.name);
    Listing listing;
    listing.addRows("nodes", inGraph(numbersReport(model, numbers), model, graph));
    listing.addValue("unmatched", std::move(unmatched));
    return listing;
}

} // namespace tomo
