#include "ui/charts/Picture.h"

#include "core/drawing/Svg.h"
#include "core/export/Png.h"
#include "core/export/WriteFile.h"
#include "ui/theme/Look.h"
#include "ui/view/ExportPath.h"

#include <QMessageBox>

namespace tomo {
namespace {

// Sharp on a dense screen and in print.
constexpr int pngScale = 2;

} // namespace

Result<void> savePicture(const QString& path, const QWidget& widget, const QSize& size,
                         const std::function<void(QPainter&)>& paint)
{
    const auto paintSmoothly = [&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    };
    const auto write = [&](const QByteArray& content) {
        return writeFile(path, content, exportSourceOf(widget).get());
    };
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        return write(paintSvg(size, QImage(1, 1, QImage::Format_RGB32).logicalDpiX(), paintSmoothly));
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        return failure(Text::tr("The name of a chart's file must end in .png or .svg."));
    QImage image(size * pngScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(pngScale);
    QPainter painter(&image);
    paintSmoothly(painter);
    painter.end();
    return pngOf(std::move(image)).and_then(write);
}

QAction* addSavePictureAction(QWidget& widget, const std::function<Result<void>(const QString& path)>& save)
{
    auto* action = new QAction(icon("export"), Text::tr("Save Chart…"), &widget);
    widget.addAction(action);
    widget.setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(action, &QAction::triggered, &widget, [&widget, save] {
        const QString title = Text::tr("Save Chart");
        const QString path = askExportPath(widget, exportSourceOf(widget).get(), title, "chart",
                                           {Text::tr("PNG image (*.png)"), Text::tr("SVG drawing (*.svg)")});
        if (const auto saved = path.isEmpty() ? Result<void>() : save(path); !saved) {
            QMessageBox box(QMessageBox::Warning, title, saved.error().text(), QMessageBox::Ok, &widget);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    });
    return action;
}

} // namespace tomo
