#include "core/export/Png.h"

#include <png.h>

namespace tomo {

Result<QByteArray> pngOf(QImage image)
{
    image.convertTo(QImage::Format_RGB888);
    // Qt's writer tries five filters on each row. They are made for photographs, and take most of its time.
    png_image picture{.version = PNG_IMAGE_VERSION,
                      .width = static_cast<png_uint_32>(image.width()),
                      .height = static_cast<png_uint_32>(image.height()),
                      .format = PNG_FORMAT_RGB,
                      .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(picture);
    QByteArray file(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!png_image_write_to_memory(&picture, file.data(), &size, 0, image.constBits(),
                                   static_cast<png_int_32>(image.bytesPerLine()), nullptr))
        return failure(QString::fromUtf8(picture.message));
    file.truncate(static_cast<qsizetype>(size));
    return file;
}

} // namespace tomo
