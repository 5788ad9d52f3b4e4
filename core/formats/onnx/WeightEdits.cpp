#include "core/formats/EditChecks.h"
#include "core/formats/onnx/AttributeEncoding.h"
#include "core/formats/onnx/DataLocations.h"
#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/onnx/Writer.h"
#include "core/tensor/Elements.h"

#include <algorithm>
#include <cstring>

namespace tomo::onnx {
namespace {

/// Runtimes map a weight that starts on a page.
constexpr std::uint64_t externalAlignment = 4096;

/// The TensorProto with the values of an initializer or of a Constant node.
ByteView valuesMessageOf(const Model& model, const Weight& weight)
{
    const ByteView holder = model[weight.tensor()].bytes();
    ByteView message = wire::contentOf(holder);
    if (weight.literal()) {
        const auto attributes = wire::fieldsAt(message, NodeProto::kAttributeFieldNumber);
        const ByteView attribute = attributes.empty() ? ByteView() : attributes[0].payload;
        if (const ByteView dense = wire::payloadAt(attribute, AttributeProto::kTFieldNumber); !dense.isNull())
            return dense;
        message = wire::payloadAt(attribute, AttributeProto::kSparseTensorFieldNumber);
    } else if (wire::find(holder, GraphProto::kInitializerFieldNumber)) {
        return message;
    }
    return wire::payloadAt(message, SparseTensorProto::kValuesFieldNumber);
}

/// Writes values that the reader had to unpack back into the typed field that they came from.
void packValues(Patch& patch, ByteView tensor, ElementType element, const QByteArray& values)
{
    const auto typedFields = std::initializer_list<std::uint32_t>{
        TensorProto::kFloatDataFieldNumber, TensorProto::kDoubleDataFieldNumber, TensorProto::kInt32DataFieldNumber,
        TensorProto::kInt64DataFieldNumber, TensorProto::kUint64DataFieldNumber};
    wire::Reader stored(tensor);
    while (stored.next() && std::ranges::count(typedFields, stored->number) == 0) {}
    const std::uint32_t number = stored->number;
    if (!isVarintData(number))
        return patch.set(tensor, typedFields, wire::bytesField(number, values));
    const int width = varintWidthOf(element);
    const int spareBits = isSignedInteger(element) && bitsOf(element) >= 8 ? 64 - 8 * width : 0;
    QByteArray packed;
    for (qsizetype at = 0; at + width <= values.size(); at += width) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, values.constData() + at, width);
        packed += wire::varint(static_cast<std::int64_t>(qFromLittleEndian(bits) << spareBits) >> spareBits);
    }
    patch.set(tensor, typedFields, wire::bytesField(number, packed));
}

struct ExternalTensor {
    ByteView message;
    ByteView data;
};

/// By the position of their file in the model's list.
std::map<std::uint32_t, std::vector<ExternalTensor>> tensorsByFile(const Model& model)
{
    QHash<QString, std::uint32_t> positions;
    for (std::uint32_t file = 1; file < model.files.size(); ++file)
        positions[model.files[file].path] = file;
    std::map<std::uint32_t, std::vector<ExternalTensor>> all;
    for (const ByteView tensor : externalTensorsIn(model.files[0].bytes)) {
        const Attributes entries = entriesAt(tensor, TensorProto::kExternalDataFieldNumber);
        const auto text = [&](QStringView key) {
            const Attribute* entry = findAttribute(entries, key);
            return entry ? *entry->value.get<QString>() : QString();
        };
        const std::uint64_t length = text(u"length").isEmpty() ? typeOfTensor(tensor).byteSize().value_or(UINT64_MAX)
                                                               : text(u"length").toULongLong();
        if (const std::uint32_t file = positions.value(wire::folderPrefixOf(model.files[0].path)
                                                       + containedPath(text(u"location")).value_or("")))
            all[file].push_back({tensor, model.files[file].bytes.mid(text(u"offset").toULongLong(), length)});
    }
    return all;
}

void dropChecksums(Patch& patch, const std::vector<ExternalTensor>& tensors, const ModelFile& file)
{
    bool hadOne = false;
    for (const ExternalTensor& tensor : tensors)
        hadOne = patch.setEntry(tensor.message, TensorProto::kExternalDataFieldNumber, "checksum", {}) || hadOne;
    if (hadOne)
        patch.rewrite.warnings.append(
            Text::tr("The checksums of \"%1\" no longer hold, and were removed.").arg(file.path));
}

Bytes paddingAfter(std::uint64_t size, std::uint64_t alignment)
{
    return Bytes(QByteArray(static_cast<qsizetype>((0 - size) % alignment), 0));
}

void setOffset(Patch& patch, ByteView tensor, std::uint64_t offset)
{
    patch.setEntry(tensor, TensorProto::kExternalDataFieldNumber, "offset", QByteArray::number(quint64(offset)));
}

