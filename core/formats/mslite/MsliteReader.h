#pragma once

#include "core/model/Model.h"

namespace tomo::mslite {

Result<Model> readMslite(const Source& source, int generation);

} // namespace tomo::mslite
