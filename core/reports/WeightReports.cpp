#include "core/reports/WeightReports.h"

#include "core/reports/ReportBuilder.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/StoredTensor.h"
#include "core/text/Readable.h"

#include "core/operators/Operators.h"
#include "core/text/ItemText.h"
#include <QCryptographicHash>
#include <QLocale>

namespace tomo {
namespace {

QString sha256Of(ByteView bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QString::fromLatin1(QCryptographicHash::hash(view, QCryptographicHash::Sha256).toHex());
}

/// The type of the first node that computes with the weight, looking through plumbing, and how many more there are.
QString weightUserText(const Model& model, WeightId weight)
{
    TensorId tensor = model[weight].tensor();
    for (int step = 0; step < 8 && tensor != TensorId::None && !model[tensor].consumers().empty(); ++step) {
        const auto users = model[tensor].consumers();
        const Node& first = model[users.front()];
        if ((first.role() == NodeRole::Forward || preparesWeight(model, users.front())) && !first.outputs().empty()) {
            tensor = first.outputs().front().tensor;
            continue;
        }
        return users.size() == 1 ? first.type() : first.type() + " +" + QString::number(users.size() - 1);
    }
    return {};
}

Value shapeValue(const std::optional<Shape>& shape)
{
    return shape ? Value::listOf(*shape) : Value();
}

void addStoredColumns(ReportBuilder<WeightId>& table, const ModelPtr& model)
{
    const auto weight = [model](WeightId id) -> const Weight& { return (*model)[id]; };
    const auto shape = [=](WeightId id) -> const std::optional<Shape>& { return weight(id).type().shape; };
    table.words("name", Heading::tr("Name"), [=](WeightId id) { return weight(id).name(); })
        .shown(media::forPeople, [=](WeightId id) { return itemTitle(*model, id); })
        .shown(Medium::Csv, [=](WeightId id) { return model->nameOf(id); });
    table.field("title", [=](WeightId id) { return itemTitle(*model, id); });
    table.words("user", Heading::tr("Used by"), [=](WeightId id) { return weightUserText(*model, id); })
        .in(Medium::Window)
        .styled([](WeightId) { return CellStyle{.isMuted = true}; });
    table.words("dtype", Heading::tr("Type"), [=](WeightId id) { return weight(id).type().elementName(); })
        .shown(media::tables, [=](WeightId id) { return elementLabel(weight(id)); });
    table.words("shape", Heading::tr("Shape"), [=](WeightId id) { return shapeValue(shape(id)); })
        .shown(media::tables, [=](WeightId id) { return shape(id) ? shapeText(*shape(id)) : Value(); })
        .sortedBy([=](WeightId id) { return shape(id) ? Value(elementCount(*shape(id))) : Value(); });
    table.column("bytes", Heading::tr("Bytes"), Column::Bytes, [=](WeightId id) { return weight(id).data().size(); })
        .shown(Medium::Window, [=](WeightId id) { return sizeText(weight(id).data().size()); })
        .styled([=](WeightId id) { return CellStyle{.toolTip = QString::number(weight(id).data().size())}; });
    table.flag("literal", [=](WeightId id) { return weight(id).literal(); });
    table.optionalField("index", [=](WeightId id) { return weight(id).index(); });
    table.optionalField("actual_dtype", [=](WeightId id) {
        return weight(id).actualElement() ? Value(nameOf(*weight(id).actualElement())) : Value();
    });
    table.optionalField("layout", [=](WeightId id) { return weight(id).type().layout.name(); });
    table.optionalField("logical_shape", [=](WeightId id) { return shapeValue(weight(id).type().logicalShape); });
    table.flag("quantized", [=](WeightId id) { return static_cast<bool>(quantizationOf(*model, id)); });
    table.flag("sparse", [=](WeightId id) { return weight(id).sparsity() != nullptr; });
}

enum class FigureRole : std::uint8_t { Measure, Count, FaultCount };
using Figure = Value (*)(const Weight&, const Statistics&);

void addFigure(ReportBuilder<WeightId>& table, const ModelPtr& model,
               const std::shared_ptr<const WeightStatistics>& all, const QString& key, const Heading& heading,
               FigureRole role, Figure figure)
{
    const auto isScanned = [all](WeightId id) { return indexOf(id) < all->size(); };
    const auto isKnown = [=](WeightId id) { return isScanned(id) && (*all)[indexOf(id)].has_value(); };
    const auto value = [=](WeightId id) { return isKnown(id) ? figure((*model)[id], *(*all)[indexOf(id)]) : Value(); };
    table.column(key, heading, Column::Count, value).where(isKnown);
    table.shown(Medium::Text, [=](WeightId id) {
        const Value exact = value(id);
        return exact.get<double>() ? Value(rounded(*exact.get<double>(), 5)) : exact;
    });
    table.shown(Medium::Window, [=](WeightId id) {
        const auto number = value(id).toNumber();
        if (!number)
            return QString(isScanned(id) ? "–" : "…");
        return role == FigureRole::Measure ? figureText(*number) : QLocale().toString(*number, 'f', 0);
    });
    table.styled([=](WeightId id) {
        const bool isPositive = value(id).toNumber() > 0;
        if (role == FigureRole::FaultCount && isPositive)
            return CellStyle{.toolTip = Text::tr("Click to go to the first one."), .isLink = true};
        return CellStyle{.toolTip =
                             isScanned(id) && !isKnown(id) ? (*all)[indexOf(id)].error().message : value(id).text(),
                         .isMuted = role != FigureRole::Measure && !isPositive};
    });
}

void addFigures(ReportBuilder<WeightId>& table, const ModelPtr& model,
                const std::shared_ptr<const WeightStatistics>& all)
{
    using enum FigureRole;
    using W = const Weight&;
    using S = const Statistics&;
    const auto add = std::bind_front(addFigure, std::ref(table), model, all);
    add("min", Heading::tr("Min"), Measure, [](W weight, S found) { return exactRangeOf(weight, found).first; });
    add("max", Heading::tr("Max"), Measure, [](W weight, S found) { return exactRangeOf(weight, found).second; });
    add("mean", Heading::tr("Mean"), Measure, [](W, S found) { return found.finite() > 0 ? found.mean : Value(); });
    add("std", Heading::tr("Std. dev."), Measure,
        [](W, S found) { return found.finite() > 0 ? found.deviation : Value(); });
    add("zeros", Heading::tr("Zeros"), Count, [](W, S found) { return Value(found.zeros); });
    add("nans", Heading::tr("NaNs"), FaultCount, [](W, S found) { return Value(found.nans); });
    add("infs", Heading::tr("Infinities"), FaultCount, [](W, S found) { return Value(found.infinities); });
    table.field("no_stats", [all](WeightId id) { return (*all)[indexOf(id)].error().message; })
        .where([all](WeightId id) { return indexOf(id) < all->size() && !(*all)[indexOf(id)]; });
}

} // namespace

Report weightsReport(const ModelPtr& model, const std::shared_ptr<const WeightStatistics>& statistics, bool hasHashes)
{
    std::vector<WeightId> weights(model->weights.size());
    for (std::uint32_t index = 0; index < weights.size(); ++index)
        weights[index] = WeightId{index};
    ReportBuilder table(std::move(weights));
    addStoredColumns(table, model);
    if (statistics)
        addFigures(table, model, statistics);
    if (hasHashes)
        table.words("sha256", Heading::verbatim("SHA-256"), [=](WeightId id) { return sha256Of((*model)[id].data()); });
    Report report = table.standsFor(std::identity()).take();
    report.column(u"name").style = [statistics](std::size_t row) {
        const auto* found = statistics && row < statistics->size() ? &(*statistics)[row] : nullptr;
        return CellStyle{.iconName = found && *found && (*found)->finite() < (*found)->count ? "error" : ""};
    };
    return report;
}

Listing weightsListing(const ModelPtr& model, const WeightsRequest& request, Progress& progress)
{
    std::shared_ptr<const WeightStatistics> statistics;
    if (request.hasStatistics)
        statistics =
            std::make_shared<WeightStatistics>(statisticsOfWeights(*model, 0, model->weights.size(), progress));
    Report report = weightsReport(model, statistics, request.hasHashes);
    if (request.graph != GraphId::None) {
        report.keep([model, graph = request.graph](std::size_t row) {
            const TensorId tensor = model->weights[row].tensor();
            return tensor != TensorId::None && (*model)[tensor].graph() == graph;
        });
    }
    Listing listing;
    listing.addRows("weights", std::move(report));
    return listing;
}

} // namespace tomo
