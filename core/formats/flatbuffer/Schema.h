#pragma once

#include "core/formats/flatbuffer/Table.h"

#include <QStringList>

namespace tomo::flat {

struct TableType;

enum class Scalar : std::uint8_t { Bool, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double };

/// An enum or a union. The lists run in parallel, by ascending value.
struct EnumType {
    QString name;
    std::vector<std::int64_t> values;
    QStringList names;
    std::vector<const TableType*> members; ///< Null except in a union.

    /// Empty for a value that the schema does not know.
    QString nameOf(std::int64_t value) const;
    std::optional<std::int64_t> valueOf(const QString& name) const;
    const TableType* member(std::int64_t tag) const;
};

struct Field {
    enum class Kind : std::uint8_t { Scalar, UnionTag, String, Table, Union, Scalars, Strings, Tables };

    QString name;
    int slot = 0;
    Kind kind = Kind::Scalar;
    Scalar scalar = Scalar::UInt8; ///< Of the field or of its elements.
    std::uint8_t scalarSize = 1;
    std::uint8_t alignment = 4; ///< Of a vector's elements.
    bool deprecated = false;
    const EnumType* enumType = nullptr;
    const TableType* tableType = nullptr;
    std::int64_t defaultInteger = 0;
    double defaultReal = 0;

    bool isOffset() const { return kind != Kind::Scalar && kind != Kind::UnionTag; }
    /// The type of the table that this field of `owner` holds; null for a union member that is not known.
    const TableType* typeIn(const Table& owner) const;
};

struct TableType {
    QString name;
    std::vector<Field> fields; ///< By slot.

    const Field* field(const QString& name) const;
};

/// One of our own schemas, as embedded by Schemas.cmake; never one from a file. It has no structs and no vectors of
/// unions. Names are without their namespace.
class Schema {
public:
    template <std::size_t size>
    explicit Schema(const unsigned char (&binary)[size])
        : Schema(ByteView(binary, size))
    {
    }
    explicit Schema(ByteView binary);
    Q_DISABLE_COPY_MOVE(Schema)

    ByteView binary() const { return m_binary; }
    const TableType& root() const { return *m_root; }
    /// The name must be in the schema.
    const TableType& table(const QString& name) const;
    const EnumType& enumeration(const QString& name) const;

private:
    ByteView m_binary;
    std::vector<TableType> m_tables;
    std::vector<EnumType> m_enums;
    const TableType* m_root = nullptr;
};

} // namespace tomo::flat
