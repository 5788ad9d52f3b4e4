#include "core/formats/om/write/Encode.h"

#include "core/formats/om/AttrValues.h"
#include "core/formats/om/Schema.h"

#include <cmath>

namespace tomo::om {
namespace {

std::uint32_t naturalMember(const Value& value)
{
    if (const auto* list = value.get<Value::List>()) {
        if (list->empty() || !list->front().get<Value::List>())
            return AttrField::List;
        const bool hasReals = std::ranges::any_of(*list, [](const Value& row) {
            const auto* numbers = row.get<Value::List>();
            return numbers
                && !std::ranges::all_of(*numbers, [](const Value& number) { return number.toInteger().has_value(); });
        });
        return hasReals ? AttrField::RealRows : AttrField::IntegerRows;
    }
    return value.get<bool>()      ? AttrField::Flag
        : value.toInteger()       ? AttrField::Integer
        : value.toNumber()        ? AttrField::Real
        : value.get<QString>()    ? AttrField::Text
        : value.get<Attributes>() ? AttrField::Map
                                  : AttrField::Blob;
}

Failure wrongType(const Value& value, const QString& wanted)
{
    return failure(Text::tr("The value %1 is not %2.").arg(value.isNull() ? "null" : value.text(60), wanted),
                   "wrong-type");
}

class AttrEncoder {
public:
    explicit AttrEncoder(const char* elementCodes)
        : m_elementCodes(elementCodes)
    {
    }

    Result<QByteArray> definition(const Value& value, const Attr& stored, int depth) const
    {
        if (depth > maxAttributeDepth)
            return failure(Text::tr("Attributes are nested more than %1 deep.").arg(maxAttributeDepth), "limit");
        const wire::Field old = stored.member();
        const std::uint32_t member = old.number == 0             ? naturalMember(value)
            : old.number == AttrField::Integer && stored.strings ? AttrField::Text
                                                                 : old.number;
        if (old.number == 0 && value.isNull())
            return QByteArray();
        const auto wrap = [&](const QByteArray& payload) { return wire::bytesField(member, payload); };
        switch (member) {
        case AttrField::List:
            return list(value, stored.strings ? AttrField::Text : listMemberOf(old.payload)).map(wrap);
        case AttrField::Map:
            return map(value, old.payload, depth).map(wrap);
        case AttrField::IntegerRows:
        case AttrField::RealRows:
            return rows(value, member == AttrField::RealRows ? AttrField::Real : AttrField::Integer).map(wrap);
        default:
            return scalar(value, member).map([&](const QByteArray& encoded) {
                const wire::Type type = member == AttrField::Real ? wire::Type::Fixed32
                    : isNumber(member)                            ? wire::Type::Varint
                                                                  : wire::Type::Bytes;
                return type == wire::Type::Bytes
                    ? wrap(encoded)
                    : wire::varint(member << 3U | static_cast<std::uint32_t>(type)) + encoded;
            });
        }
    }

private:
    static bool isNumber(std::uint32_t member)
    {
        return member == AttrField::Integer || member == AttrField::Real || member == AttrField::Flag
            || member == AttrField::Element;
    }

    /// The members of AttrField in the order of a list's kinds, which count from 1.
    static constexpr std::array<std::uint32_t, 10> listKinds{
        AttrField::Text, AttrField::Integer, AttrField::Real,  AttrField::Flag, AttrField::Blob,
        AttrField::Desc, AttrField::Tensor,  AttrField::Graph, AttrField::Map,  AttrField::Element};

    /// As a member of AttrField; 0 if the list says nothing of its type.
    static std::uint32_t listMemberOf(ByteView stored)
    {
        std::uint32_t member = 0;
        for (wire::Reader fields(stored); fields.next();) {
            if (fields->number != ListField::Kind)
                return singleMemberFor(fields->number);
            if (fields->value - 1 < listKinds.size())
                member = listKinds[fields->value - 1];
        }
        return member;
    }

    /// Without a key.
    Result<QByteArray> scalar(const Value& value, std::uint32_t member) const
    {
        const auto* text = value.get<QString>();
        const auto real = value.toNumber();
        auto integer = value.toInteger();
        if (!integer && real && std::abs(*real) < 0x1p53 && *real == std::trunc(*real))
            integer = static_cast<std::int64_t>(*real);
        switch (member) {
        case AttrField::Element:
            if (const auto code = text ? codeOf(m_elementCodes, *text) : integer)
                return wire::varint(static_cast<std::uint64_t>(*code));
            return wrongType(value, Text::tr("an element type such as DT_FLOAT"));
        case AttrField::Integer:
            if (integer)
                return wire::varint(static_cast<std::uint64_t>(*integer));
            return wrongType(value, Text::tr("an integer"));
        case AttrField::Flag:
            if (integer == 0 || integer == 1)
                return wire::varint(static_cast<std::uint64_t>(*integer));
            return wrongType(value, Text::tr("true or false"));
        case AttrField::Real:
            if (real && (!std::isfinite(*real) || std::abs(*real) <= std::numeric_limits<float>::max()))
                return littleEndian(static_cast<float>(*real));
            return wrongType(value, Text::tr("a number that fits in 32 bits"));
        case AttrField::Text:
        case AttrField::Blob:
        case AttrField::Expression:
            if (const auto* bytes = value.get<Bytes>(); bytes || text)
                return bytes ? bytes->copy() : text->toUtf8();
            return wrongType(value, Text::tr("text"));
        default:
            return failure(
                Text::tr(
                    "An attribute that holds tensors, graphs, a list of maps or an unknown type cannot be changed."),
                "unsupported");
        }
    }

