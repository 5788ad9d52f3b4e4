#include "core/items/Description.h"

#include "core/analysis/ByteMap.h"
#include "core/analysis/Costs.h"
#include "core/formats/Formats.h"
#include "core/model/Specs.h"
#include "core/operators/Operators.h"
#include "core/operators/ShownTypes.h"
#include "core/tensor/TensorValues.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

#include "core/formats/Preprocessor.h"
#include "core/reports/SummaryReports.h"
#include <QLocale>
#include <span>

namespace tomo {
namespace {

using Facts = std::vector<Fact>;

// Copying a row still gives all of its value.
constexpr std::size_t maxFactsInList = 500;
constexpr int valuesShownInline = 16;
constexpr qsizetype maxShownText = 1000;

template <typename Range, typename Make>
Facts factsFrom(const Range& range, Make make)
{
    Facts facts;
    for (const auto& element : range) {
        if (facts.size() == maxFactsInList) {
            facts.push_back(
                {.text = tomo::Text::tr("and %1 more").arg(std::size(range) - facts.size()), .isMuted = true});
            break;
        }
        facts.push_back(make(element, facts.size()));
    }
    return facts;
}

Fact factOf(const Attribute& attribute)
{
    Fact fact{.name = attribute.name, .text = attribute.value.text(300), .isMuted = attribute.isDefault};
    if (attribute.isDefault)
        fact.text = Text::tr("%1 (default)").arg(fact.text);
    if (!std::holds_alternative<std::monostate>(attribute.link))
        fact.link = attribute.link;
    if (const auto* map = attribute.value.get<Attributes>())
        fact.children = factsFrom(*map, [](const Attribute& entry, std::size_t) { return factOf(entry); });
    if (const auto* list = attribute.value.get<Value::List>(); list && fact.text.size() > 24)
        fact.children =
            factsFrom(*list, [](const Value& v, std::size_t at) { return factOf({QString::number(at), v}); });
    fact.attribute = attribute;
    return fact;
}

QString typeLines(const TensorType& type, const QString& shown)
{
    QString text = (shown + ' ' + type.layout.name()).trimmed();
    if (type.logicalShape && type.logicalShape != type.shape)
        text += '\n'
            + Text::tr("logical %1").arg((shapeText(*type.logicalShape) + ' ' + type.logicalLayout.name()).trimmed());
    return text;
}

class Describer {
public:
    Describer(const Model& model, const Item& item, const Assumptions& assumptions, Progress& progress)
        : m_model(model)
        , m_item(item)
        , m_assumptions(assumptions)
        , m_progress(progress)
        , m_types(model, assumptions, m_progress)
    {
    }

    Description result()
    {
        m_result.title = itemTitle(m_model, m_item);
        std::visit([this](const auto& id) { add(id); }, m_item);
        if (const auto range = m_model.locate(m_model.bytesOf(m_item))) {
            const QString file = m_model.files.size() > 1 ? '\n' + m_model.files[range->file].path : QString();
            addGroup(Text::tr("Bytes"),
                     {{Text::tr("Range"), m_model.nameOf(*range), sizeText(range->size) + file, Item(*range)}});
        }
        return std::move(m_result);
    }

private:
    void addGroup(const QString& title, Facts facts, bool isOpen = true)
    {
        std::erase_if(facts, [](const Fact& fact) { return fact.text.isEmpty() && !fact.attribute; });
        if (!facts.empty())
            m_result.groups.push_back({.name = title, .children = std::move(facts), .isOpen = isOpen});
    }

    void addAttributes(const QString& title, const Item& owner)
    {
        Facts plain;
        Facts internal;
        for (const Attribute& attribute : m_model.attributes(owner)) {
            Fact& fact = (attribute.internal ? internal : plain).emplace_back(factOf(attribute));
            fact.isEditable = std::holds_alternative<NodeId>(owner) || std::holds_alternative<std::monostate>(owner);
            fact.isOpen = std::holds_alternative<SectionId>(owner) && fact.children.size() <= 12;
            if (fact.isOpen && attribute.value.get<Attributes>())
                fact.text.clear();
        }
        addGroup(title, std::move(plain));
        addGroup(Text::tr("Compiler internals"), std::move(internal), false);
    }

    template <typename Id>
    Fact linkTo(const QString& name, Id id) const
    {
        return id == Id::None ? Fact() : Fact{name, itemTitle(m_model, id), {}, Item(id)};
    }

    template <typename Ids>
    Facts linksTo(const Ids& ids) const
    {
        using Id = typename Ids::value_type;
        return factsFrom(
            ids, [&](Id id, std::size_t) { return id == Id::None ? Fact() : linkTo(itemDetail(m_model, id), id); });
    }

