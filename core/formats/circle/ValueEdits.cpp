// The edits that leave the graph's structure as it is.

#include "core/formats/circle/Edits.h"
#include "core/formats/circle/LuciWalk.h"
#include "core/formats/circle/OneTables.h"
#include "core/formats/circle/Operators.h"
#include "core/formats/flatbuffer/Assign.h"
#include "core/formats/flatbuffer/Flex.h"
#include "core/model/TakenNames.h"

namespace tomo::circle {
namespace {

Result<void> checkNameText(const QString& name)
{
    if (name.isEmpty() || name.contains(QChar::Null))
        return failure(Text::tr("A name cannot be empty or contain a NUL."));
    return {};
}

Failure nameTaken(const QString& name)
{
    return failure(Text::tr("The name \"%1\" is taken.").arg(name), "name-taken");
}

Result<void> setField(flat::Draft& table, const flat::Field& field, const std::optional<Value>& value)
{
    if (value)
        return flat::assign(table, field, *value);
    table.remove(field.slot);
    return {};
}

/// The FlexBuffer in `stored`, changed to hold just the entries of `map`.
Result<Bytes> flexHolding(const Bytes& stored, const Attributes& map)
{
    Attributes changes = map;
    for (const Attribute& old : flat::flexMap(stored).value_or(Attributes())) {
        if (!findAttribute(map, old.name))
            changes.push_back({.name = old.name, .isDefault = true});
    }
    Bytes bytes = stored;
    for (const Attribute& change : changes) {
        const auto next =
            flat::withFlexEntry(bytes, change.name, change.isDefault ? std::nullopt : std::optional(change.value));
        if (!next)
            return failure(next.error());
        bytes = Bytes(*next);
    }
    return bytes;
}

Result<void> setOption(Rewriter& out, NodeId node, const Options& options, const flat::Field& field,
                       std::optional<Value> value)
{
    if (const Attributes* map = value && field.name == u"composite_attributes" ? value->get<Attributes>() : nullptr) {
        const auto bytes = flexHolding(out.file.bytes.share(options.table.vector(field.slot)), *map);
        if (!bytes)
            return failure(bytes.error());
        value = *bytes;
    }
    flat::Draft& table = out.op(node).setScalar(options.slot - 1, options.tag).table(options.slot);
    if (auto set = setField(table, field, value); !set || !holdsSubgraphs(field))
        return set;
    for (const std::int32_t index :
         field.isOffset() ? table.integers(field.slot) : std::vector{table.scalar<std::int32_t>(field.slot)}) {
        if (const auto graph = static_cast<GraphId>(index); !out.model.has(graph) || graph == out.model[node].graph())
            return failure(Text::tr("%1 is not the index of another subgraph.").arg(index));
    }
    return {};
}

Result<void> setCustomOption(Rewriter& out, NodeId node, const edits::SetAttribute& edit)
{
    const Bytes stored = out.file.bytes.share(out.file.customOptions(out.file.tableOf(out.model, node)).bytes);
    flat::Draft& op = out.op(node).remove(OperatorSlot::LargeCustomOffset).remove(OperatorSlot::LargeCustomSize);
    if (edit.name == u"custom_options")
        return setField(op, out.file.schema.table("Operator").fields[OperatorSlot::Custom], edit.value);
    return flat::withFlexEntry(stored, edit.name, edit.value).map([&](const QByteArray& bytes) {
        op.setVector(OperatorSlot::Custom, {Bytes(bytes)}, 1, 8);
    });
}

Result<void> setOperatorVersion(Rewriter& out, NodeId node, const std::optional<Value>& value)
{
    const std::int64_t version = value ? value->toInteger().value_or(0) : 1;
    if (version < 1 || version > INT32_MAX)
        return failure(Text::tr("An operator's version is a whole number from 1 up."));
    flat::Draft& op = out.op(node);
    const flat::Table code =
        out.file.root.tables(ModelSlot::OperatorCodes)[op.scalar<std::uint32_t>(OperatorSlot::CodeIndex)];
    op.setScalar(OperatorSlot::CodeIndex,
                 out.codeIndex(builtinCode(code), static_cast<std::int32_t>(version), code.text(CodeSlot::CustomName)));
    return {};
}

Result<OneTable> soundTable(const CircleFile& file, const char* name, OneTable::Unit unit)
{
    const auto bytes = file.metadata(name);
    OneTable table = bytes ? OneTable::read(*bytes, unit, name) : OneTable();
    if (!table.faults.empty())
        return failure(Text::tr("A damaged table can only be stripped or replaced. %1").arg(table.faults[0].message));
    return table;
}

Result<void> setOfflineOffsets(Rewriter& out, const Bytes& table, const edits::SetPlanOffsets& edit)
{
    std::span<const Port> results = out.model[edit.node].outputs();
    if (edit.offsets.size() != results.size())
        return failure(Text::tr("The plan takes one offset for each result, %1 in all.").arg(results.size()));
    std::vector<Splice> splices;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const auto word = table.slice(12 + 4 * indexOf(results[index].tensor), 4);
        if (!word)
            return failure(Text::tr("The plan has no entry for this operator."));
        splices.push_back(
            {*word, {Bytes(flat::bytesOfNumbers(std::vector{static_cast<std::int32_t>(edit.offsets[index])}))}});
    }
    out.setMetadata(metadata::offlinePlan, spliced(table, splices));
    return {};
}

bool overlap(ByteView a, ByteView b)
{
    return !a.empty() && !b.empty() && std::less()(a.begin(), b.end()) && std::less()(b.begin(), a.end());
}

} // namespace

