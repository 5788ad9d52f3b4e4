#pragma once

#include "core/model/Colouring.h"
#include "core/model/Model.h"

#include <map>

namespace tomo::one {

/// What a `.part` file says: which backend each operator of the main graph runs on.
struct PartRules {
    QStringList backends{"cpu"};
    QString defaultBackend = "cpu";
    bool byName = false; ///< Which of the two lists applies: `comply=opname`, or `comply=opcode`.
    std::map<QString, QString> types;
    std::map<QString, QString> names;

    bool operator==(const PartRules&) const = default;
};

struct PartFile {
    PartRules rules;
    QStringList warnings; ///< Each names its line.
};

/// Whether ONE's partitioner can work on it.
bool isPartitionable(const Model& model);

/// `model` serves only to warn of rules that match nothing.
Result<PartFile> readPartFile(ByteView bytes, const Model& model);
/// Fails if a name cannot be written so that ONE reads it back.
Result<QByteArray> writePartFile(const PartRules& rules);
Result<void> checkBackendName(const QString& name);

/// A node's key in [OPCODE].
QString opcodeOf(const Model& model, NodeId node);
/// Those of the main graph, sorted.
QStringList opcodesOf(const Model& model);
/// The classes are `rules.backends`. Nodes outside the main graph have none.
Colouring backendsOf(const Model& model, const PartRules& rules);

// Each of these adds `backend` to the list if it is new.
void assignRest(PartRules& rules, const QString& backend);
void assignType(PartRules& rules, const Model& model, const QString& opcode, const QString& backend);
/// A file holds rules by type or by name but never both, so this first turns any rules by type into names.
void assignNodes(PartRules& rules, const Model& model, const std::vector<NodeId>& nodes, const QString& backend);

} // namespace tomo::one