/// Where another tensor reads the same bytes, this one moves to the end of the data file.
void changeExternal(Patch& patch, const Weight& weight, const ByteRange& place, const Splice& change)
{
    const ModelFile& file = patch.model.files[place.file];
    const ByteView own = valuesMessageOf(patch.model, weight);
    const std::vector<ExternalTensor> tensors = tensorsByFile(patch.model)[place.file];
    dropChecksums(patch, tensors, file);
    const auto shares = [&](const ExternalTensor& other) {
        return other.message.data() != own.data() && shareBytes(other.data, change.range);
    };
    if (std::ranges::none_of(tensors, shares)) {
        patch.rewrite.files[file.path] = spliced(file.bytes, {change});
        return;
    }
    const Bytes padding = paddingAfter(file.bytes.size(), externalAlignment);
    Pieces content = spliced(weight.data(), {change});
    content.insert(content.begin(), {file.bytes, padding});
    patch.rewrite.files[file.path] = std::move(content);
    setOffset(patch, own, file.bytes.size() + padding.size());
}

} // namespace

Result<void> replaceData(Patch& patch, const Weight& weight, const TensorType& type, const Bytes& data)
{
    const auto dataType = dataTypeNamed(type.elementName());
    const ByteView message = valuesMessageOf(patch.model, weight);
    if (weight.sparsity() || weight.type().isSparse || !dataType || !type.shape || message.isNull())
        return failure(Text::tr("The weight \"%1\" is stored in a form that takes no other shape.").arg(weight.name()),
                       "edit-refused");
    patch.set(message, {TensorProto::kDimsFieldNumber, TensorProto::kDataTypeFieldNumber},
              tensorTypeFields(*dataType, *type.shape));
    if (wire::integerAt(message, TensorProto::kDataLocationFieldNumber) == TensorProto::EXTERNAL) {
        patch.newExternalData[message.data()] = data;
        patch.setEntry(message, TensorProto::kExternalDataFieldNumber, "length",
                       QByteArray::number(quint64(data.size())));
        return {};
    }
    patch.set(message,
              {TensorProto::kFloatDataFieldNumber, TensorProto::kDoubleDataFieldNumber,
               TensorProto::kInt32DataFieldNumber, TensorProto::kInt64DataFieldNumber,
               TensorProto::kUint64DataFieldNumber, TensorProto::kRawDataFieldNumber},
              wire::bytesField(TensorProto::kRawDataFieldNumber, data.copy()));
    return {};
}

void dropUnusedData(Patch& patch)
{
    if (patch.model.files.size() == 1)
        return;
    const auto all = tensorsByFile(patch.model);
    std::vector<ByteView> messages;
    for (const auto& [position, tensors] : all)
        std::ranges::transform(tensors, std::back_inserter(messages), &ExternalTensor::message);
    const std::vector<bool> gone = patch.areGone(messages);
    auto isGone = gone.begin();
    for (const auto& [position, tensors] : all) {
        std::vector<ExternalTensor> kept;
        std::ranges::copy_if(tensors, std::back_inserter(kept), [&](const ExternalTensor&) { return !*isGone++; });
        const auto isReplaced = [&](const ExternalTensor& each) {
            return patch.newExternalData.contains(each.message.data());
        };
        if (kept.empty() || (kept.size() == tensors.size() && std::ranges::none_of(kept, isReplaced)))
            continue;
        const ModelFile& file = patch.model.files[position];
        dropChecksums(patch, kept, file);
        Pieces& content = patch.rewrite.files[file.path];
        std::map<std::pair<const std::uint8_t*, std::uint64_t>, std::uint64_t> offsets;
        std::uint64_t size = 0;
        for (const ExternalTensor& tensor : kept) {
            const Bytes data =
                isReplaced(tensor) ? patch.newExternalData[tensor.message.data()] : file.bytes.share(tensor.data);
            const Bytes padding = paddingAfter(size, data.size() < externalAlignment ? 16 : externalAlignment);
            const auto [placed, isFirst] = offsets.try_emplace({data.data(), data.size()}, size + padding.size());
            if (isFirst) {
                content.insert(content.end(), {padding, data});
                size = placed->second + data.size();
            }
            setOffset(patch, tensor.message, placed->second);
        }
    }
}

Result<void> write(Patch& patch, const edits::SetWeight& edit)
{
    const Model& model = patch.model;
    return spliceOf(model, edit).map([&](const Splice& change) {
        const Weight& weight = model[edit.weight];
        const ByteRange place = *model.locate(weight.data());
        const ModelFile& file = model.files[place.file];
        if (file.unpacked)
            packValues(patch, valuesMessageOf(model, weight), weight.type().element,
                       joined(spliced(weight.data(), {change})));
        else if (place.file != 0)
            changeExternal(patch, weight, place, change);
        else
            patch.rewrite.files[file.path] = spliced(file.bytes, {change});
    });
}

} // namespace tomo::onnx