Result<void> checkTensorName(const Model& model, GraphId graph, const QString& name, TensorId own)
{
    return checkNameText(name).and_then(
        [&] { return isNameTaken(model, findTensor, name, graph, own) ? nameTaken(name) : Result<void>(); });
}

Result<void> applyEdit(Rewriter& out, const edits::Rename& edit)
{
    const Model& model = out.model;
    if (const auto* graph = std::get_if<GraphId>(&edit.item)) {
        if (!edit.name.isEmpty() && edit.name != model[*graph].name
            && std::ranges::count(model.graphs, edit.name, &Graph::name) != 0)
            return nameTaken(edit.name);
        return checkNameText(edit.name).map([&] { out.graph(*graph).setText(GraphSlot::Name, edit.name); });
    }
    const auto* node = std::get_if<NodeId>(&edit.item);
    const auto* weight = std::get_if<WeightId>(&edit.item);
    const TensorId tensor = node ? model[*node].outputs()[0].tensor
        : weight                 ? model[*weight].tensor()
                                 : std::get<TensorId>(edit.item);
    return checkTensorName(model, model[tensor].graph(), edit.name, tensor).map([&] {
        out.tensor(tensor).setText(TensorSlot::Name, edit.name);
    });
}

Result<void> applyEdit(Rewriter& out, const edits::SetAttribute& edit)
{
    const flat::Schema& schema = out.file.schema;
    const auto* node = std::get_if<NodeId>(&edit.item);
    if (!node) {
        if (edit.name != u"description" && edit.name != u"version")
            return failure(
                Text::tr("The model's properties are \"description\" and \"version\". Anything else is metadata."));
        return setField(out.root, *schema.root().field(edit.name), edit.value);
    }
    const flat::Table op = out.file.tableOf(out.model, *node);
    const bool custom = isCustom(out.file, op);
    const Options options = custom ? storedOptions(schema, op) : optionsOf(schema, op, out.model[*node].type());
    if (const flat::Field* field = options.type ? options.type->field(edit.name) : nullptr)
        return setOption(out, *node, options, *field, edit.value);
    if (edit.name == u"custom_code")
        return failure(Text::tr("The type of an operator cannot be changed."));
    if (edit.name == u"operator_version")
        return setOperatorVersion(out, *node, edit.value);
    if (custom || !out.file.customOptions(op).bytes.empty())
        return setCustomOption(out, *node, edit);
    QStringList names;
    for (const flat::Field& field : options.type ? options.type->fields : std::vector<flat::Field>())
        names.append(field.name);
    names.append("operator_version");
    return failure(
        Text::tr("%1 has no option \"%2\". It has: %3.").arg(out.model[*node].type(), edit.name, names.join(", ")));
}

Result<void> applyEdit(Rewriter& out, const edits::SetMetadata& edit)
{
    if (edit.content)
        return checkNameText(edit.name).map([&] { out.setMetadata(edit.name, {*edit.content}); });
    if (!out.removeMetadata(edit.name))
        return failure(Text::tr("There is no metadata named \"%1\".").arg(edit.name));
    return {};
}

Result<void> applyEdit(Rewriter& out, const edits::SetOrigins& edit)
{
    const auto sources = soundTable(out.file, metadata::sources, OneTable::Unit::Character);
    const auto origins = soundTable(out.file, metadata::origins, OneTable::Unit::Number);
    if (!sources || !origins)
        return failure(sources ? origins.error() : sources.error());
    OneContents names = contentsOf(*sources);
    std::set<std::uint32_t> ids;
    for (const QString& origin : edit.origins) {
        if (auto checked = checkNameText(origin); !checked)
            return checked;
        const QByteArray stored = origin.toUtf8() + '\0';
        const auto known = std::ranges::find(names, stored, &OneContents::value_type::second);
        std::uint32_t id = known != names.end() ? known->first : static_cast<std::uint32_t>(names.size());
        while (known == names.end() && names.contains(id))
            ++id;
        names[id] = stored;
        ids.insert(id);
    }
    OneContents entries = contentsOf(*origins);
    const auto index = static_cast<std::uint32_t>(edit.node);
    entries[index] = flat::bytesOfNumbers(std::vector(ids.begin(), ids.end()));
    if (ids.empty())
        entries.erase(index);
    out.setMetadata(metadata::sources, {Bytes(encodeOneTable(names, OneTable::Unit::Character))});
    out.setMetadata(metadata::origins, {Bytes(encodeOneTable(entries, OneTable::Unit::Number))});
    return {};
}

