#pragma once

#include "core/analysis/structure/Groups.h"

namespace tomo {

enum class Fold : std::uint8_t {
    Closed, ///< One box.
    Open, ///< A frame around its parts; a repeat shows one instance.
    Dissolved, ///< Its parts lie among its parent's; a repeat shows every instance.
};

/// How each of a flow's groups is shown.
struct Folding {
    std::vector<Fold> folds;
    std::vector<std::uint32_t> instances; ///< The one that each open repeat shows, from 0.

    static Folding uniform(const Groups& groups, Fold fold);
    /// As much as fits a window, the largest groups opened first.
    static Folding overview(const Groups& groups);
    /// Unfolded if the graph is small, and otherwise the overview.
    static Folding opening(const Groups& groups);

    /// Whether it can serve these groups, which may come from another revision of the model.
    bool fits(const Groups& groups) const;
    /// Opens whatever hides `unit`, and says whether anything did.
    bool reveal(const Groups& groups, std::uint32_t unit);
    /// Shows another instance of a repeat, folded like the present one.
    void step(const Groups& groups, std::uint32_t repeat, std::uint32_t instance);
};

} // namespace tomo
