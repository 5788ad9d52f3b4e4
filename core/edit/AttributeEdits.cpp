#include "core/edit/AttributeEdits.h"

#include <algorithm>
#include <functional>

namespace tomo {
namespace {

Value mergedValue(const Value& old, const Value& given)
{
    if (!old.get<Attributes>() || !given.get<Attributes>())
        return given;
    Attributes entries = *old.get<Attributes>();
    for (const Attribute& change : *given.get<Attributes>()) {
        const auto entry = std::ranges::find(entries, change.name, &Attribute::name);
        if (change.value.isNull())
            std::erase_if(entries, [&](const Attribute& each) { return each.name == change.name; });
        else if (entry == entries.end())
            entries.push_back(change);
        else
            entry->value = mergedValue(entry->value, change.value);
    }
    return entries;
}

/// The entry that `path` names or leads into. Names may hold dots themselves, so the longest one counts.
const Attribute* entryOnPath(const Attributes& entries, const QString& path)
{
    const Attribute* found = nullptr;
    for (const Attribute& entry : entries) {
        if ((path + '.').startsWith(entry.name + '.') && (!found || entry.name.size() >= found->name.size()))
            found = &entry;
    }
    return found;
}

/// `holder`, which is called `name`, with the change made at `path` inside it.
Result<Value> changedInside(const Value& holder, const QString& name, const QString& path,
                            const std::optional<Value>& value)
{
    const Failure absent = failure(Text::tr("The attribute %1 has no entry %2.").arg(name, path), "unknown-name");
    const auto change = [&](auto entries, std::ptrdiff_t index, const QString& key, auto valueOf) -> Result<Value> {
        Value& entry = std::invoke(valueOf, entries[index]);
        if (key != path) {
            const auto inner = changedInside(entry, name + '.' + key, path.mid(key.size() + 1), value);
            if (!inner)
                return inner;
            entry = *inner;
        } else if (value) {
            entry = mergedValue(entry, *value);
        } else {
            entries.erase(entries.begin() + index);
        }
        return Value(std::move(entries));
    };

    if (const auto* list = holder.get<Value::List>()) {
        const QString key = path.section('.', 0, 0);
        bool isNumber = false;
        const uint index = key.toUInt(&isNumber);
        return isNumber && index < list->size() ? change(*list, index, key, std::identity()) : absent;
    }
    const auto* map = holder.get<Attributes>();
    if (const Attribute* entry = map ? entryOnPath(*map, path) : nullptr)
        return change(*map, entry - map->data(), entry->name, &Attribute::value);
    if (!map || !value || path.isEmpty() || path.contains('.'))
        return absent;
    return mergedValue(holder, Attributes{{path, *value}});
}

} // namespace

Result<edits::SetAttribute> attributeChange(const Model& model, const Item& item, const QString& path,
                                            const std::optional<Value>& value)
{
    const Attributes attributes = model.attributes(item);
    const Attribute* old = entryOnPath(attributes, path);
    if (!old || old->name == path)
        return edits::SetAttribute{item, path, old && value ? std::optional(mergedValue(old->value, *value)) : value};
    return changedInside(old->value, old->name, path.mid(old->name.size() + 1), value).map([&](const Value& whole) {
        return edits::SetAttribute{item, old->name, whole};
    });
}

} // namespace tomo