Result<void> applyEdit(Rewriter& out, const edits::SetPlanOffsets& edit)
{
    const auto offline = out.file.metadata(metadata::plan) ? std::nullopt : out.file.metadata(metadata::offlinePlan);
    const std::int64_t lowest = offline ? -1 : 0;
    const std::int64_t highest = offline ? INT32_MAX : UINT32_MAX;
    if (edit.offsets.empty() || std::ranges::min(edit.offsets) < lowest || std::ranges::max(edit.offsets) > highest)
        return failure(Text::tr("The plan takes one or more offsets from %1 to %2.").arg(lowest).arg(highest));
    if (offline)
        return setOfflineOffsets(out, *offline, edit);
    return soundTable(out.file, metadata::plan, OneTable::Unit::Number)
        .and_then([&](const OneTable& table) -> Result<void> {
            const std::vector<LuciNode> nodes = luciWalk(out.model, out.file);
            // An operator comes before its ports.
            const auto node = std::ranges::find(nodes, edit.node, &LuciNode::node);
            const OneTable::Entry* entry = node == nodes.end() ? nullptr : table.find(node - nodes.begin());
            if (!entry || entry->content.empty())
                return failure(Text::tr("The plan has no entry for this operator."));
            OneContents entries = contentsOf(table);
            entries[entry->id] = entry->content.mid(0, 4).copy()
                + flat::bytesOfNumbers(std::vector<std::uint32_t>(edit.offsets.begin(), edit.offsets.end()));
            out.setMetadata(metadata::plan, {Bytes(encodeOneTable(entries, OneTable::Unit::Number))});
            return {};
        });
}

Result<void> applyEdit(Rewriter& out, const edits::StripOrigins&)
{
    out.removeMetadata(metadata::sources);
    out.removeMetadata(metadata::origins);
    return {};
}

Result<void> applyEdit(Rewriter& out, const edits::StripPlan&)
{
    out.removeMetadata(metadata::plan);
    const bool hasNpu = std::ranges::count(out.model.nodes, QString("ethos-u"), &Node::type) != 0;
    if (out.removeMetadata(metadata::offlinePlan) && hasNpu)
        out.warnings.append(Text::tr("An ethos-u operator is compiled for the addresses in the plan, and will not run "
                                     "correctly without it."));
    return {};
}

Result<void> applyEdit(Rewriter& out, const edits::Relocate& edit)
{
    constexpr int nameSlot = 0;
    for (flat::Draft& group : out.root.existingTables(ModelSlot::ExternalGroups)) {
        const auto moved = edit.dataFiles.find(containedPath(group.text(nameSlot)).value_or(QString()));
        if (moved != edit.dataFiles.end())
            group.setText(nameSlot, moved->second);
    }
    return {};
}

Result<Rewrite> withWeight(const Model& model, const edits::SetWeight& edit)
{
    const Weight& weight = model[edit.weight];
    const auto range = weight.data().slice(edit.offset, edit.data.size());
    const auto place = model.locate(weight.data());
    if (!range || !place)
        return failure(Text::tr("The new bytes do not fit within the %1 bytes of \"%2\".")
                           .arg(QString::number(weight.data().size()), model.nameOf(edit.weight)));
    const bool isShared =
        std::ranges::any_of(model.weights,
                            [&](const Weight& other) { return &other != &weight && overlap(other.data(), *range); })
        || std::ranges::any_of(model.sections, [&](const Section& section) { return overlap(section.bytes, *range); });
    const ModelFile& holder = model.files[place->file];
    if (!isShared)
        return Rewrite{{{holder.path, spliced(holder.bytes, {{*range, {edit.data}}})}}};
    if (CircleFile::of(model).isBroken)
        return failure(Text::tr("A damaged file cannot be edited in this way."));

    Rewriter out(model);
    flat::Draft& tensor = out.tensor(weight.tensor());
    const auto old = tensor.scalar<std::uint32_t>(TensorSlot::Buffer);
    tensor.setScalar(TensorSlot::Buffer,
                     out.addBuffer(spliced(weight.data(), {{*range, {edit.data}}}), out.file.buffer(old).isOutside));
    if (out.file.dialect == Dialect::Tflite)
        tensor.remove(TensorSlot::ExternalBuffer);
    out.releaseBuffer(old);
    return out.finish();
}

} // namespace tomo::circle
