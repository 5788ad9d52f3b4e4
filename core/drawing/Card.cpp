#include "core/drawing/Card.h"

#include "core/tensor/TensorValues.h"

#include "core/drawing/OperatorText.h"
#include "core/formats/Preprocessor.h"
#include "core/names/Titles.h"
#include "core/text/ItemText.h"
#include <QGuiApplication>
#include <QLocale>

namespace tomo {
namespace {

constexpr double leastCardWidth = 196;
constexpr double greatestCardWidth = 320;
constexpr double groupCardWidth = 260;
constexpr double leastFrameWidth = 400;
constexpr double badgeRoom = 62;
constexpr std::size_t maxListedRows = 6;

using Row = Card::Row;
using UnitKind = Flow::Unit::Kind;

struct ListedInput {
    TensorId tensor;
    const Port* port;
    bool isShared;
};

/// Calls `list` for each input that is written in the card because it has no edge.
template <typename List>
void forListedInputs(const Scene& scene, std::uint32_t index, List list)
{
    const Flow& flow = scene.flow();
    const Flow::Unit& unit = flow.units[index];
    for (const Flow::Link& link : flow.linksInto(index)) {
        if (link.isShared)
            list(ListedInput{link.tensor, nullptr, true});
    }
    if (unit.node == NodeId::None)
        return;
    for (const Port& port : scene.model()[unit.node].inputs()) {
        const TensorId source = port.tensor == TensorId::None ? port.tensor : flow.sources[indexOf(port.tensor)];
        if (source != TensorId::None && isInline(scene.model(), source) && !scene.model()[source].isOrdering())
            list(ListedInput{source, &port, false});
    }
}

QString lastNameOf(const QString& path)
{
    const QStringView first = QStringView(path).left(path.indexOf(';'));
    const qsizetype cut = std::max({first.lastIndexOf('/'), first.lastIndexOf('.'),
                                    first.indexOf(':') + 3 < first.size() ? first.indexOf(':') : -1});
    return first.mid(cut + 1 < first.size() ? cut + 1 : 0).toString();
}

Row rowOf(const Scene& scene, NodeId node, const ListedInput& input)
{
    const Model& model = scene.model();
    const Tensor& tensor = model[input.tensor];
    if (input.isShared)
        return {Row::Kind::Shared, "← " + lastNameOf(itemTitle(model, input.tensor)),
                scene.types->shortText(input.tensor), input.tensor};
    const QString role = inputName(model, node, input.port - model[node].inputs().data());
    const QString name = role.isEmpty() ? lastNameOf(tensor.name()) : role;
    if (tensor.isUnresolved())
        return {Row::Kind::Warning, name, Text::tr("undefined"), input.tensor};
    if (tensor.weight() == WeightId::None)
        return {Row::Kind::Plain, name, tensor.literalText().isEmpty() ? tensor.type().text() : tensor.literalText(),
                input.tensor};
    constexpr qsizetype maxValueLength = 22;
    const QString values = smallConstantText(model, tensor.weight());
    const bool showsValues = !values.isEmpty() && values.size() <= maxValueLength;
    return {Row::Kind::Plain, name, showsValues ? values : logicalText(model[tensor.weight()].type()), tensor.weight()};
}

SectionId preprocessingOf(const Model& model, const Flow::Unit& unit)
{
    const auto& ports = Titles::of(model).deployment().ports;
    const auto port = unit.kind == UnitKind::Input ? ports.find(unit.tensor) : ports.end();
    return port == ports.end() ? SectionId::None : port->second.preprocessing;
}

/// Of a node that stands for all outputs of its graph.
std::vector<TensorId> resultsListedIn(const Model& model, const Flow::Unit& unit)
{
    if (unit.kind != UnitKind::Output || unit.node == NodeId::None)
        return {};
    const std::vector<TensorId>& outputs = model[model[unit.node].graph()].outputs;
    std::vector<TensorId> listed(outputs.begin(), outputs.begin() + std::min(outputs.size(), maxListedRows));
    std::erase(listed, TensorId::None);
    return listed;
}

Card unitCard(const Scene& scene, std::uint32_t index)
{
    const Model& model = scene.model();
    const Flow::Unit& unit = scene.flow().units[index];
    const Node* node = unit.node == NodeId::None ? nullptr : &model[unit.node];
    const QString name = itemTitle(model, unit.item());
    Card card;
    if (unit.kind == UnitKind::Operator) {
        card.title = node->type();
        card.badge = badgeOf(model, unit.node);
        card.rows.push_back({Row::Kind::Name, name});
        if (node->inputs().size() <= maxListedRows
            && std::ranges::any_of(node->inputs(), std::bind_front(arrivesThroughRoundTrip, std::cref(scene))))
            card.rows[0].value = "Q/DQ";
    } else {
        const QString prefix = model[scene.flow().graph].name + ':';
        card.title = name.startsWith(prefix) && name.size() > prefix.size() ? name.mid(prefix.size()) : name;
        card.rows.push_back({Row::Kind::Plain, unit.kind == UnitKind::Input ? Text::tr("input") : Text::tr("output"),
                             unit.tensor == TensorId::None ? node->type() : scene.types->shortText(unit.tensor)});
        if (const SectionId section = preprocessingOf(model, unit); section != SectionId::None) {
            card.badge = Text::tr("AIPP");
            card.rows.push_back({Row::Kind::Link,
                                 preprocessorOf(model, section)->summary(*model[section].stored.get<Attributes>()),
                                 {},
                                 section});
        }
        for (const TensorId result : resultsListedIn(model, unit))
            card.rows.push_back({Row::Kind::Plain, itemTitle(model, result), scene.types->shortText(result), result});
    }
    std::size_t listed = 0;
    forListedInputs(scene, index, [&](const ListedInput& input) {
        if (++listed <= maxListedRows)
            card.rows.push_back(rowOf(scene, unit.node, input));
    });
    for (std::size_t at = 0; node && at < node->subgraphs().size(); ++at) {
        if (const GraphId graph = node->subgraphs()[at]; graph != GraphId::None && ++listed <= maxListedRows)
            card.rows.push_back({Row::Kind::Link, "▸ " + branchTitle(model, unit.node, at), {}, graph});
    }
    if (listed > maxListedRows)
        card.rows.back() = {Row::Kind::Plain, Text::tr("and %1 more").arg(listed - maxListedRows + 1)};
    if (unit.sharedWith > 0)
        card.rows.push_back(
            {Row::Kind::Shared, Text::tr("→ read by %1 nodes").arg(QLocale().toString(unit.sharedWith))});
    return card;
}

QString sumText(const CostSum& sum, bool isBytes = false)
{
    const QString number = shortNumber(static_cast<double>(sum.known), isBytes);
    return sum.unknownCount == 0 ? number : sum.known == 0 ? QStringLiteral("?") : "≥" + number;
}

QString differenceText(const Scene& scene, std::uint32_t index)
{
    const Group& group = scene.groups()[index];
    if (group.kind == Group::Kind::Instance) {
        const bool differs = std::ranges::binary_search(scene.summaries.at(group.parent)->instanceDifferences.instances,
                                                        index - scene.groups()[group.parent].firstChild);
        return differs ? Text::tr("Differs from the other instances") : QString();
    }
    const auto& odd = scene.summaries.at(index)->instanceDifferences.instances;
    const QLocale locale;
    if (odd.size() == 1)
        return Text::tr("Instance %1 differs").arg(locale.toString(odd.front() + 1));
    return odd.empty() ? QString() : Text::tr("%1 instances differ").arg(locale.toString(odd.size()));
}

Card groupCard(const Scene& scene, const Scene::Box& box)
{
    const Group& group = scene.groups()[box.id];
    const Structure::Summary& summary = *scene.summaries.at(box.id);
    const QLocale locale;
    Card card{titleOf(scene.groups(), box.id)};
    if (group.isRepeat())
        card.badge = "× " + locale.toString(group.childCount);
    const QString operators = Text::tr("%1 operators").arg(locale.toString(summary.total.nodes));
    const QString parameters = Text::tr("%1 parameters").arg(sumText(summary.total.parameters));
    const QString macs = Text::tr("%1 MACs").arg(sumText(summary.total.macs));
    const QString bytes = Text::tr("%1 out").arg(sumText(summary.total.outputBytes, true));
    if (box.kind == Scene::Box::Kind::Frame) {
        card.rows.push_back({Row::Kind::Plain, QStringList{operators, parameters, macs, bytes}.join(" · ")});
        if (group.isRepeat()) {
            const std::uint32_t instance = group.firstChild + scene.folding.instances[box.id];
            if (scene.groups()[instance].scope.size() > group.scope.size())
                card.title = titleOf(scene.groups(), instance);
        }
    } else {
        card.rows = {{Row::Kind::Plain, summary.mainTypes.join(", ")},
                     {Row::Kind::Plain, operators + " · " + parameters},
                     {Row::Kind::Plain, macs + " · " + bytes}};
    }
    if (summary.inputs + summary.outputs > 0)
        card.rows.push_back(
            {Row::Kind::Shared, Text::tr("Graph inputs: %1, outputs: %2").arg(summary.inputs).arg(summary.outputs)});
    if (const QString difference = differenceText(scene, box.id); !difference.isEmpty())
        card.rows.push_back({Row::Kind::Warning, "⚠ " + difference});
    return card;
}

double cardHeight(std::size_t rows)
{
    return card::headerHeight + card::rowHeight * static_cast<double>(rows) + 5;
}

} // namespace

QFont card::font(int pixels, bool isBold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Card cardOf(const Scene& scene, std::uint32_t box)
{
    const Scene::Box& shown = scene.boxes[box];
    return shown.kind == Scene::Box::Kind::Unit ? unitCard(scene, shown.id) : groupCard(scene, shown);
}

QString labelOf(const Scene& scene, const Scene::Edge& edge)
{
    return edge.labelValues > 1 ? Text::tr("%1 values").arg(QLocale().toString(edge.labelValues))
                                : scene.types->shortText(scene.flow().links[edge.link].tensor);
}

QString describeBox(const Scene& scene, std::uint32_t box)
{
    const Card card = cardOf(scene, box);
    const Scene::Box& shown = scene.boxes[box];
    QStringList lines{card.badge.isEmpty() ? card.title : card.title + " (" + card.badge + ")"};
    for (const Row& row : card.rows)
        lines.append(row.value.isEmpty() ? row.name : row.name + ": " + row.value);
    if (shown.kind == Scene::Box::Kind::Unit)
        lines << (shown.category == Category::Other ? QString()
                                                    : descriptionOf(scene.model(), scene.flow().units[shown.id].node))
              << scene.differenceOf(shown.id);
    else
        lines.insert(1, scene.groups()[shown.id].scope.toString());
    if (shown.kind != Scene::Box::Kind::Unit)
        lines << scene.summaries.at(shown.id)->note;
    lines.removeAll(QString());
    return lines.join('\n');
}

QString shortNumber(double value, bool isBytes)
{
    const QLocale locale;
    if (isBytes && std::abs(value) < 9e18)
        return locale.formattedDataSize(static_cast<qint64>(value), 1);
    int power = 0;
    for (; std::abs(value) >= 999.5 && power < 5; ++power)
        value /= 1000;
    return locale.toString(value, 'g', 3) + QString(" kMGTP").mid(power, power > 0);
}

QRectF buttonRect(const QRectF& rect, CardPart::Kind button)
{
    constexpr double side = 24;
    constexpr double numberWidth = 48;
    // All at the left, where the group was clicked: the right end of a wide frame is out of sight.
    const double offset = button == CardPart::Kind::Toggle ? 0
        : button == CardPart::Kind::Previous               ? side
                                                           : 2 * side + numberWidth;
    return {rect.left() + 3 + offset, rect.top() + 3, side, side};
}

double headerHeightOfFrame(const Card& card)
{
    return card::frameTitleHeight + card::rowHeight * static_cast<double>(card.rows.size()) + 3;
}

CardPart partAt(const Scene& scene, std::uint32_t box, QPointF point)
{
    using Part = CardPart::Kind;
    const Scene::Box& shown = scene.boxes[box];
    const bool isFrame = shown.kind == Scene::Box::Kind::Frame;
    const Card card = cardOf(scene, box);
    if (shown.kind != Scene::Box::Kind::Unit && buttonRect(shown.rect, Part::Toggle).contains(point))
        return {Part::Toggle};
    for (const Part button : {Part::Previous, Part::Next}) {
        if (isFrame && scene.groups()[shown.id].isRepeat() && buttonRect(shown.rect, button).contains(point))
            return {button};
    }
    const double below = point.y() - shown.rect.top();
    const double row = (below - (isFrame ? card::frameTitleHeight : card::headerHeight + 2)) / card::rowHeight;
    if (row >= 0 && row < static_cast<double>(card.rows.size())) {
        const Row& hit = card.rows[static_cast<std::size_t>(row)];
        if (hit.item.index() != 0)
            return {Part::Row, hit.item};
        if (hit.kind == Row::Kind::Warning && scene.groups()[shown.id].isRepeat())
            return {Part::DifferenceMark};
    }
    return {isFrame && below > headerHeightOfFrame(card) ? Part::Background : Part::Body};
}

CardSizer::CardSizer()
    : m_metrics(card::font(card::titlePixels, true))
{
}

void CardSizer::measure(const Scene& scene, Scene::Box& box)
{
    if (box.kind != Scene::Box::Kind::Unit) {
        const Card card = groupCard(scene, box);
        box.rect.setSize(box.kind == Scene::Box::Kind::Frame ? QSizeF(leastFrameWidth, headerHeightOfFrame(card))
                                                             : QSizeF(groupCardWidth, cardHeight(card.rows.size())));
        return;
    }
    const Flow::Unit& unit = scene.flow().units[box.id];
    std::size_t listed = 0;
    forListedInputs(scene, box.id, [&](const ListedInput&) { ++listed; });
    double width = 0;
    if (unit.node != NodeId::None) {
        const Node& node = scene.model()[unit.node];
        listed += node.subgraphs().size() - std::ranges::count(node.subgraphs(), GraphId::None);
        auto type = m_types.find(&node.type());
        if (type == m_types.end())
            type = m_types.insert(
                &node.type(),
                {m_metrics.horizontalAdvance(node.type().left(100)), categoryOf(scene.model(), unit.node)});
        // Seen from afar, the title is all that shows, in larger letters.
        width = std::max(type->first * 1.45, type->first + badgeRoom);
        box.category = type->second;
    }
    std::size_t ofEnds = 0;
    if (unit.kind != UnitKind::Operator) {
        ofEnds =
            resultsListedIn(scene.model(), unit).size() + (preprocessingOf(scene.model(), unit) != SectionId::None);
        width = ofEnds > 0 ? groupCardWidth - 2 * card::inset : width;
    }
    width = std::clamp(2 * std::ceil(width / 2 + card::inset + 1), leastCardWidth, greatestCardWidth);
    box.rect.setSize({width, cardHeight(1 + ofEnds + std::min(listed, maxListedRows) + (unit.sharedWith > 0))});
}

} // namespace tomo
