// Inserting and replacing operators.

#include "core/edit/graph/Constants.h"
#include "core/edit/graph/Operations.h"
#include "core/tensor/Elements.h"

#include <algorithm>
#include <deque>

namespace tomo::graph {
namespace {

/// The operands that say where and how many, and hold no data.
bool isIndexRole(std::string_view role)
{
    return isOneOf(role,
                   "axis axes shape output_shape size sizes begin end steps permutation pad_pairs pads crops "
                   "block repeats indices ids k depth lengths segment_ids segments");
}

/// An operator that is being put together.
class NewOperator {
public:
    NewOperator(Surgery& surgery, const QString& type, const QString& name, TensorId replaced)
        : m_surgery(surgery)
        , m_binding(*surgery.vocabulary.find(type))
        , m_node{name, type}
        , m_untyped{.replaced = replaced}
    {
    }

    const ops::Binding& binding() const { return m_binding; }

    Result<void> read(const std::vector<edits::Operand>& operands)
    {
        if (!roleAt(operands.size() - 1, operands.size()))
            return refusal(Text::tr("It has too many inputs. It takes: %1.").arg(roleNames()));
        for (const edits::Operand& operand : operands)
            m_node.inputs.push_back(operand.tensor);
        for (std::size_t position = 0; position < operands.size(); ++position) {
            if (!operands[position].constant)
                continue;
            const auto constant = addConstant(*operands[position].constant, roleAt(position, operands.size())->name);
            if (!constant)
                return failure(constant.error());
            m_node.inputs[position] = *constant;
        }
        for (const ops::Role& role : m_binding.inputs.all()) {
            const auto [first, count] = m_binding.inputs.find(role.name, operands.size());
            for (std::size_t position = first; position < first + count; ++position) {
                if (m_node.inputs[position] == TensorId::None
                    && (!role.isOptional || role.isRepeated || !m_surgery.limits.leavesOperandsOut))
                    return refusal(Text::tr("Input %1 cannot be left out.").arg(position));
            }
        }
        return {};
    }

    Result<void> takeAttributes(Attributes given)
    {
        const auto take = [&](const QString& name) {
            const Attribute* found = m_surgery.limits.writesQuantization ? findAttribute(given, name) : nullptr;
            Value value = found ? found->value : Value();
            if (found)
                std::erase_if(given, [&](const Attribute& each) { return each.name == name; });
            return value;
        };
        const Value scale = take("scale");
        const Value zeroPoint = take("zero_point");
        if (!scale.isNull() || !zeroPoint.isNull()) {
            if (!(scale.toNumber() > 1e-37 && scale.toNumber() < 1e37)
                || !(zeroPoint.isNull() || zeroPoint.toInteger()))
                return refusal(Text::tr("A scale is a positive number, and a zero point is a whole one."));
            m_untyped.quantization = {{static_cast<float>(*scale.toNumber())}, {zeroPoint.toInteger().value_or(0)}};
        }
        const QStringList parts = m_binding.storedNames("parts");
        if (m_binding.kind->name == "stack" && parts != QStringList("parts") && !findAttribute(given, parts[0]))
            given.push_back({parts[0], m_node.inputs.size()});
        const auto& complete = m_surgery.limits.attributesFor;
        const Result<Attributes> all = complete ? complete(m_node.type, given) : given;
        if (!all)
            return refusal(all.error().message);
        m_node.attributes = *all;
        if (const Attribute* to = m_surgery.limits.writesQuantization ? findAttribute(*all, u"to") : nullptr) {
            m_untyped.element = m_surgery.vocabulary.element(to->value);
            if (m_untyped.element == ElementType::Unknown)
                return refusal(Text::tr("\"%1\" is not an element type.").arg(to->value.text()));
        }
        return {};
    }

