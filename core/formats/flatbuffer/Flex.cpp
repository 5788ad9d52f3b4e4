#include "core/formats/flatbuffer/Flex.h"

#include <QSet>
#include <flatbuffers/flexbuffers.h>

namespace tomo::flat {
namespace {

namespace flex = flexbuffers;

constexpr int maxFlexDepth = 32;
constexpr std::int64_t maxFlexValues = 1 << 21;

/// A value with its stored type. A map's keys run parallel to its elements.
struct FlexNode {
    flex::Type type = flex::FBT_NULL;
    Value value;
    std::vector<FlexNode> elements;
    std::vector<QByteArray> keys;
    ByteView text; ///< Of a string, which may hold any bytes.

    bool isList() const { return type >= flex::FBT_VECTOR && type != flex::FBT_BLOB && type != flex::FBT_BOOL; }
};

/// The library's reader trusts its input, and its verifier does not bound the work that shared offsets cause.
class FlexReader {
public:
    explicit FlexReader(const Bytes& bytes)
        : m_bytes(bytes)
    {
    }

    std::optional<FlexNode> rootOfType(flex::Type type)
    {
        const std::uint64_t size = m_bytes.size();
        const std::uint64_t width = number(size - 1, 1);
        const FlexNode root = packed(size - 2 - width, width, number(size - 2, 1), 0);
        return isSound() && root.type == type ? std::optional(root) : std::nullopt;
    }

private:
    bool isSound() const { return m_budget >= 0; }

    ByteView take(std::uint64_t position, std::uint64_t size)
    {
        const auto part = m_bytes.slice(position, size);
        m_budget = part ? m_budget - 1 : -1;
        return part.value_or(ByteView());
    }

    std::uint64_t number(std::uint64_t position, std::uint64_t width)
    {
        if (width != 1 && width != 2 && width != 4 && width != 8)
            m_budget = -1;
        const ByteView part = isSound() ? take(position, width) : ByteView();
        std::uint64_t value = 0;
        for (std::uint64_t index = 0; index < part.size(); ++index)
            value |= std::uint64_t{part.data()[index]} << (8 * index);
        return value;
    }

    Value scalar(flex::Type type, std::uint64_t position, std::uint64_t width)
    {
        const std::uint64_t bits = number(position, width);
        if (!isSound() || type == flex::FBT_NULL)
            return {};
        if (type == flex::FBT_BOOL)
            return bits != 0;
        if (type == flex::FBT_UINT)
            return bits;
        if (type == flex::FBT_INT)
            return static_cast<std::int64_t>(bits << (64 - 8 * width)) >> (64 - 8 * width);
        if (width < 4)
            return static_cast<float>(bits);
        return width == 4 ? Value(m_bytes.read<float>(position)) : Value(m_bytes.read<double>(position));
    }

    QByteArray key(std::uint64_t position)
    {
        const std::size_t length = m_bytes.mid(position).chars().find('\0');
        const ByteView text = take(position, length);
        m_budget -= static_cast<std::int64_t>(text.size());
        return text.copy();
    }

    FlexNode packed(std::uint64_t position, std::uint64_t width, std::uint64_t packedType, int depth)
    {
        return node(position, width, static_cast<flex::Type>(packedType >> 2), 1U << (packedType & 3), depth);
    }

    FlexNode node(std::uint64_t position, std::uint64_t width, flex::Type type, std::uint64_t childWidth, int depth)
    {
        if (depth > maxFlexDepth || (type > flex::FBT_BOOL && type != flex::FBT_VECTOR_BOOL))
            m_budget = -1;
        if (!isSound())
            return {};
        if (flex::IsInline(type))
            return {type, scalar(type, position, width)};
        const std::uint64_t start = position - number(position, width);
        if (type >= flex::FBT_INDIRECT_INT && type <= flex::FBT_INDIRECT_FLOAT) {
            const auto direct = static_cast<flex::Type>(type - flex::FBT_INDIRECT_INT + flex::FBT_INT);
            return {direct, scalar(direct, start, childWidth)};
        }
        if (type == flex::FBT_KEY)
            return {type, QString::fromUtf8(key(start))};
        if (type == flex::FBT_BLOB)
            return {type, m_bytes.share(take(start, number(start - childWidth, childWidth)))};
        if (type == flex::FBT_STRING) {
            const ByteView text = take(start, number(start - childWidth, childWidth));
            m_budget -= static_cast<std::int64_t>(text.size());
            return {.type = type, .value = isSound() ? text.text() : QString(), .text = text};
        }
        return container(type, start, childWidth, depth + 1);
    }

