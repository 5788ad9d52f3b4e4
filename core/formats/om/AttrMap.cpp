#include "core/formats/om/AttrMap.h"

namespace tomo::om {
namespace {

constexpr std::uint64_t keyBase = 127;
constexpr std::size_t maxKeyDigits = 8;

const Dictionary::Key* lookUpKey(const Dictionary* dictionary, std::string_view key)
{
    const auto index = dictionary ? keyIndex(key) : std::nullopt;
    return index && *index < dictionary->keys.size() ? &dictionary->keys[*index] : nullptr;
}

} // namespace

std::optional<std::uint64_t> keyIndex(std::string_view key)
{
    if (key.size() < 2 || key.size() > maxKeyDigits + 1 || key.front() != 0)
        return std::nullopt;
    std::uint64_t index = 0;
    for (std::size_t digit = key.size() - 1; digit > 0; --digit)
        index = index * keyBase + static_cast<std::uint8_t>(key[digit] - 1);
    return index;
}

QByteArray codedKey(std::uint64_t index)
{
    QByteArray key(1, 0);
    do {
        key.append(static_cast<char>(index % keyBase + 1));
        index /= keyBase;
    } while (index > 0);
    return key;
}

Attr::Attr(const wire::Field& entry, const Dictionary* dictionary)
    : whole(entry.whole)
{
    for (wire::Reader fields(entry.payload); fields.next();) {
        if (fields->number == EntryField::Key)
            name = fields->payload.chars();
        else if (fields->number == EntryField::Value)
            definition = fields->payload;
    }
    if (const auto* key = lookUpKey(dictionary, name)) {
        name = key->name;
        strings = key->strings;
        hasCodedKey = true;
    }
}

wire::Field Attr::member() const
{
    wire::Field last;
    for (wire::Reader fields(definition); fields.next();) {
        if (last.number == 0 || fields->number <= AttrField::Expression)
            last = *fields;
    }
    return last;
}

ByteView Attr::payload(std::uint32_t number) const
{
    const wire::Field filled = member();
    return filled.number == number ? filled.payload : ByteView();
}

std::optional<std::int64_t> Attr::integer() const
{
    const wire::Field filled = member();
    if (filled.number == 0 || filled.type != wire::Type::Varint || strings)
        return std::nullopt;
    return filled.integer();
}

std::vector<std::int64_t> Attr::integers() const
{
    std::vector<std::int64_t> numbers;
    if (definition.empty())
        return numbers;
    for (wire::Reader fields(payload(AttrField::List)); fields.next();) {
        if (fields->number == AttrField::Integer || fields->number == AttrField::Flag)
            wire::appendIntegers(*fields, numbers);
    }
    return numbers;
}

std::vector<std::string_view> Attr::texts() const
{
    const wire::Field filled = member();
    if (filled.number == AttrField::Text)
        return {filled.payload.chars()};
    std::vector<std::string_view> found;
    if (strings) {
        for (const std::int64_t index :
             filled.number == AttrField::Integer ? std::vector{filled.integer()} : integers()) {
            if (static_cast<std::uint64_t>(index) < strings->strings.size())
                found.push_back(strings->strings[static_cast<std::size_t>(index)]);
        }
    }
    for (wire::Reader fields(filled.number == AttrField::List ? filled.payload : ByteView()); fields.next();) {
        if (fields->number == AttrField::Text)
            found.push_back(fields->payload.chars());
    }
    return found;
}

AttrMap::AttrMap(ByteView message, std::uint32_t number, const Dictionary* dictionary)
{
    for (wire::Reader fields(message); fields.next();) {
        if (fields->number == number)
            add(*fields, dictionary);
    }
}

const Attr& AttrMap::operator[](std::string_view name) const
{
    static const Attr missing;
    const Attr* found = find(name);
    return found ? *found : missing;
}

std::string_view AttrMap::text(std::string_view name) const
{
    const Attr* found = find(name);
    if (!found)
        return {};
    if (!found->strings)
        return found->payload(AttrField::Text).chars();
    const auto texts = found->texts();
    return texts.empty() ? std::string_view() : texts.front();
}

std::unique_ptr<Dictionary> readDictionary(const AttrMap& modelAttrs, const Dictionary* outer)
{
    const Attr& names = modelAttrs["attr_name_enum"];
    const auto keys = names.texts();
    if (!modelAttrs.find("om_compress_version") || keys.empty())
        return nullptr;
    const Attr& flags = modelAttrs["attrs_use_string_value"];
    const Attr& strings = modelAttrs["attr_value_enum"];
    auto dictionary = std::make_unique<Dictionary>();
    dictionary->strings = strings.texts();
    dictionary->keyList = names.payload(AttrField::List);
    dictionary->flagList = flags.payload(AttrField::List);
    dictionary->stringList = strings.payload(AttrField::List);
    const auto hasCodedValues = flags.integers();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto* outerKey = lookUpKey(outer, keys[index]);
        Dictionary::Key key = outerKey ? *outerKey : Dictionary::Key{keys[index]};
        if (index < hasCodedValues.size() && hasCodedValues[index] != 0)
            key.strings = dictionary.get();
        dictionary->keys.push_back(key);
    }
    return dictionary;
}

} // namespace tomo::om