    /// `results` are the first of its results; more are added where the operator has more.
    Result<void> add(std::vector<TensorId> results, NodeId next)
    {
        const auto count = resultCount();
        if (!count)
            return failure(count.error());
        results.resize(std::min(results.size(), *count));
        while (results.size() < *count) {
            const QString name = m_surgery.freeName(m_node.name + '_' + QString::number(results.size()));
            results.push_back(m_surgery.addTensor(name, m_untyped.replaced));
            // Some runtimes fail on a result that nothing reads.
            if (m_surgery.isEntry()) {
                m_surgery.ports.outputs.push_back(results.back());
                m_surgery.change.notes << Text::tr("\"%1\" is a new output.").arg(name);
            }
        }
        m_node.outputs = results;
        m_untyped.node = m_surgery.addNode(m_node, next);
        if (m_surgery.limits.addsAnyOperator)
            m_surgery.untyped = m_untyped;
        m_surgery.keepsShapes = !m_surgery.untyped;
        return orderOperandsOf(m_surgery, m_untyped.node);
    }

private:
    const ops::Role* roleAt(std::size_t position, std::size_t count) const
    {
        return m_binding.inputs.at(position, count);
    }

    QString roleNames() const
    {
        QStringList names;
        for (const ops::Role& role : m_binding.inputs.all())
            names << ops::textOf(role.name);
        return names.join(", ");
    }

    Failure refusal(const QString& reason) const
    {
        return failure(QStringLiteral("%1 \"%2\": %3").arg(m_node.type, m_node.name, reason), "edit-refused");
    }

    /// The operand whose type the constants beside it take.
    TensorId dataOperand() const
    {
        for (std::size_t position = 0; position < m_node.inputs.size(); ++position) {
            const std::string_view role = roleAt(position, m_node.inputs.size())->name;
            if (m_surgery.model.has(m_node.inputs[position]) && !isIndexRole(role) && !isOneOf(role, "condition mask"))
                return m_node.inputs[position];
        }
        return TensorId::None;
    }

    ElementType elementFor(const Constant& constant, std::string_view role) const
    {
        using enum ElementType;
        const TensorId data = dataOperand();
        const ElementType beside = data == TensorId::None ? Unknown : m_surgery.typeOf(data).element;
        if (isIndexRole(role) || m_binding.kind->name == "triangle")
            return m_surgery.limits.indexElement;
        if (isOneOf(role, "condition mask"))
            return Bool;
        if (isOneOf(role, "scales roi") || (role == "scale" && isInteger(beside)))
            return Float32;
        if (beside == Unknown || (role == "zero_point" && bitsOf(constant.element) < 64))
            return constant.element == Float64 ? Float32
                : constant.element == Int64    ? m_surgery.limits.indexElement
                                               : constant.element;
        if (!m_surgery.limits.writesQuantization || !m_surgery.quantizationOf(data))
            return beside;
        if (role == "bias")
            return beside == Int16 ? Int64 : Int32;
        return beside == Int16 && isOneOf(role, "filter weights") ? Int8 : beside;
    }

    Quantization scalesFor(ElementType element, const Shape& shape, std::span<const double> values,
                           std::string_view role) const
    {
        const Quantization* beside = m_surgery.quantizationOf(dataOperand());
        if (!beside || isIndexRole(role) || element == ElementType::Bool || !isInteger(element))
            return {};
        if (m_surgery.vocabulary.requiredQuantization(*m_binding.kind, element, beside) == *beside)
            return *beside;
        const bool isSymmetric =
            bitsOf(element) > 8 || (element == ElementType::Int8 && isOneOf(role, "filter weights"));
        const qsizetype axis = m_binding.fixed("filter_layout").text().indexOf('O');
        const bool isPerAxis = isSymmetric && role == "filter" && axis >= 0 && axis < std::ssize(shape);
        return fittedScales(element, shape, values, isSymmetric, isPerAxis ? std::optional<int>(axis) : std::nullopt);
    }

