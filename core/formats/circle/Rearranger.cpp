#include "core/formats/circle/Rearranger.h"

#include "core/formats/circle/Edits.h"
#include "core/formats/circle/OneTables.h"
#include "core/formats/circle/Operators.h"
#include "core/formats/circle/Tensors.h"
#include "core/formats/flatbuffer/Write.h"

#include <QSet>

namespace tomo::circle {
namespace {

/// Puts `list` in `order`. Returns the new position of each old one, or -1.
Indices arrange(std::vector<flat::Draft>& list, const Indices& order)
{
    Indices newIndexOf(list.size(), -1);
    std::vector<flat::Draft> arranged;
    arranged.reserve(order.size());
    for (const std::int32_t old : order) {
        const bool exists = old >= 0 && old < std::ssize(list);
        if (exists)
            newIndexOf[old] = static_cast<std::int32_t>(arranged.size());
        arranged.push_back(exists ? std::move(list[old]) : flat::Draft());
    }
    list = std::move(arranged);
    return newIndexOf;
}

bool changesNothing(const Indices& order, std::size_t count)
{
    return order.size() == count && std::ranges::is_sorted(order);
}

std::int32_t renumbered(const Indices& newIndexOf, std::int32_t old)
{
    return old >= 0 && old < std::ssize(newIndexOf) ? newIndexOf[old] : -1;
}

void renumberScalar(flat::Draft& table, int slot, const Indices& newIndexOf)
{
    if (const auto old = table.scalar<std::int32_t>(slot); renumbered(newIndexOf, old) != old)
        table.setScalar(slot, renumbered(newIndexOf, old));
}

void renumberList(flat::Draft& table, int slot, const Indices& newIndexOf)
{
    const Indices old = table.integers(slot);
    Indices next = old;
    for (std::int32_t& index : next)
        index = renumbered(newIndexOf, index);
    if (next != old)
        table.setIntegers(slot, next);
}

void replaceIn(flat::Draft& table, int slot, std::int32_t from, std::int32_t to)
{
    if (Indices list = table.integers(slot); std::ranges::count(list, from) != 0) {
        std::ranges::replace(list, from, to);
        table.setIntegers(slot, list);
    }
}

std::vector<flat::Draft*> signaturesOf(Rewriter& out, GraphId graph)
{
    std::vector<flat::Draft*> signatures;
    for (flat::Draft& signature : out.root.existingTables(ModelSlot::Signatures)) {
        if (GraphId{signature.scalar<std::uint32_t>(SignatureSlot::Subgraph)} == graph)
            signatures.push_back(&signature);
    }
    return signatures;
}

QString tensorName(Rewriter& out, GraphId graph, std::int32_t index)
{
    const auto& tensors = out.graph(graph).tables(GraphSlot::Tensors);
    const QString name = index >= 0 && index < std::ssize(tensors) ? tensors[index].text(TensorSlot::Name) : QString();
    return name.isEmpty() ? QString("tensor_%1").arg(index) : name;
}

} // namespace

Indices positionsOf(const std::vector<bool>& marks)
{
    Indices positions;
    for (std::int32_t index = 0; index < std::ssize(marks); ++index) {
        if (marks[index])
            positions.push_back(index);
    }
    return positions;
}

Rearranger::Rearranger(Rewriter& out)
    : m_out(out)
    , m_description(nested(metadata::description, "M001"))
    , m_training(nested(metadata::training, "CTR0"))
{
}

Rearranger::Nested Rearranger::nested(const char* name, std::string_view identifier) const
{
    const Bytes bytes = m_out.file.metadata(name).value_or(Bytes());
    return bytes.mid(4, 4).chars() == identifier ? Nested{bytes, flat::Draft(flat::Table::root(bytes))} : Nested();
}

void Rearranger::replaceOutput(GraphId graph, std::int32_t from, std::int32_t to)
{
    replaceIn(m_out.graph(graph), GraphSlot::Outputs, from, to);
    for (flat::Draft* signature : signaturesOf(m_out, graph)) {
        for (flat::Draft& alias : signature->existingTables(SignatureSlot::Outputs)) {
            if (alias.scalar<std::int32_t>(AliasSlot::Tensor) == from)
                alias.setScalar(AliasSlot::Tensor, to);
        }
    }
}

void Rearranger::aliasInterface(flat::Draft& signature, int slot, GraphId graph, const Indices& tensors)
{
    auto& aliases = signature.tables(slot);
    std::set<std::int32_t> unnamed(tensors.begin(), tensors.end());
    std::erase_if(aliases, [&](const flat::Draft& alias) {
        return !unnamed.contains(alias.scalar<std::int32_t>(AliasSlot::Tensor));
    });
    QSet<QString> names;
    for (const flat::Draft& alias : aliases) {
        names.insert(alias.text(AliasSlot::Name));
        unnamed.erase(alias.scalar<std::int32_t>(AliasSlot::Tensor));
    }
    for (const std::int32_t tensor : unnamed) {
        QString name = tensorName(m_out, graph, tensor);
        while (names.contains(name))
            name += QString("_%1").arg(tensor);
        names.insert(name);
        aliases.emplace_back().setText(AliasSlot::Name, name).setScalar(AliasSlot::Tensor, tensor);
    }
}

void Rearranger::describeInterface(GraphId graph, int slot, const Indices& old, const Indices& next)
{
    if (!m_description.root.source().tables(DescriptionSlot::Subgraphs)[indexOf(graph)].has(slot))
        return;
    auto& described = m_description.root.tables(DescriptionSlot::Subgraphs)[indexOf(graph)].tables(slot);
    std::map<std::int32_t, flat::Draft> byTensor;
    for (std::size_t index = 0; index < std::min(old.size(), described.size()); ++index)
        byTensor.emplace(old[index], described[index]);
    described.clear();
    for (const std::int32_t tensor : next)
        described.push_back(byTensor.contains(tensor)
                                ? byTensor[tensor]
                                : flat::Draft().setText(AliasSlot::Name, tensorName(m_out, graph, tensor)));
}

void Rearranger::setInterface(GraphId graph, const Indices& inputs, const Indices& outputs)
{
    for (const auto& [graphSlot, signatureSlot] : interfaceSlots) {
        const bool isInputs = graphSlot == GraphSlot::Inputs;
        const Indices& next = isInputs ? inputs : outputs;
        const Indices old = m_out.graph(graph).integers(graphSlot);
        if (next == old)
            continue;
        m_out.graph(graph).setIntegers(graphSlot, next);
        for (flat::Draft* signature : signaturesOf(m_out, graph))
            aliasInterface(*signature, signatureSlot, graph, next);
        describeInterface(graph, isInputs ? DescriptionSlot::SubgraphInputs : DescriptionSlot::SubgraphOutputs, old,
                          next);
    }
}

void Rearranger::addSignature(GraphId graph, const QString& key)
{
    flat::Draft& signature = m_out.root.tables(ModelSlot::Signatures).emplace_back();
    signature.setText(SignatureSlot::Key, key).setScalar(SignatureSlot::Subgraph, static_cast<std::uint32_t>(graph));
    for (const auto& [graphSlot, signatureSlot] : interfaceSlots)
        aliasInterface(signature, signatureSlot, graph, m_out.graph(graph).integers(graphSlot));
}

void Rearranger::renumberOrigins(const Indices& newIndexOf)
{
    const auto bytes = m_out.file.metadata(metadata::origins);
    if (!bytes)
        return;
    const OneTable table = OneTable::read(*bytes, OneTable::Unit::Number, {});
    OneContents entries;
    for (const OneTable::Entry& entry : table.entries) {
        if (const std::int32_t index = renumbered(newIndexOf, static_cast<std::int32_t>(entry.id)); index >= 0)
            entries[index] = entry.content.copy();
    }
    m_out.setMetadata(metadata::origins, {Bytes(encodeOneTable(entries, OneTable::Unit::Number))});
    if (!table.faults.empty() || (entries.empty() && !table.entries.empty()))
        m_out.warnings.append(Text::tr("Origins that could not be renumbered were dropped."));
}

void Rearranger::renumberTrainable(const Indices& newIndexOf)
{
    Indices trainable;
    const Indices old = m_training.root.integers(TrainingSlot::TrainableOperators);
    for (const std::int32_t index : old) {
        // A negative number names no single operator, and stays.
        if (index < 0 || renumbered(newIndexOf, index) >= 0)
            trainable.push_back(index < 0 ? index : newIndexOf[index]);
    }
    if (trainable != old)
        m_training.root.setIntegers(TrainingSlot::TrainableOperators, trainable);
}

void Rearranger::arrangeOperators(GraphId graph, const Indices& order)
{
    auto& operators = m_out.graph(graph).tables(GraphSlot::Operators);
    if (changesNothing(order, operators.size()))
        return;
    const Indices newIndexOf = arrange(operators, order);
    dropControlDependencies();
    m_hasRenumbered = true;
    if (graph == GraphId{0}) {
        renumberOrigins(newIndexOf);
        renumberTrainable(newIndexOf);
    }
}

void Rearranger::keepTensors(GraphId graph, const std::vector<bool>& isKept)
{
    flat::Draft& subgraph = m_out.graph(graph);
    auto& tensors = subgraph.tables(GraphSlot::Tensors);
    const Indices order = positionsOf(isKept);
    if (changesNothing(order, tensors.size()))
        return;
    for (std::size_t index = 0; index < std::min(tensors.size(), isKept.size()); ++index) {
        if (!isKept[index])
            m_out.releaseBuffer(tensors[index].scalar<std::uint32_t>(TensorSlot::Buffer));
    }
    const Indices newIndexOf = arrange(tensors, order);
    m_hasRenumbered = true;
    for (flat::Draft& tensor : tensors) {
        if (!blockwiseOf(m_out.file.dialect, tensor.source()))
            continue;
        flat::Draft& details = tensor.table(TensorSlot::Quantization).table(QuantizationSlot::Details);
        renumberScalar(details, BlockwiseSlot::Scales, newIndexOf);
        renumberScalar(details, BlockwiseSlot::ZeroPoints, newIndexOf);
    }
    for (flat::Draft& op : subgraph.existingTables(GraphSlot::Operators)) {
        for (const int slot : {OperatorSlot::Inputs, OperatorSlot::Outputs, OperatorSlot::Intermediates})
            renumberList(op, slot, newIndexOf);
    }
    for (const auto& [graphSlot, signatureSlot] : interfaceSlots) {
        renumberList(subgraph, graphSlot, newIndexOf);
        for (flat::Draft* signature : signaturesOf(m_out, graph)) {
            for (flat::Draft& alias : signature->existingTables(signatureSlot))
                renumberScalar(alias, AliasSlot::Tensor, newIndexOf);
        }
    }
}

void Rearranger::arrangeSubgraphs(const Indices& order)
{
    auto& subgraphs = m_out.root.tables(ModelSlot::Subgraphs);
    if (changesNothing(order, subgraphs.size()))
        return;
    // Only the buffers that end up unused are emptied, so it does no harm to release those that stay.
    for (flat::Draft& subgraph : subgraphs) {
        for (const flat::Draft& tensor : subgraph.existingTables(GraphSlot::Tensors))
            m_out.releaseBuffer(tensor.scalar<std::uint32_t>(TensorSlot::Buffer));
    }
    const Indices newIndexOf = arrange(subgraphs, order);
    dropControlDependencies();
    m_hasRenumbered = true;
    for (flat::Draft& subgraph : subgraphs) {
        for (flat::Draft& op : subgraph.existingTables(GraphSlot::Operators)) {
            const Options options = storedOptions(m_out.file.schema, op.source());
            for (const flat::Field& field :
                 options.type ? std::span(options.type->fields) : std::span<const flat::Field>()) {
                if (holdsSubgraphs(field))
                    (field.isOffset() ? renumberList : renumberScalar)(op.table(options.slot), field.slot, newIndexOf);
            }
        }
    }
    for (flat::Draft& signature : m_out.root.existingTables(ModelSlot::Signatures))
        renumberScalar(signature, SignatureSlot::Subgraph, newIndexOf);
    if (m_out.file.root.has(ModelSlot::Signatures))
        std::erase_if(m_out.root.tables(ModelSlot::Signatures), [](const flat::Draft& signature) {
            return signature.scalar<std::int32_t>(SignatureSlot::Subgraph) < 0;
        });
    if (const std::uint32_t count = m_description.root.source().tables(DescriptionSlot::Subgraphs).size(); count != 0) {
        Indices described = order;
        while (!described.empty() && described.back() >= std::int64_t{count})
            described.pop_back();
        arrange(m_description.root.tables(DescriptionSlot::Subgraphs), described);
    }
    if (renumbered(newIndexOf, 0) != 0) {
        renumberOrigins({});
        renumberTrainable({});
    }
}

QStringList Rearranger::opaqueMetadata() const
{
    static const QStringList understood{
        metadata::sources,     metadata::origins,  metadata::plan,        metadata::offlinePlan,
        metadata::description, metadata::training, "CONVERSION_METADATA", metadata::controlDependencies};
    QStringList names;
    for (const Section& section : m_out.model.sections) {
        if (section.kind == Section::Kind::Metadata && !understood.contains(section.name)
            && !findAttribute(section.readable, u"text"))
            names.append(section.name);
    }
    return names;
}

bool Rearranger::dropUnusedBuffersAndCodes()
{
    m_out.emptyReleased();
    // What we cannot read may use a buffer or a code that looks unused.
    if (m_out.file.hasNewerFields || !opaqueMetadata().isEmpty())
        return false;
    const std::vector<std::uint32_t> uses = m_out.bufferUses(true);
    auto& codes = m_out.root.tables(ModelSlot::OperatorCodes);
    std::vector<bool> isCodeUsed(codes.size());
    for (flat::Draft& subgraph : m_out.root.tables(ModelSlot::Subgraphs)) {
        for (const flat::Draft& op : subgraph.existingTables(GraphSlot::Operators)) {
            if (const auto index = op.scalar<std::uint32_t>(OperatorSlot::CodeIndex); index < codes.size())
                isCodeUsed[index] = true;
        }
    }
    const Indices newBufferOf = arrange(m_out.root.tables(ModelSlot::Buffers), positionsOf({uses.begin(), uses.end()}));
    const Indices newCodeOf = arrange(codes, positionsOf(isCodeUsed));
    for (flat::Draft& subgraph : m_out.root.tables(ModelSlot::Subgraphs)) {
        for (flat::Draft& tensor : subgraph.existingTables(GraphSlot::Tensors))
            renumberScalar(tensor, TensorSlot::Buffer, newBufferOf);
        for (flat::Draft& op : subgraph.existingTables(GraphSlot::Operators))
            renumberScalar(op, OperatorSlot::CodeIndex, newCodeOf);
    }
    for (flat::Draft& entry : m_out.root.existingTables(ModelSlot::Metadata))
        renumberScalar(entry, MetadataSlot::Buffer, newBufferOf);
    renumberList(m_out.root, ModelSlot::MetadataBuffer, newBufferOf);
    return std::ranges::count(newBufferOf, -1) + std::ranges::count(newCodeOf, -1) != 0;
}

void Rearranger::dropControlDependencies()
{
    if (m_out.removeMetadata(metadata::controlDependencies))
        m_out.warnings.append(Text::tr("%1 holds the old positions of operators, and was dropped. Operators with side "
                                       "effects run in their stored order.")
                                  .arg(metadata::controlDependencies));
}

void Rearranger::dropPlans()
{
    if (!m_out.file.metadata(metadata::plan) && !m_out.file.metadata(metadata::offlinePlan))
        return;
    m_out.warnings.append(Text::tr("The stored memory plan no longer fits the graph, and was dropped."));
    std::ignore = applyEdit(m_out, edits::StripPlan());
}

Result<void> Rearranger::store(const Nested& entry, const char* name, const flat::Schema& schema)
{
    if (!entry.root.isChanged())
        return {};
    const auto written = flat::write(entry.root, entry.bytes.mid(4, 4).chars(), {entry.bytes, &schema.root()});
    if (!written)
        return failure(Text::tr("%1 cannot be brought in line with this edit; remove it first. %2")
                           .arg(name, written.error().message));
    m_out.setMetadata(name, written->pieces);
    return {};
}

Result<void> Rearranger::finish()
{
    if (m_hasRenumbered && m_out.file.hasNewerFields)
        m_out.warnings.append(Text::tr("Fields of a newer schema were kept as they are. Any that holds the position of "
                                       "a tensor or an operator may now be wrong."));
    if (const QStringList opaque = opaqueMetadata(); m_hasRenumbered && !opaque.isEmpty())
        m_out.warnings.append(Text::tr("Unknown metadata was kept as it is, and is wrong if it holds the positions of "
                                       "tensors or operators: %1.")
                                  .arg(opaque.join(", ")));
    return store(m_description, metadata::description, descriptionSchema()).and_then([&] {
        return store(m_training, metadata::training, trainingSchema());
    });
}

} // namespace tomo::circle
