#include "core/reports/runs/ScaleReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/tensor/Elements.h"
#include "core/tensor/Statistics.h"

namespace tomo {

Report scalesReport(const ModelPtr& model, std::vector<ScaledTensor> tensors)
{
    using Row = const ScaledTensor&;
    const auto tensor = [model](Row row) -> const Tensor& { return (*model)[row.tensor]; };
    const auto end = [=](Row row, bool isHigh) -> std::optional<double> {
        const auto zeroPoint = zeroPointOf(tensor(row));
        if (!zeroPoint || !isInteger(tensor(row).type().element))
            return std::nullopt;
        const auto [low, high] = rangeOf(tensor(row).type().element);
        return ((isHigh ? high : low) - *zeroPoint) * *scaleOf(tensor(row));
    };
    ReportBuilder table(std::move(tensors));
    const auto figure = [&](const char* key, const Heading& heading, const auto& value) {
        table.column(key, heading, Column::Count, value).shown(media::forPeople, [=](Row row) {
            return value(row) ? Value(figureText(*value(row))) : Value();
        });
    };
    table.words("name", Heading::tr("Tensor"), [=](Row row) { return model->nameOf(row.tensor); });
    table
        .words("kind", Heading::tr("Kind"),
               [=](Row row) { return tensor(row).weight() == WeightId::None ? "result" : "weight"; })
        .shown(media::forPeople, [=](Row row) {
            return tensor(row).weight() == WeightId::None ? Text::tr("Result") : Text::tr("Weight");
        });
    table.words("dtype", Heading::tr("Element"), [=](Row row) { return tensor(row).type().elementName(); });
    figure("scale", Heading::tr("Scale"), [=](Row row) { return scaleOf(tensor(row)); });
    table.column("scales", Heading::tr("Scales"), Column::Count,
                 [=](Row row) { return tensor(row).quantization()->scales.size(); });
    table.column("zero_point", Heading::tr("Zero point"), Column::Index, [=](Row row) {
        const auto zeroPoint = zeroPointOf(tensor(row));
        return zeroPoint && std::abs(*zeroPoint) < 9e18 ? Value(static_cast<std::int64_t>(*zeroPoint)) : Value();
    });
    figure("min", Heading::tr("Min"), [=](Row row) { return end(row, false); });
    figure("max", Heading::tr("Max"), [=](Row row) { return end(row, true); });
    table.column("spread", Heading::tr("To median"), Column::Count, &ScaledTensor::spread)
        .shown(media::forPeople, [](Row row) {
            const QString factor = QString::number(row.spread, 'g', 3) + u'×';
            return std::isnan(row.spread) ? Value()
                                          : Value(row.isOutlier ? Text::tr("%1, outlier").arg(factor) : factor);
        });
    table.field("outlier", &ScaledTensor::isOutlier);
    return table
        .standsFor([=](Row row) {
            return tensor(row).weight() == WeightId::None ? Item(row.tensor) : Item(tensor(row).weight());
        })
        .take();
}

QStringList scalesSummary(const Model& model, const std::vector<ScaledTensor>& tensors)
{
    QStringList sentences;
    for (const ScaledTensor& each : tensors) {
        if (each.isOutlier)
            sentences.append(outlierText(model, each));
    }
    if (sentences.isEmpty())
        sentences.append(tensors.empty() ? Text::tr("No tensor of this model has a scale.")
                                         : Text::tr("No result has a scale far above those around it."));
    return sentences;
}

Listing scalesListing(const ModelPtr& model, GraphId graph)
{
    const std::vector<ScaledTensor> tensors = scaledTensors(*model);
    Listing listing;
    listing.addRows("tensors", inGraph(scalesReport(model, tensors), model, graph));
    listing.addSentences(scalesSummary(*model, tensors));
    return listing;
}

} // namespace tomo
