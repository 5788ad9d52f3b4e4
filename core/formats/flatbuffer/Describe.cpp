#include "core/formats/flatbuffer/Describe.h"

#include "core/bytes/Result.h"

namespace tomo::flat {
namespace {

constexpr int maxDescribedDepth = 32;

Value storedValue(const Field& field, ByteView bytes)
{
    switch (field.scalar) {
    case Scalar::Bool:
        return bytes.read<std::uint8_t>(0).value_or(0) != 0;
    case Scalar::Int8:
        return bytes.read<std::int8_t>(0);
    case Scalar::UInt8:
        return bytes.read<std::uint8_t>(0);
    case Scalar::Int16:
        return bytes.read<std::int16_t>(0);
    case Scalar::UInt16:
        return bytes.read<std::uint16_t>(0);
    case Scalar::Int32:
        return bytes.read<std::int32_t>(0);
    case Scalar::UInt32:
        return bytes.read<std::uint32_t>(0);
    case Scalar::Int64:
        return bytes.read<std::int64_t>(0);
    case Scalar::UInt64:
        return bytes.read<std::uint64_t>(0);
    case Scalar::Float:
        return bytes.read<float>(0);
    case Scalar::Double:
        return bytes.read<double>(0);
    }
    return {};
}

Value defaultValue(const Field& field)
{
    switch (field.scalar) {
    case Scalar::Bool:
        return field.defaultInteger != 0;
    case Scalar::Float:
        return static_cast<float>(field.defaultReal);
    case Scalar::Double:
        return field.defaultReal;
    default:
        return field.defaultInteger;
    }
}

Value withEnumName(const Field& field, const Value& value)
{
    const auto number = value.toInteger();
    const QString name = field.enumType && number ? field.enumType->nameOf(*number) : QString();
    return name.isEmpty() ? value : Value(name);
}

class Describer {
public:
    explicit Describer(const Bytes& file)
        : m_file(file)
    {
    }

    bool isCutShort() const { return m_isTooDeep || m_budget < 0; }

    Attributes fields(const Table& table, const TableType& type, std::initializer_list<int> skipped, int depth)
    {
        Attributes attributes;
        m_isTooDeep = m_isTooDeep || depth > maxDescribedDepth;
        if (depth > maxDescribedDepth || !afford(16 * type.fields.size() + table.slotCount()))
            return attributes;
        for (const Field& field : type.fields) {
            const bool isStored = table.has(field.slot);
            if (std::ranges::count(skipped, field.slot) != 0
                || (!isStored && (field.deprecated || field.isOffset() || field.kind == Field::Kind::UnionTag)))
                continue;
            Attribute attribute{.name = field.name, .internal = field.deprecated, .isDefault = !isStored};
            attribute.value = isStored ? value(table, field, depth) : withEnumName(field, defaultValue(field));
            attribute.bytes = bytesOf(table, field);
            if (field.kind == Field::Kind::Scalar && field.enumType)
                attribute.choices = field.enumType->names;
            attributes.push_back(std::move(attribute));
        }
        for (int slot = static_cast<int>(type.fields.size()); slot < table.slotCount(); ++slot) {
            if (table.has(slot) && afford(16))
                attributes.push_back({.name = QString("%1 slot %2").arg(type.name).arg(slot),
                                      .value = Text::tr("A field of a newer schema"),
                                      .bytes = table.field(slot, 1)});
        }
        return attributes;
    }

private:
    bool afford(std::uint64_t count)
    {
        m_budget -= static_cast<std::int64_t>(count);
        return m_budget >= 0;
    }

    static ByteView bytesOf(const Table& table, const Field& field)
    {
        if (field.kind == Field::Kind::String || field.kind == Field::Kind::Scalars)
            return table.vector(field.slot, field.scalarSize);
        return table.field(field.slot, field.isOffset() ? 4 : field.scalarSize);
    }

    Value text(ByteView bytes) { return !bytes.isNull() && afford(bytes.size()) ? Value(bytes.text()) : Value(); }

    Value scalars(const Field& field, ByteView bytes)
    {
        if (bytes.isNull())
            return {};
        if (field.scalar == Scalar::UInt8 && !field.enumType)
            return m_file.share(bytes);
        if (!afford(bytes.size() / field.scalarSize))
            return {};
        Value::List list;
        for (std::uint64_t offset = 0; offset < bytes.size(); offset += field.scalarSize)
            list.push_back(withEnumName(field, storedValue(field, bytes.mid(offset))));
        return list;
    }

    Value child(const Table& table, const TableType* type, int depth)
    {
        if (!table)
            return {};
        return type ? Value(fields(table, *type, {}, depth + 1)) : Value(m_file.share(table.bytes()));
    }

    Value value(const Table& table, const Field& field, int depth)
    {
        switch (field.kind) {
        case Field::Kind::Scalar:
        case Field::Kind::UnionTag:
            return withEnumName(field, storedValue(field, bytesOf(table, field)));
        case Field::Kind::String:
            return text(bytesOf(table, field));
        case Field::Kind::Scalars:
            return scalars(field, bytesOf(table, field));
        case Field::Kind::Table:
        case Field::Kind::Union:
            return child(table.table(field.slot), field.typeIn(table), depth);
        case Field::Kind::Strings:
        case Field::Kind::Tables:
            break;
        }
        const Tables elements = table.tables(field.slot);
        if (!afford(elements.size()))
            return {};
        Value::List list;
        for (std::uint32_t index = 0; index < elements.size(); ++index)
            list.push_back(field.tableType ? child(elements[index], field.tableType, depth)
                                           : text(elements.string(index)));
        return list;
    }

    const Bytes& m_file;
    std::int64_t m_budget = maxDescribedValues;
    bool m_isTooDeep = false;
};

} // namespace

Attributes describe(const Bytes& file, const Table& table, const TableType& type, std::initializer_list<int> skipped)
{
    Describer describer(file);
    Attributes attributes = describer.fields(table, type, skipped, 0);
    if (describer.isCutShort())
        attributes.push_back({"…", Text::tr("The fields are too large or too deep, and some are left empty.")});
    return attributes;
}

} // namespace tomo::flat
