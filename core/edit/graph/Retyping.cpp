#include "core/edit/graph/Retyping.h"

#include "core/edit/graph/Draft.h"
#include "core/edit/graph/Misfits.h"
#include "core/edit/graph/Resizer.h"
#include "core/edit/graph/Spelled.h"
#include "core/operators/Walk.h"

#include <algorithm>

namespace tomo::graph {
namespace {

/// For an open size while the old sizes are worked out. It suits most images and sequences.
constexpr std::int64_t standInSize = 224;

GraphChange::Type typeIn(const Inference& inference, TensorId tensor)
{
    GraphChange::Type known{inference.type(tensor), {}};
    const ops::Dims dims = inference.fact(tensor).shape.value_or(ops::Dims());
    if (std::ranges::any_of(dims, &ops::Dim::isFormula)) {
        for (const ops::Dim dim : dims)
            known.dimensionNames << (dim.isFormula() && !dim.text().contains('?') ? dim.text() : QString());
    }
    return known;
}

/// The inputs of the unedited model, with a number for every size.
InferenceOptions closedInputs(const Model& model, const Inference& usual)
{
    InferenceOptions options;
    for (const ModelInput& input : modelInputs(model)) {
        TensorType type = usual.type(input.tensor);
        if (type.shape)
            std::ranges::replace(*type.shape, -1, standInSize);
        options.inputTypes[input.tensor] = type;
    }
    return options;
}

/// Gives the inputs their new sizes in `options`, and finds what must follow them.
class Resizing {
public:
    Resizing(Surgery& surgery, const Model& draft, const Inference& before)
        : m_surgery(surgery)
        , m_draft(draft)
        , m_before(before)
        , m_larger(draft)
    {
    }

    Result<void> prepare(Progress& progress)
    {
        const Model& model = m_surgery.model;
        const InferencePtr usual = sizesOf(model, {}, progress);
        if (!usual)
            return cancelled();
        InferenceOptions options = closedInputs(model, *usual);
        const bool isClosed = std::ranges::all_of(
            options.inputTypes, [&](const auto& each) { return usual->fact(each.first).isComplete(); });
        m_old = isClosed ? usual : infer(model, options, progress);
        if (!m_old)
            return cancelled();
        Resizer::Sizes sizes;
        for (const TensorId input : m_surgery.resized) {
            const Resized own{knownShape(model, *m_old, input).value_or(Shape()), *m_surgery.typeOf(input).shape};
            const bool hasBatch = own.from.size() > 1 && own.from.size() == own.to.size();
            const bool wasOpen =
                hasBatch && m_before.fact(input).shape && !m_before.fact(input).shape->front().isKnown();
            if (hasBatch && own.from[0] != own.to[0] && !(wasOpen && own.to[0] < 0) && sizes.oldBatch == 0)
                sizes = {own, nullptr, own.from[0], own.to[0], wasOpen};
            else if (sizes.input.from.empty())
                sizes.input = own;
        }
        if (sizes.oldBatch != 0) {
            sizes.batch = &m_batch.emplace(m_surgery, *m_old, m_larger, sizes.oldBatch);
            if (auto placed = placeBatch(sizes, options, progress); !placed)
                return placed;
        }
        resizer.emplace(m_surgery, m_before, *m_old, sizes);
        return {};
    }

    std::optional<Resizer> resizer;

private:
    Result<void> placeBatch(Resizer::Sizes sizes, InferenceOptions options, Progress& progress)
    {
        for (const TensorId input : m_surgery.resized) {
            std::optional<Shape>& shape = options.inputTypes[input].shape;
            const Shape& wanted = *m_surgery.typeOf(input).shape;
            for (std::size_t axis = 0; shape && axis < std::min(shape->size(), wanted.size()); ++axis) {
                if ((*shape)[axis] == sizes.oldBatch && wanted[axis] == sizes.newBatch) {
                    (*shape)[axis] *= BatchPlaces::factor;
                    break;
                }
            }
        }
        const bool opens = sizes.newBatch < 0;
        sizes.input.to = sizes.input.from;
        sizes.input.to[0] = sizes.newBatch = sizes.oldBatch * BatchPlaces::factor;
        Resizer trial(m_surgery, m_before, *m_old, sizes);
        ops::Walk walk(m_draft, options, m_larger, progress);
        walk.adjust = std::bind_front(&Resizer::adjust, &trial);
        walk.run();
        if (progress.isCancelled())
            return cancelled();
        // An open batch fits everything, so only this trial shows an operator that takes no other than the old one.
        for (const Problem& problem : opens ? m_larger.problems() : std::vector<Problem>()) {
            if (!problem.code.startsWith(u"stored-")
                && std::ranges::count(m_old->problems(), problem.item, &Problem::item) == 0)
                return failure(problem.message, "edit-refused");
        }
        // A first size other than 1 may be no batch at all, and a model with an open one was built for it.
        return sizes.oldBatch == 1 && !sizes.wasBatchOpen ? m_batch->check() : Result<void>();
    }

