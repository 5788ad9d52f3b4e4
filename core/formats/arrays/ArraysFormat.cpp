#include "core/formats/arrays/ArraysFormat.h"

#include "core/formats/arrays/ArrayList.h"
#include "core/formats/package/PackageFormat.h"

namespace tomo {
namespace {

class ArraysFormat final : public Format {
public:
    bool recognizes(const Source& source) const override
    {
        if (source.isFolder()) {
            return !packageFormat().recognizes(source)
                && std::ranges::any_of(source.files->list({}), [](const QString& path) {
                       return arrays::isDumpFileName(path) || path.endsWith("mapping.csv");
                   });
        }
        // Raw values have nothing but their name to go by.
        return source.bytes.startsWith("\x93NUMPY") || arrays::looksLikeNpz(source.bytes)
            || arrays::looksLikeSafetensors(source.bytes) || arrays::looksLikeAscendDump(source.bytes)
            || (source.name.endsWith(".bin") && arrays::isDumpFileName(source.name));
    }

    Result<Model> read(const Source& source, Progress& progress) const override
    {
        arrays::ArrayList list;
        const auto finish = [&](const Result<void>& read, const QString& variant) {
            return read.and_then([&] { return list.finish(variant); });
        };
        if (source.isFolder())
            return finish(arrays::readDumpFolder(list, *source.files, progress), Text::tr("Folder of values"));
        list.addFile(source.name, source.bytes);
        if (source.bytes.startsWith("PK\3\4"))
            return finish(arrays::readNpz(list, source.bytes, progress), "NumPy .npz");
        if (arrays::looksLikeSafetensors(source.bytes))
            return finish(arrays::readSafetensors(list, source.bytes), "safetensors");
        return finish(arrays::readDumpFile(list, source.name, source.bytes),
                      source.bytes.startsWith("\x93NUMPY") ? "NumPy .npy" : Text::tr("Dump of one node"));
    }

    std::vector<FormatDialect> dialects() const override { return {{"arrays", Text::tr("Arrays")}}; }
    bool mayHaveDataFiles(const Source&) const override { return false; }
    QStringList suffixes() const override { return {"npy", "npz", "safetensors"}; }
};

} // namespace

const Format& arraysFormat()
{
    static const ArraysFormat format;
    return format;
}

} // namespace tomo
