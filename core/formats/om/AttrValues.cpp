#include "core/formats/om/AttrValues.h"

#include "core/formats/om/Schema.h"

#include <QSet>

namespace tomo::om {
namespace {

Value numberRows(const wire::Field& rows)
{
    Value::List list;
    for (wire::Reader row(rows.payload); row.next();) {
        std::vector<float> reals;
        for (wire::Reader numbers(row->payload); rows.number == AttrField::RealRows && numbers.next();)
            wire::appendFloats(*numbers, reals);
        list.push_back(rows.number == AttrField::RealRows
                           ? Value::listOf(reals)
                           : Value::listOf(integersOf(row->payload, RowsField::Numbers)));
    }
    return list;
}

} // namespace

std::uint32_t singleMemberFor(std::uint32_t listMember)
{
    // clang-format off
    switch (listMember) {
    case ListField::Desc: return AttrField::Desc;
    case ListField::Tensor: return AttrField::Tensor;
    case ListField::Graph: return AttrField::Graph;
    case ListField::Map: return AttrField::Map;
    case ListField::Element: return AttrField::Element;
    default: return listMember >= AttrField::Text && listMember <= AttrField::Blob ? listMember : AttrField::Blob;
    }
    // clang-format on
}

const char* elementCodeSet(const Container& container)
{
    return container.isHiai() ? "HiaiElement" : "AscendElement";
}

const QString& AttrDecoder::dictionaryText(std::string_view chars)
{
    QString& text = m_texts[chars.data()];
    if (text.isEmpty())
        text = textOf(chars);
    return text;
}

Value AttrDecoder::codedStrings(const Attr& attr)
{
    Value::List texts;
    for (const std::string_view text : attr.texts())
        texts.emplace_back(dictionaryText(text));
    if (attr.member().number == AttrField::List)
        return texts;
    return texts.empty() ? Value() : texts.front();
}

Attribute AttrDecoder::attribute(const Attr& attr, int depth)
{
    const wire::Field filled = attr.member();
    const auto code = keyIndex(attr.name);
    Attribute decoded{.name = code           ? "coded key " + QString::number(*code)
                          : attr.hasCodedKey ? dictionaryText(attr.name)
                                             : textOf(attr.name),
                      .internal = code || attr.name.starts_with('_'),
                      .bytes = attr.whole};
    const bool isCoded = attr.strings && (filled.number == AttrField::Integer || filled.number == AttrField::List);
    decoded.value = isCoded ? codedStrings(attr) : member(filled, depth);
    if (filled.number == AttrField::Element)
        decoded.choices = codeNames(elementCodeSet(*m_contents.root));
    return decoded;
}

Attributes AttrDecoder::attributes(const AttrMap& map, int depth)
{
    Attributes decoded;
    for (const Attr& attr : map)
        decoded.push_back(attribute(attr, depth));
    return decoded;
}

Attributes AttrDecoder::message(const char* type, ByteView bytes, const Dictionary* dictionary, int depth)
{
    return decodeMessage(type, m_contents.file.share(bytes),
                         [&](const wire::Field& entry) { return attribute(Attr(entry, dictionary), depth); });
}

Value AttrDecoder::member(const wire::Field& field, int depth)
{
    const Bytes payload = m_contents.file.share(field.payload);
    if (depth > maxAttributeDepth)
        return payload;
    // clang-format off
    switch (field.number) {
    case 0: return {};
    case AttrField::List: return list(payload, depth);
    case AttrField::Text:
    case AttrField::Expression: return textOrBytes(payload);
    case AttrField::Integer: return field.integer();
    case AttrField::Real: return field.real32();
    case AttrField::Flag: return field.value != 0;
    case AttrField::Map: return attributes(AttrMap(payload, MapField::Attr), depth + 1);
    case AttrField::Desc: return message("TensorDescriptor", payload, nullptr, depth + 1);
    case AttrField::Tensor: return message("TensorDef", payload, nullptr, depth + 1);
    case AttrField::Graph: return payloadOf(payload, GraphField::Name).text();
    case AttrField::IntegerRows:
    case AttrField::RealRows: return numberRows(field);
    case AttrField::Element: return codeName(elementCodeSet(*m_contents.root), field.integer());
    default: return field.type == wire::Type::Bytes ? Value(payload) : Value(field.value);
    }
    // clang-format on
}

Value AttrDecoder::list(ByteView stored, int depth)
{
    Value::List values;
    for (wire::Reader fields(stored); fields.next();) {
        if (fields->number == ListField::Kind)
            continue;
        wire::Field element = *fields;
        element.number = singleMemberFor(fields->number);
        if (element.number == AttrField::Real) {
            std::vector<float> reals;
            wire::appendFloats(element, reals);
            values.insert(values.end(), reals.begin(), reals.end());
        } else if (element.number == AttrField::Integer || element.number == AttrField::Flag
                   || element.number == AttrField::Element) {
            std::vector<std::int64_t> numbers;
            wire::appendIntegers(element, numbers);
            for (const std::int64_t number : numbers)
                values.push_back(
                    member({element.number, wire::Type::Varint, static_cast<std::uint64_t>(number)}, depth));
        } else {
            values.push_back(member(element, depth));
        }
    }
    return values;
}

Attributes modelProperties(const Contents& contents, const SubModel& subModel)
{
    static const QSet<QString> bookkeeping{"attr_name_enum",      "attr_value_enum", "attrs_use_string_value",
                                           "om_compress_version", "om_info_list",    "tasks",
                                           "task_index_op_name",  "needCheckCpu",    "needCheckTf",
                                           "huge_stream_list",    "notify_types",    "session_id"};
    Attributes properties = AttrDecoder(contents).attributes(subModel.attrs);
    for (Attribute& property : properties)
        property.internal |= bookkeeping.contains(property.name) || property.name.startsWith("task_gen_");
    return properties;
}

} // namespace tomo::om
