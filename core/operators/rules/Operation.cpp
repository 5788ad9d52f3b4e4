#include "core/operators/rules/Operation.h"

#include "core/bytes/Result.h"

#include <algorithm>

namespace tomo::ops {
namespace {

/// Real numbers matter to shapes only as a few scales.
constexpr std::size_t maxFollowedReals = 8;

bool holdsSizes(ElementType element)
{
    return element == ElementType::Int32 || element == ElementType::Int64 || element == ElementType::Bool;
}

bool appendNumbers(const Value& value, Dims& numbers)
{
    if (const auto* list = value.get<Value::List>())
        return std::ranges::all_of(*list, [&](const Value& each) { return appendNumbers(each, numbers); });
    if (const auto* map = value.get<Attributes>())
        return map->size() == 1 && appendNumbers(map->front().value, numbers);
    const auto number = value.toNumber();
    if (number)
        numbers.emplace_back(*number);
    return number.has_value();
}

} // namespace

bool advance(Shape& index, const Shape& shape)
{
    for (std::size_t axis = shape.size(); axis-- > 0; index[axis] = 0) {
        if (++index[axis] < shape[axis])
            return true;
    }
    return false;
}

Operation::Operation(const Binding& binding, Site& site, std::span<const Fact* const> operands,
                     std::vector<Fact>& results)
    : m_binding(binding)
    , m_site(site)
    , m_operands(operands)
    , m_results(results)
{
}

void Operation::infer()
{
    if (m_binding.isGuess || !kind().rule)
        return;
    setElements();
    for (const Role& role : m_binding.inputs.all()) {
        if (!role.isOptional && !isGiven(role.name))
            return refuse("missing-operand", Text::tr("The operand %1 is missing.").arg(textOf(role.name)));
    }
    kind().rule(*this);
    for (Fact& result : m_results) {
        if (m_violation || m_isUndecided || (result.shape && result.shape->size() > maxRank)) {
            result = {result.element};
        } else if (result.shape) {
            // Larger numbers are not exact.
            std::ranges::replace_if(
                *result.shape, [](Dim dim) { return dim.isNegative() || dim.number() > 9e15; }, Dim());
        }
        if (result.values.size() > maxFollowedValues || std::ranges::all_of(result.values, &Dim::isUnknown)
            || !result.count().is(static_cast<double>(result.values.size())))
            result.values.clear();
    }
    m_isUndecided = false;
}

bool Operation::expectResults(Dim count)
{
    if (!m_site.packsResults())
        return !count.differsFrom(m_results.size());
    m_isUndecided = m_isUndecided || !(count.number() >= 1 && count.number() < maxListLength);
    m_results.resize(m_isUndecided ? 1 : count.integer());
    setElements();
    return true;
}

void Operation::setElements()
{
    const Role* last = nullptr;
    for (std::size_t position = 0; position < m_results.size(); ++position) {
        const Role* role = m_binding.outputs.at(position, std::max(m_results.size(), m_binding.outputs.all().size()));
        m_results[position].element = role && role == last ? m_results[position - 1].element : elementOf(role);
        last = role;
    }
}

ElementType Operation::elementOf(const Role* role)
{
    if (!role)
        return ElementType::Unknown;
    if (role->elementSources.empty()) {
        const std::size_t position = positionOf("input").value_or(0);
        const Fact* first = position < m_operands.size() ? m_operands[position] : nullptr;
        return !first ? ElementType::Unknown : first->parts.empty() ? first->element : first->parts[0].element;
    }
    for (const Name source : role->elementSources) {
        if (has(source))
            return in(source).element;
        if (const ElementType named = elementNamed(textOf(source)); named != ElementType::Unknown)
            return named;
        if (const Value value = attribute(source); !value.isNull())
            return m_site.element(value);
    }
    return ElementType::Unknown;
}

std::optional<std::size_t> Operation::positionOf(Name role) const
{
    const auto [first, count] = m_binding.inputs.find(role, m_operands.size());
    return count > 0 && m_operands[first] && m_operands[first]->form != Fact::Form::Absent ? std::optional(first)
                                                                                           : std::nullopt;
}

const Fact& Operation::in(Name role) const
{
    static const Fact nothing;
    const auto position = positionOf(role);
    return position ? *m_operands[*position] : nothing;
}

const Dims* Operation::shape(Name role, std::size_t lowestRank, std::size_t highestRank)
{
    const std::optional<Dims>& dims = in(role).shape;
    if (dims && (dims->size() < lowestRank || dims->size() > highestRank)) {
        refuse("operand-mismatch", Text::tr("%1 has the wrong number of dimensions.").arg(describe(role)));
        return nullptr;
    }
    return dims ? &*dims : nullptr;
}

Fact Operation::valued(Name role)
{
    const auto position = positionOf(role);
    return position ? valuedAt(*position) : Fact();
}

Fact Operation::valuedAt(std::size_t position)
{
    Fact fact = m_operands[position] ? *m_operands[position] : Fact{.form = Fact::Form::Absent};
    if (fact.values.empty())
        fact.values =
            m_site.constant(position, holdsSizes(fact.element) ? maxFollowedValues : maxFollowedReals).value_or(Dims());
    return fact;
}

std::vector<Fact> Operation::all(Name role)
{
    const auto [first, count] = m_binding.inputs.find(role, m_operands.size());
    if (count == 1 && in(role).form == Fact::Form::Tuple)
        return in(role).parts;
    std::vector<Fact> facts;
    for (std::size_t position = first; position < first + count; ++position) {
        if (m_operands[position])
            facts.push_back(valuedAt(position));
    }
    return facts;
}

std::optional<Dims> Operation::valuesAt(std::size_t position)
{
    const Fact& fact = *m_operands[position];
    if (!fact.values.empty())
        return fact.values;
    if (fact.form == Fact::Form::Tuple) {
        Dims values;
        for (const Fact& part : fact.parts) {
            if (!part.count().isKnown() || part.count().number() > maxFollowedValues)
                return std::nullopt;
            const Dims more = part.values.empty() ? Dims(part.count().integer()) : part.values;
            values.insert(values.end(), more.begin(), more.end());
        }
        return values;
    }
    if (auto stored = m_site.constant(position, maxListLength))
        return stored;
    const Dim count = fact.count();
    return count.isKnown() && count.number() <= maxListLength ? std::optional(Dims(count.integer())) : std::nullopt;
}

Value Operation::attribute(Name name)
{
    return m_binding.value(name, [this]() -> const Attributes& { return m_site.attributes(); });
}

bool Operation::isGiven(Name name)
{
    return has(name) || !attribute(name).isNull();
}

std::optional<Dims> Operation::list(Name name)
{
    if (const auto position = positionOf(name))
        return valuesAt(*position);
    Dims numbers;
    return appendNumbers(attribute(name), numbers) ? std::optional(std::move(numbers)) : std::nullopt;
}

Shape Operation::integers(Name name, Shape fallback)
{
    const auto numbers = list(name);
    if (numbers && std::ranges::all_of(*numbers, &Dim::isKnown))
        return numbers->empty() ? fallback : sizesOf(*numbers);
    m_isUndecided = m_isUndecided || numbers || isGiven(name);
    return fallback;
}

std::int64_t Operation::integer(Name name, std::int64_t fallback)
{
    const Shape numbers = integers(name);
    return numbers.empty() ? fallback : numbers[0];
}

Dim Operation::number(Name name, Dim fallback)
{
    const auto numbers = list(name);
    return numbers && !numbers->empty() ? numbers->front() : isGiven(name) ? Dim() : fallback;
}

QString Operation::word(Name name)
{
    return m_binding.word(name, has(name) ? Value(integer(name, 0)) : attribute(name));
}

std::optional<std::size_t> Operation::axisAt(Name name, std::int64_t axis, std::size_t rank)
{
    const auto count = static_cast<std::int64_t>(rank);
    if (axis >= -count && axis < count)
        return axis < 0 ? axis + count : axis;
    impossible(name);
    return std::nullopt;
}

std::optional<std::size_t> Operation::axis(Name name, std::int64_t fallback, std::size_t rank)
{
    return axisAt(name, integer(name, fallback), rank);
}

std::optional<std::vector<bool>> Operation::axes(Name name, std::size_t rank)
{
    std::vector<bool> named(rank);
    for (const std::int64_t each : integers(name)) {
        const auto axis = axisAt(name, each, rank);
        if (!axis)
            return std::nullopt;
        named[*axis] = true;
    }
    return named;
}

QString Operation::layout(Name role, Name attribute)
{
    const auto position = positionOf(role);
    const QString stated = m_site.layout(position.has_value(), position.value_or(0));
    return stated.isEmpty() ? word(attribute).toUpper() : stated;
}

GraphId Operation::graph(Name name, std::size_t position)
{
    for (const QString& stored : m_binding.storedNames(name)) {
        const Attribute* found = findAttribute(m_site.attributes(), stored);
        if (const auto* linked = found ? std::get_if<GraphId>(&found->link) : nullptr)
            return *linked;
    }
    const std::vector<GraphId> graphs = m_site.graphs();
    return position < graphs.size() ? graphs[position] : GraphId::None;
}

Fact& Operation::out(std::size_t position)
{
    return position < m_results.size() ? m_results[position] : m_spare;
}

void Operation::carry(Name role, const std::function<void(Shape&)>& source, std::size_t position)
{
    Fact& result = out(position);
    const Dim count = result.count();
    if (!count.isKnown() || count.number() < 1 || count.number() > maxFollowedValues)
        return;
    const Fact from = valued(role);
    if (from.values.empty() || !from.shape)
        return;
    const Shape shape = sizesOf(*result.shape);
    Shape index(shape.size());
    do {
        Shape place = index;
        source(place);
        Dim flat = place.size() == from.shape->size() ? Dim(0) : Dim();
        for (std::size_t axis = 0; axis < place.size() && flat.isKnown(); ++axis) {
            const Dim size = (*from.shape)[axis];
            flat = place[axis] >= 0 && place[axis] < size.integer() ? flat * size + place[axis] : Dim();
        }
        result.values.push_back(flat.isKnown() ? from.values[flat.integer()] : Dim());
    } while (advance(index, shape));
}

QString Operation::describe(Name name)
{
    const auto position = positionOf(name);
    if (!position) {
        QStringList stored = m_binding.storedNames(name);
        stored.removeIf([&](const QString& each) { return !findAttribute(m_site.attributes(), each); });
        const Value value = attribute(name);
        return (stored.isEmpty() ? textOf(name) : stored.join(", ")) + (value.isNull() ? "" : " = " + value.text(60));
    }
    const auto attributes = wordsOf(kind().attributes);
    const auto values = std::ranges::find(attributes, name) != attributes.end() ? valuesAt(*position) : std::nullopt;
    if (!values || values->size() > maxFollowedValues)
        return textOf(name) + " (" + in(name).shapeText() + ')';
    QStringList texts;
    for (const Dim value : *values)
        texts.append(value.text());
    return textOf(name) + " = [" + texts.join(", ") + ']';
}

Dim Operation::agree(Dim first, Dim second, Name firstRole, Name secondRole)
{
    if (first.differsFrom(second))
        mismatch(firstRole, secondRole);
    return second.isKnown() || first.isUnknown() ? second : first;
}

void Operation::sameElement(Name firstRole, Name secondRole)
{
    const ElementType first = in(firstRole).element;
    const ElementType second = in(secondRole).element;
    if (first != second && first != ElementType::Unknown && second != ElementType::Unknown)
        mismatch(firstRole, in(firstRole), secondRole, in(secondRole));
}

void Operation::mismatch(Name firstRole, Name secondRole)
{
    refuse("operand-mismatch", Text::tr("%1 does not fit %2.").arg(describe(firstRole), describe(secondRole)));
}

void Operation::mismatch(Name firstRole, const Fact& first, Name secondRole, const Fact& second)
{
    const auto text = [](Name role, const Fact& fact) {
        return textOf(role) + " (" + fact.shapeText() + ' ' + shortNameOf(fact.element) + ')';
    };
    refuse("operand-mismatch", Text::tr("%1 does not fit %2.").arg(text(firstRole, first), text(secondRole, second)));
}

void Operation::impossible(Name name)
{
    refuse("impossible-attribute", Text::tr("%1 is not possible here.").arg(describe(name)));
}

void Operation::unsupported(Name role)
{
    refuse("element-type",
           Text::tr("The operand %1 cannot be of type %2.").arg(textOf(role), nameOf(in(role).element)));
}

void Operation::refuse(const char* code, const QString& reason)
{
    if (!m_violation && !m_isUndecided)
        m_violation = Violation{code, reason};
}

} // namespace tomo::ops
