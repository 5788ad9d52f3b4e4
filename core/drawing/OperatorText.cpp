#include "core/drawing/OperatorText.h"

#include "core/operators/Operators.h"
#include "core/operators/Vocabulary.h"
#include "core/operators/rules/Binding.h"
#include "core/tensor/TensorValues.h"
#include "core/text/ItemText.h"
#include <QRegularExpression>
#include <set>

namespace tomo {
namespace {

/// With more operands, their numbers would run into each other.
constexpr std::size_t maxMarkedOperands = 12;
constexpr qsizetype maxTypeBesideLongBadge = 10;

/// Null for an operator whose operands can change places.
const char16_t* signOf(const ops::Kind* kind)
{
    static const std::map<std::string_view, const char16_t*> signs{
        {"sub", u"−"}, {"div", u"/"},  {"floor_div", u"//"}, {"mod", u"%"},     {"floor_mod", u"%"},
        {"pow", u"^"}, {"less", u"<"}, {"less_equal", u"≤"}, {"greater", u">"}, {"greater_equal", u"≥"}};
    const auto found = kind ? signs.find(kind->name) : signs.end();
    return found == signs.end() ? nullptr : found->second;
}

QString formulaOf(const Model& model, NodeId node)
{
    constexpr qsizetype maxNumberLength = 6;
    const char16_t* sign = signOf(kindOf(model, node));
    if (!sign || model[node].inputs().size() != 2)
        return {};
    QStringList operands{"x", "y"};
    for (int at = 0; at < 2; ++at) {
        const TensorId tensor = model.resolved(model[node].inputs()[at].tensor);
        if (tensor == TensorId::None || model[tensor].weight() == WeightId::None || model[tensor].quantization())
            continue;
        const QString number = smallConstantText(model, model[tensor].weight(), 1).remove('[').remove(']');
        if (!number.isEmpty() && number.size() <= maxNumberLength)
            operands[at] = number;
    }
    return operands.join(' ' + QString::fromUtf16(sign) + ' ');
}

/// A compiler records only the names of what it fused, and exporters end most names in the operator's type.
QString activationAmongOrigins(const Model& model, NodeId node)
{
    static const QRegularExpression lastWord(R"((?:^|/)([A-Za-z]+)[_0-9]*$)");
    if (categoryOf(model, node) == Category::Activation)
        return {};
    const QString word = lastWord.match(model[node].origins().back()).captured(1);
    const ops::Binding* binding = ops::Vocabulary::of(model).find(word);
    return binding && !binding->isGuess && binding->kind->category == Category::Activation ? word.toLower() : QString();
}

} // namespace

QString badgeOf(const Model& model, NodeId node)
{
    QStringList parts{formulaOf(model, node)};
    const Attributes attributes = normalizedAttributes(model, node);
    if (const Attribute* fused = findAttribute(attributes, u"activation");
        fused && fused->value.get<QString>() && fused->value.text() != "none")
        parts.append("+ " + fused->value.text(16));
    parts.removeAll(QString());
    if (!parts.isEmpty())
        return parts.join(' ');
    if (model[node].origins().size() > 1) {
        const QString count = Text::tr("%1 fused").arg(model[node].origins().size());
        const QString activation = activationAmongOrigins(model, node);
        return activation.isEmpty() || model[node].type().size() > maxTypeBesideLongBadge ? count
                                                                                          : count + ": " + activation;
    }
    return model[node].inserted() ? Text::tr("inserted") : QString();
}

QString branchTitle(const Model& model, NodeId node, std::size_t position)
{
    const GraphId graph = model[node].subgraphs()[position];
    const QString name = itemTitle(model, graph);
    for (const Attribute& attribute : model.attributes(node)) {
        if (attribute.link == Item(graph))
            return attribute.name.section('_', 0, 0) + ": " + name;
    }
    const ops::Kind* kind = kindOf(model, node);
    if (kind && (kind->name == "if" || kind->name == "while") && model[node].subgraphs().size() == 2)
        return ops::textOf(ops::wordsOf(kind->attributes)[position]) + ": " + name;
    return model[node].subgraphs().size() > 1 ? QString::number(position) + ": " + name : name;
}

QString operandMark(const Scene& scene, const Scene::Edge& edge)
{
    const Flow& flow = scene.flow();
    const Flow::Link& link = flow.links[edge.link];
    const Flow::Unit& unit = flow.units[link.to];
    if (edge.head != Scene::Edge::Head::AtEnd || link.tensor == TensorId::None || unit.node == NodeId::None
        || scene.boxes[scene.boxOfUnit[link.to]].kind != Scene::Box::Kind::Unit)
        return {};
    const auto inputs = scene.model()[unit.node].inputs();
    const ops::Kind* kind = kindOf(scene.model(), unit.node);
    static const std::set<std::string_view> unordered{"add",     "add_n", "mul",       "maximum",
                                                      "minimum", "equal", "not_equal", "squared_difference"};
    const auto links = flow.linksInto(link.to);
    const bool isFormula = signOf(kind) != nullptr;
    if (inputs.size() > maxMarkedOperands || (kind && unordered.contains(kind->name))
        || (std::ssize(links) - std::ranges::count(links, TensorId::None, &Flow::Link::tensor) < 2 && !isFormula))
        return {};
    QStringList marks;
    for (std::size_t at = 0; at < inputs.size(); ++at) {
        if (inputs[at].tensor == TensorId::None || flow.sources[indexOf(inputs[at].tensor)] != link.tensor)
            continue;
        const QString role = inputName(scene.model(), unit.node, at);
        marks.append(isFormula ? QString(at == 0 ? "x" : "y") : role.size() == 1 ? role : QString::number(at));
    }
    return marks.join(',');
}

bool arrivesThroughRoundTrip(const Scene& scene, const Port& operand)
{
    if (operand.tensor == TensorId::None)
        return false;
    const TensorId source = scene.flow().sources[indexOf(operand.tensor)];
    const NodeId last = scene.model()[operand.tensor].producer();
    return source != operand.tensor && last != NodeId::None && !isInline(scene.model(), source)
        && categoryOf(scene.model(), last) == Category::Quantization;
}

} // namespace tomo
