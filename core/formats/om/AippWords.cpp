#include "core/formats/om/AippWords.h"

#include "core/formats/om/Schema.h"

#include <QHash>
#include <cmath>

namespace tomo::om {
namespace {

/// Vendors' tables round the coefficients in several ways.
bool isNearly(const std::array<double, 3>& row, const std::array<double, 3>& other)
{
    return std::ranges::equal(row, other, [](double a, double b) { return std::abs(a - b) <= 2; });
}

bool isNearly(const ColourMatrix& matrix, const ColourMatrix& other)
{
    return isNearly(matrix[0], other[0]) && isNearly(matrix[1], other[1]) && isNearly(matrix[2], other[2]);
}

} // namespace

ColourMatrix YuvStandard::toRgb() const
{
    const double luma = isFullRange ? 256 : 256 * 255.0 / 219;
    const double chroma = 2 * (isFullRange ? 256 : 256 * 255.0 / 224);
    const double green = 1 - red - blue;
    return {{{luma, 0, chroma * (1 - red)},
             {luma, -chroma * blue * (1 - blue) / green, -chroma * red * (1 - red) / green},
             {luma, chroma * (1 - blue), 0}}};
}

ColourMatrix YuvStandard::fromRgb() const
{
    const double luma = isFullRange ? 256 : 256 * 219 / 255.0;
    const double half = isFullRange ? 128 : 128 * 224 / 255.0;
    const double green = 1 - red - blue;
    return {{{luma * red, luma * green, luma * blue},
             {-half * red / (1 - blue), -half * green / (1 - blue), half},
             {half, -half * green / (1 - red), -half * blue / (1 - red)}}};
}

QString YuvStandard::title() const
{
    return isFullRange ? Text::tr("%1 full range").arg(name) : QString(name);
}

double AippSettings::number(const QString& name) const
{
    const Attribute* found = findAttribute(m_stored, name);
    return found ? found->value.toNumber().value_or(0) : 0;
}

std::int64_t AippSettings::integer(const QString& name) const
{
    const Attribute* found = findAttribute(m_stored, name);
    return found ? found->value.toInteger().value_or(0) : 0;
}

QString AippSettings::imageFormat() const
{
    return codeName("ImageFormat", integer("input_format"));
}

ColourMatrix AippSettings::matrix() const
{
    ColourMatrix matrix{};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            matrix[row][column] = number(QStringLiteral("matrix_r%1c%2").arg(row).arg(column));
    }
    return matrix;
}

AippSettings::Conversion AippSettings::conversion() const
{
    const ColourMatrix stored = matrix();
    ColourMatrix blueFirst = stored;
    if (takesYuv()) {
        std::swap(blueFirst[0], blueFirst[2]);
    } else {
        for (auto& row : blueFirst)
            std::swap(row[0], row[2]);
    }
    for (const YuvStandard& standard : yuvStandards) {
        const ColourMatrix known = takesYuv() ? standard.toRgb() : standard.fromRgb();
        if (isNearly(stored, known) || isNearly(blueFirst, known))
            return {&standard, !isNearly(stored, known)};
    }
    return {.isGrey = isNearly(stored[1], std::array<double, 3>{}) && isNearly(stored[2], std::array<double, 3>{})};
}

QString AippSettings::colourWords() const
{
    static const QHash<QString, QString> usualNames{
        {"YUV420SP_U8", "NV12"}, {"YUV422SP_U8", "NV16"}, {"RGB888_U8", "RGB"},   {"XRGB8888_U8", "XRGB"},
        {"ARGB8888_U8", "ARGB"}, {"YUYV_U8", "YUYV"},     {"AYUV444_U8", "AYUV"}, {"YUV400_U8", "Y8"}};
    QString source = usualNames.value(imageFormat(), imageFormat());
    const bool swaps = isOn("rbuv_swap_switch");
    if (!isOn("csc_switch")) {
        return !swaps ? Text::tr("%1, colours unchanged").arg(source)
                      : (takesYuv() ? Text::tr("%1, U and V swapped") : Text::tr("%1, R and B swapped")).arg(source);
    }
    const Conversion found = conversion();
    // The matrix expects one order, so a swap before it tells the order in which the image comes.
    if (takesYuv() && swaps)
        source = source == "NV12" ? "NV21" : source == "NV16" ? "NV61" : Text::tr("%1, U and V swapped").arg(source);
    else if (!takesYuv() && swaps != found.isBlueFirst)
        source.replace("RGB", "BGR");
    if (found.standard) {
        const char* target = !takesYuv() ? "YUV" : found.isBlueFirst ? "BGR" : "RGB";
        return Text::tr("%1 to %2, %3").arg(source, target, found.standard->title());
    }
    return (found.isGrey ? Text::tr("%1 to grey") : Text::tr("%1 through a custom matrix")).arg(source);
}

QString AippSettings::summary() const
{
    if (isDynamic())
        return Text::tr("set by the application at run time");
    const auto size = [this](const QString& prefix) {
        return shapeText({integer(prefix + "_w"), integer(prefix + "_h")});
    };
    QStringList steps{colourWords()};
    if (isOn("crop") && isOn("crop_size_w"))
        steps.append(Text::tr("cropped to %1").arg(size("crop_size")));
    if (isOn("resize"))
        steps.append(Text::tr("resized to %1").arg(size("resize_output")));
    const auto changesValues = [this](const char* channel) {
        return number(QStringLiteral("mean_chn_") + channel) != 0 || number(QStringLiteral("min_chn_") + channel) != 0
            || number(QStringLiteral("var_reci_chn_") + channel) != 1;
    };
    if (normalizes() && std::ranges::any_of(std::array{"0", "1", "2"}, changesValues))
        steps.append(Text::tr("normalized"));
    if (isOn("padding"))
        steps.append(Text::tr("padded"));
    return steps.join("; ");
}

std::optional<std::uint64_t> AippSettings::bufferBytes(const TensorType& input) const
{
    static const QHash<QString, std::int64_t> halfBytesOfPixel{
        {"YUV420SP_U8", 3}, {"YUV422SP_U8", 4}, {"YUYV_U8", 4},    {"RGB888_U8", 6},
        {"XRGB8888_U8", 8}, {"ARGB8888_U8", 8}, {"AYUV444_U8", 8}, {"YUV400_U8", 2}};
    if (isDynamic() || !halfBytesOfPixel.contains(imageFormat()) || !input.shape || input.shape->size() != 4)
        return std::nullopt;
    const Shape& shape = *input.shape;
    Shape image{integer("src_image_size_h"), integer("src_image_size_w")};
    if (image[0] == 0 || image[1] == 0) {
        const bool isChannelsLast = input.layout.name() == "NHWC";
        image = {shape[isChannelsLast ? 1 : 2], shape[isChannelsLast ? 2 : 3]};
    }
    const auto halves = elementCount({shape[0], image[0], image[1], halfBytesOfPixel[imageFormat()]});
    return halves ? std::optional(*halves / 2) : std::nullopt;
}

NodeId aippNodeOf(const Section& section)
{
    return std::get<NodeId>(section.readable.front().link);
}

} // namespace tomo::om