    FlexNode container(flex::Type type, std::uint64_t start, std::uint64_t width, int depth)
    {
        std::uint8_t fixedCount = 0;
        std::optional<flex::Type> element;
        if (flex::IsFixedTypedVector(type))
            element = flex::ToFixedTypedVectorElementType(type, &fixedCount);
        else if (flex::IsTypedVector(type))
            element = flex::ToTypedVectorElementType(type);
        // A typed vector does not say how wide its strings' lengths are, so they are read up to their NUL.
        if (element == flex::FBT_STRING)
            element = flex::FBT_KEY;
        const std::uint64_t count = fixedCount != 0 ? fixedCount : number(start - width, width);
        FlexNode list{type};
        for (std::uint64_t index = 0; index < count && isSound(); ++index) {
            const std::uint64_t position = start + index * width;
            list.elements.push_back(element ? node(position, width, *element, 1, depth)
                                            : packed(position, width, number(start + count * width + index, 1), depth));
            if (type == flex::FBT_MAP) {
                const std::uint64_t keyWidth = number(start - 2 * width, width);
                const std::uint64_t entry = start - 3 * width - number(start - 3 * width, width) + index * keyWidth;
                list.keys.push_back(key(entry - number(entry, keyWidth)));
            }
        }
        return list;
    }

