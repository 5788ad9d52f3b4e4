#pragma once

#include "core/bytes/Bytes.h"
#include "core/model/Item.h"

#include <QStringList>
#include <vector>

namespace tomo {

struct Attribute;
using Attributes = std::vector<Attribute>;

/// What an attribute, a property or a report holds. Maps keep their order. An empty value is null or unknown.
class Value {
public:
    using List = std::vector<Value>;
    using Data = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, float, double, QString, Bytes, List,
                              Attributes>;

    Value();
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    Value(bool value);
    Value(std::int64_t value);
    /// Held as signed wherever it fits, so that equal numbers compare equal.
    Value(std::uint64_t value);
    template <typename T>
        requires std::is_integral_v<T>
    Value(T value)
        : Value(static_cast<std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>(value))
    {
    }
    Value(float value);
    Value(double value);
    Value(const char* text);
    Value(QString text);
    Value(Bytes bytes);
    Value(List list);
    Value(Attributes map);
    template <typename T>
    Value(const std::optional<T>& value)
        : Value(value ? Value(*value) : Value())
    {
    }

    template <typename Range>
    static Value listOf(const Range& range)
    {
        return List(std::begin(range), std::end(range));
    }

    template <typename T>
    const T* get() const
    {
        return std::get_if<T>(&m_data);
    }
    const Data& data() const { return m_data; }
    bool isNull() const { return m_data.index() == 0; }
    /// Of a bool or an integer.
    std::optional<std::int64_t> toInteger() const;
    /// Of a bool, an integer or a real.
    std::optional<double> toNumber() const;
    /// For people: on one line, and cut with an ellipsis at about `maxLength` characters.
    QString text(qsizetype maxLength = 200) const;
    /// Deep, and a NaN equals a NaN. Of a map's entries, only names and values count.
    bool operator==(const Value& other) const;

private:
    Data m_data;
};

struct Attribute {
    QString name;
    Value value;
    bool internal = false; ///< A compiler's own note, folded away by default.
    bool isDefault = false; ///< Not stored; the value is the format's default.
    QStringList choices; ///< The names that an enum may take.
    Item link; ///< What the value refers to.
    ByteView bytes;
};

const Attribute* findAttribute(const Attributes& attributes, QStringView name);

} // namespace tomo
