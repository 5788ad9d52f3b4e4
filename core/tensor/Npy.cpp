#include "core/tensor/Npy.h"

#include "core/bytes/MappedFile.h"
#include "core/model/ModelBuilder.h"
#include "core/tensor/TensorValues.h"

#include <QRegularExpression>

namespace tomo {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
// NumPy itself refuses headers of more than 10,000 bytes.
constexpr std::uint32_t maxNpyHeaderBytes = 1 << 20;
constexpr qsizetype npyAlignment = 64;
constexpr std::int64_t npyReorderBatch = 1 << 16;

/// Such as "f4".
QString npyCodeOf(ElementType type)
{
    const char kind = type == ElementType::Bool ? 'b'
        : isSignedInteger(type)                 ? 'i'
        : isInteger(type)                       ? 'u'
        : isComplex(type)                       ? 'c'
                                                : 'f';
    return kind + QString::number(bitsOf(type) / 8);
}

ElementType npyTypeOf(const QString& code)
{
    for (auto type = ElementType::Bool; type < ElementType::String; type = ElementType(static_cast<int>(type) + 1)) {
        if (numpyTypeOf(type) == type && npyCodeOf(type) == code)
            return type;
    }
    return ElementType::Unknown;
}

struct NpyHeader {
    ElementType element = ElementType::Unknown;
    Shape shape;
    bool isBigEndian = false;
    bool isFortran = false;
};

Result<NpyHeader> parseNpyHeader(const QString& text)
{
    const auto field = [&](const QString& key, const QString& value) {
        return QRegularExpression(R"(['"])" + key + R"(['"]\s*:\s*)" + value).match(text);
    };
    const auto type = field("descr", R"((?:['"]([<>|=]?)([^'"]*)['"]|\[))");
    const auto order = field("fortran_order", "(True|False)");
    const auto shape = field("shape", R"(\(([0-9L,\s]*)\))");
    if (!type.hasMatch() || !order.hasMatch() || !shape.hasMatch())
        return failure(Text::tr("The header of the .npy file does not give a type, an order and a shape."));
    NpyHeader header{npyTypeOf(type.captured(2)), {}, type.captured(1) == ">", order.captured(1) == "True"};
    if (header.element == ElementType::Unknown)
        return failure(Text::tr("The .npy file does not hold plain numbers: its type is \"%1\".")
                           .arg(type.captured(2).isEmpty() ? "void" : type.captured(2)));
    // Python 2 wrote an L after a long integer.
    for (const QString& size : shape.captured(1).remove('L').simplified().split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const std::int64_t number = size.toLongLong(&isNumber);
        header.shape.push_back(isNumber ? number : -1);
    }
    return header;
}

Bytes inCOrder(StoredTensor array)
{
    const Shape shape = array.shape;
    Shape strides = stridesOf(Shape(shape.rbegin(), shape.rend()));
    std::ranges::reverse(strides);
    array.toSparse = Strided{shape, strides}.map();
    const TensorValues values = *TensorValues::of(array);
    QByteArray ordered;
    ordered.reserve(static_cast<qsizetype>(array.data.size()));
    for (std::int64_t first = 0; first < values.count(); first += npyReorderBatch)
        ordered += values.bytes(first, std::min(npyReorderBatch, values.count() - first), array.element);
    return Bytes(std::move(ordered));
}

} // namespace

Result<StoredTensor> readNpy(const Bytes& file)
{
    if (file.startsWith("PK"))
        return failure(Text::tr("This is an .npz archive. Save the one array as .npy."));
    if (!file.startsWith(npyMagic))
        return failure(Text::tr("This is not an .npy file."));
    const int version = file.read<std::uint8_t>(6).value_or(1);
    if (version < 1 || version > 3)
        return failure(Text::tr("Version %1 of the .npy format is not known.").arg(version));
    const std::uint64_t start = version == 1 ? 10 : 12;
    const std::uint32_t length =
        version == 1 ? file.read<std::uint16_t>(8).value_or(0) : file.read<std::uint32_t>(8).value_or(0);
    const auto text = file.slice(start, length);
    if (!text || length > maxNpyHeaderBytes)
        return failure(Text::tr("The header of the .npy file is cut short or too long."));
    const auto header = parseNpyHeader(text->text());
    if (!header)
        return failure(header.error());

    ModelBuilder holder;
    auto array = storedTensorOf(holder[holder.add(WeightSpec{
        .type = {.element = header->element, .shape = header->shape}, .data = file.share(file.mid(start + length))})]);
    if (array && header->isBigEndian) {
        QByteArray swapped = array->data.copy();
        const int size = bitsOf(partOf(array->element)) / 8;
        for (char *number = swapped.data(), *end = number + swapped.size(); number != end; number += size)
            std::reverse(number, number + size);
        array->data = Bytes(std::move(swapped));
    }
    if (array && header->isFortran)
        array->data = inCOrder(*array);
    return array;
}

Result<StoredTensor> readNpyFile(const QString& path)
{
    return mapFile(path).and_then(readNpy).map_error([&](Error error) {
        error.file = path;
        return error;
    });
}

QByteArray npyHeader(ElementType type, const Shape& shape, std::uint64_t stringBytes)
{
    const QString code = type == ElementType::String ? "|S" + QString::number(stringBytes)
                                                     : (bitsOf(type) == 8 ? '|' : '<') + npyCodeOf(type);
    const QString sizes = coordinatesText(shape).mid(1).chopped(1) + (shape.size() == 1 ? "," : "");
    QByteArray text =
        QStringLiteral("{'descr': '%1', 'fortran_order': False, 'shape': (%2), }").arg(code, sizes).toLatin1();
    QByteArray header = QByteArray(npyMagic.data(), npyMagic.size()) + QByteArray("\1\0\0\0", 4);
    text += QByteArray(npyAlignment - 1 - (header.size() + text.size()) % npyAlignment, ' ') + '\n';
    qToLittleEndian(static_cast<std::uint16_t>(text.size()), header.data() + 8);
    return header + text;
}

} // namespace tomo
