#pragma once

#include "core/bytes/Splice.h"
#include "core/model/TensorType.h"
#include "core/model/Value.h"

#include <map>

namespace tomo {

/// Real values that an edit brings, in row-major order. The editor gives them the type that their reader needs.
struct Constant {
    ElementType element = ElementType::Unknown;
    Shape shape;
    Bytes data;
};

/// Plain values, whose ids refer to the model that they are applied to.
namespace edits {

/// Of a node, tensor, weight or graph, or (the empty item) of the model.
struct Rename {
    Item item;
    QString name;
};
/// Changes or adds an attribute of a node, or a property of the model. No value removes it. The writer converts the
/// value to the stored type: an integer to a float, an enum's name to its number.
struct SetAttribute {
    Item item;
    QString name;
    std::optional<Value> value;
};
/// Changes or adds a metadata entry. No content removes it.
struct SetMetadata {
    QString name;
    std::optional<Bytes> content;
};
/// Overwrites stored bytes of a weight from `offset` on, without changing any other weight.
struct SetWeight {
    WeightId weight;
    Bytes data;
    std::uint64_t offset = 0;
};
struct OverwriteBytes {
    ByteRange range;
    Bytes data; ///< As long as the range.
};

// Partitions count in file order, as `tomo partitions` lists them.
struct ReplacePartition {
    std::uint32_t index;
    Bytes content;
};
struct AddPartition {
    std::uint32_t type;
    Bytes content;
};
struct RemovePartition {
    std::uint32_t index;
};
struct MovePartition {
    std::uint32_t from;
    std::uint32_t to;
};
struct ReplaceKernel {
    KernelId kernel;
    Bytes code;
};
/// Mends the problems that have this code; an empty code mends all that can be.
struct Repair {
    QString code;
};

/// Its results that are still used become inputs of the graph.
struct RemoveNode {
    NodeId node;
    std::vector<NodeId> others; ///< Of the same graph; they go with it.
};
/// Its users read its first input instead.
struct BypassNode {
    NodeId node;
    std::vector<NodeId> others;
};
/// A tensor of the model or a new constant. With neither, the operand is left out.
struct Operand {
    TensorId tensor = TensorId::None;
    std::optional<Constant> constant;
};
/// The users of `after` read the first result of the new node instead.
struct InsertNode {
    TensorId after;
    QString type;
    QString name;
    std::vector<Operand> operands; ///< In the format's order. If there are none, it reads `after` alone.
    Attributes attributes; ///< By stored names.
};
/// Another operator computes the same results.
struct ReplaceNode {
    NodeId node;
    QString type;
    std::vector<Operand> operands; ///< If there are none, it reads those of the old one that it has roles for.
    Attributes attributes;
};
/// Gives a weight other values, of any shape. A quantized one gets new scales.
struct ReplaceWeight {
    WeightId weight;
    Constant values;
};
struct Rewire {
    NodeId node;
    std::uint32_t input;
    TensorId tensor;
};
struct ExposeOutput {
    TensorId tensor;
};
struct SetInputShape {
    TensorId tensor;
    Shape shape;
    QStringList dimensionNames; ///< One for each dimension, and empty where it has none; or no names at all.
};
/// For inputs whose sizes must change together.
struct SetInputShapes {
    std::vector<SetInputShape> shapes;
};
/// Removes and reorders inputs and outputs. An empty list stays as it is.
struct SetInterface {
    std::vector<TensorId> inputs;
    std::vector<TensorId> outputs;
};
/// Makes an input or an output of a quantized model float or integer.
struct SetPortType {
    TensorId tensor;
    ElementType element = ElementType::Unknown;
};
/// A weight keeps its real values as nearly as it can, unless it keeps its codes.
struct SetQuantization {
    TensorId tensor;
    std::vector<double> scales;
    std::vector<std::int64_t> zeroPoints;
    bool keepsCodes = false;
};
/// The key under which applications find a graph, or one of its inputs or outputs.
struct SetSignatureKey {
    Item item;
    QString key;
};
struct DropUnused {};
/// Without inputs it keeps all up to the outputs, and without outputs all from the inputs on.
struct Extract {
    std::vector<TensorId> inputs;
    std::vector<TensorId> outputs;
};

struct SetOrigins {
    NodeId node;
    QStringList origins;
};
struct SetPlanOffsets {
    NodeId node;
    std::vector<std::int64_t> offsets;
};
/// Writes a new memory plan for a runtime.
struct Replan {
    QString target;
    bool reorders = false;
};
struct StripOrigins {};
struct StripPlan {};

/// Also changes the key. An empty cipher keeps the present one.
struct Encrypt {
    QString cipher;
    QByteArray key;
};
struct Decrypt {};
struct Split {};
struct Join {};
/// Gives the main file this name, and the model's other files the names that go with it. Save As applies it.
struct Relocate {
    QString name;
    std::map<QString, QString> dataFiles; ///< New paths by present ones. If there are any, no other file moves.
};
/// Turns a package into a zip with this name, or with no name into a folder.
struct Repackage {
    QString zipName;
};

/// Writes the model in another dialect of its format.
struct Convert {
    QString formatId;
};

} // namespace edits

using Edit =
    std::variant<edits::Rename, edits::SetAttribute, edits::SetMetadata, edits::SetWeight, edits::OverwriteBytes,
                 edits::ReplacePartition, edits::AddPartition, edits::RemovePartition, edits::MovePartition,
                 edits::ReplaceKernel, edits::Repair, edits::RemoveNode, edits::BypassNode, edits::InsertNode,
                 edits::Rewire, edits::ExposeOutput, edits::SetInputShape, edits::DropUnused, edits::Extract,
                 edits::SetOrigins, edits::SetPlanOffsets, edits::StripOrigins, edits::StripPlan, edits::Encrypt,
                 edits::Decrypt, edits::Split, edits::Join, edits::Relocate, edits::Repackage, edits::ReplaceNode,
                 edits::ReplaceWeight, edits::SetInputShapes, edits::SetInterface, edits::SetPortType,
                 edits::SetQuantization, edits::SetSignatureKey, edits::Replan, edits::Convert>;

inline bool movesDataFiles(const Edit& edit)
{
    const auto* relocate = std::get_if<edits::Relocate>(&edit);
    return relocate && !relocate->dataFiles.empty();
}

/// Whether an edit is sound for a file.
struct Verdict {
    QString refusal; ///< Why not; empty if it is allowed.
    QString caution; ///< What the user should know before it is applied.
};

/// What a writer makes of an edit.
struct Rewrite {
    /// The whole new content, as it would lie on disk, of each file that changes, by its path in the model's FileSet.
    std::map<QString, Pieces> files;
    std::optional<QString> mainName; ///< If it changes; empty for a folder.
    std::optional<QByteArray> key; ///< If it changes.
    QStringList warnings; ///< Such as a plan that had to be dropped.
};

} // namespace tomo