    Surgery& m_surgery;
    const Model& m_draft;
    const Inference& m_before;
    InferencePtr m_old;
    Inference m_larger;
    std::optional<BatchPlaces> m_batch;
};

Result<void> typeNewResults(Surgery& surgery, const Inference& after)
{
    const Surgery::Untyped& untyped = *surgery.untyped;
    for (const Problem& problem : after.problems()) {
        if (problem.item == Item(untyped.node))
            return failure(problem.message, "edit-refused");
    }
    const bool hasShapes = std::ranges::all_of(surgery.operandsOf(untyped.node), [&](TensorId operand) {
        return operand == TensorId::None || after.fact(operand).shape;
    });
    const std::vector<TensorId> results = surgery.resultsOf(untyped.node);
    for (std::size_t position = 0; position < results.size(); ++position) {
        GraphChange::Type known = typeIn(after, results[position]);
        ElementType& element = known.type.element;
        const ops::Role* role = surgery.bindingOf(untyped.node)->outputs.at(position, results.size());
        const bool isIndex = role && std::ranges::count(role->elementSources, std::string_view("index_type")) != 0;
        if (position == 0 && untyped.element != ElementType::Unknown) {
            if (element != ElementType::Unknown && element != untyped.element)
                return surgery.refusal(untyped.node, Text::tr("Its result can only be %1.").arg(nameOf(element)));
            element = untyped.element;
        }
        if (element == ElementType::Unknown && isIndex)
            element = surgery.limits.indexElement;
        if (hasShapes && element == ElementType::Unknown)
            return surgery.refusal(untyped.node, Text::tr("Give the type of its result as the attribute \"to\"."));
        if (hasShapes && !known.type.shape)
            return surgery.refusal(untyped.node,
                                   Text::tr("The shape of its result cannot be worked out for the new inputs."));
        surgery.change.types[results[position]] = known;
    }
    return {};
}

Result<void> inferAgain(Surgery& surgery, const Inference& before, Progress& progress)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    const Model draft = draftOf(surgery);
    Resizing resizing(surgery, draft, before);
    if (auto ready = !change.types.empty() && !surgery.untyped && surgery.limits.writesConstants
            ? resizing.prepare(progress)
            : Result<void>();
        !ready)
        return ready;
    InferenceOptions options{.ignoresStored = surgery.vocabulary.traits().isCompiled};
    for (const TensorId input : surgery.resized)
        options.inputTypes[input] = surgery.typeOf(input);
    for (const TensorId cut : surgery.cuts)
        options.inputTypes[cut] = before.type(cut);
    Inference after(draft);
    ops::Walk walk(draft, options, after, progress);
    walk.adjust = [&](NodeId node, std::span<const ops::Fact*> operands) {
        // Without the stored types, nothing would be known behind an operator that has no rule.
        for (std::size_t position = 0; options.ignoresStored && position < operands.size(); ++position) {
            const TensorId operand = draft[node].inputs()[position].tensor;
            if (operands[position] && !operands[position]->shape && before.fact(operand).isComplete())
                operands[position] = &before.fact(operand);
        }
        return resizing.resizer ? resizing.resizer->adjust(node, operands) : Attributes();
    };
    walk.run();
    if (progress.isCancelled())
        return cancelled();
    auto followed = (resizing.resizer ? resizing.resizer->refusal() : Result<void>())
                        .and_then([&] { return surgery.untyped ? typeNewResults(surgery, after) : Result<void>(); })
                        .and_then([&] { return checkFit(surgery, draft, before, after); });
    if (!followed)
        return followed;
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        const TensorId tensor{index};
        if (!after.fact(tensor).shape || areAlike(after.fact(tensor), before.fact(tensor))
            || model[tensor].weight() != WeightId::None || change.removedTensors.contains(tensor))
            continue;
        GraphChange::Type known = typeIn(after, tensor);
        if (after.fact(tensor).element == before.fact(tensor).element
            && model[tensor].type().element != ElementType::Unknown)
            known.type.element = model[tensor].type().element;
        change.types.try_emplace(tensor, known);
    }
    return resizing.resizer ? resizing.resizer->write() : Result<void>();
}

} // namespace

Result<void> retype(Surgery& surgery, Progress& progress)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    const InferencePtr before = typesOf(model, {}, progress);
    if (!before)
        return cancelled();
    const bool isRewired = !change.operands.empty() || !change.newNodes.empty();
    if (!surgery.keepsShapes
        && (isRewired || !change.types.empty() || !change.attributes.empty() || !change.constants.empty())) {
        if (auto inferred = inferAgain(surgery, *before, progress); !inferred)
            return inferred;
    }
    std::vector<TensorId> ports(surgery.cuts.begin(), surgery.cuts.end());
    std::ranges::copy_if(surgery.ports.outputs, std::back_inserter(ports),
                         [&](TensorId output) { return !isAmong(model[change.graph].outputs, output); });
    for (const TensorId port : ports) {
        if (before->isInferred(surgery.stored(port)) && before->fact(surgery.stored(port)).shape)
            change.types.try_emplace(port, typeIn(*before, surgery.stored(port)));
        else if (surgery.cuts.contains(port) && !model[port].type().shape)
            change.notes
                << Text::tr("The shape of the new input \"%1\" is not known; give it one.").arg(model.nameOf(port));
    }
    return {};
}

} // namespace tomo::graph
