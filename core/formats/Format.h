#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <span>

namespace tomo {

class Zip;

/// A small model that the project makes itself.
struct Sample {
    QString fileName;
    QString description;
    QByteArray (*make)();
};

class Partitioner;
class Preprocessor;

/// A runtime that edits::Replan can plan for.
struct PlanTarget {
    QString id;
    QString title;
};

/// One of the kinds of model that a format reads, and what is particular to it.
struct FormatDialect {
    QString id; ///< As in Model::formatId.
    QString title; ///< As its makers spell it.
    bool sharesWeightsByName = false; ///< Its runtime keeps one table of weights for files that it loads together.
    const Partitioner* partitioner = nullptr;
    std::vector<PlanTarget> planTargets;
    const Preprocessor* preprocessor = nullptr;
};

/// See Format::rewriteTogether().
Failure editsCollide();
/// For a writer that makes nothing else together.
Result<std::vector<edits::Rename>> renamesIn(std::span<const Edit> run);

/// A reader and a writer. Views ask what a format can do, never which it is.
class Format {
public:
    virtual ~Format() = default;

    /// By content, and quickly. A damaged file of this format, or a companion file that it can explain, counts.
    virtual bool recognizes(const Source& source) const = 0;
    /// A damaged part becomes a problem and the rest opens; an error means that there is nothing to show.
    /// The model comes from a ModelBuilder, and the caller links it.
    virtual Result<Model> read(const Source& source, Progress& progress) const = 0;

    /// Quick enough to enable a menu entry; the edit's names and data may still be blank. Read-only by default.
    virtual Verdict judge(const Model& model, const Edit& edit) const;
    /// Called only for an edit that judge() allows.
    virtual Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const;

    /// Empty for a container, whose models have the ids of what it holds.
    virtual std::vector<FormatDialect> dialects() const { return {}; }

    /// Makes a run of edits in one pass, as if one after the other; EditRun says which may come together. After a
    /// failure they are made in smaller runs, so a writer need only notice edits that collide.
    virtual Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress& progress) const;

    /// The damage that read() leaves unseen, because finding it takes a pass over all bytes.
    virtual std::vector<Problem> verify(const Model&, Progress&) const { return {}; }
    /// Of a file that is cut off: the size that its own lengths give it. 0 if it is whole, or if they do not tell.
    virtual std::uint64_t statedSize(const Model&) const { return 0; }
    /// False spares reading a model only to learn which other files it needs.
    virtual bool mayHaveDataFiles(const Source&) const { return true; }
    /// Folders beside the main file that the runtime insists on, even if they are empty.
    virtual QStringList neededFolders(const Model&) const { return {}; }

    /// Usual file name endings, without the dot, for dialogs.
    virtual QStringList suffixes() const { return {}; }
    /// Those that tell the truth about this model.
    virtual QStringList suffixesOf(const Model&) const { return suffixes(); }
    virtual std::vector<Sample> samples() const { return {}; }

protected:
    /// The problems of those entries of a zip in `model` that fail their checksums and are not listed as such yet.
    static std::vector<Problem> damagedEntries(const Model& model, const Zip& zip, Progress& progress);
    /// True also for a file so large that reading it as a model is quicker than searching it.
    static bool mayContain(const Source& source, std::string_view text);
};

} // namespace tomo
