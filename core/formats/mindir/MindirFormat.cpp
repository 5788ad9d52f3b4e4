#include "core/formats/mindir/MindirFormat.h"

namespace tomo {
namespace {

class MindirFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& mindirFormat()
{
    static const MindirFormat format;
    return format;
}

} // namespace tomo
