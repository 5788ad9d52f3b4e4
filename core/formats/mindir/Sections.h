#pragma once

#include "core/formats/protobuf/Reading.h"

namespace tomo::mindir {

/// The dataset pipeline as a list of steps in running order, from either of its two forms.
void readPreprocessor(wire::Reading& reading, const wire::Field& field);
/// How one weight is spread over devices. `layout` is a whole field.
Attributes layoutFields(ByteView layout);

} // namespace tomo::mindir
