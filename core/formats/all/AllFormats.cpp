#include "core/formats/Formats.h"
#include "core/formats/arrays/ArraysFormat.h"
#include "core/formats/circle/CircleFormat.h"
#include "core/formats/encrypted/EncryptedFormat.h"
#include "core/formats/mindir/MindirFormat.h"
#include "core/formats/mslite/MsliteFormat.h"
#include "core/formats/om/format/OmFormat.h"
#include "core/formats/om/stages/StageFormat.h"
#include "core/formats/onnx/OnnxFormat.h"
#include "core/formats/package/PackageFormat.h"

#include <array>

namespace tomo {

// The list stands apart from its users, because containers are both in it and among them.
std::span<const Format* const> formats()
{
    // Those with a magic number come before those that are recognized by their structure.
    static const std::array all = {
        &omFormat(),     &encryptedFormat(), &arraysFormat(), &packageFormat(), &stageFormat(),
        &mindirFormat(), &msliteFormat(),    &circleFormat(), &onnxFormat(),
    };
    return all;
}

} // namespace tomo
