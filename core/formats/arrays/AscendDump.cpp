#include "core/formats/arrays/ArrayList.h"
#include "core/formats/om/Schema.h"
#include "core/formats/protobuf/Fields.h"

#include <numbers/dump.h>

namespace tomo::arrays {
namespace {

namespace fields = numbers::dump;

/// Inputs and outputs number the same fields differently.
struct PortFields {
    ArrayKey::Kind kind;
    std::uint32_t list, data, size, logical;
};

// In the order of their bytes.
constexpr PortFields portFields[] = {
    {ArrayKey::Kind::Input, fields::HeaderField::Input, fields::InputField::Data, fields::InputField::Size,
     fields::InputField::Logical},
    {ArrayKey::Kind::Output, fields::HeaderField::Output, fields::OutputField::Data, fields::OutputField::Size,
     fields::OutputField::Logical},
};

TensorLayout dumpedLayout(ByteView message, std::uint32_t number)
{
    // The higher bytes hold a sub-layout.
    const QString name = om::codeName("AscendLayout", wire::integerAt(message, number).value_or(0) & 0xFF);
    return name == "RESERVED" ? QString() : name;
}

TensorType dumpedType(ByteView port, const PortFields& numbered, ByteView origin)
{
    TensorType type;
    om::setDescElement(type, wire::integerAt(port, fields::OutputField::Element).value_or(0));
    type.shape = wire::integersAt(wire::payloadAt(port, fields::OutputField::Stored), fields::SizesField::Dim);
    type.layout = dumpedLayout(port, fields::OutputField::Layout);
    const Shape logical = wire::integersAt(wire::payloadAt(port, numbered.logical), fields::SizesField::Dim);
    if (!logical.empty() && logical != type.shape) {
        type.logicalShape = logical;
        if (!origin.empty())
            type.logicalLayout = dumpedLayout(origin, fields::OriginField::Layout);
    }
    return type;
}

} // namespace

bool looksLikeAscendDump(ByteView file)
{
    const auto header = file.slice(8, file.read<std::uint64_t>(0).value_or(UINT64_MAX));
    if (!header)
        return false;
    bool hasPort = false;
    wire::Reader reader(*header);
    while (reader.next())
        hasPort |= (reader->number == fields::HeaderField::Input || reader->number == fields::HeaderField::Output)
            && reader->type == wire::Type::Bytes;
    return hasPort && !reader.failed();
}

Result<void> readAscendDump(ArrayList& list, const QString& node, const Bytes& file)
{
    if (file.mid(8).startsWith("ZZZZ"))
        return failure(Text::tr("This is a dump of a tiny chip, whose format is not known."));
    if (!looksLikeAscendDump(file))
        return failure(Text::tr("The header of the dump is damaged or cut short."));
    const ByteView header = file.mid(8, file.read<std::uint64_t>(0).value_or(0));
    const QString named = wire::textAt(header, fields::HeaderField::Node);
    ByteView rest = file.mid(8 + header.size());
    for (const PortFields& numbered : portFields) {
        std::uint32_t slot = 0;
        for (const wire::Field& port : wire::fieldsAt(header, numbered.list)) {
            const ByteView origin = numbered.kind == ArrayKey::Kind::Output
                ? wire::payloadAt(port.payload, fields::OutputField::Origin)
                : ByteView();
            const ArrayKey key{
                numbered.kind,
                named.isEmpty() ? node : named,
                slot++,
                {wire::textAt(origin, fields::OriginField::Node),
                 static_cast<std::uint32_t>(wire::integerAt(origin, fields::OriginField::Slot).value_or(0))}};
            const TensorType type = dumpedType(port.payload, numbered, origin);
            ByteView data = wire::payloadAt(port.payload, numbered.data);
            if (data.empty()) {
                const auto size = static_cast<std::uint64_t>(wire::integerAt(port.payload, numbered.size).value_or(0));
                if (size > rest.size())
                    return failure(Text::tr("The file is cut short: a tensor has %1 bytes, but only %2 are left.")
                                       .arg(size)
                                       .arg(rest.size()));
                data = std::exchange(rest, rest.mid(size)).mid(0, size);
            }
            // An operand that is left out has a description, but no bytes.
            if (!data.empty())
                list.add(key, type, file.share(data.mid(0, type.byteSize().value_or(data.size()))));
        }
    }
    return {};
}

} // namespace tomo::arrays

namespace tomo {

ResultOrigin originOf(const Model& model, TensorId tensor)
{
    const NodeId node = model[tensor].producer();
    if (node == NodeId::None || model[node].origins().isEmpty())
        return {};
    const Attributes attributes = model.attributes(tensor);
    const Attribute* name = findAttribute(attributes, u"_datadump_origin_name");
    const Attribute* slot = findAttribute(attributes, u"_datadump_origin_output_index");
    if (!name || !name->value.get<QString>())
        return {};
    const auto outputs = model[node].outputs();
    const std::int64_t own = std::ranges::find(outputs, tensor, &Port::tensor) - outputs.begin();
    return {*name->value.get<QString>(),
            static_cast<std::uint32_t>(slot ? slot->value.toInteger().value_or(own) : own)};
}

} // namespace tomo