    Result<TensorId> addConstant(const Constant& constant, std::string_view role)
    {
        if (const auto sound = checkConstant(constant); !sound)
            return refusal(sound.error().message);
        const ElementType element = elementFor(constant, role);
        const std::vector<double> values = realValuesOf(constant);
        const Quantization scales =
            m_surgery.limits.writesQuantization ? scalesFor(element, constant.shape, values, role) : Quantization();
        const Encoded codes = encoded(element, constant.shape, values, scales.scales.empty() ? nullptr : &scales);
        const bool isFitted =
            !scales.scales.empty() && !areSameScales(&scales, m_surgery.quantizationOf(dataOperand()));
        if (!isPlainNumber(element) || (codes.clipped > 0 && !isFitted))
            return refusal(Text::tr("The type %1 cannot hold these values.").arg(nameOf(element)));
        const TensorId tensor = m_surgery.addTensor(m_surgery.freeName(m_node.name + '_' + ops::textOf(role)),
                                                    m_untyped.replaced, codes.data);
        m_surgery.change.types[tensor] = {{.element = element, .shape = constant.shape}, {}};
        if (m_surgery.limits.writesQuantization)
            m_surgery.change.quantizations[tensor] = scales;
        return tensor;
    }

    Result<std::size_t> resultCount() const
    {
        const std::vector<ops::Role>& roles = m_binding.outputs.all();
        // Further results after one that is called "output" are for training, or optional.
        if (!roles[0].isRepeated)
            return roles[0].name == "output" ? 1 : roles.size();
        auto count = m_binding.value("parts", [&]() -> const Attributes& { return m_node.attributes; }).toInteger();
        const auto [sizes, isGiven] = m_binding.inputs.find("sizes", m_node.inputs.size());
        if (!count && isGiven && m_node.inputs[sizes] != TensorId::None)
            count = elementCount(m_surgery.typeOf(m_node.inputs[sizes]).shape.value_or(Shape{-1}));
        if (!(count >= 1 && count <= std::int64_t{ops::maxListLength}))
            return refusal(
                Text::tr("Give the number of its results as %1.").arg(m_binding.storedNames("parts").value(0)));
        return *count;
    }