    Fact portFact(const PortSpec& port, std::size_t position) const
    {
        const QString name = port.name.isEmpty() ? QString::number(position) : port.name;
        if (port.tensor == TensorId::None)
            return {};
        const Tensor& tensor = m_model[port.tensor];
        const Tensor& source = m_model[m_model.resolved(port.tensor)];
        const Item target = source.weight() == WeightId::None ? Item(port.tensor) : Item(source.weight());
        QStringList notes{typeLines(tensor.type(), m_types.markedText(port.tensor)), source.literalText().left(300)};
        if (port.seenAs)
            notes.append(Text::tr("read as %1").arg(typeLines(*port.seenAs, port.seenAs->text())));
        if (source.weight() != WeightId::None)
            notes.append(smallConstantText(m_model, source.weight(), valuesShownInline));
        return {name, itemTitle(m_model, target), notes.join('\n'), target};
    }

    void addPorts(const QString& title, NodeId node, std::span<const Port> ports, decltype(inputName) nameAt)
    {
        addGroup(title, factsFrom(ports, [&](const Port& port, std::size_t at) {
                     PortSpec named = specOf(port);
                     named.name = nameAt(m_model, node, at);
                     return portFact(named, at);
                 }));
    }

    void addInputsAndOutputs(const Graph& graph)
    {
        const auto port = [&](TensorId tensor, std::size_t at) { return portFact({tensor}, at); };
        addGroup(Text::tr("Inputs"), factsFrom(graph.inputs, port));
        addGroup(Text::tr("Outputs"), factsFrom(graph.outputs, port));
    }

    static Fact portSummaryFact(const ModelSummary::Port& port, std::size_t position)
    {
        QStringList notes{port.typeText + ' ' + port.type.layout.name()};
        if (port.bufferBytes)
            notes.append(Text::tr("%1 bytes").arg(QLocale().toString(static_cast<qulonglong>(*port.bufferBytes))));
        Fact fact{QString::number(position), port.title, notes.join('\n'), Item(port.tensor)};
        if (port.name != port.title)
            fact.children.push_back({Text::tr("Name in the API"), port.name});
        if (port.preprocessing != SectionId::None) {
            fact.children.push_back({Text::tr("AIPP"), port.preprocessingText, {}, Item(port.preprocessing)});
            fact.isOpen = true;
        }
        return fact;
    }

    void addSummary()
    {
        const ModelSummary summary = summarize(m_model, GraphId::None, m_assumptions, m_progress);
        m_result.summary = summary.verdict;
        addGroup(Text::tr("Inputs"), factsFrom(summary.inputs, portSummaryFact));
        addGroup(Text::tr("Outputs"), factsFrom(summary.outputs, portSummaryFact));
        Facts figures;
        for (const Column& column : figuresReport(summary).columns) {
            if (column.key != "format" && column.key != "name")
                figures.push_back({column.heading.translated, column.cell(0, Medium::Window).text()});
        }
        addGroup(Text::tr("Summary"), std::move(figures));
        addGroup(Text::tr("Compiler flags"), factsFrom(summary.deployment.flags, [](const QString& flag, std::size_t) {
                     return Fact{.name = flag.section('=', 0, 0),
                                 .text = flag.contains('=') ? flag.section('=', 1) : " "};
                 }));
        addGroup(Text::tr("Operators"), factsFrom(summary.costs.byType, [](const CostTotal& total, std::size_t) {
                     return Fact{total.type, QString::number(total.nodes)};
                 }));
    }

    void add(std::monostate)
    {
        m_result.kind = dialectOf(m_model).title;
        // Adding up a large model would hold back its first picture.
        if (m_model.nodes.size() > maxNodesPlannedInSummary && !m_model.graphs.empty()) {
            m_result.summary = Text::tr("The Costs and Plan views give the figures of a model this large.");
            addInputsAndOutputs(m_model.graphs.front());
        } else {
            addSummary();
        }
        addGroup(Text::tr("File"),
                 {{Text::tr("Name"), m_model.name},
                  {Text::tr("Format"), m_model.variant},
                  {Text::tr("Path"), m_model.source.path},
                  {Text::tr("Size"), itemDetail(m_model, {})},
                  {Text::tr("Graphs"), QString::number(std::ranges::count(m_model.graphs, false, &Graph::overview))},
                  {Text::tr("Weights"), QString::number(m_model.weights.size())}});
        addAttributes(Text::tr("Properties"), m_item);
    }

    void add(GraphId id)
    {
        m_result.kind = Text::tr("Graph");
        addInputsAndOutputs(m_model[id]);
        std::vector<NodeId> callers;
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            if (std::ranges::count(m_model.nodes[index].subgraphs(), id) > 0)
                callers.push_back(NodeId{index});
        }
        addGroup(Text::tr("Used by"), linksTo(callers));
        addAttributes(Text::tr("Attributes"), id);
    }

