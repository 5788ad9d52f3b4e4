#pragma once

#include <Qt>

/// Roles that the tree, the inspector and lists of results share.
namespace tomo::roles {

enum : int {
    Note = Qt::UserRole + 100, ///< A quieter second line.
    IconName,
    IsLink,
    IsMuted,
    IsHeading,
    Aside, ///< Text at the far end of the line, which gives way when the line is full.
    Share, ///< Of a bar behind the text, from 0 to 1.
    Series, ///< The colour of a swatch.
    IsUnknown,
};

} // namespace tomo::roles
