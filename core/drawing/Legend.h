#pragma once

#include "core/drawing/Marks.h"

#include <QPainter>

namespace tomo {

/// Says what the colours of a scene stand for.
class Legend {
public:
    Legend() = default;
    /// Its entries run in lines of at most `room`.
    Legend(const Marks& marks, const Theme& theme, double room);

    /// Empty if there is nothing to explain.
    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, QPointF corner) const;

private:
    struct Entry {
        enum class Kind : std::uint8_t { Title, Scale, Swatch };

        Kind kind;
        QString text;
        QColor colour;
        QRectF rect;
    };

    void list(const Marks& marks);

    const Theme* m_theme = nullptr;
    QString m_highest; ///< Of a heat map.
    QList<QColor> m_heats;
    std::vector<Entry> m_entries;
    QSizeF m_size{0, 0};
};

} // namespace tomo
