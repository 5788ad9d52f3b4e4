#pragma once

#include "core/formats/Partitioning.h"

namespace tomo::one {

/// ONE's `circle-partitioner`. Partitioner says what each function does.
class OnePartitioner final : public Partitioner {
public:
    bool takes(const Model& model) const override;
    bool isMadeFor(const Model& model) const override { return model.formatId == u"circle"; }
    bool formsPiecesOf(const Model& model) const override { return model.formatId != u"onnx"; }

    Result<PartFile> readRules(ByteView bytes, const Model& model) const override;
    Result<QByteArray> writeRules(const PartRules& rules) const override;
    Result<void> checkBackendName(const QString& name) const override;
    QStringList typesOf(const Model& model) const override;

    void assignRest(PartRules& rules, const QString& backend) const override;
    void assignType(PartRules& rules, const Model& model, const QString& opcode, const QString& backend) const override;
    /// A file holds rules by type or by name but never both, so this first turns any rules by type into names.
    void assignNodes(PartRules& rules, const Model& model, const std::vector<NodeId>& nodes,
                     const QString& backend) const override;

    Colouring backendsOf(const Model& model, const PartRules& rules) const override;
    std::vector<Piece> formPieces(const Model& model, const PartRules& rules) const override;
    QString fileOfPiece(const Model& model, std::size_t number, const QString& backend) const override;

    /// As JSON.
    QByteArray writePieces(const ConnFile& conn) const override;
    /// The content tells JSON from INI.
    Result<ConnFile> readPieces(ByteView bytes) const override;
    Result<void> locatePieces(const Model& model, std::vector<Piece>& pieces) const override;
    Colouring backendsOf(const Model& model, const std::vector<Piece>& pieces) const override;
    QStringList differences(const std::vector<Piece>& formed, const std::vector<Piece>& recorded) const override;
};

/// A node's key in [OPCODE].
QString opcodeOf(const Model& model, NodeId node);

} // namespace tomo::one
