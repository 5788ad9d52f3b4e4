#pragma once

#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"
#include "ui/canvas/Canvas.h"

namespace tomo {

/// Decides what a canvas shows of an open model: which graph, how it is folded and focused. It lays scenes out in
/// the background, keeps the user's place across them, and ties the canvas to the selection and the highlights.
class GraphNavigator : public QObject {
    Q_OBJECT

public:
    GraphNavigator(Workspace& workspace, Canvas& canvas, QObject* parent);

    const SceneRequest& request() const { return m_request; }
    /// The graphs that led to the present one, outermost first.
    std::vector<GraphId> trail() const;
    /// Whether the canvas shows the present graph of the present model, so that its ids can be used.
    bool isCurrent() const;

    void showGraph(GraphId graph);
    void enter(GraphId subgraph);
    void leaveTo(std::size_t depth);

    void setOptions(const FlowOptions& options);
    void setHorizontal(bool isHorizontal);
    void setFocus(const Focus& focus);
    void setLevel(SceneRequest::Level level);

    void setFold(std::uint32_t group, Fold fold);
    /// The innermost group around a box, whether or not its frame shows; Scene::none if there is none.
    std::uint32_t groupAround(std::uint32_t box) const;
    void showInstance(std::uint32_t repeat, std::uint32_t instance);
    void stepInstance(std::uint32_t repeat, int step);
    void showNextDifference(std::uint32_t repeat);
    /// Opens or closes a group, or enters a node's subgraph.
    void activate(std::uint32_t box);
    /// The nodes of the boxes that meet it, those of closed groups too. With Ctrl they join the selected ones.
    void selectArea(const QRectF& area, Qt::KeyboardModifiers modifiers);
    void click(std::uint32_t box, const CardPart& part, Qt::KeyboardModifiers modifiers);

signals:
    /// The request, the scene or the current box.
    void changed();

private:
    struct Stop {
        GraphId graph;
        ScenePtr scene; ///< To come back to; may be null.
        Viewport viewport;
    };
    using Arrival = std::function<void()>;

    void rebuild(Arrival arrival, const Item& reveal = {});
    void restructure(Arrival arrival, const Item& reveal = {});
    void present(const ScenePtr& scene);
    void startGraph(GraphId graph, const Item& reveal);
    Arrival keepingPlace(const Item& item) const;
    Arrival keepingGroup(std::uint32_t group);
    Item landmark() const;
    void followSelection();
    void selectInPlace(const Item& item);
    void markSelection();
    void carryOver(const ModelPtr& previous);

    Workspace& m_workspace;
    Canvas& m_canvas;
    Job* m_job;
    SceneRequest m_request;
    std::vector<Stop> m_trail;
    bool m_isScheduled = false;
    bool m_isCarryingOver = false;
    bool m_staysInPlace = false;
    Arrival m_arrival; ///< Sets the viewport once the requested scene is there.
};

} // namespace tomo
