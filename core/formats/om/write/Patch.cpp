#include "core/formats/om/write/Patch.h"

#include "core/formats/om/write/Encode.h"

namespace tomo::om {
namespace {

bool isUnchanged(const Pieces& content, ByteView original)
{
    return sizeOf(content) == original.size()
        && (original.empty() || (content.size() == 1 && content.front().data() == original.data()));
}

bool holdsTexts(const Attr& plain)
{
    return plain.member().number == AttrField::Text
        || integerOf(plain.payload(AttrField::List), ListField::Kind) == ListField::OfTexts;
}

} // namespace

Patch::Patch(const Model& model, const Contents& contents)
    : m_model(model)
    , m_contents(contents)
{
    for (const PartitionPlace& place : allPartitions(*contents.root)) {
        if (!place.partition->embedded && !place.partition->bytes.empty())
            m_partitions.emplace(place.partition->bytes.begin(), place.partition);
    }
}

const Partition* Patch::partitionAt(ByteView bytes) const
{
    const auto after = m_partitions.upper_bound(bytes.begin());
    return after != m_partitions.begin() && std::prev(after)->second->bytes.contains(bytes) ? std::prev(after)->second
                                                                                            : nullptr;
}

void Patch::replace(ByteView fields, const QByteArray& replacement)
{
    if (fields.chars() != ByteView(replacement).chars())
        m_changes[partitionAt(fields)].push_back({fields, {Bytes(replacement)}});
}

void Patch::insert(ByteView message, const std::uint8_t* position, const QByteArray& fields)
{
    // An empty message at the end of a partition starts where the next partition does; the byte before it tells.
    const ByteView inside = message.empty() && !message.isNull() ? ByteView(message.begin() - 1, 1) : message;
    m_changes[partitionAt(inside)].push_back({ByteView(position, 0), {Bytes(fields)}, message});
}

void Patch::splice(ByteView range, Pieces replacement)
{
    m_splices[partitionAt(range)].push_back({range, std::move(replacement)});
}

void Patch::changeTable(const Table& table, std::function<void(TableDraft&)> change)
{
    m_tableChanges[&table] = std::move(change);
}

QByteArray& Patch::headerOf(const Container& container)
{
    return m_headers.try_emplace(&container, container.bytes.mid(0, Header::Size).copy()).first->second;
}

void Patch::warn(const QString& sentence)
{
    if (!m_warnings.contains(sentence))
        m_warnings << sentence;
}

Patch::Codes& Patch::codesOf(const Dictionary& dictionary)
{
    const auto [entry, isNew] = m_codes.try_emplace(&dictionary);
    Codes& codes = entry->second;
    if (isNew) {
        for (const Dictionary::Key& key : dictionary.keys)
            codes.keys.insert(viewOf(key.name).copy(), codes.keyCount++);
        for (const std::string_view text : dictionary.strings)
            codes.strings.insert(viewOf(text).copy(), codes.stringCount++);
    }
    return codes;
}

// Nodes share the dictionary's strings, so none is ever changed in place.
QByteArray Patch::codedStrings(const Dictionary& dictionary, const Attr& plain)
{
    Codes& codes = codesOf(dictionary);
    std::vector<std::int64_t> indices;
    for (const std::string_view chars : plain.texts()) {
        const QByteArray text = viewOf(chars).copy();
        if (!codes.strings.contains(text)) {
            codes.strings.insert(text, codes.stringCount++);
            append(dictionary.stringList, wire::bytesField(AttrField::Text, text));
        }
        indices.push_back(codes.strings[text]);
    }
    if (plain.member().number == AttrField::Text)
        return wire::integerField(AttrField::Integer, indices.front());
    return wire::bytesField(AttrField::List,
                            (indices.empty() ? QByteArray() : wire::packedField(AttrField::Integer, indices))
                                + wire::integerField(ListField::Kind, ListField::OfIntegers));
}

QByteArray Patch::entry(std::uint32_t number, const QByteArray& name, const QByteArray& definition,
                        const Dictionary* dictionary, const Attr* old)
{
    if (!dictionary || (old && !old->hasCodedKey))
        return encodeEntry(number, name, definition);
    Attr plain;
    plain.definition = ByteView(definition);
    Codes& codes = codesOf(*dictionary);
    for (const std::size_t index : codes.keys.values(name)) {
        const Dictionary* strings = index < dictionary->keys.size() ? dictionary->keys[index].strings : nullptr;
        if (!strings)
            return encodeEntry(number, codedKey(index), definition);
        if (holdsTexts(plain) && !strings->stringList.isNull())
            return encodeEntry(number, codedKey(index), codedStrings(*strings, plain));
    }
    // The runtime passes a plain key through, as long as the name is not also a coded one.
    const bool canAppend = integersOf(dictionary->flagList, AttrField::Flag).size() == dictionary->keys.size();
    if (!canAppend || (!old && !codes.keys.contains(name)))
        return encodeEntry(number, name, definition);
    append(dictionary->keyList, wire::bytesField(AttrField::Text, name));
    append(dictionary->flagList, wire::packedField(AttrField::Flag, {0}));
    codes.keys.insert(name, codes.keyCount);
    return encodeEntry(number, codedKey(codes.keyCount++), definition);
}

void Patch::setValue(std::uint32_t number, const Attr& old, const QByteArray& definition, const Dictionary* dictionary)
{
    replace(old.whole, entry(number, viewOf(old.name).copy(), definition, dictionary, &old));
}

Result<Pieces> Patch::contentOf(const Partition& partition)
{
    const Bytes bytes = m_contents.file.share(partition.bytes);
    if (const auto changes = m_changes.find(&partition); changes != m_changes.end())
        return wire::changed(bytes, std::move(changes->second));
    if (!partition.embedded)
        return spliced(bytes, std::move(m_splices[&partition]));
    const ByteView inner = partition.embedded->bytes;
    auto content = contentOf(*partition.embedded);
    if (!content || inner.size() == bytes.size())
        return content;
    if (isUnchanged(*content, inner))
        return Pieces{bytes};
    for (wire::Reader fields(bytes); fields.next();) {
        if (fields->payload.begin() == inner.begin()) {
            content->insert(content->begin(), Bytes(wire::bytesHeader(FlowField::Content, sizeOf(*content))));
            return spliced(bytes, {{fields->whole, std::move(*content)}});
        }
    }
    return failure(Text::tr("A member of the flow is cut short."), "damaged");
}

void Patch::updateMeasures(const Table& table, const TableDraft& draft)
{
    const auto subModel = std::ranges::find(m_contents.subModels, &table, &SubModel::table);
    if (subModel == m_contents.subModels.end())
        return;
    const auto newContent = [&](std::uint32_t type) {
        const auto found = std::ranges::find(draft, type, &PartitionDraft::type);
        return found == draft.end() ? Pieces() : found->content;
    };
    const AttrMap& attrs = subModel->attrs;
    if (const Pieces tasks = newContent(PartitionType::Tasks);
        attrs.find("tasks") && !isUnchanged(tasks, table.bytesOf(PartitionType::Tasks)))
        setValue(ModelField::Attr, attrs["tasks"],
                 wire::bytesField(attrs["tasks"].member().number == AttrField::Text ? AttrField::Text : AttrField::Blob,
                                  joined(tasks)));
    const auto weightSize = static_cast<std::int64_t>(sizeOf(newContent(PartitionType::Weights)));
    if (const auto old = static_cast<std::int64_t>(table.bytesOf(PartitionType::Weights).size());
        old != weightSize && old > 0 && attrs.integer("weight_size") == old)
        setValue(ModelField::Attr, attrs["weight_size"], wire::integerField(AttrField::Integer, weightSize));

    constexpr std::array measured{PartitionType::Weights, PartitionType::Kernels, PartitionType::CpuKernels,
                                  PartitionType::Tasks, PartitionType::Libraries};
    const auto before = attrs["om_info_list"].integers();
    auto sizes = before;
    for (std::size_t index = 0; index < std::min(sizes.size(), measured.size()); ++index) {
        if (const std::uint64_t size = sizeOf(newContent(measured[index]));
            size != table.bytesOf(measured[index]).size())
            sizes[index] = static_cast<std::int64_t>(size);
    }
    if (sizes != before)
        setValue(ModelField::Attr, attrs["om_info_list"], *encodeAttr(Value::listOf(sizes)));
}

Result<TableDraft> Patch::draftOf(const Table& table)
{
    const Partition* graph = table.find(PartitionType::Graph);
    TableDraft draft;
    for (const Partition& partition : table.partitions) {
        auto content = &partition == graph ? Pieces{m_contents.file.share(partition.bytes)} : contentOf(partition);
        if (!content)
            return failure(content.error());
        draft.push_back({partition.type, std::move(*content), &partition});
    }
    if (const auto change = m_tableChanges.find(&table); change != m_tableChanges.end())
        change->second(draft);
    // The graph comes last, because it repeats the others. One that has been replaced is taken as it is.
    const auto kept = std::ranges::find(draft, graph, &PartitionDraft::original);
    if (!graph || kept == draft.end() || !isUnchanged(kept->content, graph->bytes))
        return draft;
    updateMeasures(table, draft);
    return contentOf(*graph).map([&](Pieces content) {
        kept->content = std::move(content);
        return std::move(draft);
    });
}

Result<Pieces> Patch::contentOf(const Container& container)
{
    std::vector<TableDraft> tables;
    bool needsTables = false;
    for (const Table& table : container.tables) {
        auto draft = draftOf(table);
        if (!draft)
            return failure(draft.error());
        needsTables = needsTables || m_tableChanges.contains(&table)
            || std::ranges::any_of(*draft, [](const PartitionDraft& each) {
                          return sizeOf(each.content) != each.original->bytes.size();
                      });
        tables.push_back(std::move(*draft));
    }
    const Bytes bytes = m_contents.file.share(container.bytes);
    if (needsTables)
        return assemble(container, headerOf(container), tables,
                        m_keepsTrailingBytes ? bytes.share(container.trailing) : Bytes());
    std::vector<Splice> splices;
    if (m_headers.contains(&container))
        splices.push_back({bytes.mid(0, Header::Size), {Bytes(headerOf(container))}});
    for (TableDraft& table : tables) {
        for (PartitionDraft& partition : table) {
            if (!isUnchanged(partition.content, partition.original->bytes))
                splices.push_back({partition.original->bytes, std::move(partition.content)});
        }
    }
    return spliced(bytes, std::move(splices));
}

Result<Rewrite> Patch::finish()
{
    if (m_changes.contains(nullptr) || m_splices.contains(nullptr))
        return failure(Text::tr("The part of the file that would have to change is missing."), "damaged");
    return contentOf(*m_contents.root).map([&](Pieces content) {
        return Rewrite{.files = {{m_model.files.front().path, std::move(content)}}, .warnings = m_warnings};
    });
}

std::vector<GraphId> copiesOf(const Model& model, const Contents& contents, GraphId graph)
{
    const SubModel& own = contents.subModelOf(graph);
    std::vector<GraphId> copies{graph};
    for (const SubModel& other : contents.subModels) {
        if (&other == &own || other.container != own.container)
            continue;
        const auto copy =
            std::ranges::find(other.graphs, model[graph].name, [&](GraphId each) { return model[each].name; });
        if (copy != other.graphs.end())
            copies.push_back(*copy);
    }
    return copies;
}

std::vector<NodeId> copiesOf(const Model& model, const Contents& contents, NodeId node)
{
    std::vector<NodeId> copies{node};
    for (const GraphId graph : copiesOf(model, contents, model[node].graph())) {
        const auto& nodes = model[graph].nodes;
        const auto copy = std::ranges::find(nodes, model[node].name(), [&](NodeId each) { return model[each].name(); });
        if (graph != model[node].graph() && copy != nodes.end())
            copies.push_back(*copy);
    }
    return copies;
}

} // namespace tomo::om
