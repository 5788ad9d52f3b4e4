#include "core/formats/EditChecks.h"

#include <functional>

namespace tomo {
namespace {

Failure notInModel()
{
    return failure(Text::tr("The edit refers to something that is not in the model."));
}

} // namespace

Result<void> checkNaming(const Model& model, const Item& item, const QString& name)
{
    if (!model.has(item))
        return notInModel();
    if (name.isEmpty() || name.contains(QChar::Null))
        return failure(Text::tr("A name cannot be empty or contain a NUL."));
    return {};
}

Failure nameIsTaken(const QString& name)
{
    return failure(Text::tr("The name \"%1\" is taken.").arg(name), "name-taken");
}

Failure noSuchOption(const QString& type, const QString& name, const QStringList& known)
{
    return failure(Text::tr("%1 has no option \"%2\". It has: %3.").arg(type, name, known.join(", ")));
}

TensorId tensorNamedBy(const Model& model, const Item& item)
{
    if (const auto* weight = std::get_if<WeightId>(&item))
        return model[*weight].tensor();
    return std::holds_alternative<TensorId>(item) ? std::get<TensorId>(item) : TensorId::None;
}

Result<Splice> spliceOf(const Model& model, const edits::SetWeight& edit)
{
    if (!model.has(edit.weight))
        return notInModel();
    const Bytes& data = model[edit.weight].data();
    const auto range = data.slice(edit.offset, edit.data.size());
    if (!range || !model.locate(data))
        return failure(Text::tr("The new bytes do not fit within the %1 bytes of \"%2\".")
                           .arg(QString::number(data.size()), model.nameOf(edit.weight)));
    return Splice{*range, {edit.data}};
}

bool shareBytes(ByteView a, ByteView b)
{
    return !a.empty() && !b.empty() && std::less()(a.begin(), b.end()) && std::less()(b.begin(), a.end());
}

} // namespace tomo
