#include "core/formats/om/Op.h"

#include <charconv>

namespace tomo::om {

void Desc::read(ByteView message, const Dictionary* dictionary)
{
    element = reusedInput = 0;
    size = weightSize = dataOffset = 0;
    reusesInput = isCompressed = false;
    layout = {};
    shape.clear();
    attrs.clear();
    for (wire::Reader fields(message); fields.next();) {
        // clang-format off
        switch (fields->number) {
        case DescField::Element: element = fields->integer(); break;
        case DescField::Layout: layout = fields->payload.chars(); break;
        case DescField::Attr: attrs.add(*fields, dictionary); break;
        case DescField::Size: size = fields->value; break;
        case DescField::WeightSize: weightSize = fields->value; break;
        case DescField::DataOffset: dataOffset = fields->value; break;
        case DescField::ReusesInput: reusesInput = fields->value != 0; break;
        case DescField::ReusedInput: reusedInput = fields->integer(); break;
        case DescField::CompressedSize:
        case DescField::CompressionTable: isCompressed |= fields->value != 0; break;
        case DescField::Shape:
            for (wire::Reader dims(fields->payload); dims.next();) {
                if (dims->number == ShapeField::Dims)
                    wire::appendIntegers(*dims, shape);
            }
            break;
        default: break;
        }
        // clang-format on
    }
}

Edge::Edge(std::string_view input)
    : producer(input)
    , isEmpty(input.empty())
{
    // Names may hold colons themselves.
    const std::size_t colon = input.rfind(':');
    if (colon == std::string_view::npos)
        return;
    const char* end = input.data() + input.size();
    std::int64_t number = 0;
    if (const auto parsed = std::from_chars(&input[colon] + 1, end, number);
        parsed.ec == std::errc() && parsed.ptr == end) {
        producer = input.substr(0, colon);
        index = number;
    }
}

void Op::read(ByteView message, const Dictionary* dictionary)
{
    name = type = {};
    id = stream = 0;
    inputs.clear();
    inputDescs.clear();
    outputDescs.clear();
    subgraphs.clear();
    placement.clear();
    attrs.clear();
    wire::Reader fields(message);
    while (fields.next()) {
        // clang-format off
        switch (fields->number) {
        case OpField::Name: name = fields->payload.chars(); break;
        case OpField::Type: type = fields->payload.chars(); break;
        case OpField::Input: inputs.push_back(fields->payload.chars()); break;
        case OpField::Attr: attrs.add(*fields, dictionary); break;
        case OpField::Id: id = fields->integer(); break;
        case OpField::Stream: stream = fields->integer(); break;
        case OpField::InputDesc: inputDescs.push_back(fields->payload); break;
        case OpField::OutputDesc: outputDescs.push_back(fields->payload); break;
        case OpField::Subgraph: subgraphs.push_back(fields->payload.chars()); break;
        case OpField::InputOffsets:
        case OpField::InputIsConst:
        case OpField::OutputOffsets:
        case OpField::WorkspaceOffsets:
        case OpField::WorkspaceSizes: placement.push_back(*fields); break;
        default: break;
        }
        // clang-format on
    }
    unreadable = fields.rest();
}

std::vector<std::int64_t> Op::integers(std::uint32_t number) const
{
    std::vector<std::int64_t> numbers;
    readIntegers(number, numbers);
    return numbers;
}

void Op::readIntegers(std::uint32_t number, std::vector<std::int64_t>& numbers) const
{
    numbers.clear();
    for (const wire::Field& field : placement) {
        if (field.number == number)
            wire::appendIntegers(field, numbers);
    }
}

std::vector<std::int64_t> integersOf(ByteView message, std::uint32_t number)
{
    std::vector<std::int64_t> numbers;
    for (wire::Reader fields(message); fields.next();) {
        if (fields->number == number)
            wire::appendIntegers(*fields, numbers);
    }
    return numbers;
}

ByteView payloadOf(ByteView message, std::uint32_t number)
{
    return wire::find(message, number).value_or(wire::Field()).payload;
}

std::int64_t integerOf(ByteView message, std::uint32_t number)
{
    return wire::find(message, number).value_or(wire::Field()).integer();
}

} // namespace tomo::om
