#pragma once

#include "core/operators/Vocabulary.h"

namespace tomo::om {

/// For Ascend and HiAI, whose graphs share most operators.
const ops::Vocabulary& vocabulary();

} // namespace tomo::om
