#include "core/model/Value.h"

#include <charconv>
#include <cmath>

namespace tomo {
namespace {

template <typename Real>
QString shortestText(Real number)
{
    if (std::isnan(number))
        return "nan";
    char digits[32];
    const auto end = std::to_chars(std::begin(digits), std::end(digits), number).ptr;
    return QString::fromLatin1(digits, end - digits);
}

template <typename Range, typename Describe>
QString joinedText(const Range& range, qsizetype maxLength, Describe describe)
{
    QString text;
    for (const auto& element : range) {
        if (&element != &*range.begin())
            text += ", ";
        if (text.size() >= maxLength)
            return text + u'…';
        text += describe(element, maxLength - text.size());
    }
    return text;
}

} // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

// clang-format off
Value::Value(bool value) : m_data(value) {}
Value::Value(std::int64_t value) : m_data(value) {}
Value::Value(std::uint64_t value) : m_data(value > INT64_MAX ? Data(value) : Data(static_cast<std::int64_t>(value))) {}
Value::Value(float value) : m_data(value) {}
Value::Value(double value) : m_data(value) {}
Value::Value(const char* text) : m_data(QString::fromUtf8(text)) {}
Value::Value(QString text) : m_data(std::move(text)) {}
Value::Value(Bytes bytes) : m_data(std::move(bytes)) {}
Value::Value(List list) : m_data(std::move(list)) {}
Value::Value(Attributes map) : m_data(std::move(map)) {}
// clang-format on

std::optional<std::int64_t> Value::toInteger() const
{
    if (const auto* flag = get<bool>())
        return *flag ? 1 : 0;
    if (const auto* number = get<std::int64_t>())
        return *number;
    return std::nullopt;
}

std::optional<double> Value::toNumber() const
{
    return std::visit(
        []<typename T>(const T& held) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<T>)
                return static_cast<double>(held);
            else
                return std::nullopt;
        },
        m_data);
}

QString Value::text(qsizetype maxLength) const
{
    if (const auto* flag = get<bool>())
        return *flag ? "true" : "false";
    if (const auto* number = get<std::int64_t>())
        return QString::number(*number);
    if (const auto* number = get<std::uint64_t>())
        return QString::number(*number);
    if (const auto* number = get<float>())
        return shortestText(*number);
    if (const auto* number = get<double>())
        return shortestText(*number);
    if (const auto* string = get<QString>())
        return string->size() > maxLength ? string->left(maxLength) + u'…' : *string;
    if (const auto* bytes = get<Bytes>()) {
        const ByteView shown = bytes->mid(0, static_cast<std::uint64_t>(maxLength / 3));
        return QString::fromLatin1(shown.copy().toHex(' ')) + (shown.size() < bytes->size() ? "…" : "");
    }
    if (const auto* list = get<List>())
        return '[' + joinedText(*list, maxLength, [](const Value& v, qsizetype room) { return v.text(room); }) + ']';
    if (const auto* map = get<Attributes>()) {
        const auto entry = [](const Attribute& a, qsizetype room) { return a.name + ": " + a.value.text(room); };
        return '{' + joinedText(*map, maxLength, entry) + '}';
    }
    return {};
}

bool Value::operator==(const Value& other) const
{
    if (m_data.index() != other.m_data.index())
        return false;
    return std::visit(
        [&]<typename T>(const T& mine) {
            const T& theirs = *other.get<T>();
            if constexpr (std::is_floating_point_v<T>)
                return mine == theirs || (std::isnan(mine) && std::isnan(theirs));
            else if constexpr (std::is_same_v<T, Bytes>)
                return mine.chars() == theirs.chars();
            else if constexpr (std::is_same_v<T, Attributes>)
                return std::ranges::equal(mine, theirs, [](const Attribute& a, const Attribute& b) {
                    return a.name == b.name && a.value == b.value;
                });
            else
                return mine == theirs;
        },
        m_data);
}

const Attribute* findAttribute(const Attributes& attributes, QStringView name)
{
    const auto found = std::ranges::find_if(attributes, [&](const Attribute& each) { return each.name == name; });
    return found == attributes.end() ? nullptr : &*found;
}

} // namespace tomo
