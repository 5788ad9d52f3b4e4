#include "core/formats/mslite/MsliteWriter.h"

#include "core/formats/EditChecks.h"
#include "core/formats/flatbuffer/Assign.h"
#include "core/formats/flatbuffer/Walk.h"
#include "core/formats/flatbuffer/Write.h"
#include "core/formats/mslite/MsliteFile.h"
#include "core/formats/mslite/MsliteRelocation.h"
#include "core/model/TakenNames.h"

#include <algorithm>
#include <set>
#include <utility>

namespace tomo::mslite {
namespace {

const MsliteFile& fileOf(const Model& model)
{
    return static_cast<const MsliteFile&>(*model.details);
}

/// Finds content that no field of our schema leads to.
class Coverage final : private flat::Walk {
public:
    explicit Coverage(const MsliteFile& file)
        : Walk(file.bytes())
        , m_bytes(file.bytes())
        , m_parts{m_bytes.mid(0, file.headerSize()), m_bytes.mid(m_bytes.size())}
        , m_isWalked(run(file.root(), file.schema().root()).has_value())
    {
    }

    bool isWhole()
    {
        std::ranges::sort(m_parts, {}, [&](ByteView part) { return m_bytes.offsetOf(part); });
        std::uint64_t covered = 0;
        for (const ByteView part : m_parts) {
            const std::uint64_t start = m_bytes.offsetOf(part);
            if (start > covered
                && m_bytes.mid(covered, start - covered).chars().find_first_not_of('\0') != std::string_view::npos)
                return false;
            covered = std::max(covered, start + part.size());
        }
        return m_isWalked;
    }

private:
    void reached(ByteView bytes, Part) override { m_parts.push_back(bytes); }

