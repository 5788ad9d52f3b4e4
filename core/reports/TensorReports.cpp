#include "core/reports/TensorReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"

namespace tomo {
namespace {

/// A list only where there is one for each channel.
template <typename Number>
Value oneOrAll(const std::vector<Number>& numbers)
{
    return numbers.size() > 1 ? Value::listOf(numbers) : Value(numbers.empty() ? Number(0) : numbers[0]);
}

} // namespace

void addAssumed(Listing& listing, const Inference& sizes)
{
    listing.addValue("assumed", Value::listOf(sizes.assumed()));
    if (!sizes.note().isEmpty())
        listing.addSentences({sizes.note()});
}

Report tensorsReport(const ModelPtr& model, const InferencePtr& sizes, std::vector<TensorId> tensors)
{
    const auto quantization = [model](TensorId id) -> const Quantization& { return *(*model)[id].quantization(); };
    const auto hasScales = [=](TensorId id) { return (*model)[id].quantization() && !quantization(id).scales.empty(); };
    const auto declared = [model](TensorId id) { return declaredShape(*model, id); };
    ReportBuilder table(std::move(tensors));
    table.column("graph", Heading::tr("Graph"), Column::Index,
                 [=](TensorId id) { return indexOf((*model)[id].graph()); });
    table.field("index", indexOf<TensorId>);
    table.words("name", Heading::tr("Name"), [=](TensorId id) { return (*model)[id].name(); })
        .shown(media::tables, [=](TensorId id) { return model->nameOf(id); });
    table.words("dtype", Heading::tr("Element"), [=](TensorId id) { return elementValue(sizes->type(id)); });
    table.words("shape", Heading::tr("Shape"), [=](TensorId id) { return shapeWithUnknowns(sizes->type(id).shape); })
        .shown(media::tables, [=](TensorId id) {
            const std::optional<Shape> shape = sizes->type(id).shape;
            return !shape                                        ? Value()
                : elementCount(*shape) || !sizes->fact(id).shape ? shapeText(*shape)
                                                                 : sizes->fact(id).shapeText();
        });
    table.words("declared_shape", Heading::tr("Stored shape"), declared).shown(media::tables, [=](TensorId id) {
        const Value shape = declared(id);
        QStringList parts;
        for (const Value& size : shape.isNull() ? Value::List() : *shape.get<Value::List>())
            parts.append(size.isNull() ? "?" : size.text());
        return parts.isEmpty() && !shape.isNull() ? shapeText({}) : parts.join(u'×');
    });
    table.field("logical_shape", [=](TensorId id) { return shapeWithUnknowns(sizes->type(id).logicalShape); })
        .where([=](TensorId id) { return (*model)[id].type().logicalShape.has_value(); });
    table.column("bytes", Heading::tr("Bytes"), Column::Bytes, [=](TensorId id) { return sizes->byteSize(id); });
    table.flag("inferred", [=](TensorId id) { return sizes->isInferred(id); });
    table.words("scale", Heading::tr("Scale"), [=](TensorId id) { return oneOrAll(quantization(id).scales); })
        .where(hasScales)
        .shown(Medium::Text,
               [=](TensorId id) { return hasScales(id) ? oneOrAll(quantization(id).scales).text(24) : QString(); });
    table
        .words("zero_point", Heading::tr("Zero point"),
               [=](TensorId id) { return oneOrAll(quantization(id).zeroPoints); })
        .where(hasScales)
        .shown(Medium::Text,
               [=](TensorId id) { return hasScales(id) ? oneOrAll(quantization(id).zeroPoints).text(12) : QString(); });
    return table.standsFor(std::identity()).take();
}

Listing tensorsListing(const ModelPtr& model, const InferencePtr& sizes, GraphId graph)
{
    std::vector<TensorId> tensors;
    for (std::uint32_t index = 0; index < model->tensors.size(); ++index) {
        const GraphId own = model->tensors[index].graph();
        if (own != GraphId::None && !(*model)[own].overview && (graph == GraphId::None || graph == own))
            tensors.push_back(TensorId{index});
    }
    Listing listing;
    listing.addRows("tensors", tensorsReport(model, sizes, std::move(tensors)));
    addAssumed(listing, *sizes);
    return listing;
}

} // namespace tomo
