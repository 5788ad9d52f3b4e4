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
};

} // namespace tomo::roles
