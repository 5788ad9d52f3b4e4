#pragma once

#include "core/drawing/Scene.h"
#include "core/drawing/Theme.h"
#include "core/model/Colouring.h"

namespace tomo {

/// How the boxes of one scene are coloured and marked. A folded group stands for all its nodes.
class Marks {
public:
    /// The value of a group whose nodes are of several classes.
    static constexpr double mixedClasses = -1;

    Marks() = default;
    explicit Marks(ScenePtr scene);

    const ScenePtr& scene() const { return m_scene; }

    /// Null colours by category.
    void setColouring(std::shared_ptr<const Colouring> colouring);
    const Colouring* colouring() const { return m_colouring.get(); }
    bool isHeatMap() const { return m_colouring && m_colouring->classes.isEmpty(); }
    bool isLogarithmic() const { return m_isLogarithmic; }
    double lowest() const { return m_lowest; }
    double highest() const { return m_highest; }
    QColor colourOf(std::uint32_t box, const Theme& theme) const;
    /// Of a place in the heat map, from its lowest number (0) to its highest (1).
    QColor heat(double fraction, const Theme& theme) const;
    /// The one that stands for a run of boxes too small to tell apart: in a heat map, the hottest.
    std::uint32_t mostTelling(std::uint32_t first, std::uint32_t end) const;
    /// The number or class that the colour stands for; empty when colouring by category.
    QString valueText(std::uint32_t box) const;
    bool hasClass(std::uint32_t box) const { return m_colouring && !isHeatMap() && m_values[box] >= 0; }

    void setHits(const std::vector<NodeId>& hits);
    /// Boxes and how many hits each holds, ascending.
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& hits() const { return m_hits; }

    std::vector<std::uint32_t> selectedBoxes;
    TensorId selectedTensor = TensorId::None;

private:
    ScenePtr m_scene;
    std::shared_ptr<const Colouring> m_colouring;
    std::vector<double> m_values;
    double m_lowest = 0;
    double m_highest = 0;
    bool m_isLogarithmic = false;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_hits;
};

QColor colourOf(Category category, const Theme& theme);

} // namespace tomo
