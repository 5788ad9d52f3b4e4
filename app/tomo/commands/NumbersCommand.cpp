#include "app/tomo/Command.h"
#include "core/analysis/numbers/UserNumbers.h"

#include <cmath>

namespace tomo {
namespace {

Attributes numbersOfNode(const UserNumbers& numbers, NodeId node)
{
    Attributes values;
    for (const Colouring& column : numbers.columns) {
        const double number = column.values[indexOf(node)];
        values.push_back({column.title, std::isnan(number) ? Value() : Value(number)});
    }
    return values;
}

Value numbersJson(const Model& model, const UserNumbers& numbers)
{
    Value::List nodes;
    for (const NodeId node : numbers.nodes)
        nodes.emplace_back(Attributes{{"name", model.nameOf(node)}, {"values", numbersOfNode(numbers, node)}});
    Value::List unmatched;
    for (const auto& row : numbers.unmatched)
        unmatched.emplace_back(row.name);
    return Attributes{{"nodes", nodes}, {"unmatched", unmatched}};
}

Table numbersTable(const Model& model, const UserNumbers& numbers)
{
    Table table{{Text::tr("Node"), Text::tr("Type")}};
    for (const Colouring& column : numbers.columns)
        table.header.append(column.title);
    for (const NodeId node : numbers.nodes) {
        table.rows.push_back({model.nameOf(node), model[node].type()});
        for (const Attribute& value : numbersOfNode(numbers, node))
            table.rows.back().push_back(value.value);
    }
    return table;
}

Result<Outcome> runNumbers(Invocation& invocation)
{
    const auto path = invocation.value("--from");
    if (!path)
        return failure(Text::tr("Name the CSV file with --from."));
    const auto model = invocation.open();
    const auto numbers = model.and_then([&](const ModelPtr& opened) { return readUserNumbers(*path, *opened); });
    if (!numbers)
        return failure(numbers.error());
    std::ranges::for_each(numbers->notes, Invocation::tell);
    for (const auto& row : numbers->unmatched)
        Invocation::tell(
            Text::tr("Line %1: no node or origin is named \"%2\".").arg(QString::number(row.line), row.name));
    invocation.print([&] { return numbersJson(**model, *numbers); },
                     [&] { return std::vector{numbersTable(**model, *numbers)}; });
    return Outcome::Done;
}

} // namespace

Command numbersCommand()
{
    return {.name = "numbers",
            .help = Text::tr("Match a CSV of your own figures to the nodes"),
            .options = {{"--from", {"FILE.csv"}, Text::tr("Node or origin names, and columns of numbers")}},
            .run = runNumbers};
}

} // namespace tomo
