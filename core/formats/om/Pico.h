#pragma once

#include "core/model/Model.h"

namespace tomo::om {

bool looksLikePico(ByteView file);
/// The format of HiSilicon's camera chips, which shares only its file name ending with the others.
Result<Model> readPico(const Source& source);

} // namespace tomo::om
