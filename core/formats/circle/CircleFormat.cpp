#include "core/formats/circle/CircleFormat.h"

namespace tomo {
namespace {

class CircleFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& circleFormat()
{
    static const CircleFormat format;
    return format;
}

} // namespace tomo
