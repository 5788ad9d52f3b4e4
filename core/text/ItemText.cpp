#include "core/text/ItemText.h"

#include "core/text/Readable.h"

#include "core/names/Titles.h"
#include <QFileInfo>

namespace tomo {

QString itemTitle(const Model& model, const Item& item)
{
    if (std::holds_alternative<std::monostate>(item)) {
        const Source& source = model.source;
        return source.isFolder() ? QFileInfo(source.path).canonicalFilePath().section('/', -1) : source.name;
    }
    if (QString title = Titles::of(model).derived(item); !title.isEmpty())
        return title;
    if (const auto* node = std::get_if<NodeId>(&item); node && !model[*node].label().isEmpty())
        return model[*node].label();
    if (const auto* graph = std::get_if<GraphId>(&item); graph && model[*graph].name.isEmpty())
        return Text::tr("Graph %1").arg(indexOf(*graph));
    return model.nameOf(item);
}

QString itemDetail(const Model& model, const Item& item)
{
    if (const auto* node = std::get_if<NodeId>(&item))
        return model[*node].type();
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return model[*tensor].type().text();
    if (const auto* weight = std::get_if<WeightId>(&item))
        return model[*weight].type().text();
    if (const auto* graph = std::get_if<GraphId>(&item))
        return QString::number(model[*graph].nodes.size());
    if (const auto* task = std::get_if<TaskId>(&item))
        return model[*task].node == NodeId::None ? QString() : model[model[*task].node].type();
    if (const ByteView bytes = model.bytesOf(item); !bytes.isNull())
        return sizeText(bytes.size());
    if (!std::holds_alternative<std::monostate>(item))
        return {};
    std::uint64_t size = 0;
    for (const ModelFile& file : model.files)
        size += file.unpacked ? 0 : file.bytes.size();
    return sizeText(size);
}

QString itemKind(const Item& item)
{
    static const QStringList kinds = {"model", "graph",  "node",    "tensor", "weight",
                                      "task",  "kernel", "section", "bytes"};
    return kinds[static_cast<qsizetype>(item.index())];
}

QString itemIconName(const Item& item)
{
    if (std::holds_alternative<WeightId>(item))
        return "weights";
    return std::holds_alternative<ByteRange>(item) ? "hex" : itemKind(item);
}

} // namespace tomo
