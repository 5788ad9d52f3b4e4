#include "core/drawing/Svg.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace tomo {

QByteArray paintSvg(const QSize& size, int dotsPerInch, const std::function<void(QPainter&)>& paint)
{
    QByteArray text;
    {
        QBuffer buffer(&text);
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(dotsPerInch);
        svg.setTitle("Tomograph");
        QPainter painter(&svg);
        paint(painter);
    }
    constexpr QByteArrayView replacement("\xEF\xBF\xBD");
    for (char control = 0; control < ' '; ++control) {
        if (control != '\t' && control != '\n' && control != '\r' && text.contains(control))
            text.replace(control, replacement);
    }
    return text.replace("\xEF\xBF\xBE", replacement).replace("\xEF\xBF\xBF", replacement);
}

} // namespace tomo
