#pragma once

#include "core/analysis/diff/Correspondence.h"
#include "core/analysis/diff/WeightError.h"

namespace tomo {

struct Difference {
    enum class Change : std::uint8_t { Added, Removed, Renamed, Changed };
    // clang-format off
    enum class Kind : std::uint8_t {
        Model, Input, Output, Graph, Node, Tensor, Weight, Property, Metadata, Kernel, Partition, Bytes,
    };
    enum class Aspect : std::uint8_t {
        Name, Type, Attribute, Input, Output, Shape, Dtype, Layout, Quantization, Origins, Backend, Stream,
        Plan, Position, Size, Content,
    };
    // clang-format on

    /// One respect in which a thing differs. A null value means that it is absent on that side.
    struct Detail {
        Aspect aspect = Aspect::Content;
        QString name; ///< Which attribute, input or output, where there are several.
        Value before;
        Value after;
    };

    Change change = Change::Changed; ///< Renamed only if nothing else differs.
    Kind kind = Kind::Node;
    QString name; ///< In the first model, unless it was added.
    std::optional<QString> newName;
    QString type; ///< Of a node or a tensor.
    Item items[2]; ///< In the first model and in the second; empty where it is absent.
    std::vector<Detail> details;
    std::optional<WeightError> error; ///< For a weight whose stored form differs.
};

/// A figure of both models. A change in it follows from the differences, and is not one of its own.
struct Total {
    QString key; ///< Stable and never translated.
    QString title;
    std::uint64_t before = 0;
    std::uint64_t after = 0;
    bool isBytes = false;
};

/// What it takes to get from a first model to a second.
struct Diff {
    ModelPtr models[2];
    Correspondence pairs;
    /// Versions of the tools and the compiler's flags, one by one. They repeat properties among the differences.
    std::vector<Difference> causes;
    /// By kind, and mere new names last. Nodes come in stored order, and changed weights worst first.
    std::vector<Difference> differences;
    /// Lengths, ids, addresses and a compiler's other notes, where the differences above are enough to shift them.
    std::vector<Difference> sideEffects;
    std::vector<Total> totals;
    std::size_t identicalWeights = 0;
    QStringList notes; ///< Sentences on what was not compared.

    bool haveLittleInCommon() const;
    std::size_t count(Difference::Kind kind, Difference::Change change) const;
};

/// Two models of one format have no difference only if their bytes are the same.
Result<Diff> compareModels(const ModelPtr& first, const ModelPtr& second, Progress& progress);

} // namespace tomo