    void add(NodeId id)
    {
        const Node& node = m_model[id];
        m_result.kind = node.type();
        m_result.summary = descriptionOf(m_model, id);
        if (node.inserted())
            m_result.summary = (m_result.summary + ' ' + Text::tr("The compiler inserted this node.")).trimmed();
        addPorts(Text::tr("Inputs"), id, node.inputs(), inputName);
        addPorts(Text::tr("Outputs"), id, node.outputs(), outputName);
        addGroup(Text::tr("Runs after"), linksTo(node.controlInputs()));
        addGroup(Text::tr("Subgraphs"), linksTo(node.subgraphs()));
        addAttributes(Text::tr("Attributes"), id);
        addGroup(Text::tr("Origins"), factsFrom(node.origins(), [](const QString& origin, std::size_t at) {
                     return Fact{QString::number(at), origin};
                 }));
        addExecution(id);
        if (m_model.details) {
            addGroup(Text::tr("Memory"),
                     factsFrom(m_model.details->memory(m_model, id),
                               [](const Attribute& place, std::size_t) { return memoryFact(place); }));
        }
        const InferencePtr sizes = sizesOf(m_model, m_assumptions, m_progress);
        if (!sizes)
            return;
        const Cost cost = costOf(m_model, *sizes, id);
        const auto count = [](const auto& figure) { return figure ? countText(*figure) : Text::tr("unknown"); };
        addGroup(Text::tr("Costs"),
                 {{Text::tr("Parameters"), count(cost.parameters)},
                  {Text::tr("MACs"), count(cost.macs)},
                  {Text::tr("Output bytes"), cost.outputBytes ? sizeText(*cost.outputBytes) : Text::tr("unknown")},
                  {Text::tr("Assuming"), sizes->assumed().join("; ")}});
    }

    static Fact memoryFact(const Attribute& place)
    {
        Fact fact = factOf(place);
        if (!place.value.get<Attributes>() || fact.children.empty() || fact.children.size() > 4)
            return fact;
        fact.text = fact.children.front().text;
        for (const Fact& child : std::span(fact.children).subspan(1))
            fact.note += child.name + ' ' + child.text + '\n';
        fact.children.clear();
        return fact;
    }

    Fact storedNameFact() const
    {
        const QString name = m_model.nameOf(m_item);
        return {Text::tr("Stored name"), name == m_result.title ? QString() : name.left(maxShownText)};
    }

    void addExecution(NodeId id)
    {
        const Node& node = m_model[id];
        Facts facts{storedNameFact(),
                    linkTo(Text::tr("Graph"), node.graph()),
                    {Text::tr("Scope"), node.scope()},
                    {Text::tr("Backend"), node.backend()},
                    {Text::tr("Stream"), Value(node.stream()).text()}};
        for (const KernelId kernel : node.kernels())
            facts.push_back(linkTo(Text::tr("Kernel"), kernel));
        for (std::uint32_t task = 0; task < m_model.tasks.size() && facts.size() < maxFactsInList; ++task) {
            if (m_model.tasks[task].node == id)
                facts.push_back(linkTo(Text::tr("Task"), TaskId{task}));
        }
        addGroup(Text::tr("Placement"), std::move(facts));
    }

    void addType(const TensorType& type, Facts more)
    {
        const auto shape = [](const std::optional<Shape>& dims) { return dims ? shapeText(*dims) : QString(); };
        Facts facts{{Text::tr("Element"), type.elementName()},
                    {Text::tr("Shape"), type.shape ? shape(type.shape) : Text::tr("unknown")},
                    {Text::tr("Layout"), type.layout.name()},
                    {Text::tr("Logical shape"), shape(type.logicalShape)},
                    {Text::tr("Logical layout"), type.logicalLayout.name()}};
        std::ranges::move(more, std::back_inserter(facts));
        facts.push_back(storedNameFact());
        addGroup(Text::tr("Type"), std::move(facts));
    }

    void addQuantization(const Quantization& quantization)
    {
        const auto list = [](const QString& name, const auto& numbers) {
            return numbers.empty() ? Fact() : factOf({name, Value::listOf(numbers)});
        };
        addGroup(quantization.inferred ? Text::tr("Quantization (inferred)") : Text::tr("Quantization"),
                 {list(Text::tr("Scales"), quantization.scales),
                  list(Text::tr("Zero points"), quantization.zeroPoints),
                  {Text::tr("Axis"), quantization.scales.size() > 1 ? QString::number(quantization.axis) : QString()},
                  list(Text::tr("Centroids"), quantization.centroids),
                  linkTo(Text::tr("Scales"), quantization.scaleWeight),
                  linkTo(Text::tr("Zero points"), quantization.zeroPointWeight),
                  {Text::tr("Block size"), quantization.blockSize ? QString::number(quantization.blockSize) : ""}});
    }

