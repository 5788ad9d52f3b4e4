#pragma once

#include "core/formats/om/write/Assemble.h"
#include "core/model/TensorType.h"
#include "core/model/Value.h"

/// Makes small OM files, for the sample and for tests. Their kernels are placeholders that no device runs.
namespace tomo::om {

struct NewNode {
    QString name;
    QString type;
    QStringList inputs; ///< "producer", or "producer:index".
    std::vector<TensorType> outputs;
    Attributes attrs;
    std::int64_t stream = 0;
    /// Of the outputs and then the workspaces. Used only where the model states its own memory_size.
    std::vector<std::int64_t> offsets;
    std::vector<std::int64_t> workspaceSizes;
    Attributes outputAttrs;
    QStringList subgraphs;
    QByteArray data; ///< Of a Const.
    QByteArray outputFields; ///< Further encoded fields of its output descriptions.
    QByteArray fields; ///< Further encoded fields of its own.
};

struct NewGraph {
    QString name;
    std::vector<NewNode> nodes;
};

struct NewModel {
    QString name;
    std::vector<NewGraph> graphs;
    Attributes attrs;
    bool isCompiled = true; ///< With a weight partition, a memory plan, kernels and tasks.
    bool compressesAttrs = false;
    bool namesKernelsAfterNodes = false;
    bool maintainsCache = false;
    bool hasIoTable = false;
    QByteArray fields; ///< Further encoded fields.
};

/// Where the tasks of a built model take the feature map and the variables to be.
inline constexpr std::int64_t builtArenaBase = 0x80000000;
inline constexpr std::int64_t builtVariableBase = 0x2000000000;

TableDraft partitionsOf(const NewModel& model);
/// The GraphDef of a graph that a HiAI node holds, with its weights inline.
QByteArray heldGraph(const NewGraph& graph);

enum class FileForm : std::uint8_t {
    AscendV1,
    AscendNarrow,
    AscendWide,
    Flow,
    Bundle,
    HiaiLegacy,
    HiaiIr,
    HiaiCompiled
};

QByteArray fileOf(FileForm form, const QString& name, const std::vector<TableDraft>& tables);

/// A Const of seeded float16 values of about this size, blocked if `layout` is a blocked one.
NewNode randomConstant(const QString& name, const Shape& logical, const QString& layout, float spread);

} // namespace tomo::om
