#include "core/edit/Revision.h"

#include "core/bytes/MappedFile.h"
#include "core/edit/EditRun.h"
#include "core/edit/FileImage.h"
#include "core/formats/Formats.h"

#include <QDir>

namespace tomo {
namespace {

const edits::OverwriteBytes* plainOverwrite(const Model& model, const Edit& edit)
{
    const auto* overwrite = std::get_if<edits::OverwriteBytes>(&edit);
    if (!overwrite || overwrite->range.file >= model.files.size())
        return nullptr;
    const ModelFile& file = model.files[overwrite->range.file];
    return file.unpacked || file.secret ? nullptr : overwrite;
}

} // namespace

Verdict judgeEdit(const Model& model, const Edit& edit)
{
    if (const auto* overwrite = std::get_if<edits::OverwriteBytes>(&edit)) {
        const ByteRange& range = overwrite->range;
        if (range.file >= model.files.size() || !model.files[range.file].bytes.slice(range.offset, range.size))
            return {.refusal = Text::tr("These bytes lie past the end of the file.")};
    }
    return plainOverwrite(model, edit) ? Verdict() : model.format->judge(model, edit);
}

Revision::Revision(ModelPtr model, const QString& workingFolder)
    : m_model(std::move(model))
    , m_snapshot{m_model->source, {}, m_model->source.name, m_model->source.key}
{
    const Source& source = m_model->source;
    const QString folder = source.folder();
    // A model that is not on disk may have come out of an encrypted one.
    if (!folder.isEmpty())
        m_workingFolder = workingFolder.isEmpty() ? folder : workingFolder;

    // Saving replaces the files on disk, and undo still needs these.
    const std::map<QString, Bytes> stored = storedFilesOf(*m_model);
    m_snapshot.opened.files = std::make_shared<OverlayFiles>(stored, source.isFolder() ? nullptr : source.files);
    for (const auto& [path, bytes] : stored) {
        auto image = std::make_shared<FileImage>(FileImage{{bytes}, bytes});
        m_images[path] = image;
        if (bytes.size() > maxImageInMemory)
            m_openedFiles.push_back(std::make_shared<ImageBacking>(ImageBacking{{bytes}, bytes}));
    }
}

Result<Rewrite> Revision::rewriteFor(const Edit& edit, Progress& progress) const
{
    if (const Verdict verdict = judgeEdit(*m_model, edit); !verdict.refusal.isEmpty())
        return failure(verdict.refusal, "edit-refused");
    const auto* overwrite = std::get_if<edits::OverwriteBytes>(&edit);
    if (overwrite && overwrite->data.size() != overwrite->range.size)
        return failure(
            Text::tr("%1 bytes cannot overwrite %2.").arg(overwrite->data.size()).arg(overwrite->range.size));
    if (!plainOverwrite(*m_model, edit))
        return m_model->format->rewrite(*m_model, edit, progress);
    const ModelFile& file = m_model->files[overwrite->range.file];
    return Rewrite{{{file.path, spliced(file.bytes, {{m_model->bytesOf(overwrite->range), {overwrite->data}}})}}};
}

// Leaves no reference to this revision's images, so that they can go when it does.
Pieces Revision::layoutOf(const Pieces& content, std::uint64_t& newBytes) const
{
    struct Known {
        const FileImage* image;
        std::vector<std::uint64_t> ends;
    };
    std::map<const std::uint8_t*, Known, std::greater<>> known;
    for (const auto& [path, image] : m_images) {
        if (!image->bytes.empty())
            known.emplace(image->bytes.data(), Known{image.get(), image->pieceEnds()});
    }
    Pieces layout;
    layout.reserve(content.size());
    // A small piece may be a range of something large, such as a decrypted file, and is copied. New pieces that follow
    // each other in memory count as one.
    std::vector<std::size_t> run;
    std::uint64_t runSize = 0;
    const auto endRun = [&] {
        for (std::size_t at = 0; runSize <= maxImageInMemory && at < run.size(); ++at)
            layout[run[at]] = Bytes(layout[run[at]].copy());
        run.clear();
        newBytes += std::exchange(runSize, 0);
    };
    for (const Bytes& piece : content) {
        if (piece.empty())
            continue;
        const auto holder = known.lower_bound(piece.data());
        if (holder != known.end() && holder->second.image->bytes.contains(piece)) {
            holder->second.image->appendLayoutOf(piece, holder->second.ends, layout);
            continue;
        }
        if (!run.empty() && layout[run.back()].end() != piece.begin())
            endRun();
        run.push_back(layout.size());
        runSize += piece.size();
        layout.push_back(piece);
    }
    endRun();
    return layout;
}

Result<Revision> Revision::after(const Edit& edit, Progress& progress) const
{
    auto rewrite = checkUnchanged().and_then([&] { return rewriteFor(edit, progress); });
    if (!rewrite)
        return failure(rewrite.error());
    if (const auto* relocate = std::get_if<edits::Relocate>(&edit)) {
        // A format changes the names in the main file; the data files themselves move as they are.
        for (const auto& [from, to] : relocate->dataFiles)
            rewrite->files.try_emplace(to, Pieces{m_images.at(from)->bytes});
    }
    auto revision = rewritten(std::move(*rewrite), progress);
    if (revision)
        return revision;
    Error& error = revision.error();
    if (error.code != errors::cancelled && error.code != u"unwritable" && error.code != u"changed-on-disk") {
        error.code = "edit-unreadable";
        error.message = Text::tr("The edit was not made, because the result does not open. %1").arg(error.message);
    }
    return revision;
}

Result<Revision> Revision::after(std::span<const Edit> edits, Progress& progress,
                                 const std::function<void(const Model&, const Edit&)>& witness) const
{
    Result<Revision> revision = *this;
    QStringList warnings;
    while (revision && !edits.empty()) {
        EditRun run;
        for (; !edits.empty() && run.canTake(*revision->m_model, edits.front()); edits = edits.subspan(1))
            run.add(*revision->m_model, edits.front());
        for (const Edit& edit : witness ? run.edits() : std::span<const Edit>())
            witness(*revision->m_model, edit);
        revision = revision->afterRun(run.edits(), progress);
        if (revision)
            revision->m_warnings = warnings += revision->m_warnings;
    }
    return revision;
}

Result<Revision> Revision::afterRun(std::span<const Edit> run, Progress& progress) const
{
    if (run.size() == 1)
        return after(run.front(), progress);
    const auto isAllowed = [&](const Edit& edit) { return judgeEdit(*m_model, edit).refusal.isEmpty(); };
    if (std::ranges::all_of(run, isAllowed)) {
        auto together = m_model->format->rewriteTogether(*m_model, run, progress).and_then([&](Rewrite rewrite) {
            return rewritten(std::move(rewrite), progress);
        });
        if (together || progress.isCancelled())
            return together;
    }
    // One edit may free the name that the next takes. Halving also finds the edit to blame.
    return afterRun(run.first(run.size() / 2), progress).and_then([&](const Revision& half) {
        return half.afterRun(run.subspan(run.size() / 2), progress).map([&](Revision whole) {
            whole.m_warnings = half.m_warnings + whole.m_warnings;
            return whole;
        });
    });
}

Result<Revision> Revision::rewritten(Rewrite rewrite, Progress& progress) const
{
    Snapshot next = m_snapshot;
    next.mainName = rewrite.mainName.value_or(next.mainName);
    next.key = rewrite.key.value_or(next.key);
    next.newBytes = 0;
    if (next.mainName.isEmpty() != m_snapshot.mainName.isEmpty()) {
        // A package's folder and the folder around its zip have nothing in common.
        next.opened.files = std::make_shared<OverlayFiles>(std::map<QString, Bytes>());
        next.changedFiles.clear();
    } else if (next.mainName != m_snapshot.mainName) {
        rewrite.files.emplace(next.mainName, Pieces{m_model->source.bytes});
        next.changedFiles.erase(m_snapshot.mainName);
    }
    for (const auto& [path, content] : rewrite.files) {
        const auto contained = containedPath(path);
        if (!contained)
            return failure(contained.error());
        next.changedFiles[*contained] = layoutOf(content, next.newBytes);
    }
    const QStringList warnings = std::exchange(rewrite, {}).warnings;

    auto revision = restored(next, progress);
    if (const auto intact = checkUnchanged(); !intact)
        return failure(intact.error());
    if (revision)
        revision->m_warnings = warnings;
    return revision;
}

Result<Revision> Revision::restored(const Snapshot& snapshot, Progress& progress) const
{
    auto revision = read(snapshot, progress);
    Pieces used = revision ? storedBytesOf(*revision->m_model) : Pieces();
    for (const auto& [path, layout] : snapshot.changedFiles)
        used.insert(used.end(), layout.begin(), layout.end());
    return tomo::checkUnchanged(used)
        .and_then([&] { return revision ? revision->checkUnchanged() : Result<void>(); })
        .and_then([&] { return std::move(revision); });
}

Result<Revision> Revision::read(const Snapshot& snapshot, Progress& progress) const
{
    Revision revision = *this;
    revision.m_snapshot = snapshot;
    revision.m_warnings.clear();
    revision.m_images.clear();

    auto backings = m_openedFiles;
    for (const auto& [path, image] : m_images) {
        if (image->backing)
            backings.insert(backings.begin(), image->backing);
    }
    const auto isSame = [](ByteView a, ByteView b) { return a.data() == b.data() && a.size() == b.size(); };
    std::map<QString, Bytes> changed;
    for (const auto& [path, layout] : snapshot.changedFiles) {
        auto& image = revision.m_images[path];
        if (const auto present = m_images.find(path);
            present != m_images.end() && std::ranges::equal(present->second->layout, layout, isSame)) {
            image = present->second;
        } else if (auto made = imageOf(layout, backings, m_workingFolder, progress)) {
            image = std::make_shared<const FileImage>(std::move(*made));
        } else {
            return failure(made.error());
        }
        changed[path] = image->bytes;
    }

    Source source = m_model->source;
    source.name = snapshot.mainName;
    source.key = snapshot.key;
    source.files = std::make_shared<OverlayFiles>(changed, snapshot.opened.files);
    const Result<Bytes> main = source.name.isEmpty() ? Bytes() : source.files->open(source.name);
    if (!main)
        return failure(main.error());
    source.bytes = *main;
    auto model = readModel(source, progress);
    if (!model)
        return failure(model.error());
    revision.m_model = *model;
    for (const auto& [path, bytes] : storedFilesOf(**model))
        revision.m_images.emplace(path, std::make_shared<const FileImage>(FileImage{{bytes}, bytes}));
    return revision;
}

std::shared_ptr<WorkingFile> Revision::workingFileOf(ByteView bytes) const
{
    for (const auto& [path, image] : m_images) {
        if (image->backing && image->backing->bytes.data() == bytes.data())
            return image->backing->working;
    }
    return nullptr;
}

std::map<QString, Pieces> Revision::layouts() const
{
    std::map<QString, Pieces> all;
    for (const auto& [path, bytes] : storedFilesOf(*m_model)) {
        const auto image = m_images.find(path);
        all[path] = image == m_images.end() ? Pieces{bytes} : image->second->layout;
    }
    return all;
}

Result<void> Revision::checkUnchanged() const
{
    Pieces mapped;
    for (const auto& [path, image] : m_images)
        mapped.push_back(image->bytes);
    return tomo::checkUnchanged(mapped);
}

} // namespace tomo
