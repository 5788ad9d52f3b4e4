#include "core/operators/Assumptions.h"

#include "core/operators/Vocabulary.h"

#include <QRegularExpression>

namespace tomo {
namespace {

constexpr std::int64_t largestAssumedSize = INT32_MAX;
constexpr qsizetype maxNamesListed = 12;

std::optional<Shape> sizesIn(QString text)
{
    static const QRegularExpression brackets(R"(^[\[(]|[\])]$)");
    static const QRegularExpression separator(R"(\s*[,x×]\s*|\s+)");
    Shape shape;
    text = text.trimmed().remove(brackets).trimmed();
    for (const QString& part : text.isEmpty() ? QStringList() : text.split(separator)) {
        bool isNumber = part == u"?";
        shape.push_back(isNumber ? -1 : part.toLongLong(&isNumber));
        if (!isNumber || shape.back() < -1 || shape.back() > largestAssumedSize || shape.size() > ops::maxRank)
            return std::nullopt;
    }
    return shape;
}

Result<void> checkFit(const Model& model, const ModelInput& input, const Shape& shape)
{
    const std::optional<Shape>& stored = model[input.tensor].type().shape;
    if (stored && stored->size() != shape.size()) {
        return failure(Text::tr("The input \"%1\" is %2, so it needs %3 sizes.")
                           .arg(input.name, shapeText(*stored), QString::number(stored->size())));
    }
    for (std::size_t axis = 0; stored && axis < shape.size(); ++axis) {
        if (ops::Vocabulary::of(model).traits().isCompiled && (*stored)[axis] >= 0 && (*stored)[axis] != shape[axis])
            return failure(
                Text::tr("The model is compiled for the shape %1 of \"%2\".").arg(shapeText(*stored), input.name));
    }
    return {};
}

Result<void> checkAgreement(const Assumptions& assumptions, const std::vector<ModelInput>& inputs)
{
    auto sizes = assumptions.dimensions;
    for (const ModelInput& input : inputs) {
        const auto assumed = assumptions.inputs.find(input.name);
        for (qsizetype axis = 0; assumed != assumptions.inputs.end()
             && axis < std::min(input.dimensionNames.size(), qsizetype(assumed->second.size()));
             ++axis) {
            const QString& name = input.dimensionNames[axis];
            const std::int64_t size = assumed->second[axis];
            if (!name.isEmpty() && size >= 0 && sizes.emplace(name, size).first->second != size) {
                return failure(Text::tr("The dimension \"%1\" cannot be both %2 and %3.")
                                   .arg(name, QString::number(sizes[name]), QString::number(size)));
            }
        }
    }
    return {};
}

} // namespace

Result<void> Assumptions::add(const Model& model, const QString& text)
{
    const qsizetype equals = text.lastIndexOf('=');
    const QString name = text.left(equals).trimmed();
    const auto shape = sizesIn(text.mid(equals + 1));
    if (equals < 1 || !shape)
        return failure(Text::tr("\"%1\" is no assumption. Write INPUT=1,3,224,224 or DIMENSION=4.").arg(text));
    const std::vector<ModelInput> all = modelInputs(model);
    Assumptions changed = *this;
    QStringList names;
    bool isKnown = false;
    for (const ModelInput& input : all) {
        names += input.name;
        names += input.dimensionNames;
        const NodeId node = model[input.tensor].producer();
        if (input.name == name || (node != NodeId::None && model[node].nameView() == name)) {
            if (auto fits = checkFit(model, input, *shape); !fits)
                return fits;
            changed.inputs[input.name] = *shape;
            isKnown = true;
        }
    }
    for (const ModelInput& input : isKnown ? std::vector<ModelInput>() : all) {
        for (qsizetype axis = 0; axis < input.dimensionNames.size(); ++axis) {
            // "batch" stands for the open batch, whatever the file calls it.
            if (name.isEmpty() || (input.dimensionNames[axis] != name && !(name == u"batch" && input.isBatch[axis])))
                continue;
            if (shape->size() != 1 || shape->front() < 0)
                return failure(Text::tr("The dimension \"%1\" takes one size.").arg(name));
            changed.dimensions[input.dimensionNames[axis]] = shape->front();
            isKnown = true;
        }
    }
    if (!isKnown) {
        names.removeAll(QString());
        names.removeDuplicates();
        return failure(
            Text::tr("The model has no input or open dimension \"%1\". It has: %2.")
                .arg(name, names.mid(0, maxNamesListed).join(", ") + (names.size() > maxNamesListed ? ", …" : "")));
    }
    return checkAgreement(changed, all).map([&] { *this = std::move(changed); });
}

QStringList Assumptions::texts() const
{
    QStringList all;
    for (const auto& [name, size] : dimensions)
        all.append(name + '=' + QString::number(size));
    for (const auto& [name, shape] : inputs)
        all.append(name + '=' + (shape.empty() ? QString() : shapeText(shape).replace(u'×', ',')));
    return all;
}

std::vector<GraphId> entryGraphs(const Model& model)
{
    std::vector<bool> isCalled(model.graphs.size());
    for (const Node& node : model.graphs.size() > 1 ? model.nodes : std::span<const Node>()) {
        for (const GraphId graph : node.subgraphs())
            isCalled[indexOf(graph)] = isCalled[indexOf(graph)] || !model[node.graph()].overview;
    }
    std::vector<GraphId> graphs;
    for (std::uint32_t index = 0; index < model.graphs.size(); ++index) {
        if ((index == 0 || !isCalled[index]) && !model.graphs[index].overview)
            graphs.push_back(GraphId{index});
    }
    return graphs;
}

std::vector<ModelInput> modelInputs(const Model& model)
{
    static const QRegularExpression batch("batch", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression length("seq|len|time|frame|sample|token|step",
                                           QRegularExpression::CaseInsensitiveOption);
    std::vector<ModelInput> inputs;
    for (const GraphId graph : entryGraphs(model)) {
        for (const TensorId tensor : model[graph].inputs) {
            if (tensor == TensorId::None)
                continue;
            ModelInput& input = inputs.emplace_back(ModelInput{tensor, model.nameOf(tensor)});
            const Shape shape = model[tensor].type().shape.value_or(Shape());
            if (elementCount(shape) || shape.size() > ops::maxRank)
                continue;
            input.dimensionNames = ops::Vocabulary::of(model).dimensionNames(model, tensor);
            input.dimensionNames.resize(std::ssize(shape));
            const bool namesBatch = input.dimensionNames.join(' ').contains(batch);
            for (qsizetype axis = 0; axis < std::ssize(shape); ++axis) {
                QString& name = input.dimensionNames[axis];
                const bool leads = axis == 0 && shape.size() > 1 && !namesBatch && !name.contains(length)
                    && model[tensor].weight() == WeightId::None;
                input.isBatch.push_back(shape[axis] < 0 && (leads || name.contains(batch)));
                if (input.isBatch.back() && name.isEmpty())
                    name = "batch";
            }
        }
    }
    return inputs;
}

Value declaredShape(const Model& model, TensorId tensor)
{
    const std::optional<Shape>& shape = model[tensor].type().shape;
    if (!shape)
        return {};
    const QStringList names =
        elementCount(*shape) ? QStringList() : ops::Vocabulary::of(model).dimensionNames(model, tensor);
    Value::List sizes;
    for (const std::int64_t size : *shape) {
        const QString name = names.value(std::ssize(sizes));
        sizes.push_back(size >= 0 ? Value(size) : name.isEmpty() ? Value() : Value(name));
    }
    return sizes;
}

} // namespace tomo
