#include "core/formats/om/stages/Picture.h"

#include "core/formats/om/AttrMap.h"
#include "core/formats/om/Fields.h"
#include "core/formats/om/Schema.h"
#include "core/formats/protobuf/Fields.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <map>

namespace tomo::om {
namespace {

using DrawnNode = numbers::om::PictureNodeField;
using DrawnGraph = numbers::om::PictureGraphField;
using Drawn = numbers::om::PictureAttributeField;
using DrawnKind = numbers::om::PictureAttributeKind;

QByteArray drawnValue(ByteView attribute)
{
    QByteArray list;
    switch (wire::integerAt(attribute, Drawn::Type).value_or(0)) {
    case DrawnKind::Int:
        return wire::integerField(AttrField::Integer, wire::integerAt(attribute, Drawn::I).value_or(0));
    case DrawnKind::Float:
        return wire::floatField(AttrField::Real, wire::find(attribute, Drawn::F).value_or(wire::Field()).real32());
    case DrawnKind::String:
        return wire::bytesField(AttrField::Text, wire::payloadAt(attribute, Drawn::S).copy());
    default:
        for (wire::Reader fields(attribute); fields.next();) {
            if (fields->number == Drawn::Ints)
                list += wire::integerField(AttrField::Integer, fields->integer());
            else if (fields->number == Drawn::Floats)
                list += wire::floatField(AttrField::Real, fields->real32());
            else if (fields->number == Drawn::Strings)
                list += wire::bytesField(AttrField::Text, fields->payload.copy());
        }
        return wire::bytesField(AttrField::List, list);
    }
}

QByteArray drawnEntry(std::uint32_t map, const QString& name, ByteView attribute)
{
    return wire::bytesField(
        map, wire::textField(EntryField::Key, name) + wire::bytesField(EntryField::Value, drawnValue(attribute)));
}

QByteArray descriptionPart(const QString& part, ByteView attribute)
{
    const QString text = wire::textAt(attribute, Drawn::S);
    if (part == "dtype")
        return wire::integerField(DescField::Element, descElementCode(text).value_or(0));
    if (part == "shape")
        return wire::bytesField(DescField::Shape,
                                wire::packedField(ShapeField::Dims, wire::integersAt(attribute, Drawn::Ints)));
    if (part == "layout")
        return wire::textField(DescField::Layout, text);
    if (part == "size")
        return wire::integerField(DescField::Size, wire::integerAt(attribute, Drawn::I).value_or(0));
    return drawnEntry(DescField::Attr,
                      part == "origin_layout"        ? "origin_format"
                          : part.startsWith("attr_") ? part.mid(5)
                                                     : part,
                      attribute);
}

QByteArray drawnOp(ByteView node)
{
    static const QRegularExpression described(R"(^(input|output)_desc_(.+):(\d{1,9})$)");
    static const QHash<QString, std::uint32_t> numberFields = {{"id", OpField::Id},
                                                               {"stream_id", OpField::Stream},
                                                               {"input_i", OpField::InputOffsets},
                                                               {"output_i", OpField::OutputOffsets},
                                                               {"workspace", OpField::WorkspaceOffsets},
                                                               {"workspace_bytes", OpField::WorkspaceSizes},
                                                               {"is_input_const", OpField::InputIsConst}};
    static const QSet<QString> wiring = {"input_desc_nums", "output_desc_nums", "src_name",  "src_index",
                                         "dst_name",        "dst_index",        "input_name"};

    const QString type = wire::textAt(node, DrawnNode::OpType);
    QByteArray op = wire::textField(OpField::Name, wire::textAt(node, DrawnNode::Name))
        + wire::textField(OpField::Type, type.mid(type.startsWith("ge:") ? 3 : 0));
    for (const wire::Field& input : wire::fieldsAt(node, DrawnNode::Input))
        op += wire::textField(OpField::Input, input.text());

    std::map<std::pair<std::uint32_t, std::uint32_t>, QByteArray> descriptions;
    std::uint32_t outputs = 0;
    for (const wire::Field& output : wire::fieldsAt(node, DrawnNode::Output)) {
        if (!output.payload.chars().ends_with(":-1"))
            descriptions[{OpField::OutputDesc, outputs++}];
    }
    QByteArray constant;
    for (const wire::Field& field : wire::fieldsAt(node, DrawnNode::Attribute)) {
        const ByteView attribute = field.payload;
        const QString name = wire::textAt(attribute, Drawn::Name);
        if (const auto parts = described.match(name); parts.hasMatch()) {
            const std::uint32_t side = parts.captured(1) == "input" ? OpField::InputDesc : OpField::OutputDesc;
            descriptions[{side, parts.captured(3).toUInt()}] += descriptionPart(parts.captured(2), attribute);
        } else if (name.startsWith("value_desc_")) {
            constant += descriptionPart(name.section('_', 2), attribute);
        } else if (numberFields.contains(name)) {
            for (const auto number : {Drawn::I, Drawn::Ints}) {
                for (const std::int64_t value : wire::integersAt(attribute, number))
                    op += wire::integerField(numberFields[name], value);
            }
        } else if (!wiring.contains(name)) {
            op += drawnEntry(OpField::Attr, name, attribute);
        }
    }
    if (!constant.isEmpty())
        op += wire::bytesField(
            OpField::Attr,
            wire::textField(EntryField::Key, "value")
                + wire::bytesField(EntryField::Value,
                                   wire::bytesField(AttrField::Tensor, wire::bytesField(TensorField::Desc, constant))));
    for (const auto& [port, description] : descriptions)
        op += wire::bytesField(port.first, description);
    return op;
}

} // namespace

QByteArray definitionOfPicture(ByteView picture)
{
    QByteArray definition;
    std::vector graphs{wire::payloadAt(picture, numbers::om::PictureField::Graph)};
    for (std::size_t next = 0; next < graphs.size(); ++next) {
        QByteArray graph = wire::textField(GraphField::Name, wire::textAt(graphs[next], DrawnGraph::Name));
        for (const wire::Field& node : wire::fieldsAt(graphs[next], DrawnGraph::Node)) {
            if (wire::textAt(node.payload, DrawnNode::OpType) != "subgraph") {
                graph += wire::bytesField(GraphField::Op, drawnOp(node.payload));
                continue;
            }
            for (const wire::Field& attribute : wire::fieldsAt(node.payload, DrawnNode::Attribute)) {
                if (const ByteView held = wire::payloadAt(attribute.payload, Drawn::G); !held.empty())
                    graphs.push_back(held);
            }
        }
        definition += wire::bytesField(ModelField::Graph, graph);
    }
    return definition;
}

} // namespace tomo::om
