#include "core/formats/om/OmFormat.h"

#include "core/formats/om/Pico.h"
#include "core/formats/om/Reading.h"
#include "core/formats/om/sample/OmSample.h"

namespace tomo {
namespace {

class OmFormat final : public Format {
public:
    bool recognizes(const Source& source) const override
    {
        return om::looksLikeContainer(source.bytes) || om::looksLikePico(source.bytes);
    }

    Result<Model> read(const Source& source, Progress& progress) const override
    {
        return om::looksLikePico(source.bytes) ? om::readPico(source) : om::readModelFile(source, progress);
    }

    QStringList suffixes() const override { return {"om", "omc"}; }

    std::vector<Sample> samples() const override
    {
        return {{"sample.om",
                 Text::tr("An image classifier compiled for Ascend, with AIPP, two streams and a memory plan"),
                 om::sampleFile}};
    }
};

} // namespace

const Format& omFormat()
{
    static const OmFormat format;
    return format;
}

} // namespace tomo
