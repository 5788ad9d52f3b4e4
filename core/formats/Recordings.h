#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

// What a vendor's tools record of a run: the values of tensors, and the time of nodes.

/// A result of a node of the source model.
struct ResultOrigin {
    QString node; ///< Empty if it is not recorded.
    std::uint32_t slot = 0;
};

/// What an array says that it holds.
struct ArrayKey {
    /// A SourceOutput is one of a node of the source model, which a compiler may have fused with others.
    enum class Kind : std::uint8_t { Tensor, Output, SourceOutput, Input };

    Kind kind = Kind::Tensor;
    QString name; ///< Of the tensor or the node. A file's name has other characters in place of some.
    std::uint32_t slot = 0;
    ResultOrigin origin;
};

/// A dump, or any file of arrays, opens as a model that has only weights. These are their keys, by WeightId.
/// Null for any other model.
const std::vector<ArrayKey>* arrayKeysOf(const Model& model);
/// What a compiler has recorded for one of its tensors.
ResultOrigin originOf(const Model& model, TensorId tensor);

/// One thing that a profiler has timed.
struct TimedStep {
    /// How it leads to a node.
    enum class Key : std::uint8_t {
        Name, ///< That of a node or of its kernel.
        Rewritten, ///< That of a node, or one that an optimizer has derived from a node's or a tensor's.
        Results, ///< The names of its results, and perhaps its position.
        Position,
        None, ///< It stands for many nodes, or for none.
    };

    QString name;
    QString type;
    QString engine;
    Key key = Key::Name;
    QStringList results;
    std::optional<std::uint32_t> position; ///< Among the operators of its graph.
    std::uint32_t graph = 0;
    QString model; ///< Tells apart the models of one profile.
    double microseconds = 0; ///< In one run: the median where each run is recorded.
    double calls = 1; ///< In one run.
};

struct Profile {
    QString path;
    QString producer; ///< Stable and never translated.
    std::optional<std::int64_t> runs;
    bool isUndivided = false; ///< Its runs cannot be told apart, so its times are those of all of them.
    std::vector<TimedStep> steps; ///< In the order in which they first ran, where that is known.
    QStringList notes;
};

/// A profile of a thousand nodes and a thousand runs takes about 600 MB as a timeline.
inline constexpr std::uint64_t maxProfileBytes = 1ULL << 30;

/// A file or a profiler's folder.
Result<Profile> readProfile(const QString& path, Progress& progress);
Result<Profile> parseProfile(ByteView bytes, Progress& progress);

/// A graph that a compiler has saved on its way.
struct CompilerStage {
    QString path;
    QString title;
};

/// Those in a folder, in their order. For the path of one stage, those of the same graph beside it.
std::vector<CompilerStage> compilerStagesAt(const QString& path);

} // namespace tomo
