#include "core/formats/om/AippWords.h"
#include "core/formats/om/format/AippPreprocessor.h"

namespace tomo::om {
namespace {

/// Far above the 4096 that the hardware takes.
constexpr std::int64_t maxPreviewSide = 8192;

using Pixel = std::array<double, 3>;

Pixel converted(const ColourMatrix& matrix, const Pixel& pixel, const Pixel& before, const Pixel& after)
{
    Pixel result = after;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            result[row] += matrix[row][column] * (pixel[column] - before[column]) / 256;
        result[row] = std::clamp(std::round(result[row]), 0.0, 255.0);
    }
    return result;
}

Pixel channelsOf(const AippSettings& aipp, const QString& prefix)
{
    return {aipp.number(prefix + '0'), aipp.number(prefix + '1'), aipp.number(prefix + '2')};
}

Result<QImage> cutToSize(const AippSettings& aipp, const QImage& picture)
{
    for (const char* name : {"src_image_size_w", "src_image_size_h", "load_start_pos_w", "load_start_pos_h",
                             "crop_size_w", "crop_size_h", "resize_output_w", "resize_output_h", "left_padding_size",
                             "right_padding_size", "top_padding_size", "bottom_padding_size"}) {
        if (aipp.integer(name) < 0 || aipp.integer(name) > maxPreviewSide)
            return failure(Text::tr("%1 must lie between 0 and %2.").arg(name).arg(maxPreviewSide));
    }
    const auto sizeOf = [&](const QString& prefix) {
        return QSize(static_cast<int>(aipp.integer(prefix + "_w")), static_cast<int>(aipp.integer(prefix + "_h")));
    };
    const auto scaled = [](const QImage& image, QSize size) {
        return size.isEmpty() ? image : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    QImage image = scaled(picture, sizeOf("src_image_size")).convertToFormat(QImage::Format_RGB32);
    if (aipp.isOn("crop") && !sizeOf("crop_size").isEmpty()) {
        const QRect part(QPoint(sizeOf("load_start_pos").width(), sizeOf("load_start_pos").height()),
                         sizeOf("crop_size"));
        if (!image.rect().contains(part))
            return failure(Text::tr("The crop reaches beyond the image."));
        image = image.copy(part);
    }
    if (aipp.isOn("single_line_mode"))
        image = image.copy(0, 0, image.width(), 1);
    return aipp.isOn("resize") ? scaled(image, sizeOf("resize_output")) : image;
}

QImage withBorder(const AippSettings& aipp, const QImage& image)
{
    const auto side = [&](const QString& name) { return static_cast<int>(aipp.integer(name + "_padding_size")); };
    return aipp.isOn("padding")
        ? image.copy(image.rect().marginsAdded({side("left"), side("top"), side("right"), side("bottom")}))
        : image;
}

} // namespace

Result<Preprocessor::Preview> AippPreprocessor::preview(const Attributes& parameters, const QImage& picture) const
{
    const AippSettings aipp(parameters);
    if (aipp.isDynamic())
        return failure(Text::tr("The application sets these steps at run time, so the file has nothing to preview."));
    if (!aipp.takesYuv() && !aipp.imageFormat().contains("888"))
        return failure(Text::tr("A picture cannot be turned into the format %1.").arg(aipp.imageFormat()));
    auto image = cutToSize(aipp, picture);
    if (!image)
        return failure(image.error());

    const YuvStandard* known = aipp.conversion().standard;
    const YuvStandard& standard = known ? *known : yuvStandards[0];
    const ColourMatrix toYuv = standard.fromRgb();
    const ColourMatrix matrix = aipp.matrix();
    const bool takesYuv = aipp.takesYuv();
    const bool isGrey = aipp.imageFormat() == "YUV400_U8";
    const bool swaps = aipp.isOn("rbuv_swap_switch");
    const bool converts = aipp.isOn("csc_switch");
    const Pixel before = takesYuv ? channelsOf(aipp, "input_bias_") : Pixel();
    const Pixel after = takesYuv ? Pixel() : channelsOf(aipp, "output_bias_");
    Pixel least{255, 255, 255};
    Pixel most{};
    for (int y = 0; y < image->height(); ++y) {
        for (QRgb& colour : std::span(reinterpret_cast<QRgb*>(image->scanLine(y)), image->width())) {
            Pixel pixel{1.0 * qRed(colour), 1.0 * qGreen(colour), 1.0 * qBlue(colour)};
            if (takesYuv)
                pixel = converted(toYuv, pixel, {}, {standard.blackLevel(), 128, 128});
            if (swaps)
                std::swap(pixel[takesYuv ? 1 : 0], pixel[2]);
            if (isGrey)
                pixel.fill(pixel[0]);
            else if (converts)
                pixel = converted(matrix, pixel, before, after);
            for (int channel = 0; channel < 3; ++channel) {
                least[channel] = std::min(least[channel], pixel[channel]);
                most[channel] = std::max(most[channel], pixel[channel]);
            }
            colour = qRgb(static_cast<int>(pixel[0]), static_cast<int>(pixel[1]), static_cast<int>(pixel[2]));
        }
    }

    Preview preview{withBorder(aipp, *image)};
    const Pixel mean = channelsOf(aipp, "mean_chn_");
    const Pixel minimum = channelsOf(aipp, "min_chn_");
    const Pixel scale = channelsOf(aipp, "var_reci_chn_");
    for (int channel = 0; channel < (isGrey ? 1 : 3); ++channel) {
        const auto real = [&](double value) {
            return QString::number(
                aipp.normalizes() ? (value - mean[channel] - minimum[channel]) * scale[channel] : value, 'g', 4);
        };
        preview.notes.append(
            Text::tr("Channel %1 runs from %2 to %3.").arg(channel).arg(real(least[channel]), real(most[channel])));
    }
    preview.notes.append(takesYuv
                             ? Text::tr("The picture is taken to arrive with U before V, in %1.").arg(standard.title())
                             : Text::tr("The picture is taken to arrive with red first."));
    return preview;
}

} // namespace tomo::om
