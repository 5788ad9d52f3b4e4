#include "app/tomo/Command.h"
#include "core/analysis/Search.h"
#include "core/items/ItemText.h"

namespace tomo {
namespace {

Result<Outcome> runSearch(Invocation& invocation)
{
    const auto query = invocation.value("--query");
    if (!query)
        return failure(Text::tr("Say what to look for with --query."));
    const auto model = invocation.open();
    const auto hits =
        model.and_then([&](const ModelPtr& opened) { return search(*opened, *query, invocation.progress()); });
    if (!hits)
        return failure(hits.error());
    Table table{{Text::tr("Kind"), Text::tr("Name"), Text::tr("Type")}};
    for (const Item& item : hits->items)
        table.rows.push_back({itemKind(item), (*model)->nameOf(item), itemDetail(**model, item)});
    invocation.print(
        [&] {
            Value::List list;
            for (const Value::List& row : table.rows)
                list.emplace_back(Attributes{{"kind", row[0]}, {"name", row[1]}, {"type", row[2]}});
            return Attributes{{"hits", std::move(list)}};
        },
        [&] { return std::vector{table}; });
    return Outcome::Done;
}

} // namespace

Command searchCommand()
{
    return {.name = "search",
            .help = Text::tr("Find nodes, inputs and weights"),
            .options = {{"--query", {"QUERY"}, Text::tr("Such as \"type:Conv2D dtype:int8 origin:bn2 macs>1M\"")}},
            .run = runSearch};
}

} // namespace tomo
