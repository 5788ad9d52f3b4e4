#pragma once

#include <QString>
#include <cstdint>
#include <optional>

/// What Qt has no call for. This folder alone speaks to the operating system.
namespace tomo::platform {

struct FileState {
    enum class Kind : std::uint8_t { Regular, Folder, Stream };

    Kind kind = Kind::Regular; ///< A stream is a pipe, a socket or a device.
    std::uint64_t device = 0;
    std::uint64_t number = 0; ///< Within the device.
    std::uint64_t size = 0;
    std::int64_t writtenNanoseconds = 0; ///< Any program can set it.
    std::int64_t touchedNanoseconds = 0; ///< No program can set it, but it also follows the fields below, and the name.
    std::uint64_t nameCount = 0;
    std::uint32_t mode = 0;
    std::uint32_t owner = 0;
    std::uint32_t group = 0;

    bool isSameFileAs(const FileState& other) const { return device == other.device && number == other.number; }
    bool operator==(const FileState&) const = default;
};

/// Of what a link leads to. Nothing if there is no such file.
std::optional<FileState> stateOf(const QString& path);
std::optional<FileState> stateOf(int handle);

/// Whether `path` is a pipe or a device, or names an output that the program was started with.
bool isStream(const QString& path);

} // namespace tomo::platform
