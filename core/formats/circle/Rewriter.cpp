#include "core/formats/circle/Rewriter.h"

#include "core/formats/circle/DeviceCode.h"
#include "core/formats/circle/Operators.h"
#include "core/formats/flatbuffer/Write.h"

namespace tomo::circle {
namespace {

constexpr std::uint8_t dataAlignment = 16;

bool isAllZero(ByteView bytes)
{
    return std::ranges::none_of(bytes, std::identity());
}

void padToAlignment(Pieces& pieces, std::uint64_t& size)
{
    if (const std::uint64_t padding = (0 - size) % dataAlignment; padding != 0) {
        pieces.emplace_back(QByteArray(static_cast<qsizetype>(padding), '\0'));
        size += padding;
    }
}

/// Adds what lies in `body` from `start` on, apart from the `claimed` blocks and their padding.
void appendUnclaimed(Pieces& pieces, const Bytes& body, std::uint64_t start, std::vector<ByteView> claimed)
{
    claimed.push_back(body.mid(body.size()));
    std::uint64_t size = sizeOf(pieces);
    for (const ByteView block : claimed) {
        const std::uint64_t end = body.offsetOf(block);
        if (const ByteView padding = body.mid(start, (0 - start) % dataAlignment); isAllZero(padding))
            start += padding.size();
        if (start < end && !isAllZero(body.mid(start, end - start))) {
            padToAlignment(pieces, size);
            pieces.push_back(body.share(body.mid(start, end - start)));
            size += pieces.back().size();
        }
        start = std::max(start, end + block.size());
    }
}

} // namespace

Rewriter::Rewriter(const Model& model)
    : model(model)
    , file(CircleFile::of(model))
    , root(file.root)
{
    const auto note = [&](const Payload& data) {
        if (data.isOutside && !data.bytes.isNull())
            m_storedOutside.push_back(data.bytes);
    };
    for (std::uint32_t index = 0; index < file.buffers.size(); ++index)
        note(file.buffer(index));
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const flat::Table stored = file.tableOf(model, NodeId{index});
        note(file.customOptions(stored));
        if (model.nodes[index].type() == dispatchType)
            note(deviceCodeOf(file, file.customOptions(stored).bytes));
        if (hasOldNormOptions(stored, model.nodes[index].type())) {
            using Slot = numbers::circle::InstanceNormOptionsSlot;
            // Copied by their tag, the epsilon would be cut to one byte.
            const flat::Table options = stored.table(OperatorSlot::Options);
            op(NodeId{index})
                .setTable(OperatorSlot::Options,
                          flat::Draft()
                              .setScalar(Slot::Epsilon, options.scalar<float>(Slot::Epsilon))
                              .setScalar(Slot::FusedActivationFunction,
                                         options.scalar<std::int8_t>(Slot::FusedActivationFunction)));
        }
    }
    std::ranges::sort(m_storedOutside, {}, &ByteView::data);
}

flat::Draft& Rewriter::op(NodeId id)
{
    return graph(model[id].graph()).tables(GraphSlot::Operators).at(file.position(model, id));
}

flat::Draft& Rewriter::tensor(TensorId id)
{
    return graph(model[id].graph()).tables(GraphSlot::Tensors).at(file.position(model, id));
}

std::uint32_t Rewriter::codeIndex(std::int32_t code, std::int32_t version, const QString& customName)
{
    auto& codes = root.tables(ModelSlot::OperatorCodes);
    const auto index = std::ranges::find_if(codes,
                                            [&](const flat::Draft& known) {
                                                return (known.source() ? builtinCode(known.source())
                                                                       : known.scalar<std::int32_t>(CodeSlot::Code))
                                                    == code
                                                    && known.scalar(CodeSlot::Version, 1) == version
                                                    && known.text(CodeSlot::CustomName) == customName;
                                            })
        - codes.begin();
    if (index == std::ssize(codes)) {
        codes.push_back(newOperatorCode(code, version));
        if (!customName.isEmpty())
            codes.back().setText(CodeSlot::CustomName, customName);
    }
    return static_cast<std::uint32_t>(index);
}

