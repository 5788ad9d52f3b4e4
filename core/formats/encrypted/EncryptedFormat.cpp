#include "core/formats/encrypted/EncryptedFormat.h"

namespace tomo {
namespace {

class EncryptedFormat final : public Format {
public:
    bool recognizes(const Source&) const override { return false; }
    Result<Model> read(const Source&, Progress&) const override { return failure("SKELETON"); }
};

} // namespace

const Format& encryptedFormat()
{
    static const EncryptedFormat format;
    return format;
}

} // namespace tomo
