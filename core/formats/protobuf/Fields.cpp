#include "core/formats/protobuf/Fields.h"

namespace tomo::wire {

ByteView payloadAt(ByteView message, std::uint32_t number)
{
    ByteView found;
    for (Reader fields(message); fields.next();) {
        if (fields->number == number && fields->type == Type::Bytes)
            found = fields->payload;
    }
    return found;
}

QString textAt(ByteView message, std::uint32_t number)
{
    return payloadAt(message, number).text();
}

std::optional<std::int64_t> integerAt(ByteView message, std::uint32_t number)
{
    const auto field = find(message, number);
    return field && field->type == Type::Varint ? std::optional(field->integer()) : std::nullopt;
}

std::vector<std::int64_t> integersAt(ByteView message, std::uint32_t number)
{
    std::vector<std::int64_t> numbers;
    for (Reader fields(message); fields.next();) {
        if (fields->number == number)
            appendIntegers(*fields, numbers);
    }
    return numbers;
}

std::vector<Field> fieldsAt(ByteView message, std::uint32_t number)
{
    std::vector<Field> found;
    for (Reader fields(message); fields.next();) {
        if (fields->number == number && fields->type == Type::Bytes)
            found.push_back(*fields);
    }
    return found;
}

ByteView contentOf(ByteView wholeField)
{
    const auto field = Reader(wholeField).cutField();
    return field ? field->payload : ByteView();
}

} // namespace tomo::wire