    /// The elements as field `number`, packed if they are numbers.
    Result<QByteArray> elements(const Value& value, std::uint32_t member, std::uint32_t number) const
    {
        const auto* values = value.get<Value::List>();
        if (!values)
            return wrongType(value, Text::tr("a list"));
        QByteArray all;
        for (const Value& element : *values) {
            auto encoded = scalar(element, member);
            if (!encoded)
                return encoded;
            all += isNumber(member) ? *encoded : wire::bytesField(number, *encoded);
        }
        return isNumber(member) && !all.isEmpty() ? wire::bytesField(number, all) : all;
    }

    Result<QByteArray> list(const Value& value, std::uint32_t member) const
    {
        if (const auto* values = value.get<Value::List>(); values && member == 0) {
            if (values->empty())
                return QByteArray();
            const bool hasReals =
                std::ranges::any_of(*values, [](const Value& each) { return naturalMember(each) == AttrField::Real; });
            member = hasReals ? AttrField::Real : naturalMember(values->front());
        }
        return elements(value, member, member == AttrField::Element ? std::uint32_t(ListField::Element) : member)
            .map([&](const QByteArray& all) {
                return all
                    + wire::integerField(ListField::Kind, std::ranges::find(listKinds, member) - listKinds.begin() + 1);
            });
    }

    Result<QByteArray> rows(const Value& value, std::uint32_t member) const
    {
        const auto* values = value.get<Value::List>();
        if (!values)
            return wrongType(value, Text::tr("a list"));
        QByteArray all;
        for (const Value& row : *values) {
            auto encoded = elements(row, member, RowsField::Numbers);
            if (!encoded)
                return encoded;
            all += wire::bytesField(RowsField::Row, *encoded);
        }
        return all;
    }

    Result<QByteArray> map(const Value& value, ByteView stored, int depth) const
    {
        const auto* entries = value.get<Attributes>();
        if (!entries)
            return wrongType(value, Text::tr("a map"));
        QHash<QString, const Value*> pending;
        for (const Attribute& entry : *entries)
            pending.insert(entry.name, &entry.value);
        QByteArray all;
        const auto add = [&](const QString& name, const Attr& old) {
            return definition(*pending.take(name), old, depth + 1).map([&](const QByteArray& encoded) {
                all += encodeEntry(MapField::Attr, name.toUtf8(), encoded);
            });
        };
        for (wire::Reader fields(stored); fields.next();) {
            const Attr old(*fields, nullptr);
            if (fields->number != MapField::Attr)
                all += fields->whole.copy();
            else if (const auto done = pending.contains(textOf(old.name)) ? add(textOf(old.name), old) : Result<void>();
                     !done)
                return failure(done.error());
        }
        for (const Attribute& entry : *entries) {
            if (const auto done = pending.contains(entry.name) ? add(entry.name, {}) : Result<void>(); !done)
                return failure(done.error());
        }
        return all;
    }

    const char* m_elementCodes;
};

} // namespace

Result<QByteArray> encodeAttr(const Value& value, const Attr& stored, const char* elementCodes)
{
    return AttrEncoder(elementCodes).definition(value, stored, 0);
}

QByteArray encodeTexts(const QByteArrayList& texts, bool isList)
{
    QByteArray all;
    for (const QByteArray& text : texts)
        all += wire::bytesField(AttrField::Text, text);
    return isList ? wire::bytesField(AttrField::List, all + wire::integerField(ListField::Kind, ListField::OfTexts))
                  : all;
}

QByteArray encodeEntry(std::uint32_t number, const QByteArray& key, const QByteArray& definition)
{
    return wire::bytesField(number,
                            wire::bytesField(EntryField::Key, key) + wire::bytesField(EntryField::Value, definition));
}

QByteArray encodeShape(const Shape& shape)
{
    return wire::bytesField(DescField::Shape,
                            shape.empty() ? QByteArray() : wire::packedField(ShapeField::Dims, shape));
}

std::int64_t reservedSize(std::uint64_t byteCount)
{
    return static_cast<std::int64_t>((byteCount + 31) / 32 * 32 + 32);
}

} // namespace tomo::om
