#include "core/formats/onnx/Patch.h"

#include "core/formats/onnx/Schema.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tomo::onnx {
namespace {

/// An insertion lies within a field only if its message does.
ByteView placeOf(const wire::Change& change)
{
    return change.range.empty() ? change.parent : change.range;
}

} // namespace

Patch::Patch(const Model& model)
    : model(model)
    , details(static_cast<const OnnxDetails&>(*model.details))
{
}

void Patch::replace(ByteView field, const QByteArray& replacement)
{
    m_changes.push_back({field, replacement.isEmpty() ? Pieces() : Pieces{Bytes(replacement)}});
}

void Patch::append(ByteView message, const QByteArray& fields)
{
    if (!fields.isEmpty())
        insert(message, message.mid(message.size()), {Bytes(fields)});
}

void Patch::insert(ByteView message, ByteView place, Pieces fields)
{
    m_changes.push_back({place, std::move(fields), message});
}

Result<Pieces> Patch::asChanged(ByteView field) const
{
    std::vector<wire::Change> inner;
    std::ranges::copy_if(m_changes, std::back_inserter(inner),
                         [&](const wire::Change& change) { return field.contains(placeOf(change)); });
    return wire::changed(model.files[0].bytes.share(field), outermost(std::move(inner)));
}

Result<void> Patch::move(ByteView field, ByteView message, ByteView place)
{
    return asChanged(field).map([&](const Pieces& content) {
        insert(message, place, content);
        remove(field);
    });
}

std::vector<bool> Patch::areGone(const std::vector<ByteView>& parts) const
{
    std::map<const std::uint8_t*, ByteView, std::greater<>> replaced;
    for (const wire::Change& change : outermost(m_changes)) {
        if (!change.range.empty())
            replaced.emplace(change.range.data(), change.range);
    }
    std::vector<bool> gone;
    for (const ByteView part : parts) {
        const auto before = replaced.lower_bound(part.data());
        gone.push_back(before != replaced.end() && before->second.contains(part));
    }
    return gone;
}

void Patch::set(ByteView message, std::initializer_list<std::uint32_t> numbers, const QByteArray& fields)
{
    QByteArray pending = fields;
    for (wire::Reader stored(message); stored.next();) {
        if (std::ranges::count(numbers, stored->number) > 0)
            replace(stored->whole, std::exchange(pending, {}));
    }
    append(message, pending);
}

void Patch::setText(ByteView message, std::uint32_t number, const QString& text)
{
    set(message, {number}, wire::textField(number, text));
}

bool Patch::setEntry(ByteView message, std::uint32_t number, const QString& key, const std::optional<QByteArray>& value)
{
    const QByteArray valueField = wire::bytesField(StringStringEntryProto::kValueFieldNumber, value.value_or(""));
    bool wasThere = false;
    for (const wire::Field& entry : wire::fieldsAt(message, number)) {
        if (wire::textAt(entry.payload, StringStringEntryProto::kKeyFieldNumber) != key)
            continue;
        if (value && !wasThere)
            set(entry.payload, {StringStringEntryProto::kValueFieldNumber}, valueField);
        else
            remove(entry.whole);
        wasThere = true;
    }
    if (value && !wasThere)
        append(message,
               wire::bytesField(number, wire::textField(StringStringEntryProto::kKeyFieldNumber, key) + valueField));
    return wasThere;
}

std::vector<wire::Change> Patch::outermost(std::vector<wire::Change> changes) const
{
    std::ranges::stable_sort(changes, {}, [&](const wire::Change& change) {
        return std::tuple(model.files[0].bytes.offsetOf(placeOf(change)), ~placeOf(change).size(),
                          !change.range.empty());
    });
    std::vector<wire::Change> kept;
    ByteView replaced;
    for (wire::Change& change : changes) {
        if (!replaced.isNull() && replaced.contains(placeOf(change)))
            continue;
        if (!change.range.empty())
            replaced = change.range;
        kept.push_back(std::move(change));
    }
    return kept;
}

Result<Rewrite> Patch::finish()
{
    const Bytes& file = model.files[0].bytes;
    if (m_changes.empty())
        return std::move(rewrite);
    return wire::changed(file, outermost(std::move(m_changes))).and_then([&](const Pieces& content) -> Result<Rewrite> {
        if (file.size() <= INT32_MAX && sizeOf(content) > INT32_MAX)
            return failure(Text::tr("The result would pass the 2 GiB that runtimes read from one ONNX file."), "limit");
        rewrite.files[model.files[0].path] = content;
        return std::move(rewrite);
    });
}

} // namespace tomo::onnx
