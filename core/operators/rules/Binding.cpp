#include "core/operators/rules/Binding.h"

#include <QHash>
#include <algorithm>

namespace tomo::ops {

std::vector<std::string_view> wordsOf(std::string_view list, char separator)
{
    std::vector<std::string_view> words;
    while (!list.empty()) {
        words.push_back(list.substr(0, list.find(separator)));
        list.remove_prefix(std::min(list.size(), words.back().size() + 1));
    }
    return words;
}

QString textOf(std::string_view word)
{
    return QString::fromLatin1(QByteArrayView(word));
}

ElementType elementNamed(const QString& name)
{
    static const auto elements = [] {
        QHash<QString, ElementType> all{{"float", ElementType::Float32}, {"double", ElementType::Float64}};
        for (int index = 1; index <= static_cast<int>(ElementType::String); ++index)
            all.insert(nameOf(static_cast<ElementType>(index)).remove('_'), static_cast<ElementType>(index));
        return all;
    }();
    return elements.value(name.mid(name.startsWith(u"DT_") ? 3 : 0).toLower().remove('_'), ElementType::Unknown);
}

Roles::Roles(std::string_view list)
{
    for (const std::string_view word : wordsOf(list)) {
        const std::string_view head = word.substr(0, word.find(':'));
        m_roles.push_back({head.substr(0, head.find_first_of("?*")), head.ends_with('?') || head.ends_with('*'),
                           head.ends_with('*'), wordsOf(word.substr(std::min(word.size(), head.size() + 1)), '|')});
    }
}

std::size_t Roles::widthOf(const Role& role, std::size_t count) const
{
    return role.isRepeated ? count - std::min(count, m_roles.size() - 1) : 1;
}

std::pair<std::size_t, std::size_t> Roles::find(std::string_view name, std::size_t count) const
{
    std::size_t first = 0;
    for (const Role& role : m_roles) {
        if (role.name == name)
            return {first, first < count ? widthOf(role, count) : 0};
        first += widthOf(role, count);
    }
    return {0, 0};
}

const Role* Roles::at(std::size_t position, std::size_t count) const
{
    std::size_t end = 0;
    for (const Role& role : m_roles) {
        end += widthOf(role, count);
        if (position < end)
            return &role;
    }
    return nullptr;
}

Binding::Binding(const Kind& kind, const Spelling& spelling)
    : kind(&kind)
    , inputs(spelling.inputs.empty() ? kind.inputs : spelling.inputs)
    , outputs(spelling.outputs.empty() ? kind.outputs : spelling.outputs)
{
    for (const std::string_view entry : wordsOf(spelling.attributes)) {
        const std::size_t equals = entry.find('=');
        const std::size_t brace = std::min(entry.find('{'), entry.size());
        Mapping mapping{entry.substr(0, equals)};
        for (const std::string_view source : wordsOf(entry.substr(equals + 1, brace - equals - 1), '|')) {
            const QString text = textOf(source);
            if (text.startsWith('\''))
                mapping.sources.push_back({{}, text.mid(1).chopped(1)});
            else if (text[0].isDigit() || text[0] == '-')
                mapping.sources.push_back({{}, text.toLongLong()});
            else
                mapping.sources.push_back({text.split(',')});
        }
        for (const QString& pair : textOf(entry.substr(brace)).remove('{').remove('}').split(',', Qt::SkipEmptyParts))
            mapping.words.emplace(pair.section(':', 0, 0), pair.section(':', 1));
        m_mappings.push_back(std::move(mapping));
    }
}

const Binding::Mapping* Binding::mappingOf(std::string_view name) const
{
    const auto found = std::ranges::find(m_mappings, name, &Mapping::name);
    return found == m_mappings.end() ? nullptr : &*found;
}

Value Binding::value(std::string_view name, const std::function<const Attributes&()>& stored) const
{
    const Mapping* mapping = mappingOf(name);
    if (!mapping) {
        const Attributes& all = stored();
        const auto found = std::ranges::find_if(
            all, [&](const Attribute& attribute) { return attribute.name == QLatin1StringView(QByteArrayView(name)); });
        return found == all.end() ? Value() : found->value;
    }
    for (const Source& source : mapping->sources) {
        if (source.attributes.isEmpty())
            return source.literal;
        Value::List values;
        for (const QString& part : source.attributes) {
            if (const Attribute* found = findAttribute(stored(), part); found && !found->value.isNull())
                values.push_back(found->value);
        }
        if (std::ssize(values) == source.attributes.size())
            return values.size() == 1 ? std::move(values[0]) : Value(std::move(values));
    }
    return {};
}

Value Binding::fixed(std::string_view name) const
{
    const Mapping* mapping = mappingOf(name);
    return mapping && !mapping->sources.empty() ? mapping->sources[0].literal : Value();
}

QStringList Binding::storedNames(std::string_view name) const
{
    const Mapping* mapping = mappingOf(name);
    if (!mapping)
        return {textOf(name)};
    QStringList names;
    for (const Source& source : mapping->sources)
        names += source.attributes;
    return names;
}

QString Binding::word(std::string_view name, const Value& value) const
{
    QString stored = value.isNull() ? QString() : value.text().toLower();
    if (const Mapping* mapping = mappingOf(name); mapping && mapping->words.contains(stored))
        return mapping->words.at(stored);
    return stored;
}

} // namespace tomo::ops
