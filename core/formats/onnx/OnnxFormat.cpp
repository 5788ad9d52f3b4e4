#include "core/formats/onnx/OnnxFormat.h"

namespace tomo {
namespace {

class OnnxFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& onnxFormat()
{
    static const OnnxFormat format;
    return format;
}

} // namespace tomo
