#include "core/formats/om/OmFormat.h"

namespace tomo {
namespace {

class OmFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& omFormat()
{
    static const OmFormat format;
    return format;
}

} // namespace tomo
