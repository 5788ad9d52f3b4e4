#pragma once

#include "core/formats/mindir/MindirDetails.h"
#include "core/formats/protobuf/Reading.h"

namespace tomo::mindir {

/// Adds the weight that a TensorProto of `file` describes. `tensor`, unless it is None, gets its type and quantization.
WeightId readWeight(wire::Reading& reading, MindirDetails& details, const Bytes& file, ByteView message,
                    const QString& name, TensorId tensor);
/// The positions in the model's files of those that hold the parameters in the layout of 1.2 to 1.5.
std::vector<std::uint32_t> openVariablesFolder(wire::Reading& reading);
/// Makes a weight without data of each input that no variables file defines.
void listMissingVariables(wire::Reading& reading, MindirDetails& details);
/// Hides the values of weights whose file is big-endian or encrypted.
void checkByteOrder(wire::Reading& reading, const MindirDetails& details);

bool startsLikeDataFile(ByteView bytes);

} // namespace tomo::mindir
