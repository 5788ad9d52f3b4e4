#pragma once

#include "core/bytes/ByteView.h"

namespace tomo::om {

/// The ModelDef of the graph that a `Picture` of schema/picture.proto draws.
QByteArray definitionOfPicture(ByteView picture);

} // namespace tomo::om
