#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo::mindir {

inline constexpr QLatin1StringView strayEndingCode("mindir-stray-ending");

/// A model, or one of MindSpore's other files, for which read() says what to open instead.
bool isMindSporeFile(ByteView bytes);
Result<Model> read(const Source& source, Progress& progress);

} // namespace tomo::mindir
