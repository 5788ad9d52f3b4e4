#pragma once

#include "core/drawing/Card.h"
#include "core/drawing/Lettering.h"
#include "core/drawing/Marks.h"

#include <unordered_map>

namespace tomo {

/// Paints what is in the boxes of one scene. `rect` is where the box lies for the painter, in scene units.
class CardPainter {
public:
    CardPainter(const Marks& marks, const Theme& theme, Lettering& lettering);

    void paintCard(QPainter& painter, std::uint32_t box, const QRectF& rect);
    /// From afar: only the title, as large as it fits.
    void paintTitle(QPainter& painter, std::uint32_t box, const QRectF& rect);
    void paintFrameHeader(QPainter& painter, std::uint32_t box, const QRectF& rect, bool isFar);
    void paintOperandMark(QPainter& painter, const Scene::Edge& edge, QPointF tip);
    void paintLabel(QPainter& painter, const Scene::Edge& edge, QPointF centre, bool isSelected);
    /// `corner` is the middle of its right end. Returns its width.
    double paintBadge(QPainter& painter, const QString& text, QPointF corner, const QColor& fill, int pixels = 9);

private:
    const Card& cardAt(std::uint32_t box);
    void paintRow(QPainter& painter, const Card::Row& row, const QString& value, const QRectF& rect);
    void paintToggle(QPainter& painter, QPointF centre, bool isOpen, const QColor& colour, double scale = 1);
    void paintDifferenceMark(QPainter& painter, std::uint32_t box, const QRectF& rect);

    const Marks& m_marks;
    const Scene& m_scene;
    const Theme& m_theme;
    Lettering& m_lettering;
    std::unordered_map<std::uint32_t, Card> m_cards;
};

} // namespace tomo
