#include "core/formats/om/AttrValues.h"
#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/Encode.h"
#include "core/formats/om/write/RuntimeNames.h"

#include <set>

namespace tomo::om {
namespace {

/// A message with an attribute map.
struct AttrHolder {
    ByteView message;
    std::uint32_t number;
    const Dictionary* dictionary;
};

std::vector<AttrHolder> holdersOf(const Model& model, const Contents& contents, const Item& item)
{
    std::vector<AttrHolder> holders;
    if (const auto* node = std::get_if<NodeId>(&item)) {
        for (const NodeId copy : copiesOf(model, contents, *node))
            holders.push_back({contents.ops[indexOf(copy)], OpField::Attr,
                               contents.subModelOf(model[copy].graph()).dictionary.get()});
    } else if (const auto* graph = std::get_if<GraphId>(&item)) {
        for (const GraphId copy : copiesOf(model, contents, *graph))
            holders.push_back({contents.definitions[indexOf(copy)], GraphField::Attr, nullptr});
    } else {
        holders.push_back({contents.subModels.front().definition, ModelField::Attr, nullptr});
    }
    return holders;
}

std::vector<ByteView> storedCopiesOf(const Model& model, const Contents& contents, WeightId weight)
{
    std::vector<ByteView> ranges;
    for (const NodeId node : copiesOf(model, contents, namingNode(model, weight))) {
        const WeightId copy =
            model[node].outputs().empty() ? WeightId::None : model[model[node].outputs().front().tensor].weight();
        const ByteView data = copy == WeightId::None ? ByteView() : model[copy].data().view();
        if (data.size() == model[weight].data().size()
            && std::ranges::count(ranges, data.begin(), &ByteView::begin) == 0)
            ranges.push_back(data);
    }
    return ranges;
}

} // namespace

Result<void> apply(Patch& patch, const edits::SetAttribute& edit)
{
    const QByteArray name = edit.name.toUtf8();
    if (auto valid = checkName(edit.name); !valid)
        return valid;
    bool hasRemoved = false;
    for (const auto& [message, number, dictionary] : holdersOf(patch.model(), patch.contents(), edit.item)) {
        const AttrMap attrs(message, number, dictionary);
        const Attr* old = attrs.find(ByteView(name).chars());
        if (!edit.value) {
            for (const Attr& attr : attrs) {
                if (old && attr.name == old->name)
                    patch.replace(attr.whole, {});
            }
            hasRemoved |= old != nullptr;
            continue;
        }
        const auto definition = encodeAttr(*edit.value, old ? *old : Attr(), elementCodeSet(*patch.contents().root));
        if (!definition)
            return failure(
                Text::tr("Attribute %1 cannot take this value. %2").arg(edit.name, definition.error().message),
                definition.error().code);
        if (!old)
            patch.append(message, patch.entry(number, name, *definition, dictionary, nullptr));
        else if (AttrDecoder(patch.contents()).attribute(*old).value != *edit.value)
            patch.setValue(number, *old, *definition, dictionary);
    }
    if (!edit.value && !hasRemoved)
        return failure(Text::tr("There is no attribute %1 to remove.").arg(edit.name), "unknown-name");
    const bool namesOutputs = edit.item == Item() && edit.value && ByteView(name).chars() == outputNamesKey;
    return namesOutputs ? followOutputNames(patch, *edit.value) : Result<void>();
}

Result<void> apply(Patch& patch, const edits::Relocate& edit)
{
    const Model& model = patch.model();
    std::set<const std::uint8_t*> done;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        const WeightId weight{index};
        const auto place = model.locate(model.bytesOf(weight));
        const auto moved = place ? edit.dataFiles.find(model.files[place->file].path) : edit.dataFiles.end();
        if (moved == edit.dataFiles.end())
            continue;
        for (const auto& [message, number, dictionary] :
             holdersOf(model, patch.contents(), namingNode(model, weight))) {
            const AttrMap attrs(message, number, dictionary);
            const char* key = attrs.text("location").empty() ? "file_path" : "location";
            // The file stays in its folder, however the attribute spells that.
            const QByteArray old = viewOf(attrs.text(key)).copy();
            const QByteArray next = old.left(std::max(old.lastIndexOf('/'), old.lastIndexOf('\\')) + 1)
                + moved->second.section('/', -1).toUtf8();
            if (!old.isEmpty() && done.insert(message.data()).second)
                patch.setValue(number, attrs[key], encodeTexts({next}, false), dictionary);
        }
    }
    return {};
}

Result<Rewrite> rewriteWeight(const Model& model, const Contents& contents, const edits::SetWeight& edit)
{
    const Weight& weight = model[edit.weight];
    if (!weight.data().slice(edit.offset, edit.data.size())) {
        return failure(Text::tr("%1 bytes at offset %2 do not fit in a weight of %3 bytes.")
                           .arg(edit.data.size())
                           .arg(edit.offset)
                           .arg(weight.data().size()),
                       "wrong-size");
    }
    std::map<std::uint32_t, std::vector<Splice>> byFile;
    for (const ByteView data : storedCopiesOf(model, contents, edit.weight)) {
        const ByteView range = data.mid(edit.offset, edit.data.size());
        for (const Weight& other : model.weights) {
            if (other.name() != weight.name() && other.data().begin() < range.end()
                && range.begin() < other.data().end())
                return failure(Text::tr("Weight %1 shares its bytes with %2, which would change too.")
                                   .arg(weight.name(), other.name()),
                               "shared-weight");
        }
        if (const auto place = model.locate(range))
            byFile[place->file].push_back({range, {edit.data}});
    }
    Rewrite rewrite;
    for (auto& [file, splices] : byFile)
        rewrite.files[model.files[file].path] = spliced(model.files[file].bytes, std::move(splices));
    return rewrite;
}

} // namespace tomo::om
