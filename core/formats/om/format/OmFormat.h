#pragma once

#include "core/formats/Format.h"

namespace tomo {

const Format& omFormat();

} // namespace tomo