    void addUses(TensorId id)
    {
        const Tensor& tensor = m_model[id];
        if (tensor.quantization())
            addQuantization(*tensor.quantization());
        addGroup(Text::tr("Produced by"), linksTo(std::vector{tensor.producer()}));
        addGroup(Text::tr("Used by"), linksTo(tensor.consumers()));
        addAttributes(Text::tr("Attributes"), id);
    }

    void add(TensorId id)
    {
        const Tensor& tensor = m_model[id];
        m_result.kind = tensor.isState() ? Text::tr("State") : Text::tr("Tensor");
        if (tensor.isUnresolved())
            m_result.summary = Text::tr("Nodes read this value, but the model defines it nowhere.");
        const TensorType type = m_types.type(id);
        const bool saysMore = m_types.isInferred(id) || m_types.text(id) != type.text();
        addType(type,
                {{Text::tr("Type"), saysMore ? m_types.markedText(id) : QString()},
                 {Text::tr("Stored"), m_types.isInferred(id) ? tensor.type().text() : QString()},
                 {Text::tr("Value"), tensor.literalText()},
                 linkTo(Text::tr("Weight"), tensor.weight())});
        addUses(id);
    }

    void add(WeightId id)
    {
        const Weight& weight = m_model[id];
        m_result.kind = Text::tr("Weight");
        m_result.summary = weight.opaqueReason();
        addType(weight.type(),
                {{Text::tr("Really stored as"), weight.actualElement() ? nameOf(*weight.actualElement()) : QString()},
                 {Text::tr("Blocked shape"), weight.blockedShape() ? shapeText(*weight.blockedShape()) : QString()},
                 {Text::tr("Storage"), weight.sparsity() ? Text::tr("sparse") : QString()},
                 {Text::tr("Value"), smallConstantText(m_model, id, valuesShownInline)},
                 linkTo(Text::tr("Tensor"), weight.tensor())});
        if (weight.tensor() != TensorId::None)
            addUses(weight.tensor());
    }

    void add(TaskId id)
    {
        const Task& task = m_model[id];
        m_result.kind = Text::tr("Task");
        addGroup(Text::tr("Placement"),
                 {linkTo(Text::tr("Node"), task.node),
                  linkTo(Text::tr("Kernel"), task.kernel),
                  {Text::tr("Stream"), Value(task.stream).text()},
                  {Text::tr("Event"), Value(task.event).text()}});
        addAttributes(Text::tr("Fields"), id);
    }

    void add(KernelId id)
    {
        m_result.kind = Text::tr("Kernel");
        m_result.summary = m_model[id].store;
        addGroup(Text::tr("Used by"), linksTo(m_model[id].nodes));
        addAttributes(Text::tr("Fields"), id);
    }

    void add(SectionId id)
    {
        const Section::Kind kind = m_model[id].kind;
        if (kind != Section::Kind::Other)
            m_result.kind = kind == Section::Kind::Metadata ? Text::tr("Metadata") : Text::tr("Preprocessing");
        m_result.hasPreprocessing = preprocessorOf(m_model, id) != nullptr;
        addAttributes(Text::tr("Contents"), id);
    }

    void add(const ByteRange& range)
    {
        const ByteMap& map = byteMapOf(m_model, range.file);
        const MappedRegion& owner = map.ownerOf(range.offset, std::max<std::uint64_t>(range.size, 1));
        m_result.kind = Text::tr("Bytes");
        m_result.summary = owner.faultText();
        Facts facts{{Text::tr("Region"), map.pathOf(owner), {}, Item(ByteRange{range.file, owner.offset, owner.size})},
                    {Text::tr("Kind"), keyOf(owner.kind)},
                    {Text::tr("Value"), owner.detail()}};
        if (const Item item = map.itemOf(owner); item != Item() && m_model.has(item))
            facts.push_back({Text::tr("Belongs to"), itemTitle(m_model, item), {}, item});
        addGroup(Text::tr("Owner"), std::move(facts));
    }

    const Model& m_model;
    Item m_item;
    const Assumptions& m_assumptions;
    Progress& m_progress;
    ShownTypes m_types;
    Description m_result;
};

} // namespace

Description describe(const Model& model, const Item& item, const Assumptions& assumptions, Progress& progress)
{
    return model.has(item) ? Describer(model, item, assumptions, progress).result() : Description();
}

} // namespace tomo
