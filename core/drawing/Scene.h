#pragma once

#include "core/analysis/structure/Folding.h"
#include "core/analysis/structure/Structure.h"
#include "core/drawing/BoundsIndex.h"
#include "core/layout/Layout.h"
#include "core/operators/Operators.h"
#include "core/operators/ShownTypes.h"

#include <deque>

namespace tomo {

/// A graph, folded and laid out. It holds geometry only, and never changes; text is made when it is painted.
struct Scene {
    static constexpr std::uint32_t none = Flow::none;

    struct Box {
        enum class Kind : std::uint8_t { Unit, Closed, Frame };

        QRectF rect;
        std::uint32_t id = 0; ///< A unit, or else a group.
        std::uint32_t frame = none; ///< The box around it.
        Kind kind = Kind::Unit;
        Category category = Category::Other;
    };
    /// An edge ends at a frame and goes on inside it as another.
    struct Edge {
        enum class Head : std::uint8_t { None, AtEnd, AtStart };

        Route route;
        std::uint32_t link = 0; ///< One of the links that it stands for.
        std::uint32_t values = 0; ///< How many tensors it carries.
        std::uint32_t labelValues = 0; ///< How many its label speaks of; 0 if it has no label.
        Head head = Head::None;

        /// Pieces are indexed apart, for a long edge's bounds would cover much that it does not touch.
        static constexpr int pieceCount = 3;
        std::span<const QPointF> piece(int index) const
        {
            const std::span<const QPointF> points = route;
            if (route[1].x() == route[3].x() && route[1].y() == route[3].y())
                return index == 0 ? points : points.first(0);
            return index == 0 ? points.first(3) : points.subspan(index + 1, 2);
        }
    };

    std::shared_ptr<const Structure> structure;
    std::optional<ShownTypes> types; ///< Always set.
    Folding folding;
    bool isHorizontal = false;
    QSizeF size; ///< With a margin all round.
    std::vector<Box> boxes; ///< In the order of the flow, a frame before its content.
    std::vector<std::uint32_t> frames;
    std::deque<Edge> edges; ///< In small blocks, which fill the memory that the layout frees as it goes.
    std::vector<std::uint32_t> boxOfUnit; ///< The frame, for an instance that is not shown.
    /// Of the groups that show, and of the repeats whose instances do.
    std::map<std::uint32_t, std::shared_ptr<const Structure::Summary>> summaries;
    BoundsIndex boxIndex; ///< Without the frames.
    std::array<BoundsIndex, Edge::pieceCount> edgeIndex;

    const Model& model() const { return *structure->model(); }
    const Flow& flow() const { return structure->flow(); }
    const Groups& groups() const { return structure->groups(); }

    /// The innermost one, or `none`.
    std::uint32_t boxAt(QPointF point) const;
    std::uint32_t edgeNear(QPointF point, double distance) const;
    std::uint32_t boxOf(const Item& item) const;
    std::uint32_t boxOfGroup(std::uint32_t group) const;
    /// Among all boxes but frames. With a `direction`, only those that lie that way.
    std::uint32_t boxNear(QPointF point, QPointF direction = {}) const;
    /// The closest box at the other end of an edge, or `none`.
    std::uint32_t boxAlongEdge(std::uint32_t box, bool downstream) const;
    /// The innermost repeat that is, or frames, `box`; as a group, or `none`.
    std::uint32_t repeatAround(std::uint32_t box) const;
    /// How a unit differs from its counterparts in a repeat; empty if it does not.
    QString differenceOf(std::uint32_t unit) const;
    QPointF labelCentre(const Edge& edge) const;
    /// The point of the S-curve between two points of a route.
    QPointF along(QPointF from, QPointF to, double t) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

struct SceneRequest {
    enum class Level : std::uint8_t { Opening, Overview, Unfolded };

    ModelPtr model;
    GraphId graph = GraphId{0};
    FlowOptions options;
    Focus focus;
    Assumptions assumptions;
    bool isHorizontal = false;
    std::shared_ptr<const Structure> structure; ///< Made from the above if it is null.
    std::optional<Folding> folding; ///< Made for `level` if it is missing or belongs to other groups.
    Level level = Level::Opening;
    Item reveal; ///< Whatever hides it is opened.
};

/// Null if `progress` is cancelled. The model must have the graph.
ScenePtr buildScene(const SceneRequest& request, Progress& progress);

} // namespace tomo
