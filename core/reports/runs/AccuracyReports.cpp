#include "core/reports/runs/AccuracyReports.h"

#include "core/reports/ReportBuilder.h"
#include "core/runs/accuracy/ErrorDetail.h"
#include "core/text/ItemText.h"

namespace tomo {
namespace {

Report comparedRows(const AccuracyPtr& accuracy, const std::shared_ptr<const std::vector<RelativeErrors>>& further)
{
    const auto row = [accuracy](std::uint32_t index) -> const TensorError& { return accuracy->rows[index]; };
    const auto isFirstBad = [accuracy](std::uint32_t index) { return accuracy->firstBad == index; };
    const auto isBad = [=](std::uint32_t index) {
        return isFirstBad(index) || row(index).distance() > accuracy->tolerance;
    };
    ReportBuilder table(positions(accuracy->rows.size()));
    const auto figure = [&](const char* key, const Heading& heading, const auto& value, char format = 'g',
                            int digits = 3) -> auto& {
        return table.column(key, heading, Column::Count, value).shown(media::forPeople, [=](std::uint32_t index) {
            return QString::number(value(index), format, digits);
        });
    };
    const auto metric = [=](auto member) {
        return [=](std::uint32_t index) { return std::invoke(member, row(index).sums); };
    };

    table.column("step", Heading::verbatim("#"), Column::Index, [](std::uint32_t index) { return index; });
    table
        .words("node", Heading::tr("Node"),
               [=](std::uint32_t index) { return accuracy->model().nameOf(row(index).pair.node); })
        .shown(media::forPeople,
               [=](std::uint32_t index) { return itemTitle(accuracy->model(), row(index).pair.node); });
    table
        .words("type", Heading::tr("Type"),
               [=](std::uint32_t index) { return accuracy->model()[row(index).pair.node].type(); })
        .in(media::printed);
    table
        .words("name", Heading::tr("Tensor"),
               [=](std::uint32_t index) { return accuracy->model().nameOf(row(index).pair.tested); })
        .in({Medium::Csv, Medium::Json});
    table
        .words("verdict", Heading::tr("Verdict"),
               [=](std::uint32_t index) {
                   return isFirstBad(index) ? Text::tr("first bad") : isBad(index) ? Text::tr("bad") : QString("");
               })
        .in(media::forPeople);
    figure("relative_distance", Heading::tr("Distance"), metric(&ErrorSums::relativeDistance)).bar(1);
    figure("cosine", Heading::tr("Cosine"), metric(&ErrorSums::cosine), 'f', 6);
    figure("snr_db", Heading::tr("SNR (dB)"), metric(&ErrorSums::signalToNoise), 'f', 1);
    figure("max_error", Heading::tr("Largest error"), metric(&ErrorSums::largest));
    const Media detailed = further ? media::printed : Media{Medium::Csv, Medium::Json};
    figure("mean_error", Heading::tr("Mean error"), metric(&ErrorSums::meanError)).in(detailed);
    figure("rmse", Heading::verbatim("RMSE"), metric(&ErrorSums::rootMeanSquareError)).in(detailed);
    if (further) {
        const auto relative = [=](double RelativeErrors::* member) {
            return [=](std::uint32_t index) { return (*further)[index].*member; };
        };
        figure("max_relative_error", Heading::tr("Largest relative error"), relative(&RelativeErrors::largest));
        figure("mean_relative_error", Heading::tr("Mean relative error"), relative(&RelativeErrors::mean));
        figure("accumulated_relative_error", Heading::tr("Sum of relative errors"), relative(&RelativeErrors::sum));
        figure("kl_divergence", Heading::tr("KL divergence"), relative(&RelativeErrors::divergence));
    }
    table.column("non_finite", Heading::tr("Not finite"), Column::Count, metric(&ErrorSums::nonFinite))
        .in(std::ranges::any_of(accuracy->rows, [](const TensorError& each) { return each.sums.nonFinite > 0; })
                ? media::all
                : detailed);
    const bool repeatsNames = std::ranges::all_of(accuracy->rows, [&](const TensorError& each) {
        return !each.pair.isInferred && accuracy->referenceName(each) == accuracy->model().nameOf(each.pair.tested);
    });
    table
        .words("reference", Heading::tr("Reference"),
               [=](std::uint32_t index) { return accuracy->referenceName(row(index)); })
        .in(repeatsNames ? Media{Medium::Csv, Medium::Json} : media::all)
        .shown(media::forPeople, [=](std::uint32_t index) {
            const QString name = accuracy->referenceName(row(index));
            return row(index).pair.isInferred ? Text::tr("%1 (inferred)").arg(name) : name;
        });
    table.optionalField("reference_node", [=](std::uint32_t index) {
        const Model& reference = *accuracy->reference->model;
        const NodeId producer = reference[row(index).pair.reference].producer();
        return &reference == &accuracy->model() || producer == NodeId::None ? QString() : reference.nameOf(producer);
    });
    table.field("bad", isBad);
    table.flag("inferred", [=](std::uint32_t index) { return row(index).pair.isInferred; });
    return table.standsFor([=](std::uint32_t index) { return row(index).pair.node; }).take();
}

Report skippedReport(const AccuracyPtr& accuracy)
{
    ReportBuilder table(accuracy->skipped);
    table.field("name", [=](const Accuracy::Skipped& skipped) { return accuracy->model().nameOf(skipped.tensor); });
    table.field("reason", &Accuracy::Skipped::reason);
    return table.standsFor(&Accuracy::Skipped::tensor).take();
}

Value unmatchedArrays(const Values& values)
{
    Value::List names;
    for (std::uint32_t index = 0; index < values.ofArray.size(); ++index) {
        if (values.ofArray[index] == TensorId::None)
            names.emplace_back(values.arrays->nameOf(WeightId{index}));
    }
    return names;
}

} // namespace

Report accuracyReport(const AccuracyPtr& accuracy)
{
    return comparedRows(accuracy, nullptr);
}

Report causesReport(const AccuracyPtr& accuracy)
{
    ReportBuilder table(accuracy->causes);
    table.field("code", &Cause::code);
    table.words("message", Heading::tr("Likely cause"), &Cause::message);
    table.field("item", [=](const Cause& cause) { return accuracy->model().nameOf(cause.item); });
    table.optionalField("channel", &Cause::channel);
    return table.standsFor(&Cause::item).take();
}

Listing accuracyListing(const AccuracyPtr& accuracy, bool hasAllMetrics, Progress& progress)
{
    const auto further = hasAllMetrics ? std::make_shared<std::vector<RelativeErrors>>() : nullptr;
    for (std::size_t index = 0; further && index < accuracy->rows.size(); ++index)
        further->push_back(relativeErrorsOf(accuracy->rows[index].values, progress));
    const auto nodeAt = [&](std::optional<std::size_t> row) {
        return row ? Value(accuracy->model().nameOf(accuracy->rows[*row].pair.node)) : Value();
    };
    QStringList sentences{accuracy->verdict()};
    for (const Cause& cause : accuracy->causes)
        sentences.append(Text::tr("Likely cause: %1").arg(cause.message));
    if (accuracy->firstBad && accuracy->causes.empty())
        sentences.append(noCauseText());

    Listing listing;
    listing.addRows("tensors", comparedRows(accuracy, further));
    listing.addRows("skipped", skippedReport(accuracy), Medium::Json);
    listing.addValue("first_bad", nodeAt(accuracy->firstBad));
    listing.addValue("onset", !accuracy->firstBad ? Value() : Value(accuracy->isJump ? "jump" : "drift"));
    listing.addRows("causes", causesReport(accuracy), Medium::Json);
    listing.addValue("first_difference", nodeAt(accuracy->firstDifference()));
    listing.addValue("tolerance", accuracy->tolerance);
    listing.addValue("unmatched", unmatchedArrays(*accuracy->tested));
    listing.addValue("unmatched_in_reference", unmatchedArrays(*accuracy->reference));
    listing.addSentences(sentences);
    return listing;
}

Report valuesReport(const ValuesPtr& values)
{
    const auto type = [values](std::uint32_t index) -> const TensorType& {
        return values->arrays->weights[index].type();
    };
    ReportBuilder table(positions(values->ofArray.size()));
    table.words("name", Heading::tr("Name"),
                [=](std::uint32_t index) { return values->arrays->nameOf(WeightId{index}); });
    table.words("type", Heading::tr("Computed by"), [=](std::uint32_t index) {
        const TensorId tensor = values->ofArray[index];
        const NodeId node = tensor == TensorId::None ? NodeId::None : (*values->model)[tensor].producer();
        return tensor == TensorId::None ? Text::tr("matches no tensor")
            : node == NodeId::None      ? QString("")
                                        : (*values->model)[node].type();
    });
    table.words("dtype", Heading::tr("Element"), [=](std::uint32_t index) { return type(index).elementName(); });
    table.words("shape", Heading::tr("Shape"), [=](std::uint32_t index) {
        return shapeText(type(index).logicalShape.value_or(type(index).shape.value_or(Shape())));
    });
    table.words("layout", Heading::tr("Layout"), [=](std::uint32_t index) { return type(index).layout.name(); });
    table.column("bytes", Heading::tr("Bytes"), Column::Bytes,
                 [=](std::uint32_t index) { return values->arrays->weights[index].data().size(); });
    return table
        .standsFor([=](std::uint32_t index) {
            return values->ofArray[index] == TensorId::None ? Item() : Item(values->ofArray[index]);
        })
        .take();
}

QString noCauseText()
{
    return Text::tr(
        "No cause was found in its range, scales, weights or memory plan, as far as the two sides show them.");
}

} // namespace tomo
