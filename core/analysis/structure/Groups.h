#pragma once

#include "core/analysis/structure/Flow.h"

namespace tomo {

/// A range of a Flow's units that can be folded into one box.
struct Group {
    enum class Kind : std::uint8_t {
        Whole,
        Scope, ///< Its operators' names start alike.
        Series, ///< A repeat whose instances follow each other.
        Parallel, ///< A repeat whose instances do not read each other.
        Instance,
        Stretch, ///< Only a piece of something too long to show, cut where the graph is narrow.
    };

    Kind kind = Kind::Whole;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t parent = Flow::none;
    std::uint32_t firstChild = 0; ///< Its children are adjacent, and in the order of their units.
    std::uint32_t childCount = 0;
    QStringView scope; ///< The path that all its operators share; it lies in the model.

    bool isRepeat() const { return kind == Kind::Series || kind == Kind::Parallel; }
    std::uint32_t size() const { return end - begin; }
};

/// A tree. The first group is the whole flow, and a parent comes before its children.
using Groups = std::vector<Group>;

Groups groupsOf(const Model& model, const Flow& flow);
/// The groups around a unit, outermost first, without the whole.
std::vector<std::uint32_t> groupsAround(const Groups& groups, std::uint32_t unit);
QString titleOf(const Groups& groups, std::uint32_t group);

} // namespace tomo