    Surgery& m_surgery;
    const ops::Binding& m_binding;
    GraphChange::NewNode m_node;
    Surgery::Untyped m_untyped;
};

/// The operands of the old node that the new one has roles for. Plain data goes by its position.
std::vector<edits::Operand> inheritedOperands(const Surgery& surgery, NodeId old, const ops::Binding& binding)
{
    const auto isData = [](std::string_view role) { return isOneOf(role, "input x y"); };
    const std::vector<TensorId> all = surgery.operandsOf(old);
    std::deque<TensorId> data;
    for (std::size_t position = 0; position < all.size(); ++position) {
        const ops::Binding* former = surgery.bindingOf(old);
        const ops::Role* role = former ? former->inputs.at(position, all.size()) : nullptr;
        if (!former || (role && isData(role->name)))
            data.push_back(all[position]);
    }
    std::vector<edits::Operand> operands;
    for (const ops::Role& role : binding.inputs.all()) {
        const auto position = surgery.positionOf(old, role.name);
        if (!isData(role.name))
            operands.push_back({position ? all[*position] : TensorId::None});
        for (bool wants = isData(role.name); wants && !data.empty(); wants = role.isRepeated) {
            operands.push_back({data.front()});
            data.pop_front();
        }
    }
    while (!operands.empty() && operands.back().tensor == TensorId::None)
        operands.pop_back();
    return operands;
}

/// `given`, and of the old node's attributes those that mean the same to the new one.
Attributes inheritedAttributes(const Surgery& surgery, const edits::ReplaceNode& edit, const ops::Binding& binding)
{
    const ops::Binding* former = surgery.bindingOf(edit.node);
    QStringList shared;
    for (const std::string_view name : ops::wordsOf(binding.kind->attributes)) {
        if (former && isOneOf(name, former->kind->attributes))
            shared += binding.storedNames(name);
    }
    Attributes all = edit.attributes;
    for (const Attribute& old : surgery.model.attributes(edit.node)) {
        if ((former == &binding || shared.contains(old.name)) && !old.internal && !old.isDefault
            && !findAttribute(all, old.name))
            all.push_back({old.name, old.value});
    }
    return all;
}

Result<void> chooseScales(Surgery& surgery, TensorId result, bool isFirst)
{
    const Surgery::Untyped& untyped = *surgery.untyped;
    const ops::Kind& kind = *surgery.bindingOf(untyped.node)->kind;
    const ElementType element = surgery.typeOf(result).element;
    const std::vector<TensorId> operands = surgery.operandsOf(untyped.node);
    const auto coded = std::ranges::find_if(operands, [&](TensorId operand) {
        return surgery.quantizationOf(operand) && surgery.typeOf(operand).element == element;
    });
    const Quantization* input = coded == operands.end() ? nullptr : surgery.quantizationOf(*coded);
    const std::optional<Quantization> chosen = isFirst ? untyped.quantization : std::nullopt;
    auto scales = input ? surgery.vocabulary.requiredQuantization(kind, element, input) : std::nullopt;
    const bool needsScale = kind.name == "quantize" || (input && kind.name != "cast");
    if (chosen && (!needsScale || (scales && !areSameScales(&*scales, &*chosen))))
        return surgery.refusal(untyped.node, Text::tr("The scale of its result cannot be chosen."));
    if (chosen) {
        const auto [lowest, highest] = bitsOf(element) > 8 ? std::pair(0.0, 0.0) : rangeOf(element);
        if (const auto zero = static_cast<double>(chosen->zeroPoints[0]); zero < lowest || zero > highest)
            return surgery.refusal(untyped.node,
                                   Text::tr("The zero point of \"%1\" must be from %2 to %3.")
                                       .arg(surgery.nameOf(result), QString::number(lowest), QString::number(highest)));
        scales = chosen;
    }
    if (needsScale && !scales) {
        const Tensor& replaced = surgery.model[untyped.replaced];
        const bool fits = replaced.quantization() && replaced.type().element == element;
        if (!fits && !input)
            return surgery.refusal(untyped.node, Text::tr("Give its result a scale and a zero_point."));
        scales = fits ? *replaced.quantization() : *input;
        surgery.note(untyped.node,
                     Text::tr("Its result has the scale of \"%1\", and values beyond that range are clipped. Give it a "
                              "scale and a zero_point for another range.")
                         .arg(surgery.nameOf(fits ? untyped.replaced : *coded)));
    }
    surgery.change.quantizations[result] = scales.value_or(Quantization());
    return {};
}

} // namespace

Result<QString> addableType(const Model& model, const GraphLimits& limits, const QString& typed)
{
    QString type = limits.spelling ? limits.spelling(typed) : typed;
    const ops::Binding* binding = type.isEmpty() ? nullptr : ops::Vocabulary::of(model).find(type);
    if (!limits.addsAnyOperator && (!binding || binding->isGuess || !ops::keepsType(*binding)))
        return failure(
            Text::tr("\"%1\" is not a known operator with one input and a result of the same type.").arg(typed),
            "bad-name");
    if (!binding || binding->isGuess || !binding->kind->rule || binding->kind->category == Category::Control
        || binding->kind->hasSideEffects || binding->outputs.all().empty())
        return failure(Text::tr("\"%1\" is not a known operator that can be added.").arg(typed), "bad-name");
    return type;
}

Result<void> operate(Surgery& surgery, const edits::InsertNode& edit)
{
    const Model& model = surgery.model;
    const auto type = addableType(model, surgery.limits, edit.type);
    if (!type)
        return failure(type.error());
    if (edit.name.isEmpty() || edit.name.contains(QChar::Null))
        return failure(Text::tr("A name cannot be empty or contain a NUL."), "bad-name");
    if (isNameInUse(model, edit.name, surgery.change.graph))
        return failure(Text::tr("The name \"%1\" is taken.").arg(edit.name), "name-taken");

    const TensorId result = surgery.addTensor(edit.name, edit.after);
    if (surgery.limits.runsEveryNode && surgery.isEntry() && !isRead(model, surgery.limits, edit.after)
        && !isAmong(surgery.ports.outputs, edit.after)) {
        surgery.ports.outputs.push_back(result);
        surgery.change.notes << Text::tr("\"%1\" is a new output.").arg(edit.name);
    }
    surgery.redirect(edit.after, result, false);
    const std::vector<NodeId>& order = surgery.order();
    auto next = std::ranges::find(order, model[edit.after].producer());
    next = next == order.end() ? order.begin() : next + 1;
    NewOperator added(surgery, *type, edit.name, edit.after);
    return added.read(edit.operands.empty() ? std::vector{edits::Operand{edit.after}} : edit.operands)
        .and_then([&] { return added.takeAttributes(edit.attributes); })
        .and_then([&] { return added.add({result}, next == order.end() ? NodeId::None : *next); });
}

Result<void> operate(Surgery& surgery, const edits::ReplaceNode& edit)
{
    const Model& model = surgery.model;
    const auto type = addableType(model, surgery.limits, edit.type);
    if (!type)
        return failure(type.error());
    std::vector<TensorId> results = surgery.resultsOf(edit.node);
    results.erase(std::ranges::find(results, TensorId::None), results.end());
    NewOperator added(surgery, *type,
                      model[edit.node].name().isEmpty() ? surgery.freeName(*type) : model[edit.node].name(),
                      results[0]);
    const auto operands =
        edit.operands.empty() ? inheritedOperands(surgery, edit.node, added.binding()) : edit.operands;
    if (operands.empty())
        return surgery.refusal(edit.node, Text::tr("The new operator can read none of its inputs. Name some."));
    surgery.change.removedNodes.insert(edit.node);
    auto done = added.read(operands)
                    .and_then([&] { return added.takeAttributes(inheritedAttributes(surgery, edit, added.binding())); })
                    .and_then([&] { return added.add(results, edit.node); });
    for (const TensorId result : done ? surgery.resultsOf(edit.node) : std::vector<TensorId>()) {
        if (result != TensorId::None && surgery.producerOf(result) == edit.node
            && (isRead(model, surgery.limits, result) || isAmong(surgery.ports.outputs, result)))
            return surgery.refusal(edit.node,
                                   Text::tr("The new operator has no result for \"%1\".").arg(model.nameOf(result)));
    }
    return done;
}

Result<void> finishNewResults(Surgery& surgery)
{
    if (!surgery.untyped)
        return {};
    const Model& model = surgery.model;
    const Surgery::Untyped& untyped = *surgery.untyped;
    const std::vector<TensorId> results = surgery.resultsOf(untyped.node);
    for (const TensorId result : results) {
        const TensorId old = result == results[0] ? untyped.replaced : result;
        const TensorType& type = surgery.typeOf(result);
        const bool isNeededAsItWas = model.has(old) && (isRead(model, surgery.limits, old) || !surgery.isEntry());
        if (isNeededAsItWas && model[old].type().element != ElementType::Unknown
            && model[old].type().element != type.element)
            return surgery.refusal(untyped.node,
                                   Text::tr("Its result is %1, but the users of \"%2\" take %3.")
                                       .arg(type.elementName(), model.nameOf(old), model[old].type().elementName()));
        if (auto done = surgery.limits.writesQuantization ? chooseScales(surgery, result, result == results[0])
                                                          : Result<void>();
            !done)
            return done;
    }
    return {};
}

} // namespace tomo::graph