    ByteView m_bytes;
    std::vector<ByteView> m_parts;
    bool m_isWalked;
};

bool hasSoundTables(const Model& model)
{
    return std::ranges::count(model.problems, QString("mslite-damaged"), &Problem::code) == 0;
}

Result<Rewrite> written(const Model& model, const flat::Draft& root)
{
    const MsliteFile& file = fileOf(model);
    if (!hasSoundTables(model))
        return failure(Text::tr("A damaged file cannot be edited in this way."));
    const std::string_view identifier = file.generation() > 0 ? file.bytes().mid(4, 4).chars() : std::string_view();
    return flat::write(root, identifier, {file.bytes(), &file.schema().root()})
        .and_then([&](flat::Written tables) -> Result<Rewrite> {
            // Until release 1.6 options changed their types, so what we take for a number may be an offset.
            if ((file.generation() < 2 || file.isFromRelease1(2, 5)) && !tables.keptTail && !Coverage(file).isWhole())
                return failure(
                    Text::tr("The file holds data that no known field leads to, which this edit would lose."));
            tables.pieces.push_back(file.bytes().share(file.bytes().mid(tables.originalEnd)));
            if (tables.pieces.back().chars().find_first_not_of('\0') == std::string_view::npos)
                tables.pieces.pop_back();
            return Rewrite{{{model.files[0].path, std::move(tables.pieces)}}};
        });
}

/// Fails where the file has changed since it was read.
Result<flat::Draft*> entryOf(flat::Draft& root, int slot, std::size_t index)
{
    std::vector<flat::Draft>& tables = root.tables(slot);
    if (index >= tables.size())
        return failure(Text::tr("The file has changed on disk. Reload it before editing."));
    return &tables[index];
}

Verdict judgeRename(const Model& model, const Item& item)
{
    const MsliteFile& file = fileOf(model);
    const auto* graph = std::get_if<GraphId>(&item);
    const bool isValue = std::holds_alternative<TensorId>(item) || std::holds_alternative<WeightId>(item);
    const bool isListed =
        graph && (indexOf(*graph) < file.root().tables(RootSlot::Graphs).size() || indexOf(*graph) == 0);
    if (item == Item() || std::holds_alternative<NodeId>(item) || isListed || (isValue && file.generation() > 0))
        return {};
    return {Text::tr("This has no name that could be changed.")};
}

/// Also tables and lists of tables, given as the maps that describe() makes.
Result<void> assignNested(flat::Draft& table, const flat::Field& field, const Value& value)
{
    const auto fill = [&](flat::Draft& inner, const Value& entries) -> Result<void> {
        if (!entries.get<Attributes>())
            return flat::assign(table, field, entries);
        for (const Attribute& entry : *entries.get<Attributes>()) {
            const flat::Field* member = field.tableType->field(entry.name);
            if (!member)
                return failure(Text::tr("The attribute %1 has no entry %2.").arg(field.name, entry.name));
            if (auto done = entry.value.isNull() ? Result<void>() : assignNested(inner, *member, entry.value); !done)
                return done;
        }
        return {};
    };
    if (field.kind == flat::Field::Kind::Table)
        return fill(table.remove(field.slot).table(field.slot), value);
    if (field.kind != flat::Field::Kind::Tables || !value.get<Value::List>())
        return flat::assign(table, field, value);
    std::vector<flat::Draft>& list = table.tables(field.slot);
    list.clear();
    for (const Value& each : *value.get<Value::List>()) {
        if (auto done = fill(list.emplace_back(), each); !done)
            return done;
    }
    return {};
}

Result<void> setOption(const Model& model, flat::Draft& node, const edits::SetAttribute& edit)
{
    const MsliteFile& file = fileOf(model);
    const Node& shown = model[std::get<NodeId>(edit.item)];
    const auto tag = node.source().table(NodeSlot::Primitive).scalar<std::uint8_t>(PrimitiveSlot::Tag);
    const flat::TableType* options = file.optionsType(tag);
    const flat::Field* option = options ? options->field(edit.name) : nullptr;
    const flat::Field* own = file.schema().table("CNode").field(edit.name);
    if (!option && (!own || own->slot <= NodeSlot::Outputs)) {
        QStringList names;
        for (std::size_t slot = 0; options && slot < options->fields.size(); ++slot)
            names.append(options->fields[slot].name);
        return noSuchOption(shown.type(), edit.name, names << "quantType");
    }
    if (option && std::cmp_less(option->slot, shown.subgraphs().size())) {
        const std::int64_t index = edit.value ? edit.value->toInteger().value_or(-1) : 0;
        if (index < 0 || index >= file.root().tables(RootSlot::Graphs).size()
            || std::cmp_equal(index, indexOf(shown.graph())))
            return failure(Text::tr("%1 is not the index of another subgraph.").arg(index));
    }
    if (option && shown.type() == u"Activation" && option->enumType) {
        const Value given = edit.value.value_or(0);
        const QString name = given.toInteger() ? option->enumType->nameOf(*given.toInteger()) : given.text().toUpper();
        if (name == u"NO_ACTIVATION" || name == u"UNKNOWN")
            return failure(Text::tr("The runtime refuses an Activation node with %1.").arg(name), "edit-refused");
    }
    flat::Draft& table = option ? node.table(NodeSlot::Primitive).table(PrimitiveSlot::Options) : node;
    const flat::Field& field = option ? *option : *own;
    if (edit.value)
        return assignNested(table, field, *edit.value);
    table.remove(field.slot);
    return {};
}

Result<Rewrite> withAttribute(const Model& model, const edits::SetAttribute& edit)
{
    flat::Draft root(fileOf(model).root());
    return checkNaming(model, edit.item, edit.name)
        .and_then([&] { return entryOf(root, RootSlot::Nodes, indexOf(std::get<NodeId>(edit.item))); })
        .and_then([&](flat::Draft* node) { return setOption(model, *node, edit); })
        .and_then([&] { return written(model, root); });
}

/// For a weight whose bytes another one reads too.
Result<Rewrite> withOwnCopy(const Model& model, const Weight& weight, const Splice& change)
{
    const ByteRange place = *model.locate(weight.data());
    const ModelFile& holder = model.files[place.file];
    Pieces content = spliced(weight.data(), {change});
    flat::Draft root(fileOf(model).root());
    return entryOf(root, RootSlot::Tensors, indexOf(weight.tensor())).and_then([&](flat::Draft* tensor) {
        if (place.file == 0) {
            tensor->setVector(TensorSlot::Data, content, 1, 16);
            return written(model, root);
        }
        for (flat::Draft& external : tensor->tables(TensorSlot::External))
            external.setScalar(ExternalSlot::Offset, holder.bytes.size());
        content.insert(content.begin(), holder.bytes);
        return written(model, root).map([&](Rewrite rewrite) {
            rewrite.files[holder.path] = content;
            return rewrite;
        });
    });
}

Result<Rewrite> withWeight(const Model& model, const edits::SetWeight& edit)
{
    return spliceOf(model, edit).and_then([&](const Splice& change) -> Result<Rewrite> {
        const Weight& weight = model[edit.weight];
        const auto shares = [&](const Weight& other) {
            return &other != &weight && shareBytes(other.data(), change.range);
        };
        if (std::ranges::any_of(model.weights, shares))
            return withOwnCopy(model, weight, change);
        const ModelFile& holder = model.files[model.locate(weight.data())->file];
        return Rewrite{{{holder.path, spliced(holder.bytes, {change})}}};
    });
}

} // namespace

Verdict judgeLiteEdit(const Model& model, const Edit& edit)
{
    if (movesDataFiles(edit))
        return {};
    if (const auto* change = std::get_if<edits::SetWeight>(&edit)) {
        const bool isMissing = model.has(change->weight) && model[change->weight].data().isNull();
        return {isMissing ? model[change->weight].opaqueReason() : QString()};
    }
    const auto* rename = std::get_if<edits::Rename>(&edit);
    const auto* attribute = std::get_if<edits::SetAttribute>(&edit);
    if (!rename && !(attribute && std::holds_alternative<NodeId>(attribute->item)))
        return {
            Text::tr("In a .ms file only names, the attributes of nodes and the values of weights can be changed.")};
    if (!hasSoundTables(model))
        return {Text::tr("A damaged file cannot be edited in this way.")};
    return rename ? judgeRename(model, rename->item) : Verdict();
}

Result<Rewrite> rewriteLite(const Model& model, const Edit& edit)
{
    if (const auto* rename = std::get_if<edits::Rename>(&edit))
        return withRenames(model, {rename, 1});
    if (const auto* attribute = std::get_if<edits::SetAttribute>(&edit))
        return withAttribute(model, *attribute);
    if (const auto* weight = std::get_if<edits::SetWeight>(&edit))
        return withWeight(model, *weight);
    return withWeightFilesMoved(model.source, std::get<edits::Relocate>(edit).dataFiles);
}

Result<Rewrite> withRenames(const Model& model, std::span<const edits::Rename> renames)
{
    flat::Draft root(fileOf(model).root());
    // The runtime finds nodes and tensors by name in the whole model.
    std::set<std::pair<int, QString>> given;
    for (const edits::Rename& edit : renames) {
        const auto rename = [&](int list, std::size_t index, int slot, bool isTaken) -> Result<void> {
            if (isTaken || !given.emplace(list, edit.name).second)
                return nameIsTaken(edit.name);
            return entryOf(root, list, index).map([&](flat::Draft* table) { table->setText(slot, edit.name); });
        };
        const auto done = checkNaming(model, edit.item, edit.name).and_then([&]() -> Result<void> {
            if (const auto* node = std::get_if<NodeId>(&edit.item))
                return rename(RootSlot::Nodes, indexOf(*node), NodeSlot::Name,
                              isNameTaken(model, findNode, edit.name, GraphId::None, *node));
            if (const TensorId tensor = tensorNamedBy(model, edit.item); tensor != TensorId::None)
                return rename(RootSlot::Tensors, indexOf(tensor), TensorSlot::Name,
                              isNameTaken(model, findTensor, edit.name, GraphId::None, tensor));
            const auto* graph = std::get_if<GraphId>(&edit.item);
            if (graph && root.source().tables(RootSlot::Graphs).size() > 0)
                return rename(RootSlot::Graphs, indexOf(*graph), GraphSlot::Name,
                              model[*graph].name != edit.name
                                  && std::ranges::count(model.graphs, edit.name, &Graph::name) > 0);
            root.setText(RootSlot::Name, edit.name);
            return {};
        });
        if (!done)
            return failure(done.error());
    }
    return written(model, root);
}

} // namespace tomo::mslite
