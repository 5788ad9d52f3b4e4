#pragma once

#include "core/drawing/Scene.h"

#include <QFont>
#include <QFontMetricsF>
#include <QHash>

namespace tomo {

/// Lengths in a scene, which are pixels at a zoom of 100%.
namespace card {
inline constexpr double headerHeight = 22;
inline constexpr double rowHeight = 15;
inline constexpr double inset = 8;
inline constexpr double frameTitleHeight = 30;
inline constexpr double labelRoom = 20; ///< Below a box, for the label of its edges.
inline constexpr double labelWidth = 124;

/// Unhinted, so that text keeps its width at every zoom.
QFont font(int pixels, bool isBold = false);
inline constexpr int titlePixels = 12;
inline constexpr int rowPixels = 10;
} // namespace card

/// What is written in a box.
struct Card {
    struct Row {
        enum class Kind : std::uint8_t { Plain, Name, Shared, Link, Warning };

        Kind kind = Kind::Plain;
        QString name;
        QString value;
        Item item; ///< What a click on it selects.
    };

    QString title;
    QString badge;
    std::vector<Row> rows;
};

Card cardOf(const Scene& scene, std::uint32_t box);
QString labelOf(const Scene& scene, const Scene::Edge& edge);
/// Several lines of plain text, for tooltips and screen readers.
QString describeBox(const Scene& scene, std::uint32_t box);
/// "1.2M"
QString shortNumber(double value, bool isBytes = false);

/// What a click at some point of a box means.
struct CardPart {
    enum class Kind : std::uint8_t { Body, Row, Toggle, Previous, Next, DifferenceMark, Background };

    Kind kind = Kind::Body;
    Item item;
};

CardPart partAt(const Scene& scene, std::uint32_t box, QPointF point);
/// The buttons in the header of a group whose box is `rect`.
QRectF buttonRect(const QRectF& rect, CardPart::Kind button);
double headerHeightOfFrame(const Card& card);

/// Finds the size of boxes without making their text, which would take longer than laying them out.
class CardSizer {
public:
    CardSizer();
    /// Sets the size and the category. A frame gets the size of its header.
    void measure(const Scene& scene, Scene::Box& box);

private:
    QFontMetricsF m_metrics;
    QHash<const QString*, std::pair<double, Category>> m_types; ///< By the address of Node::type().
};

} // namespace tomo
