#include "core/export/TensorFile.h"

#include "core/tensor/Npy.h"
#include "core/text/Csv.h"

#include <QFileInfo>

namespace tomo {
namespace {

// Multiples of 8, so that packed types start each batch on a byte.
constexpr std::int64_t convertedBatch = 1 << 15;
constexpr std::int64_t copiedBatch = 1 << 21;
// NumPy pads every string to the longest, so one long string among many could fill a disk.
constexpr std::uint64_t maxStringPadding = std::uint64_t(1) << 32;

/// `write(first, count)` for each batch.
Result<void> writeBatches(const TensorValues& values, std::int64_t batch, const Advance& advance,
                          const std::function<Result<void>(std::int64_t, std::int64_t)>& write)
{
    for (std::int64_t first = 0; first < values.count(); first += batch) {
        const std::int64_t count = std::min(batch, values.count() - first);
        if (auto written = write(first, count); !written)
            return written;
        if (!advance(count))
            return cancelled();
    }
    return {};
}

Result<void> writeNpyStrings(QIODevice& device, const TensorValues& values, const Advance& advance)
{
    std::uint64_t longest = 1;
    std::uint64_t total = 0;
    for (const Bytes& string : values.stored().strings) {
        longest = std::max(longest, string.size());
        total += string.size();
    }
    if (static_cast<std::uint64_t>(values.count()) > (total + maxStringPadding) / longest)
        return failure(Text::tr("The strings differ too much in length for an .npy file. Export them as .csv."));
    return writeBytes(device, ByteView(npyHeader(ElementType::String, values.shape(), longest))).and_then([&] {
        return writeBatches(values, 1, advance, [&](std::int64_t index, std::int64_t) {
            const QByteArray padded = values.bytesAt(index).copy().leftJustified(static_cast<qsizetype>(longest), '\0');
            return writeBytes(device, ByteView(padded));
        });
    });
}

/// A line for each run along the last axis; a vector is one column.
Result<void> writeCsv(QIODevice& device, const TensorValues& values, const Advance& advance)
{
    const std::int64_t columns = values.shape().size() < 2 ? 1 : values.shape().back();
    // With the digits of a float32, a reader gets the same number whichever type it parses into.
    const ElementType type =
        values.element() == ElementType::Float16 ? ElementType::Float32 : numpyTypeOf(values.element());
    return writeBatches(values, convertedBatch, advance, [&](std::int64_t first, std::int64_t count) {
        const QByteArray numbers = values.isNumeric() ? values.bytes(first, count, type) : QByteArray();
        QByteArray text;
        for (std::int64_t place = 0; place < count; ++place) {
            text += values.isNumeric() ? elementText(type, ByteView(numbers), place).toLatin1()
                                       : csvCell(values.text(first + place));
            text += (first + place + 1) % columns == 0 ? '\n' : ',';
        }
        return writeBytes(device, ByteView(text));
    });
}

} // namespace

Result<void> writeElements(QIODevice& device, const TensorValues& values, ElementType type, const Advance& advance)
{
    const auto stored = type == values.element() ? values.contiguous() : std::nullopt;
    return writeBatches(
        values, stored ? copiedBatch : convertedBatch, advance, [&](std::int64_t first, std::int64_t count) {
            return stored ? writeBytes(device, stored->mid(*byteSizeOf(type, first), *byteSizeOf(type, count)))
                          : writeBytes(device, ByteView(values.bytes(first, count, type)));
        });
}

Result<void> writeNpy(QIODevice& device, const TensorValues& values, const Advance& advance)
{
    if (!values.isNumeric())
        return writeNpyStrings(device, values, advance);
    const ElementType type = numpyTypeOf(values.element());
    return writeBytes(device, ByteView(npyHeader(type, values.shape()))).and_then([&] {
        return writeElements(device, values, type, advance);
    });
}

Result<TensorValues> valuesToExport(const Model& model, WeightId weight, const TensorForm& form)
{
    auto values = TensorValues::of(model, weight, form);
    if (values && form.logical && !values->whyStored().isEmpty())
        return failure(values->whyStored());
    return values;
}

Result<QStringList> exportTensor(const Model& model, WeightId weight, const TensorForm& form, const QString& path,
                                 Progress& progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "npy" && suffix != "csv" && suffix != "bin")
        return failure(Text::tr("The name of a tensor's file must end in .npy, .csv or .bin."));
    const auto values = valuesToExport(model, weight, form);
    const bool isWholeAndStored = !form.real && !form.logical && form.layout.isEmpty() && form.slice.isEmpty();
    const bool isDense = values && values->stored().toSparse;
    if (suffix == "bin" && isWholeAndStored && !isDense && !model[weight].data().isNull()) {
        return writeFile(path, Pieces{model[weight].data()}, &model).map([&] {
            return values ? QStringList() : QStringList{values.error().message};
        });
    }
    if (!values)
        return failure(values.error());
    if (suffix == "bin" && !values->isNumeric())
        return failure(Text::tr("Export a part of a string tensor as .npy or .csv."));

    QStringList notes = values->notes();
    if (form.real && values->element() == values->stored().element)
        notes.append(Text::tr("The tensor is not quantized, so its stored values are written."));
    if (suffix == "npy" && numpyTypeOf(values->element()) != values->element())
        notes.append(Text::tr("NumPy has no %1; the values are written as %2.")
                         .arg(nameOf(values->element()), nameOf(numpyTypeOf(values->element()))));
    std::int64_t done = 0;
    const Advance advance = [&](std::int64_t count) { return progress.report(done += count, values->count()); };
    const auto write = [&](QIODevice& file) {
        return suffix == "npy" ? writeNpy(file, *values, advance)
            : suffix == "csv"  ? writeCsv(file, *values, advance)
                               : writeElements(file, *values, values->element(), advance);
    };
    return writeFile(path, write, &model).map([&] { return notes; });
}

} // namespace tomo
