#include "core/drawing/Picture.h"

#include "core/drawing/Legend.h"
#include "core/drawing/ScenePainter.h"
#include "core/drawing/Svg.h"
#include "core/export/Png.h"
#include "core/export/WriteFile.h"

#include <QFileInfo>
#include <QPdfWriter>

namespace tomo {
namespace {

constexpr double maxPngSide = 32'000;
constexpr double maxPngPixels = 64e6;
constexpr double maxPdfSide = 14'400; ///< Points; what PDF readers accept.

QSize wholePixels(QSizeF size)
{
    return QSize(qCeil(size.width()), qCeil(size.height())).expandedTo({1, 1});
}

} // namespace

Result<double> writePicture(const QString& path, const Model* from, QSizeF size,
                            const std::function<void(QPainter&, double, bool)>& paint, const Progress& progress)
{
    const QString kind = QFileInfo(path).suffix().toLower();
    if (kind != "svg" && kind != "png" && kind != "pdf")
        return failure(Text::tr("The name of a picture must end in .svg, .png or .pdf, and %1 does not.").arg(path));
    const double side = std::max(size.width(), size.height());
    const double scale = kind != "png"
        ? 1
        : std::min({1.0, maxPngSide / side, std::sqrt(maxPngPixels / (size.width() * size.height()))});
    const auto write = [&](QIODevice& file) -> Result<void> {
        bool isWritten = false;
        if (kind == "png") {
            QImage image(wholePixels(size * scale), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paint(painter, scale, false);
            const auto png = painter.end() && !progress.isCancelled() ? pngOf(std::move(image)) : cancelled();
            isWritten = png && file.write(*png) == png->size();
        } else if (kind == "svg") {
            const QByteArray svg = paintSvg(wholePixels(size), 96, [&](QPainter& painter) { paint(painter, 1, true); });
            isWritten = file.write(svg) == svg.size();
        } else {
            constexpr double pointsPerPixel = 0.75;
            const double shrink = std::min(1.0, maxPdfSide / (side * pointsPerPixel));
            QPdfWriter pdf(&file);
            pdf.setResolution(96);
            pdf.setCreator("Tomograph");
            const QSize page = wholePixels(size * shrink * pointsPerPixel).expandedTo({3, 3});
            pdf.setPageLayout({QPageSize(page, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
            QPainter painter(&pdf);
            painter.scale(shrink, shrink);
            paint(painter, 1, true);
            isWritten = painter.end();
        }
        if (progress.isCancelled())
            return cancelled();
        if (!isWritten)
            return failure(Text::tr("The picture could not be written to %1.").arg(path));
        return {};
    };
    return writeFile(path, write, from).map([&] { return scale; });
}

Result<double> writeScene(const QString& path, const Model* from, const Marks& marks, const Theme& theme,
                          const Progress& progress, const Viewport& viewport, QSizeF window)
{
    constexpr double legendMargin = 12;
    const QSizeF drawing = window.isValid() ? window : marks.scene()->size;
    const Legend legend = marks.colouring() ? Legend(marks, theme, 0) : Legend();
    const QSizeF beside = legend.size().isEmpty() ? legend.size() : legend.size() + QSizeF(2, 2) * legendMargin;
    const QSizeF size(drawing.width() + beside.width(), std::max(drawing.height(), beside.height()));
    const auto paint = [&](QPainter& painter, double scale, bool isVector) {
        ScenePainter(marks, theme, isVector)
            .paint(painter, {viewport.offset * scale, viewport.zoom * scale}, QRectF({}, size * scale), progress);
        painter.scale(scale, scale);
        legend.paint(painter, {drawing.width() + legendMargin, legendMargin});
    };
    return writePicture(path, from, size, paint, progress);
}

QString reductionNote(double scale)
{
    return Text::tr("The picture is too large for a PNG, and was reduced to %1% of its size. SVG keeps every detail.")
        .arg(scale * 100, 0, 'g', 2);
}

} // namespace tomo
