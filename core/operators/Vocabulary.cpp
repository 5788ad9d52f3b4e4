#include "core/operators/Vocabulary.h"

#include "core/model/Details.h"
#include "core/operators/kinds/Catalogue.h"

#include <array>

#include <atomic>

namespace tomo::ops {
namespace {

constexpr qsizetype longestType = 100;

std::string keyOfType(QStringView type)
{
    std::string key;
    for (const QChar letter : type.left(longestType)) {
        if (letter != '_')
            key += letter.toLower().toLatin1();
    }
    return key;
}

} // namespace

Vocabulary::Vocabulary(std::initializer_list<std::span<const Spelling>> tables, Traits traits)
    : m_traits(traits)
{
    static std::atomic<std::uint64_t> made;
    m_serial = ++made;
    for (const Kind& kind : catalogue())
        add(kind.name, kind, {});
    for (const auto table : tables) {
        for (const Spelling& row : table) {
            const Kind* kind = kindNamed(row.kind);
            if (!kind)
                qFatal("The catalogue has no kind %s.", std::string(row.kind).c_str());
            for (const std::string_view type : wordsOf(row.types))
                add(type, *kind, row);
        }
    }
}

void Vocabulary::add(std::string_view type, const Kind& kind, const Spelling& spelling)
{
    const Binding binding(kind, spelling);
    m_entries.insert_or_assign(keyOfType(textOf(type)), Entry{binding, binding, type}).first->second.guess.isGuess =
        true;
}

const Vocabulary& Vocabulary::of(const Model& model)
{
    if (const Vocabulary* own = model.details ? model.details->vocabulary() : nullptr)
        return *own;
    static const Vocabulary plain({}, {.isCompiled = true});
    return plain;
}

const Binding* Vocabulary::findExactly(QStringView type) const
{
    // Every analysis asks for every node, and the nodes of one type share their text.
    struct Recent {
        std::uint64_t vocabulary = 0;
        QString type;
        const Binding* binding = nullptr;
    };
    thread_local std::array<Recent, 251> recents;
    Recent& recent = recents[reinterpret_cast<std::uintptr_t>(type.data()) % recents.size()];
    if (recent.vocabulary != m_serial || recent.type != type) {
        const auto found = m_entries.find(keyOfType(type));
        recent = {m_serial, type.left(longestType).toString(),
                  found == m_entries.end() ? nullptr : &found->second.exact};
    }
    return recent.binding;
}

const Binding* Vocabulary::find(QStringView type) const
{
    if (const Binding* exact = findExactly(type))
        return exact;
    std::string key = keyOfType(type.mid(std::max(type.lastIndexOf(':'), type.lastIndexOf('-')) + 1));
    // Formats mark variants in this order: "ConcatV2D" has its axis as an attribute, and "AddFusion" an activation.
    for (const std::string_view ending : {"", "fusion", "ext", "d", "v2", "v3", "v4", "v5"}) {
        if (key.ends_with(ending))
            key.resize(key.size() - ending.size());
        if (const auto found = m_entries.find(key); found != m_entries.end())
            return &found->second.guess;
    }
    return nullptr;
}

QStringList Vocabulary::operatorTypes() const
{
    QStringList types;
    for (const auto& [key, entry] : m_entries) {
        // A kind that no row lists is written as most formats do it: "leaky_relu" as "LeakyRelu".
        QStringList words = textOf(entry.type).split('_', Qt::SkipEmptyParts);
        for (QString& word : words)
            word[0] = word[0].toUpper();
        types << (entry.type == entry.exact.kind->name ? words.join("") : textOf(entry.type));
    }
    return types;
}

Attributes Vocabulary::attributes(const Model& model, NodeId node, const Attributes* /*caller*/) const
{
    return model.attributes(node);
}

Fact Vocabulary::literal(const Value& value) const
{
    if (value.isNull())
        return {.form = Fact::Form::Absent};
    if (const auto* list = value.get<Value::List>()) {
        Fact all{list->empty() ? ElementType::Int64 : literal(list->front()).element, Dims{list->size()}};
        for (const Value& each : std::span(*list).first(list->size() <= maxListLength ? list->size() : 0)) {
            const Fact member = literal(each);
            if (!member.shape || member.shape->size() > 1)
                return {};
            if (member.shape->size() == 1)
                all.shape = {list->size(), member.shape->front()};
            all.values.insert(all.values.end(), member.values.begin(), member.values.end());
        }
        return all.values.empty() || all.count().is(static_cast<double>(all.values.size())) ? all : Fact();
    }
    if (value.get<QString>())
        return {ElementType::String, Dims()};
    if (const auto number = value.toNumber())
        return {value.get<bool>()       ? ElementType::Bool
                    : value.toInteger() ? ElementType::Int64
                                        : ElementType::Float32,
                Dims(),
                {*number}};
    return {};
}

ElementType Vocabulary::element(const Value& value) const
{
    return value.get<QString>() ? elementNamed(*value.get<QString>()) : ElementType::Unknown;
}

bool keepsType(const Binding& binding)
{
    const Kind& kind = *binding.kind;
    const std::vector<Role>& inputs = binding.inputs.all();
    const std::vector<Role>& outputs = binding.outputs.all();
    const bool isElementWise = kind.category == Category::Activation || kind.category == Category::Arithmetic;
    return (isElementWise || kind.name == "l2_normalize" || kind.name == "zeros_like") && kind.name != "glu"
        && inputs[0].name == "input" && !inputs[0].isOptional
        && std::ranges::count(inputs, false, &Role::isOptional) == 1 && kind.name != "rope" && outputs.size() == 1
        && (outputs[0].elementSources.empty() || outputs[0].elementSources.back() == "input");
}

} // namespace tomo::ops
