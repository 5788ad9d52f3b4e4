#include "core/formats/circle/Edits.h"
#include "core/formats/circle/Rearranger.h"

namespace tomo::circle {

Verdict judgeSignatureKey(const Model& model, const edits::SetSignatureKey& edit)
{
    const auto* tensor = std::get_if<TensorId>(&edit.item);
    const bool isPort = tensor && model.has(*tensor) && model.has(model[*tensor].graph())
        && std::ranges::count(model[model[*tensor].graph()].inputs, *tensor)
                + std::ranges::count(model[model[*tensor].graph()].outputs, *tensor)
            != 0;
    if (isPort || (std::holds_alternative<GraphId>(edit.item) && model.has(edit.item)))
        return {};
    return {Text::tr("Only a graph, its inputs and its outputs have signature keys.")};
}

Result<void> applyEdit(Rewriter& out, const edits::SetSignatureKey& edit)
{
    if (edit.key.isEmpty() || edit.key.contains(QChar::Null))
        return failure(Text::tr("A name cannot be empty or contain a NUL."), "bad-name");
    const Failure taken = failure(Text::tr("The name \"%1\" is taken.").arg(edit.key), "name-taken");
    const auto* tensor = std::get_if<TensorId>(&edit.item);
    const GraphId graph = tensor ? out.model[*tensor].graph() : std::get<GraphId>(edit.item);
    std::vector<flat::Draft>& all = out.root.tables(ModelSlot::Signatures);
    const auto withKey = [&](const QString& key) {
        return std::ranges::find(all, key, [](const flat::Draft& each) { return each.text(SignatureSlot::Key); });
    };
    auto signature = std::ranges::find(all, graph, [](const flat::Draft& each) {
        return GraphId{each.scalar<std::uint32_t>(SignatureSlot::Subgraph)};
    });
    if (!tensor && withKey(edit.key) != all.end() && withKey(edit.key) != signature)
        return taken;
    if (signature == all.end()) {
        QString key = "serving_default";
        while (withKey(key) != all.end())
            key += '_' + QString::number(indexOf(graph));
        Rearranger(out).addSignature(graph, key);
        signature = all.end() - 1;
        if (tensor)
            out.warnings.append(Text::tr("The graph had no signature, and now has one with the key \"%1\".").arg(key));
    }
    if (!tensor) {
        signature->setText(SignatureSlot::Key, edit.key);
        return {};
    }
    for (const auto& [graphSlot, signatureSlot] : interfaceSlots) {
        const std::span<flat::Draft> aliases = signature->existingTables(signatureSlot);
        const auto own = std::ranges::find(aliases, out.file.position(out.model, *tensor), [](const flat::Draft& each) {
            return each.scalar<std::int32_t>(AliasSlot::Tensor);
        });
        if (own == aliases.end())
            continue;
        if (std::ranges::any_of(aliases, [&](const flat::Draft& each) {
                return &each != &*own && each.text(AliasSlot::Name) == edit.key;
            }))
            return taken;
        own->setText(AliasSlot::Name, edit.key);
        return {};
    }
    return failure(Text::tr("The signature does not list \"%1\".").arg(out.model.nameOf(*tensor)), "edit-refused");
}

} // namespace tomo::circle
