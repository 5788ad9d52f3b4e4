#include "core/formats/mslite/MsliteFormat.h"

namespace tomo {
namespace {

class MsliteFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& msliteFormat()
{
    static const MsliteFormat format;
    return format;
}

} // namespace tomo
