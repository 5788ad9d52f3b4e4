#pragma once

#include <QHash>
#include <QPainter>
#include <QStaticText>

namespace tomo {

/// Draws single lines of plain text, and keeps them laid out from one frame to the next.
class Lettering {
public:
    struct Style {
        int pixels = 10;
        bool isBold = false;
        Qt::TextElideMode elision = Qt::ElideRight;
    };

    /// A vector file gets real text.
    explicit Lettering(bool isVector)
        : m_isVector(isVector)
    {
    }

    double width(const QString& text, const Style& style, double room);
    /// Centred vertically, and shortened to fit. Returns the width that it took.
    double draw(QPainter& painter, const QString& text, const Style& style, const QRectF& rect, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft);

private:
    struct Face {
        QFont font;
        QFontMetricsF metrics;
    };
    struct Line {
        QStaticText text;
        double width = 0;
    };

    const Face& faceOf(const Style& style);
    const Line& lineOf(const QString& text, const Style& style, double room);

    bool m_isVector;
    std::map<int, Face> m_faces;
    QHash<std::pair<QString, int>, Line> m_lines;
};

} // namespace tomo
