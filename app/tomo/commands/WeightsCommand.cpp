#include "app/tomo/Command.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/Statistics.h"

#include <QCryptographicHash>

namespace tomo {
namespace {

QString sha256Of(ByteView bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QString::fromLatin1(QCryptographicHash::hash(view, QCryptographicHash::Sha256).toHex());
}

Attributes weightFigures(const Weight& weight, const Statistics& statistics)
{
    const auto [min, max] = exactRangeOf(weight, statistics);
    const bool hasFinite = statistics.finite() > 0;
    return {{"min", min},
            {"max", max},
            {"mean", hasFinite ? statistics.mean : Value()},
            {"std", hasFinite ? statistics.deviation : Value()},
            {"zeros", statistics.zeros},
            {"nans", statistics.nans},
            {"infs", statistics.infinities}};
}

Attributes weightEntry(const Model& model, WeightId id)
{
    const Weight& weight = model[id];
    Attributes entry{{"name", weight.name()},
                     {"dtype", weight.type().elementName()},
                     {"shape", weight.type().shape ? Value::listOf(*weight.type().shape) : Value()},
                     {"bytes", weight.data().size()}};
    if (weight.literal())
        entry.push_back({"literal", true});
    if (weight.index())
        entry.push_back({"index", *weight.index()});
    if (weight.actualElement())
        entry.push_back({"actual_dtype", nameOf(*weight.actualElement())});
    if (!weight.type().layout.isEmpty())
        entry.push_back({"layout", weight.type().layout});
    if (weight.type().logicalShape)
        entry.push_back({"logical_shape", Value::listOf(*weight.type().logicalShape)});
    if (quantizationOf(model, id))
        entry.push_back({"quantized", true});
    if (weight.sparsity())
        entry.push_back({"sparse", true});
    return entry;
}

/// The weights that a command lists, with their statistics if those are asked for.
struct WeightListing {
    const Model& model;
    std::vector<WeightId> weights;
    std::vector<Result<Statistics>> statistics;
    bool hasHashes = false;
    bool isForPeople = false;

    Value json() const
    {
        Value::List entries;
        for (const WeightId id : weights) {
            Attributes entry = weightEntry(model, id);
            if (hasHashes)
                entry.push_back({"sha256", sha256Of(model[id].data())});
            if (const auto* found = statistics.empty() ? nullptr : &statistics[indexOf(id)]; found && *found)
                std::ranges::move(weightFigures(model[id], **found), std::back_inserter(entry));
            else if (found)
                entry.push_back({"no_stats", found->error().message});
            entries.emplace_back(std::move(entry));
        }
        return Attributes{{"weights", std::move(entries)}};
    }

    Table table() const
    {
        Table table{{Text::tr("Name"), Text::tr("Type"), Text::tr("Shape"), Text::tr("Bytes")}};
        if (!statistics.empty())
            table.header += {Text::tr("Min"),   Text::tr("Max"),  Text::tr("Mean"),      Text::tr("Std. dev."),
                             Text::tr("Zeros"), Text::tr("NaNs"), Text::tr("Infinities")};
        if (hasHashes)
            table.header += "SHA-256";
        for (const WeightId id : weights) {
            const Weight& weight = model[id];
            Value::List row{model.nameOf(id), elementLabel(weight),
                            weight.type().shape ? shapeText(*weight.type().shape) : Value(), weight.data().size()};
            if (!statistics.empty() && statistics[indexOf(id)]) {
                for (const Attribute& figure : weightFigures(weight, *statistics[indexOf(id)]))
                    row.push_back(isForPeople ? shortened(figure.value) : figure.value);
            }
            row.resize(table.header.size());
            if (hasHashes)
                row.back() = sha256Of(weight.data());
            table.rows.push_back(std::move(row));
        }
        return table;
    }

    static Value shortened(const Value& figure)
    {
        return figure.get<double>() ? QString::number(*figure.get<double>(), 'g', 5).toDouble() : figure;
    }
};

Result<Outcome> runWeights(Invocation& invocation)
{
    const auto model = invocation.open();
    const auto graph = model.and_then([&](const ModelPtr& opened) { return invocation.graph(*opened); });
    if (!graph)
        return failure(graph.error());
    WeightListing listing{**model, {}, {}, invocation.has("--sha256"), !invocation.has("--csv")};
    const std::size_t count = listing.model.weights.size();
    for (std::uint32_t index = 0; index < count; ++index) {
        const TensorId tensor = listing.model.weights[index].tensor();
        if (*graph == GraphId::None || (tensor != TensorId::None && listing.model[tensor].graph() == *graph))
            listing.weights.push_back(WeightId{index});
    }
    if (invocation.has("--stats"))
        listing.statistics = statisticsOfWeights(listing.model, 0, count, invocation.progress());
    invocation.print([&] { return listing.json(); }, [&] { return std::vector{listing.table()}; });
    return Outcome::Done;
}

} // namespace

Command weightsCommand()
{
    return {.name = "weights",
            .help = Text::tr("List weights"),
            .options = {{"--sha256", {}, Text::tr("Add a hash of the stored bytes")},
                        {"--stats", {}, Text::tr("Add statistics of the stored values")}},
            .run = runWeights};
}

} // namespace tomo
