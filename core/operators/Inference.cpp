#include "core/operators/Inference.h"

#include "core/operators/Walk.h"

namespace tomo {
namespace {

template <bool closesInputs>
struct DefaultInference {
    InferencePtr inference;
};

template <bool closesInputs>
InferencePtr inferOnce(const Model& model, const Assumptions& assumptions, Progress& progress)
{
    if (!assumptions.isEmpty())
        return infer(model, {assumptions, closesInputs}, progress);
    using Cached = DefaultInference<closesInputs>;
    const auto cached = model.cached<Cached>([&] {
        InferencePtr inference = infer(model, {.closesInputs = closesInputs}, progress);
        return inference ? std::make_shared<const Cached>(Cached{std::move(inference)}) : nullptr;
    });
    return cached ? cached->inference : nullptr;
}

} // namespace

Inference::Inference(const Model& model)
    : m_model(model)
    , m_facts(model.tensors.size())
    , m_macs(model.nodes.size())
    , m_isCounted(model.nodes.size(), true)
{
}

bool Inference::isInferred(TensorId tensor) const
{
    const TensorType& stored = m_model[tensor].type();
    const ops::Fact& known = fact(tensor);
    if (!stored.otherElement.isEmpty() && !stored.shape)
        return false;
    if (known.element != stored.element && known.element != ElementType::Unknown)
        return true;
    const std::optional<Shape>& shape = logicalShapeOf(stored);
    if (!known.shape || !shape)
        return known.shape.has_value() != shape.has_value() && (known.shape || shape->size() <= ops::maxRank);
    return !std::ranges::equal(*known.shape, *shape, [](ops::Dim dim, std::int64_t size) {
        return dim.integer() == std::max<std::int64_t>(size, -1);
    });
}

TensorType Inference::type(TensorId tensor) const
{
    TensorType type = m_model[tensor].type();
    if (!isInferred(tensor))
        return type;
    const ops::Fact& known = fact(tensor);
    if (known.element != ElementType::Unknown)
        type.element = known.element;
    (type.logicalShape ? type.logicalShape : type.shape) =
        known.shape ? std::optional(ops::sizesOf(*known.shape)) : std::nullopt;
    return type;
}

QString Inference::text(TensorId tensor) const
{
    const TensorType& stored = m_model[tensor].type();
    const ops::Fact& known = fact(tensor);
    if (!known.shape || stored.logicalShape || known.isComplete())
        return isInferred(tensor) ? type(tensor).text() : stored.text();
    const QString element = TensorType{.element = known.element, .otherElement = stored.otherElement}.text();
    return known.shapeText() + (known.element == ElementType::Unknown ? QString() : ' ' + element);
}

std::optional<std::uint64_t> Inference::byteSize(TensorId tensor) const
{
    return isInferred(tensor) ? type(tensor).byteSize() : m_model[tensor].type().byteSize();
}

std::optional<std::uint64_t> Inference::macs(NodeId node) const
{
    const std::uint64_t count = m_macs[indexOf(node)];
    return count == unknownMacs ? std::nullopt : std::optional(count);
}

QString Inference::note() const
{
    constexpr qsizetype maxNamesInNote = 8;
    const auto some = [](const QStringList& all, const char* separator) {
        return (all.size() > maxNamesInNote ? all.mid(0, maxNamesInNote) << "…" : all).join(separator);
    };
    QStringList sentences;
    if (!m_assumed.isEmpty())
        sentences << Text::tr("The figures assume %1.").arg(some(m_assumed, "; "));
    if (!m_open.isEmpty())
        sentences << Text::tr("No size is assumed for %1.").arg(some(m_open, ", "));
    return sentences.join(' ');
}

InferencePtr infer(const Model& model, const InferenceOptions& options, Progress& progress)
{
    auto inference = std::make_shared<Inference>(model);
    ops::Walk(model, options, *inference, progress).run();
    return progress.isCancelled() ? nullptr : inference;
}

InferencePtr typesOf(const Model& model, const Assumptions& assumptions, Progress& progress)
{
    return inferOnce<false>(model, assumptions, progress);
}

InferencePtr sizesOf(const Model& model, const Assumptions& assumptions, Progress& progress)
{
    const bool isOpen =
        std::ranges::any_of(modelInputs(model), [](const ModelInput& input) { return !input.isBatch.empty(); });
    return isOpen ? inferOnce<true>(model, assumptions, progress) : typesOf(model, assumptions, progress);
}

const std::optional<Shape>& logicalShapeOf(const TensorType& type)
{
    return type.logicalShape ? type.logicalShape : type.shape;
}

} // namespace tomo
