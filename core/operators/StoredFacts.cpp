#include "core/operators/StoredFacts.h"

#include "core/tensor/Elements.h"
#include "core/tensor/TensorValues.h"

namespace tomo::ops {
namespace {

Fact factOfType(const TensorType& type)
{
    const std::optional<Shape>& shape = logicalShapeOf(type);
    return {type.element, shape && shape->size() <= maxRank ? std::optional(dimsOf(*shape)) : std::nullopt};
}

} // namespace

StoredFacts::StoredFacts(const Model& model, const InferenceOptions& options, FactPool& pool)
    : m_model(model)
    , m_options(options)
    , m_vocabulary(Vocabulary::of(model))
    , m_pool(pool)
    , m_sizes(options.assumptions.dimensions)
    , m_assumed(options.assumptions.texts())
{
    // The shape of one input also settles its named dimensions in the others.
    const std::vector<ModelInput> inputs = modelInputs(model);
    for (const ModelInput& input : inputs) {
        const auto assumed = options.assumptions.inputs.find(input.name);
        if (assumed == options.assumptions.inputs.end() || std::ssize(assumed->second) != input.dimensionNames.size())
            continue;
        for (qsizetype axis = 0; axis < input.dimensionNames.size(); ++axis) {
            if (!input.dimensionNames[axis].isEmpty() && assumed->second[axis] >= 0)
                m_sizes.emplace(input.dimensionNames[axis], assumed->second[axis]);
        }
    }
    for (const ModelInput& input : inputs)
        m_inputs[input.tensor] = pool.add(inputFact(input));
    m_assumed.removeDuplicates();
    m_open.removeDuplicates();
}

Fact StoredFacts::inputFact(const ModelInput& input)
{
    const auto replaced = m_options.inputTypes.find(input.tensor);
    Fact fact = factOfType(replaced == m_options.inputTypes.end() ? m_model[input.tensor].type() : replaced->second);
    if (const auto assumed = m_options.assumptions.inputs.find(input.name);
        assumed != m_options.assumptions.inputs.end())
        fact.shape = dimsOf(assumed->second);
    if (!fact.shape || fact.isComplete())
        return fact;
    const bool isAsStored = std::ssize(*fact.shape) == input.dimensionNames.size();
    const WeightId fallback = m_model[input.tensor].weight();
    const Shape usual = !m_options.closesInputs
        ? Shape()
        : (fallback != WeightId::None ? std::nullopt : m_vocabulary.usualShape(m_model, input.tensor))
              .value_or(Shape());
    const QStringList ownNames = m_vocabulary.dimensionNames(m_model, input.tensor);
    bool usesStored = false;
    for (qsizetype axis = 0; axis < std::ssize(*fact.shape); ++axis) {
        Dim& size = (*fact.shape)[axis];
        if (size.isKnown())
            continue;
        const QString name = isAsStored ? input.dimensionNames[axis] : QString();
        const bool isBatch = isAsStored && input.isBatch[axis];
        if (m_sizes.contains(name)) {
            size = m_sizes[name];
        } else if (usual.size() == fact.shape->size() && usual[axis] >= 0 && !(isBatch && usual[axis] == 1)) {
            size = usual[axis];
            usesStored = true;
        } else if (m_options.closesInputs && isBatch) {
            size = m_sizes[name] = 1;
            m_assumed.append(name + "=1");
        } else {
            m_open.append(name.isEmpty() ? input.name : name);
            // Two inputs' batches are one only if the file says so.
            size = m_pool.symbols().named(ownNames.value(axis));
        }
    }
    if (usesStored)
        m_assumed.append(input.name + '=' + fact.shapeText().replace(u'×', ','));
    return fact;
}

Dim StoredFacts::dimensionNamed(const QString& name)
{
    const auto assumed = m_sizes.find(name);
    return assumed != m_sizes.end() ? Dim(assumed->second) : m_pool.symbols().named(name);
}

StoredFacts::Plain StoredFacts::plainOf(const TensorType& type)
{
    if (const auto known = m_byType.constFind(&type); known != m_byType.cend())
        return *known;
    const FactPool::Id fact = m_pool.add(factOfType(type));
    return m_byType[&type] = {fact, m_pool[fact].shape && !m_pool[fact].isComplete()};
}

FactPool::Id StoredFacts::of(TensorId tensor)
{
    const auto [plain, isOpen] = plainOf(m_model[tensor].type());
    if (!isOpen)
        return plain;
    const QStringList names = m_vocabulary.dimensionNames(m_model, tensor);
    if (names.size() != std::ssize(*m_pool[plain].shape))
        return plain;
    Fact fact = m_pool[plain];
    for (qsizetype axis = 0; axis < names.size(); ++axis) {
        if (!names[axis].isEmpty() && !(*fact.shape)[axis].isKnown())
            (*fact.shape)[axis] = dimensionNamed(names[axis]);
    }
    return m_pool.add(std::move(fact));
}

std::optional<Dims> StoredFacts::values(TensorId tensor, std::size_t maxCount) const
{
    const WeightId weight = m_model[tensor].weight();
    if (weight == WeightId::None || m_model[tensor].isState() || m_inputs.contains(tensor))
        return std::nullopt;
    const TensorType& type = m_model[weight].type();
    const auto count = type.shape ? elementCount(*type.shape) : std::nullopt;
    // The stored codes of a quantized weight are not what operators compute with.
    if (!count || *count > maxCount || isComplex(type.element)
        || (m_model[tensor].quantization() && bitsOf(type.element) < 32))
        return std::nullopt;
    const auto stored = TensorValues::of(m_model, weight);
    if (!stored || !stored->isNumeric() || static_cast<std::uint64_t>(stored->count()) != *count)
        return std::nullopt;
    std::vector<double> numbers(*count);
    stored->read(0, numbers);
    return Dims(numbers.begin(), numbers.end());
}

} // namespace tomo::ops
