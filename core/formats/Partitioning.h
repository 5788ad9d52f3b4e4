#pragma once

#include "core/model/Colouring.h"
#include "core/model/Model.h"

#include <map>

namespace tomo {

/// Which backend each operator of the main graph runs on.
struct PartRules {
    QStringList backends{"cpu"};
    QString defaultBackend = "cpu";
    bool byName = false; ///< Which of the two lists applies.
    std::map<QString, QString> types;
    std::map<QString, QString> names;

    bool operator==(const PartRules&) const = default;
};

/// What a `.part` file says.
struct PartFile {
    PartRules rules;
    QStringList warnings; ///< Each names its line.
};

/// A part of the main graph that becomes a model of its own. Pieces connect by the names of tensors.
struct Piece {
    QString file;
    QString backend;
    QStringList inputs;
    QStringList outputs;
    std::vector<NodeId> nodes;
};

/// What a `.conn.json` or `.conn.ini` file says: the pieces that a model was cut into.
struct ConnFile {
    Piece source;
    std::vector<Piece> pieces;
    QStringList warnings;
};

/// What a vendor's tool for cutting a model into pieces reads, writes and decides.
class Partitioner {
public:
    virtual ~Partitioner() = default;

    virtual bool takes(const Model& model) const = 0;
    /// Whether the tool itself reads this format. Its files of rules and connections serve for others too.
    virtual bool isMadeFor(const Model& model) const = 0;
    /// Whether formPieces() applies.
    virtual bool formsPiecesOf(const Model& model) const = 0;

    /// `model` serves only to warn of rules that match nothing.
    virtual Result<PartFile> readRules(ByteView bytes, const Model& model) const = 0;
    /// Fails if a name cannot be written so that the tool reads it back.
    virtual Result<QByteArray> writeRules(const PartRules& rules) const = 0;
    virtual Result<void> checkBackendName(const QString& name) const = 0;
    /// The keys of PartRules::types that the main graph has, sorted.
    virtual QStringList typesOf(const Model& model) const = 0;

    // Each of these adds `backend` to the list if it is new.
    virtual void assignRest(PartRules& rules, const QString& backend) const = 0;
    virtual void assignType(PartRules& rules, const Model& model, const QString& type,
                            const QString& backend) const = 0;
    virtual void assignNodes(PartRules& rules, const Model& model, const std::vector<NodeId>& nodes,
                             const QString& backend) const = 0;

    /// The classes are `rules.backends`. Nodes outside the main graph have none.
    virtual Colouring backendsOf(const Model& model, const PartRules& rules) const = 0;
    /// In the order in which the tool numbers them.
    virtual std::vector<Piece> formPieces(const Model& model, const PartRules& rules) const = 0;
    /// `number` counts from 1.
    virtual QString fileOfPiece(const Model& model, std::size_t number, const QString& backend) const = 0;

    virtual QByteArray writePieces(const ConnFile& conn) const = 0;
    /// The pieces have no nodes yet.
    virtual Result<ConnFile> readPieces(ByteView bytes) const = 0;
    /// Fills each piece's nodes: those of the main graph between its inputs and its outputs.
    virtual Result<void> locatePieces(const Model& model, std::vector<Piece>& pieces) const = 0;
    /// Nodes in no piece have no class.
    virtual Colouring backendsOf(const Model& model, const std::vector<Piece>& pieces) const = 0;
    /// Sentences on where two lists of pieces disagree; none if they are the same but for the model's name.
    virtual QStringList differences(const std::vector<Piece>& formed, const std::vector<Piece>& recorded) const = 0;
};

} // namespace tomo
