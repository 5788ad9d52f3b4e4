#pragma once

#include <QString>

namespace tomo::platform {

/// Gives an open file the owner, group, mode, ACL and extended attributes of the file `original`, as far as this user
/// may. If the group cannot be kept, the new group gets no more rights than everybody has.
void copyAccess(const QString& original, int handle);
/// Gives an open file what the umask and the folder's default ACL give to a new file in `folder`.
void giveAccessOfNewFile(const QString& folder, int handle);
/// Takes all rights from the group and from everybody else.
void hideFromOthers(int handle);
/// Takes them from those who cannot read the file `original`, if there is one.
void hideLike(const QString& original, int handle);
/// Gives `folder` the owner and group of the file `original`, as far as this user may.
void copyOwner(const QString& original, const QString& folder);

} // namespace tomo::platform