std::vector<std::uint32_t> Rewriter::bufferUses(bool countsBareList)
{
    auto& buffers = root.tables(ModelSlot::Buffers);
    buffers.resize(std::max<std::size_t>(buffers.size(), 1));
    std::vector<std::uint32_t> uses(buffers.size());
    const auto use = [&](std::uint32_t index) {
        if (index < uses.size())
            ++uses[index];
    };
    use(0); // Stays, and stays empty.
    for (flat::Draft& subgraph : root.tables(ModelSlot::Subgraphs)) {
        for (const flat::Draft& each : subgraph.existingTables(GraphSlot::Tensors))
            use(each.scalar<std::uint32_t>(TensorSlot::Buffer));
    }
    for (const flat::Draft& entry : root.existingTables(ModelSlot::Metadata))
        use(entry.scalar<std::uint32_t>(MetadataSlot::Buffer));
    if (countsBareList)
        std::ranges::for_each(root.integers(ModelSlot::MetadataBuffer), use);
    return uses;
}

void Rewriter::fillBuffer(std::uint32_t index, Pieces content, bool isOutside)
{
    flat::Draft& buffer = root.tables(ModelSlot::Buffers)[index];
    buffer.remove(BufferSlot::Offset).remove(BufferSlot::Size).remove(BufferSlot::Data);
    if (sizeOf(content) != 0)
        buffer.setVector(BufferSlot::Data, std::move(content), 1, dataAlignment);
    // placeOutsideData() moves the data of a buffer with any real offset.
    if (isOutside)
        buffer.setScalar<std::uint64_t>(BufferSlot::Offset, 2);
}

std::uint32_t Rewriter::addBuffer(Pieces content, bool isOutside)
{
    const std::vector<std::uint32_t> uses = bufferUses(true);
    auto& buffers = root.tables(ModelSlot::Buffers);
    const auto isFree = [&](std::uint32_t index) { return uses[index] == 0 && buffers[index].slotCount() == 0; };
    std::uint32_t index = 1;
    while (index < buffers.size() && !isFree(index))
        ++index;
    if (index == buffers.size())
        buffers.emplace_back();
    fillBuffer(index, std::move(content), isOutside);
    return index;
}

void Rewriter::setMetadata(const QString& name, Pieces content)
{
    auto& entries = root.tables(ModelSlot::Metadata);
    const auto last = std::ranges::find(entries.rbegin(), entries.rend(), name,
                                        [](const flat::Draft& each) { return each.text(MetadataSlot::Name); });
    flat::Draft* entry = last != entries.rend() ? &*last : &entries.emplace_back().setText(MetadataSlot::Name, name);
    const auto index = entry->scalar<std::uint32_t>(MetadataSlot::Buffer);
    if (const auto uses = bufferUses(false); index < uses.size() && uses[index] == 1)
        fillBuffer(index, std::move(content), false);
    else
        entry->setScalar(MetadataSlot::Buffer, addBuffer(std::move(content)));
}

bool Rewriter::removeMetadata(const QString& name)
{
    const auto isNamed = [&](const flat::Draft& entry) { return entry.text(MetadataSlot::Name) == name; };
    if (std::ranges::none_of(root.existingTables(ModelSlot::Metadata), isNamed))
        return false;
    auto& entries = root.tables(ModelSlot::Metadata);
    std::vector<std::int32_t> bareList = root.integers(ModelSlot::MetadataBuffer);
    for (const flat::Draft& entry : entries) {
        if (!isNamed(entry))
            continue;
        releaseBuffer(entry.scalar<std::uint32_t>(MetadataSlot::Buffer));
        if (std::erase(bareList, entry.scalar<std::int32_t>(MetadataSlot::Buffer)) != 0)
            root.setIntegers(ModelSlot::MetadataBuffer, bareList);
    }
    std::erase_if(entries, isNamed);
    return true;
}

void Rewriter::emptyReleased()
{
    if (m_released.empty())
        return;
    const std::vector<std::uint32_t> uses = bufferUses(true);
    auto& buffers = root.tables(ModelSlot::Buffers);
    std::vector<ByteView> dropped;
    std::set<const std::uint8_t*> kept;
    for (std::uint32_t index = 0; index < buffers.size(); ++index) {
        const ByteView data = buffers[index].vector(BufferSlot::Data);
        if (uses[index] != 0 || !m_released.contains(index)) {
            kept.insert(data.data());
        } else {
            dropped.push_back(data);
            buffers[index] = {};
        }
    }
    std::ranges::copy_if(dropped, std::back_inserter(m_dropped),
                         [&](ByteView data) { return !kept.contains(data.data()); });
    m_released.clear();
}

