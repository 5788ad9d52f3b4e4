#pragma once

#include "ui/canvas/Marks.h"

#include <QPainter>

namespace tomo {

/// Says what the colours of a scene stand for.
class Legend {
public:
    Legend() = default;
    Legend(const Marks& marks, const Theme& theme, bool isCompact = false);

    /// Empty if there is nothing to explain.
    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, QPointF corner) const;

private:
    void makeRow();

    const Theme* m_theme = nullptr;
    bool m_isRow = false;
    QString m_title;
    QString m_lowest; ///< Of a heat map.
    QString m_highest;
    std::vector<std::pair<QColor, QString>> m_entries;
    QSizeF m_size{0, 0};
};

} // namespace tomo
