#pragma once

#include "core/operators/Vocabulary.h"

namespace tomo::mslite {

const ops::Vocabulary& vocabularyOf(int generation);

} // namespace tomo::mslite
