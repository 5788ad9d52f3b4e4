#pragma once

#include "core/operators/Vocabulary.h"

namespace tomo::mindir {

const ops::Vocabulary& vocabulary();

} // namespace tomo::mindir