Pieces Rewriter::placeOutsideData()
{
    Pieces pieces;
    std::uint64_t size = 0;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> placed;
    const auto append = [&](const Pieces& content) {
        padToAlignment(pieces, size);
        pieces.insert(pieces.end(), content.begin(), content.end());
        return std::exchange(size, size + sizeOf(content));
    };
    const auto place = [&](flat::Draft& table, int dataSlot, int offsetSlot) {
        const auto range =
            std::pair(table.scalar<std::uint64_t>(offsetSlot), table.scalar<std::uint64_t>(offsetSlot + 1));
        if (range.first <= 1)
            return;
        if (const flat::Draft::Change* change = table.changeOf(dataSlot)) {
            const Pieces content = change->content;
            table.remove(dataSlot).setPastEnd(offsetSlot, append(content)).setScalar(offsetSlot + 1, sizeOf(content));
            return;
        }
        if (!placed.contains(range))
            placed[range] = append({file.bytes.share(file.bytes.mid(range.first, range.second))});
        table.setPastEnd(offsetSlot, placed[range]);
    };
    if (m_storedOutside.empty())
        return pieces;
    for (flat::Draft& buffer : root.existingTables(ModelSlot::Buffers))
        place(buffer, BufferSlot::Data, BufferSlot::Offset);
    for (flat::Draft& subgraph : root.tables(ModelSlot::Subgraphs)) {
        for (flat::Draft& each : subgraph.existingTables(GraphSlot::Operators))
            place(each, OperatorSlot::Custom, OperatorSlot::LargeCustomOffset);
    }
    return pieces;
}

Result<Rewrite> Rewriter::finish()
{
    emptyReleased();
    DeviceCodeMover deviceCode(file, root);
    Pieces after = placeOutsideData();
    const Bytes body = file.body();
    const std::uint64_t tablesLimit =
        m_storedOutside.empty() ? body.size() : std::max(file.tablesEnd, body.offsetOf(m_storedOutside.front()));
    const bool isMarked = dialect != file.dialect || file.bytes.mid(4, 4).chars() == identifierOf(dialect);
    const auto writeTables = [&] {
        return flat::write(root, isMarked ? identifierOf(dialect) : std::string_view(),
                           {body.share(body.mid(0, tablesLimit)), &file.schema.root(), m_dropped});
    };
    auto written = deviceCode.placeAfter(0).and_then([&](const Pieces&) { return writeTables(); });
    if (!written)
        return failure(written.error());
    if (written->keptTail && !m_dropped.empty())
        warnings.append(Text::tr("The file has fields of a newer schema, so part of it stays as it is. Data dropped "
                                 "from that part is zeroed, and still takes its space."));
    appendUnclaimed(after, body, written->originalEnd, m_storedOutside);
    // Only now is it known where the code of dispatch operators comes to lie, which their options must say.
    if (!deviceCode.isEmpty()) {
        written = deviceCode.placeAfter(sizeOf(written->pieces) + sizeOf(after)).and_then([&](const Pieces& code) {
            after.insert(after.end(), code.begin(), code.end());
            return writeTables();
        });
        if (!written)
            return failure(written.error());
    }
    Pieces& pieces = written->pieces;
    pieces.insert(pieces.end(), after.begin(), after.end());
    if (file.zip) {
        std::vector<ZipMember> members;
        for (const ZipEntry& entry : file.zip->entries())
            members.push_back({entry.name, std::nullopt, &entry});
        const auto zip = writeZip(members, &*file.zip, sizeOf(pieces));
        if (!zip)
            return failure(zip.error());
        pieces.insert(pieces.end(), zip->begin(), zip->end());
    }
    return Rewrite{.files = {{model.source.name, std::move(pieces)}}, .warnings = warnings};
}

} // namespace tomo::circle
