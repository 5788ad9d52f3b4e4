#include "core/formats/package/PackageFormat.h"

#include "core/formats/package/Manifest.h"
#include "core/formats/package/Package.h"
#include "core/formats/package/PackageReader.h"
#include "core/formats/package/PackageWriter.h"

namespace tomo {
namespace {

bool isLoneManifest(const Source& source)
{
    return source.name == "MANIFEST" && package::readManifest(source.bytes).has_value();
}

class PackageFormat final : public Format {
public:
    bool recognizes(const Source& source) const override
    {
        if (source.isFolder())
            return source.files->open(package::manifestPath).has_value();
        return source.bytes.startsWith("PK\3\4") || source.bytes.startsWith("PK\5\6") || isLoneManifest(source);
    }

    Result<Model> read(const Source& source, Progress& progress) const override
    {
        if (isLoneManifest(source))
            return failure(Text::tr("This is the MANIFEST of a package. Open the folder that holds \"metadata\"."),
                           "companion-file");
        return package::readPackage(source, progress);
    }

    Verdict judge(const Model& model, const Edit& edit) const override
    {
        return package::judgePackageEdit(model, edit);
    }

    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        return package::rewritePackage(model, edit, progress);
    }

    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress& progress) const override
    {
        return package::rewritePackageTogether(model, run, progress);
    }

    std::vector<Problem> verify(const Model& model, Progress& progress) const override
    {
        const auto& zip = static_cast<const package::Package&>(*model.details).zip;
        return zip ? damagedEntries(model, zip->zip(), progress) : std::vector<Problem>();
    }

    bool mayHaveDataFiles(const Source& source) const override { return source.isFolder(); }
    QStringList suffixes() const override { return {"zip", "nnpkg"}; }
};

} // namespace

const Format& packageFormat()
{
    static const PackageFormat format;
    return format;
}

} // namespace tomo
