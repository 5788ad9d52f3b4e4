#include "core/formats/arrays/ArrayList.h"

#include "core/model/ProblemLimit.h"
#include "core/model/Region.h"
#include "core/tensor/Npy.h"
#include "core/tensor/StoredTensor.h"

namespace tomo {
namespace {

constexpr std::size_t maxDamagedArraysListed = 100;

struct ArrayDetails final : Details {
    std::vector<ArrayKey> keys;

    Attributes attributes(const Model&, const Item&) const override { return {}; }
    bool mayHavePartitions() const override { return false; }

    std::vector<Region> regions(const Model& model, std::uint32_t file) const override
    {
        const ByteView bytes = model.files[file].bytes.view();
        std::vector<Region> arrays;
        for (const WeightId id : weightsOfFile[file]) {
            if (const ByteView data = model[id].data().view(); !data.empty() && bytes.contains(data))
                arrays.push_back(
                    {.kind = RegionKind::Weight, .offset = bytes.offsetOf(data), .size = data.size(), .item = id});
        }
        if (const auto first = arrays.empty() ? 0 : std::ranges::min(arrays, {}, &Region::offset).offset; first > 0)
            arrays.push_back({.name = Text::tr("Header"), .kind = RegionKind::Header, .size = first});
        return arrays;
    }

    std::vector<std::vector<WeightId>> weightsOfFile;
};

QString arrayName(const ArrayKey& key)
{
    if (key.kind == ArrayKey::Kind::Input)
        return key.name + ":input" + QString::number(key.slot);
    return key.slot == 0 ? key.name : key.name + ':' + QString::number(key.slot);
}

} // namespace

arrays::ArrayList::ArrayList()
{
    m_model.formatId = "arrays";
    m_model.graphs.emplace_back();
}

void arrays::ArrayList::addFile(const QString& path, const Bytes& bytes)
{
    m_model.files.push_back({path, bytes});
}

void arrays::ArrayList::add(const ArrayKey& key, const TensorType& type, const Bytes& data)
{
    if (m_keys.size() > maxArrays)
        return;
    const TensorId tensor =
        m_model.add(TensorSpec{.name = arrayName(key), .type = type, .graph = GraphId{0}, .isState = true});
    m_model.add(WeightSpec{.name = arrayName(key), .tensor = tensor, .type = type, .data = data});
    m_keys.push_back(key);
    m_fileOfArray.push_back(m_model.files[0].bytes.contains(data) ? 0 : m_model.files.size() - 1);
}

Result<void> arrays::ArrayList::addNpy(const ArrayKey& key, const Bytes& file, const TensorLayout& layout)
{
    return readNpy(file).map([&](const StoredTensor& array) {
        // Values that had to be inflated or reordered are a copy, and every byte of a model lies in one of its files.
        if (!m_model.files.back().bytes.contains(array.data) && !m_model.files[0].bytes.contains(array.data))
            m_model.files.push_back({Text::tr("%1 (unpacked)").arg(arrayName(key)), array.data, true});
        add(key, {.element = array.element, .shape = array.shape, .layout = layout}, array.data);
    });
}

void arrays::ArrayList::reportDamage(const QString& name, const Error& error)
{
    m_damage.push_back(
        {Severity::Error, "array-unreadable", Text::tr("\"%1\" cannot be read: %2").arg(name, error.message)});
}

void arrays::ArrayList::note(const QString& sentence)
{
    m_model.problems.push_back({Severity::Note, "arrays-left-out", sentence});
}

Result<Model> arrays::ArrayList::finish(const QString& variant)
{
    if (m_keys.size() > maxArrays)
        return failure(Text::tr("There are more than %1 arrays.").arg(maxArrays), "limit");
    if (m_keys.empty())
        return failure(m_damage.empty() ? Text::tr("It holds no values of tensors.") : m_damage[0].message,
                       "array-unreadable");
    ProblemLimit limit(maxDamagedArraysListed);
    for (const Problem& problem : m_damage)
        limit.add(m_model.problems, problem);
    limit.finish(m_model.problems);
    const auto details = std::make_shared<ArrayDetails>();
    details->weightsOfFile.resize(m_model.files.size());
    for (std::uint32_t index = 0; index < m_keys.size(); ++index)
        details->weightsOfFile[m_fileOfArray[index]].push_back(WeightId{index});
    details->keys = std::move(m_keys);
    m_model.details = details;
    m_model.variant = variant;
    m_model.originsNote = Text::tr("A file of arrays has no nodes, and so no origins.");
    return m_model.finish();
}

const std::vector<ArrayKey>* arrayKeysOf(const Model& model)
{
    const auto* details = dynamic_cast<const ArrayDetails*>(model.details.get());
    return details ? &details->keys : nullptr;
}

} // namespace tomo
