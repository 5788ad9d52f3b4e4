#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

/// A row of the inspector.
struct Fact {
    QString name;
    QString text;
    QString note; ///< Quieter lines below the text.
    std::optional<Item> link;
    std::vector<Fact> children;
    bool isOpen = false;
    bool isMuted = false;
    std::optional<Attribute> attribute; ///< The whole of what `text` may have cut short.
    bool isEditable = false;
};

/// All that is known of one item, in groups.
struct Description {
    QString title;
    QString kind;
    QString summary;
    std::vector<Fact> groups;
    bool hasPreprocessing = false; ///< It is a section that has a form and a preview.
};

Description describe(const Model& model, const Item& item, const Assumptions& assumptions, Progress& progress);

} // namespace tomo
