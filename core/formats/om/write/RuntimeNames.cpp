#include "core/formats/om/write/RuntimeNames.h"

#include "core/formats/om/IoTable.h"

#include <algorithm>

namespace tomo::om {

bool hasFixedName(const Node& node)
{
    return node.role() == NodeRole::Input
        && (node.nameView() == u"ascend_mbatch_shape_data" || node.nameView().startsWith(u"ascend_dynamic_aipp_data"));
}

void warnOfRuntimeName(Patch& patch, NodeId node)
{
    const Model& model = patch.model();
    const SubModel& subModel = patch.contents().subModelOf(model[node].graph());
    // The runtime of a phone knows inputs and outputs by their positions.
    if (subModel.container->isHiai())
        return;
    const QString follows = Text::tr("Applications that look this input or output up by name must use the new name.");
    if (model[node].role() == NodeRole::Input)
        patch.warn(follows);

    const std::vector<TensorId>& outputs = model[model[node].graph()].outputs;
    const auto names = subModel.attrs[outputNamesKey].texts();
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        if (model[outputs[index]].producer() != node)
            continue;
        const QString name = index < names.size() ? textOf(names[index]) : model[node].name();
        patch.warn((name + ':').startsWith(model[node].name() + ':')
                       ? follows
                       : Text::tr("The runtime calls output %1 \"%2\", and that name stays. To change it, set entry %1 "
                                  "of the model's property %3.")
                             .arg(QString::number(index), name, textOf(outputNamesKey)));
    }
}

void renameInIoTables(Patch& patch, const SubModel& subModel,
                      const std::function<std::optional<QByteArray>(std::string_view name, bool isOutput)>& renamed)
{
    const auto renameInRecord = [&](const IoRecord& record) {
        std::int64_t growth = 0;
        const auto follow = [&](ByteView name, ByteView size, bool isOutput) {
            const auto text = name.empty() ? std::nullopt : renamed(name.chars(), isOutput);
            if (!text)
                return;
            patch.splice(size, {Bytes(littleEndian(static_cast<std::uint32_t>(text->size())))});
            patch.splice(name, {Bytes(*text)});
            growth += text->size() - static_cast<std::int64_t>(name.size());
        };
        for (const IoTensor& tensor : record.tensors)
            follow(tensor.name, tensor.nameSize, record.kind != IoRecord::Inputs);
        for (std::size_t row = 0; record.kind == IoRecord::InputOrder && row < record.rows.size(); ++row)
            follow(record.rows[row], record.rowSizes[row], false);
        if (growth != 0)
            patch.splice(
                record.bodySize,
                {Bytes(littleEndian(static_cast<std::uint32_t>(*record.bodySize.read<std::uint32_t>(0) + growth)))});
    };
    for (const Partition& partition : subModel.table->partitions) {
        if (subModel.container->isIoTable(partition.type))
            std::ranges::for_each(readIoTable(partition.bytes).records, renameInRecord);
    }
}

Result<void> followOutputNames(Patch& patch, const Value& names)
{
    const SubModel& subModel = patch.contents().subModels.front();
    const auto old = subModel.attrs[outputNamesKey].texts();
    const auto* list = names.get<Value::List>();
    if (old.empty() || !list)
        return {};
    if (list->size() != old.size())
        return failure(Text::tr("The model has %1 outputs, and each needs a name.").arg(old.size()), "wrong-size");
    renameInIoTables(patch, subModel, [&](std::string_view name, bool isOutput) -> std::optional<QByteArray> {
        const auto found = std::ranges::find(old, name);
        const QString* next = isOutput && found != old.end() ? (*list)[found - old.begin()].get<QString>() : nullptr;
        return next ? std::optional(next->toUtf8()) : std::nullopt;
    });
    return {};
}

} // namespace tomo::om
