#include "core/formats/mslite/MsliteFile.h"

#include "core/formats/flatbuffer/Describe.h"
#include "core/formats/mslite/operators/MsliteVocabulary.h"
#include "core/model/Model.h"
#include "schemas/msliteCurrent.h"
#include "schemas/msliteEarly.h"

#include <QRegularExpression>

namespace tomo::mslite {

std::optional<int> MsliteFile::generationOf(ByteView bytes)
{
    if (bytes.mid(4).startsWith("MSL2"))
        return 2;
    if (bytes.mid(4).startsWith("MSL1"))
        return 1;
    const flat::Table root = flat::Table::root(bytes);
    if (root.vector(RootSlot::Version).startsWith("MindSpore Lite") && root.has(RootSlot::Nodes)
        && root.has(RootSlot::Tensors))
        return 0;
    return std::nullopt;
}

MsliteFile::MsliteFile(Bytes bytes, int generation)
    : m_bytes(std::move(bytes))
    , m_generation(generation)
{
    static const QRegularExpression release(R"(^MindSpore Lite 1\.(\d{1,3})(\D|$))");
    if (const auto found = release.match(root().vector(RootSlot::Version).mid(0, 64).text()); found.hasMatch())
        m_release1 = found.captured(1).toInt();
}

const flat::Schema& MsliteFile::schema() const
{
    static const flat::Schema current(schemas::msliteCurrent);
    static const flat::Schema early(schemas::msliteEarly);
    return m_generation == 2 ? current : early;
}

QString MsliteFile::retiredName(std::uint8_t tag) const
{
    struct Retired {
        int tag;
        int firstRelease;
        int lastRelease;
        const char* name;
    };
    static constexpr Retired retired[] = {
        {133, 0, 0, "BNGradInput"}, {32, 2, 3, "ControlDepend"}, {167, 2, 3, "While"},
        {171, 2, 3, "If"},          {94, 2, 5, "Merge"},
    };
    for (const Retired& each : retired) {
        if (each.tag == tag && isFromRelease1(each.firstRelease, each.lastRelease)
            && (m_generation == 2) == (each.firstRelease >= 2))
            return each.name;
    }
    return {};
}

QString MsliteFile::operatorName(std::uint8_t tag) const
{
    QString name = retiredName(tag);
    if (name.isEmpty())
        name = schema().enumeration("PrimitiveType").nameOf(tag);
    return name.isEmpty() ? QString("Primitive%1").arg(tag) : name;
}

const flat::TableType* MsliteFile::optionsType(std::uint8_t tag) const
{
    return retiredName(tag).isEmpty() ? schema().enumeration("PrimitiveType").member(tag) : nullptr;
}

Attributes MsliteFile::nodeAttributes(const flat::Table& node) const
{
    const flat::Table primitive = node.table(NodeSlot::Primitive);
    const flat::Table options = primitive.table(PrimitiveSlot::Options);
    const auto tag = primitive.scalar<std::uint8_t>(PrimitiveSlot::Tag);
    const flat::TableType* type = optionsType(tag);
    Attributes all = flat::describe(m_bytes, options, type ? *type : flat::TableType{operatorName(tag)});
    for (Attribute& field :
         flat::describe(m_bytes, node, schema().table("CNode"),
                        {NodeSlot::Name, NodeSlot::Primitive, NodeSlot::Inputs, NodeSlot::Outputs})) {
        field.internal = field.internal || field.isDefault;
        all.push_back(std::move(field));
    }
    return all;
}

const ops::Vocabulary* MsliteFile::vocabulary() const
{
    return &vocabularyOf(m_generation);
}

Attributes MsliteFile::attributes(const Model&, const Item& item) const
{
    if (const auto* node = std::get_if<NodeId>(&item))
        return nodeAttributes(root().tables(RootSlot::Nodes)[indexOf(*node)]);
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return flat::describe(m_bytes, root().tables(RootSlot::Tensors)[indexOf(*tensor)], schema().table("Tensor"),
                              {TensorSlot::Shape, TensorSlot::Data, TensorSlot::Name});
    return {};
}

} // namespace tomo::mslite
