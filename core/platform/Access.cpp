#include "core/platform/Access.h"

#include "core/platform/FileState.h"

#include <QFile>
#include <QUuid>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <tuple>
#include <unistd.h>

namespace tomo::platform {
namespace {

/// The system's limit for a value, and for the list of names.
constexpr qsizetype maxAttributeBytes = 1 << 16;

void copyAttributes(const QByteArray& original, int handle)
{
    // The file may have inherited an ACL that the original does not have.
    fremovexattr(handle, "system.posix_acl_access");
    QByteArray names(maxAttributeBytes, 0);
    QByteArray value(maxAttributeBytes, 0);
    names.truncate(listxattr(original.constData(), names.data(), maxAttributeBytes));
    for (const QByteArray& name : names.split('\0')) {
        if (const ssize_t size = getxattr(original.constData(), name.constData(), value.data(), maxAttributeBytes);
            size >= 0)
            fsetxattr(handle, name.constData(), value.constData(), static_cast<std::size_t>(size), 0);
    }
}

void takeRights(int handle, mode_t rights)
{
    if (const auto state = stateOf(handle))
        fchmod(handle, state->mode & ALLPERMS & ~rights);
}

} // namespace

void copyAccess(const QString& original, int handle)
{
    const auto state = stateOf(original);
    if (!state)
        return;
    const bool hasGroup =
        fchown(handle, state->owner, state->group) == 0 || fchown(handle, static_cast<uid_t>(-1), state->group) == 0;
    // A file that has been read-only takes no attributes.
    fchmod(handle, S_IRUSR | S_IWUSR);
    copyAttributes(QFile::encodeName(original), handle);
    const mode_t mode = state->mode & ALLPERMS;
    fchmod(handle, hasGroup ? mode : mode & (~mode_t{S_IRWXG} | (mode & S_IRWXO) << 3));
}

void giveAccessOfNewFile(const QString& folder, int handle)
{
    // The umask cannot be read without changing it for all threads, but it shows on a new file.
    QFile probe(folder + "/.tomograph-" + QUuid::createUuid().toString(QUuid::Id128));
    if (probe.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        copyAccess(probe.fileName(), handle);
        probe.remove();
    }
}

void hideFromOthers(int handle)
{
    takeRights(handle, S_IRWXG | S_IRWXO);
}

void hideLike(const QString& original, int handle)
{
    if (const auto state = stateOf(original))
        takeRights(handle, ((state->mode & S_IRGRP) != 0 ? 0 : S_IRWXG) | ((state->mode & S_IROTH) != 0 ? 0 : S_IRWXO));
}

void copyOwner(const QString& original, const QString& folder)
{
    if (const auto state = stateOf(original))
        std::ignore = lchown(QFile::encodeName(folder).constData(), state->owner, state->group);
}

} // namespace tomo::platform
