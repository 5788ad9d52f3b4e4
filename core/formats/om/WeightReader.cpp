#include "core/formats/om/Recents.h"
#include "core/formats/om/Schema.h"

#include <QFileInfo>

namespace tomo::om {
namespace {

/// The tensor of a Const. A cut file has lost its dictionary, so the key may be unknown.
ByteView constantTensor(const Op& op)
{
    if (const Attr* value = op.attrs.find("value"))
        return value->payload(AttrField::Tensor);
    for (const Attr& attr : op.attrs) {
        if (const ByteView tensor = attr.payload(AttrField::Tensor); !tensor.isNull() && keyIndex(attr.name))
            return tensor;
    }
    return {};
}

/// HiAI and the earliest Ascend files give logical shapes, and leave the blocks to be worked out.
void deriveStorage(WeightSpec& weight)
{
    const auto size = weight.type.byteSize();
    const auto count = weight.type.shape ? elementCount(*weight.type.shape) : std::nullopt;
    if (!size || weight.data.isNull())
        return;
    if (weight.type.element == ElementType::Float32 && *count > 0 && weight.data.size() == *count) {
        weight.actualElement = ElementType::Int8;
        return;
    }
    TensorType blocked = weight.type;
    blocked.shape = blockedShapeOf(weight.type);
    // Values beyond the blocks and their spare bytes mean that the order is another one.
    constexpr std::uint64_t maxSpareBytes = 63;
    const std::uint64_t blockedSize = blocked.byteSize().value_or(UINT64_MAX);
    const ByteView beyond = weight.data.mid(std::min(blockedSize, weight.data.size()));
    if (blockedSize <= weight.data.size()
        && (beyond.size() <= maxSpareBytes || std::ranges::none_of(beyond, std::identity()))) {
        weight.blockedShape = blocked.shape;
    } else if (*size < weight.data.size()) {
        // A plain layout has only spare bytes; a blocked one of unknown order is shown as a row of values.
        const bool isPlain = weight.type.layout.isPlain();
        const auto stored = static_cast<std::int64_t>(weight.data.size() * 8 / bitsOf(weight.type.element));
        weight.blockedShape = isPlain ? *weight.type.shape : Shape{stored};
    }
}

void readFromPartition(Reading& reading, const Desc& desc, NodeId node, WeightSpec& weight)
{
    const SubModel& subModel = reading.subModel();
    const ByteView weights = reading.contents.graphs[indexOf(reading.model[node].graph())].weights;
    const auto merged = desc.attrs["merged_offset"].integer();
    const std::uint64_t offset = merged ? static_cast<std::uint64_t>(*merged) : desc.dataOffset;
    if (desc.weightSize == 0) {
        if (weight.type.byteSize() == 0U)
            weight.data = reading.contents.file.share(reading.model[node].bytes().mid(0, 0));
        else
            weight.opaqueReason = Text::tr("The file stores no bytes for this constant.");
    } else if (subModel.container->isBare) {
        weight.opaqueReason = Text::tr("The file stores no bytes for this constant.");
    } else if (const auto bytes = weights.slice(offset, desc.weightSize)) {
        weight.data = reading.contents.file.share(*bytes);
    } else if (subModel.container->tables.size() > 1 && subModel.table == &subModel.container->tables.front()
               && weights.empty()) {
        weight.opaqueReason = Text::tr("Its bytes are stored with the other copy of this graph.");
    } else {
        weight.opaqueReason = Text::tr("Its bytes lie outside the weight partition.");
        const Partition* partition = subModel.table->find(PartitionType::Weights);
        // Of a cut partition, one message says it all.
        if (!partition || !partition->isCut) {
            reading.report("om-weight-outside",
                           Text::tr("Weight %1 has %2 bytes at offset %3, but the weight partition has only %4.")
                               .arg(weight.name, QString::number(desc.weightSize), QString::number(offset),
                                    QString::number(weights.size())),
                           node);
        }
    }
}

void readConstant(Reading& reading, const Op& op, NodeId node, WeightSpec& weight)
{
    const ByteView tensor = constantTensor(op);
    Desc& desc = reading.desc;
    desc.read(payloadOf(tensor, TensorField::Desc), nullptr);
    weight.type = typeOf(desc, &reading.texts);
    if (const ByteView held = payloadOf(tensor, TensorField::Data); !held.empty())
        weight.data = reading.contents.file.share(held);
    else
        readFromPartition(reading, desc, node, weight);
    if (desc.isCompressed || desc.attrs.flag("_is_compress_weight") || op.attrs.flag("_is_compress_weight"))
        weight.opaqueReason = Text::tr("It is compressed by a method that is not public.");
    else if (weight.type.element == ElementType::String)
        weight.opaqueReason = Text::tr("The layout of string constants in OM files is not established.");
    else if (reading.hasLogicalShapes)
        deriveStorage(weight);
}

Result<Bytes> openWeightFile(Reading& reading, const QString& path)
{
    const auto clean = containedPath(path);
    if (!clean)
        return failure(clean.error());
    if (const auto known = reading.weightFiles.constFind(*clean); known != reading.weightFiles.constEnd())
        return *known;
    if (static_cast<std::size_t>(reading.weightFiles.size()) >= maxWeightFiles)
        return failure(Text::tr("The model names more than %1 weight files.").arg(maxWeightFiles), "limit");
    auto file = reading.source.files->open(*clean);
    if (file && *clean != reading.source.name)
        reading.model.files.push_back({*clean, *file});
    reading.weightFiles.insert(*clean, file);
    return file;
}

void readFileConstant(Reading& reading, const Op& op, NodeId node, WeightSpec& weight)
{
    if (weight.type.element == ElementType::Unknown && op.attrs.find("dtype")) {
        setRuntimeElement(weight.type, op.attrs.integer("dtype"));
        weight.type.shape = op.attrs["shape"].integers();
    }
    const QString location = reading.texts(op.attrs.text("location"));
    const QString named = location.isEmpty() ? reading.texts(op.attrs.text("file_path")) : location;
    if (named.isEmpty()) {
        weight.opaqueReason = Text::tr("The application supplies its file, by the id %1.")
                                  .arg(reading.texts(op.attrs.text("file_id")).left(maxQuoted));
        return;
    }
    // An absolute path is one of the machine that compiled the model; its file travels in the folder beside it.
    const QFileInfo info(named);
    const QString path = info.isAbsolute()                           ? "weight/" + info.fileName()
        : location.isEmpty() || reading.subModel().container->isBare ? named
                                                                     : "weight/" + named;
    const auto file = openWeightFile(reading, path);
    const auto offset = static_cast<std::uint64_t>(op.attrs.integer("offset"));
    const auto length = static_cast<std::uint64_t>(op.attrs.integer("length"));
    const auto bytes =
        file ? file->slice(offset, length > 0 ? length : weight.type.byteSize().value_or(file->size())) : std::nullopt;
    if (bytes) {
        weight.data = file->share(*bytes);
        return;
    }
    weight.opaqueReason = Text::tr("Weight %1 cannot be read from %2: %3")
                              .arg(weight.name, path.left(maxQuoted),
                                   file ? Text::tr("The file is too short.") : file.error().message.left(maxQuoted));
    reading.report("om-weight-file", weight.opaqueReason, node,
                   file || !location.isEmpty() ? Severity::Error : Severity::Warning);
}

} // namespace

std::optional<Shape> blockedShapeOf(const TensorType& type)
{
    const int bits = bitsOf(type.element);
    if (!type.shape || type.shape->size() != 4 || elementCount(*type.shape).value_or(0) == 0
        || (bits != 8 && bits != 16 && bits != 32))
        return std::nullopt;
    const auto up = [](std::int64_t size, std::int64_t block) { return (size + block - 1) / block; };
    const Shape& shape = *type.shape;
    const auto blocking = type.layout.groups() ? std::nullopt : type.layout.blocking();
    const std::int64_t c0 = bits == 8 ? 32 : 16;
    if (blocking == TensorLayout::Blocking::Nc1hwc0)
        return Shape{shape[0], up(shape[1], c0), shape[2], shape[3], c0};
    if (blocking == TensorLayout::Blocking::FractalZ)
        return Shape{up(shape[1], c0) * shape[2] * shape[3], up(shape[0], 16), 16, c0};
    if (blocking == TensorLayout::Blocking::FractalZC04)
        return Shape{up(4 * shape[2] * shape[3], 16), up(shape[0], 16), 16, 16};
    return std::nullopt;
}

void readWeight(Reading& reading, Recents& recents, const Op& op, NodeId node)
{
    ModelBuilder& model = reading.model;
    WeightSpec weight{.name = model[node].name(), .tensor = model[node].outputs().front().tensor};
    const auto outputType = [&] { return op.outputDescs.empty() ? TensorType() : recents.typeOf(op.outputDescs[0]); };
    if (op.type == "FileConstant" || (reading.subModel().container->isBare && op.attrs.find("location"))) {
        weight.type = outputType();
        readFileConstant(reading, op, node, weight);
    } else {
        readConstant(reading, op, node, weight);
    }
    model.add(weight);
    // The node's own description of its output may be a dummy.
    if (weight.type.element != ElementType::Unknown)
        model.setType(weight.tensor, weight.type);
    else
        model.setType(weight.tensor, outputType());
}

} // namespace tomo::om
