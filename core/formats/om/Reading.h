#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/om/Contents.h"
#include "core/formats/protobuf/NameTable.h"
#include "core/model/ModelBuilder.h"

#include <QHash>
#include <deque>
#include <unordered_map>

namespace tomo::om {

class Recents;

/// Of nodes, of tensors, of inputs and of tasks, in one file.
inline constexpr std::size_t maxItems = 4'000'000;
inline constexpr std::size_t maxGraphs = 200'000;
inline constexpr std::size_t maxWeightFiles = 20'000;
inline constexpr std::size_t maxAippNodes = 10'000;
inline constexpr std::size_t maxReaderProblems = 100'000;
/// Each output repeats the name of its node. Together they may be this many times as long as the stored node.
inline constexpr std::size_t maxNameRepeats = 256;
/// How much of a name a message repeats, where one node can cause any number of messages.
inline constexpr qsizetype maxQuoted = 500;

/// Makes one QString of each text that repeats, such as a type, a layout or a dictionary's string.
class TextPool {
public:
    const QString& operator()(std::string_view chars);

private:
    enum class Id : std::uint32_t { None = UINT32_MAX };

    std::deque<QString> m_texts;
    wire::NameTable<Id> m_byContent;
    std::unordered_map<const char*, Id> m_byPlace;
};

/// What a node says of its compiled kernel.
enum class KernelClaim : std::uint8_t { None, Named, Held };

/// What the steps of reading one file share.
struct Reading {
    const Source& source;
    Progress& progress;
    ModelBuilder& model;
    Contents& contents;
    TextPool texts;
    Desc desc; ///< The one that was read last; a member so that its room is reused.
    std::vector<KernelClaim> kernelClaims; ///< By NodeId.
    QHash<QString, Result<Bytes>> weightFiles;
    std::vector<std::pair<NodeId, std::string_view>> outerCalls; ///< Of graphs that the caller's sub-model lacks.

    // Of the sub-model that is being read.
    bool hasLogicalShapes = false;
    bool hasStreams = false;
    std::unordered_map<std::string_view, KernelId> kernelsByName;
    std::unordered_map<std::string_view, KernelId> cpuKernelsByName;
    std::unordered_map<std::string_view, KernelId> cpuKernelsByLibrary;
    std::vector<std::pair<std::int64_t, NodeId>> nodeIds;

    SubModel& subModel() const { return contents.subModels.back(); }
    void report(const char* code, const QString& message, const Item& item, Severity severity = Severity::Error) const;
};

Failure tooMany(std::size_t limit);

/// Null `texts` is for a single use.
TensorType typeOf(const Desc& desc, TextPool* texts = nullptr);
/// The shape in which `type`, whose shape is the logical one, is stored. Nothing unless its layout is a known blocked
/// one.
std::optional<Shape> blockedShapeOf(const TensorType& type);

void readKernels(Reading& reading);
/// The kernels that a node's attributes or its name lead to, the main one first.
std::vector<KernelId> kernelsOf(Reading& reading, const Op& op);
Result<void> readGraphs(Reading& reading, const std::vector<wire::Field>& graphs);
/// Gives a Const or FileConstant node, which has been added with an output, its weight, and that output its type.
void readWeight(Reading& reading, Recents& recents, const Op& op, NodeId node);
bool mayReadFilter(const Op& op);
/// Gives the filter and the bias of a connected node the groups and the quantization that the node implies.
void describeFilter(Reading& reading, NodeId id);
/// Links the calls of graphs that another sub-model holds, and reports those that none does.
void linkOuterCalls(Reading& reading);
/// Reports the kernels of the present sub-model whose code is damaged.
void checkKernels(Reading& reading);
Result<void> readTasks(Reading& reading);

/// Of a ModelDef that stands alone. `graph` is the first of the model's files.
Result<Model> readBareGraph(const Source& source, const ModelFile& graph, Progress& progress);
Result<Model> readModelFile(const Source& source, Progress& progress);

} // namespace tomo::om