    const Bytes& m_bytes;
    std::int64_t m_budget = maxFlexValues;
};

Value valueOfFlex(const FlexNode& node)
{
    if (node.type == flex::FBT_MAP) {
        Attributes map;
        for (std::size_t index = 0; index < node.keys.size(); ++index)
            map.push_back({QString::fromUtf8(node.keys[index]), valueOfFlex(node.elements[index])});
        return map;
    }
    if (!node.isList())
        return node.value;
    Value::List list;
    std::ranges::transform(node.elements, std::back_inserter(list), valueOfFlex);
    return list;
}

flex::Type naturalType(const Value& value)
{
    constexpr flex::Type types[] = {flex::FBT_NULL,   flex::FBT_BOOL,  flex::FBT_INT,    flex::FBT_UINT,
                                    flex::FBT_FLOAT,  flex::FBT_FLOAT, flex::FBT_STRING, flex::FBT_BLOB,
                                    flex::FBT_VECTOR, flex::FBT_MAP};
    static_assert(std::size(types) == std::variant_size_v<Value::Data>);
    return types[value.data().index()];
}

bool fitsFlex(const Value& value, flex::Type type)
{
    const flex::Type natural = naturalType(value);
    return natural == type || (type == flex::FBT_FLOAT && natural == flex::FBT_INT)
        || (type == flex::FBT_UINT && natural == flex::FBT_INT && *value.toInteger() >= 0)
        || (type == flex::FBT_KEY && natural == flex::FBT_STRING);
}

/// `value` in the type of `stored`, or in its own if that is null. Nothing if it does not fit.
std::optional<FlexNode> flexOfValue(const Value& value, const FlexNode& stored)
{
    FlexNode node{stored.type == flex::FBT_NULL ? naturalType(value) : stored.type, value};
    if (node.isList() ? !value.get<Value::List>() : !fitsFlex(value, node.type))
        return std::nullopt;
    const FlexNode none;
    const auto add = [&](const Value& element, const FlexNode& like) {
        const auto converted = flexOfValue(element, like);
        node.elements.push_back(converted.value_or(none));
        return converted.has_value();
    };
    if (const auto* map = value.get<Attributes>()) {
        for (const Attribute& entry : *map) {
            node.keys.push_back(entry.name.toUtf8());
            const auto old = std::ranges::find(stored.keys, node.keys.back());
            if (std::ranges::count(node.keys, node.keys.back()) > 1
                || !add(entry.value, old == stored.keys.end() ? none : stored.elements[old - stored.keys.begin()]))
                return std::nullopt;
        }
    } else if (const auto* list = value.get<Value::List>()) {
        if (flex::IsFixedTypedVector(node.type) && list->size() != stored.elements.size())
            return std::nullopt;
        const FlexNode typed{flex::IsTypedVector(node.type) ? flex::ToTypedVectorElementType(node.type)
                                                            : flex::FBT_NULL};
        for (std::size_t index = 0; index < list->size(); ++index) {
            if (!add((*list)[index], index < stored.elements.size() ? stored.elements[index] : typed))
                return std::nullopt;
        }
    }
    return node;
}

void writeFlex(flex::Builder& builder, const FlexNode& node)
{
    const Value& value = node.value;
    if (node.type == flex::FBT_MAP) {
        builder.Map([&] {
            for (std::size_t index = 0; index < node.keys.size(); ++index) {
                builder.Key(node.keys[index].constData());
                writeFlex(builder, node.elements[index]);
            }
        });
    } else if (node.isList()) {
        const std::size_t start = builder.StartVector();
        for (const FlexNode& element : node.elements)
            writeFlex(builder, element);
        builder.EndVector(start, node.type != flex::FBT_VECTOR, flex::IsFixedTypedVector(node.type));
    } else if (const auto* bytes = value.get<Bytes>()) {
        builder.Blob(bytes->data(), bytes->size());
    } else if (const auto* text = value.get<QString>(); text && node.type == flex::FBT_KEY) {
        builder.Key(qUtf8Printable(*text));
    } else if (text) {
        builder.String(text->toStdString());
    } else if (node.type == flex::FBT_BOOL) {
        builder.Bool(*value.get<bool>());
    } else if (node.type == flex::FBT_INT) {
        builder.Int(*value.toInteger());
    } else if (node.type == flex::FBT_UINT) {
        builder.UInt(value.get<std::uint64_t>() ? *value.get<std::uint64_t>() : *value.toInteger());
    } else if (node.type == flex::FBT_FLOAT) {
        builder.Double(*value.toNumber());
    } else {
        builder.Null();
    }
}

} // namespace

std::optional<Attributes> flexMap(const Bytes& bytes)
{
    const auto root = FlexReader(bytes).rootOfType(flex::FBT_MAP);
    return root ? std::optional(*valueOfFlex(*root).get<Attributes>()) : std::nullopt;
}

std::vector<ByteView> flexStrings(const Bytes& bytes)
{
    const FlexNode root = FlexReader(bytes).rootOfType(flex::FBT_VECTOR).value_or(FlexNode());
    std::vector<ByteView> strings;
    for (const FlexNode& element : root.elements) {
        if (element.type != flex::FBT_STRING)
            return {};
        strings.push_back(element.text);
    }
    return strings;
}

Result<QByteArray> withFlexEntry(const Bytes& bytes, const QString& key, const std::optional<Value>& value, bool isWide)
{
    auto root = bytes.empty() ? FlexNode{flex::FBT_MAP} : FlexReader(bytes).rootOfType(flex::FBT_MAP);
    if (!root || QSet<QByteArray>(root->keys.begin(), root->keys.end()).size() != std::ssize(root->keys))
        return failure(Text::tr("These options are not a FlexBuffer map, so they can only be changed as bytes."));
    const auto index = std::ranges::find(root->keys, key.toUtf8()) - root->keys.begin();
    if (index == std::ssize(root->keys)) {
        if (!value)
            return failure(Text::tr("There is no option named \"%1\".").arg(key));
        root->keys.push_back(key.toUtf8());
        root->elements.emplace_back();
    }
    if (!value) {
        root->keys.erase(root->keys.begin() + index);
        root->elements.erase(root->elements.begin() + index);
    } else if (const auto node = flexOfValue(*value, root->elements[index])) {
        root->elements[index] = *node;
    } else {
        return failure(Text::tr("%1 does not fit the stored type of \"%2\".").arg(value->text(60), key));
    }
    flex::Builder builder;
    builder.ForceMinimumBitWidth(isWide ? flex::BIT_WIDTH_64 : flex::BIT_WIDTH_8);
    writeFlex(builder, *root);
    builder.Finish();
    return ByteView(builder.GetBuffer().data(), builder.GetSize()).copy();
}

} // namespace tomo::flat
