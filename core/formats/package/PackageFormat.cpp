#include "core/formats/package/PackageFormat.h"

namespace tomo {
namespace {

class PackageFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& packageFormat()
{
    static const PackageFormat format;
    return format;
}

} // namespace tomo
