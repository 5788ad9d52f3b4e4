#pragma once

#include "core/formats/protobuf/Wire.h"

/// Fields of a message by their number. Where one that is not repeated occurs twice, the last counts.
namespace tomo::wire {

/// Null if there is no such length-delimited field.
ByteView payloadAt(ByteView message, std::uint32_t number);
QString textAt(ByteView message, std::uint32_t number);
std::optional<std::int64_t> integerAt(ByteView message, std::uint32_t number);
std::vector<std::int64_t> integersAt(ByteView message, std::uint32_t number);
/// The length-delimited ones only.
std::vector<Field> fieldsAt(ByteView message, std::uint32_t number);
/// The payload of a whole field, or what is left of it if the field is cut.
ByteView contentOf(ByteView wholeField);

/// Calls `use(field)` for each field, and last for what is left of a cut one. Returns the bytes from the first field
/// that is cut or malformed on: empty for a sound message.
template <typename Use>
ByteView forEachSurviving(ByteView message, Use use)
{
    Reader fields(message);
    while (fields.next())
        use(*fields);
    if (const auto cut = fields.cutField())
        use(*cut);
    return fields.rest();
}

inline bool isCut(const Field& field)
{
    return field.type == Type::Bytes && field.payload.size() != field.value;
}

} // namespace tomo::wire
