#include "core/formats/flatbuffer/Schema.h"

#include <flatbuffers/reflection.h>

namespace tomo::flat {
namespace {

QString plainName(const flatbuffers::String* name)
{
    const QString whole = QString::fromUtf8(name->c_str());
    return whole.mid(whole.lastIndexOf('.') + 1);
}

Field::Kind kindOf(const reflection::Type& type)
{
    switch (type.base_type()) {
    case reflection::UType:
        return Field::Kind::UnionTag;
    case reflection::String:
        return Field::Kind::String;
    case reflection::Obj:
        return Field::Kind::Table;
    case reflection::Union:
        return Field::Kind::Union;
    case reflection::Vector:
        if (type.element() == reflection::Obj)
            return Field::Kind::Tables;
        return type.element() == reflection::String ? Field::Kind::Strings : Field::Kind::Scalars;
    default:
        return Field::Kind::Scalar;
    }
}

Field fieldOf(const reflection::Field& stored, const std::vector<TableType>& tables, const std::vector<EnumType>& enums)
{
    const reflection::Type& type = *stored.type();
    Field field{.name = plainName(stored.name()),
                .slot = stored.id(),
                .kind = kindOf(type),
                .deprecated = stored.deprecated(),
                .defaultInteger = stored.default_integer(),
                .defaultReal = stored.default_real()};
    const reflection::BaseType base = type.base_type() == reflection::Vector ? type.element() : type.base_type();
    if (base >= reflection::Bool && base <= reflection::Double) {
        field.scalar = static_cast<Scalar>(base - reflection::Bool);
        field.scalarSize = static_cast<std::uint8_t>(flatbuffers::GetTypeSize(base));
        field.alignment = std::max(field.alignment, field.scalarSize);
    }
    if (const auto* forced = stored.attributes() ? stored.attributes()->LookupByKey("force_align") : nullptr)
        field.alignment = static_cast<std::uint8_t>(QByteArray(forced->value()->c_str()).toUInt());
    if (base == reflection::Obj)
        field.tableType = &tables[type.index()];
    else if (type.index() >= 0)
        field.enumType = &enums[type.index()];
    return field;
}

template <typename Type>
const Type& typeNamed(const std::vector<Type>& types, const QString& name)
{
    const auto found = std::ranges::find(types, name, &Type::name);
    if (found == types.end())
        qFatal("The schema has no type %s", qPrintable(name));
    return *found;
}

} // namespace

QString EnumType::nameOf(std::int64_t value) const
{
    const auto found = std::ranges::lower_bound(values, value);
    return found != values.end() && *found == value ? names[found - values.begin()] : QString();
}

std::optional<std::int64_t> EnumType::valueOf(const QString& name) const
{
    const qsizetype index = names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(values[index]);
}

const TableType* EnumType::member(std::int64_t tag) const
{
    // Members are usually numbered by their places.
    if (tag >= 0 && tag < std::ssize(values) && values[tag] == tag)
        return members[tag];
    const auto found = std::lower_bound(values.begin(), values.end(), tag);
    return found != values.end() && *found == tag ? members[found - values.begin()] : nullptr;
}

const TableType* Field::typeIn(const Table& owner) const
{
    return kind == Kind::Union ? enumType->member(owner.scalar<std::uint8_t>(slot - 1)) : tableType;
}

const Field* TableType::field(const QString& name) const
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

Schema::Schema(ByteView binary)
    : m_binary(binary)
{
    const reflection::Schema& schema = *reflection::GetSchema(binary.data());
    m_tables.resize(schema.objects()->size());
    for (const reflection::Enum* stored : *schema.enums()) {
        EnumType& type = m_enums.emplace_back(EnumType{plainName(stored->name())});
        for (const reflection::EnumVal* value : *stored->values()) {
            const bool isMember = stored->is_union() && value->value() != 0;
            type.values.push_back(value->value());
            type.names.append(plainName(value->name()));
            type.members.push_back(isMember ? &m_tables[value->union_type()->index()] : nullptr);
        }
    }
    auto table = m_tables.begin();
    for (const reflection::Object* stored : *schema.objects()) {
        table->name = plainName(stored->name());
        table->fields.resize(stored->fields()->size());
        for (const reflection::Field* field : *stored->fields())
            table->fields[field->id()] = fieldOf(*field, m_tables, m_enums);
        if (stored == schema.root_table())
            m_root = &*table;
        ++table;
    }
}

const TableType& Schema::table(const QString& name) const
{
    return typeNamed(m_tables, name);
}

const EnumType& Schema::enumeration(const QString& name) const
{
    return typeNamed(m_enums, name);
}

} // namespace tomo::flat
