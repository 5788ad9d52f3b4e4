#include "core/pieces/PieceFiles.h"

#include "core/edit/PendingSave.h"
#include "core/export/WriteFile.h"
#include "core/formats/Formats.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace tomo {
namespace {

class PieceCutter {
public:
    PieceCutter(const ModelPtr& model, const QString& folder, Progress& progress)
        : m_model(*model)
        , m_whole(model, existingFolderFor(QDir(folder).filePath("piece")))
        , m_progress(progress)
    {
        for (std::uint32_t index = 0; index < m_model.tensors.size(); ++index) {
            if (const Tensor& tensor = m_model.tensors[index];
                tensor.graph() == GraphId{0} && tensor.weight() == WeightId::None)
                m_tensors.insert(tensor.name(), TensorId{index});
        }
    }

    Result<Revision> cut(const Piece& piece)
    {
        const auto inputs = tensorsNamed(piece.inputs);
        const auto outputs = tensorsNamed(piece.outputs);
        if (!inputs || !outputs)
            return failure(inputs ? outputs.error() : inputs.error());
        if (outputs->empty() || !claimVariables(piece))
            return splitsVariable();
        const QString name = m_model.graphs[0].name + '_' + piece.backend;
        return m_whole.after(edits::Extract{*inputs, *outputs}, m_progress)
            .and_then([&](const Revision& part) -> Result<Revision> {
                warnings += part.warnings();
                return part.after(edits::Rename{GraphId{0}, name}, m_progress);
            });
    }

    QStringList warnings;

private:
    static Failure splitsVariable()
    {
        return failure(
            Text::tr("It has no result, or shares a variable with another piece. Give all operators that use "
                     "a variable, and those between them, one backend."));
    }

    Result<std::vector<TensorId>> tensorsNamed(const QStringList& names) const
    {
        std::vector<TensorId> tensors;
        for (const QString& name : names) {
            if (name.isEmpty() || m_tensors.count(name) != 1)
                return failure(Text::tr("Pieces connect by the names of tensors, but \"%1\" is empty or not unique. "
                                        "Rename the tensor.")
                                   .arg(name));
            tensors.push_back(m_tensors.value(name));
        }
        return tensors;
    }

    /// False if an earlier piece uses one of its variables.
    bool claimVariables(const Piece& piece)
    {
        for (const NodeId node : piece.nodes) {
            for (const Port& port : m_model[node].inputs()) {
                if (port.tensor == TensorId::None)
                    continue;
                const Tensor& tensor = m_model[port.tensor];
                const bool isHandle = tensor.type().otherElement == u"resource";
                if (!tensor.isState() && !isHandle)
                    continue;
                // Two handles are one variable if their operators say the same.
                const QString key = isHandle && tensor.producer() != NodeId::None
                    ? Value(m_model.attributes(tensor.producer())).text(1 << 16)
                    : QString::number(indexOf(port.tensor));
                if (m_owners.value(key, &piece) != &piece)
                    return false;
                m_owners.insert(key, &piece);
            }
        }
        return true;
    }

    const Model& m_model;
    Revision m_whole;
    Progress& m_progress;
    QMultiHash<QString, TensorId> m_tensors;
    QHash<QString, const Piece*> m_owners;
};

/// ONE's way of merging can leave two pieces that each wait for the other.
bool canRunInSomeOrder(const Piece& source, std::vector<Piece> pieces)
{
    QSet<QString> known(source.inputs.begin(), source.inputs.end());
    const auto runs = [&](const Piece& piece) {
        const bool isFed = std::ranges::all_of(piece.inputs, [&](const QString& name) { return known.contains(name); });
        if (isFed)
            known.unite({piece.outputs.begin(), piece.outputs.end()});
        return isFed;
    };
    while (std::erase_if(pieces, runs) > 0) {}
    return pieces.empty();
}

Piece wholeOf(const Model& model)
{
    Piece whole{model.source.name};
    for (const TensorId input : model.graphs[0].inputs) {
        if (input != TensorId::None && model[input].weight() == WeightId::None)
            whole.inputs.append(model[input].name());
    }
    for (const TensorId output : model.graphs[0].outputs) {
        if (output != TensorId::None)
            whole.outputs.append(model[output].name());
    }
    return whole;
}

Result<void> savePiece(const Revision& part, const QString& path, const Model& whole, Progress& progress)
{
    return PendingSave::prepare(part, path, whole, progress).and_then([](const auto& save) -> Result<void> {
        return save->newErrors().empty() ? save->commit() : failure(save->newErrors()[0].message);
    });
}

} // namespace

QStringList filesOfPieces(const Division& division)
{
    QStringList names;
    for (const Piece& piece : division.pieces)
        names.append(piece.file);
    return names << QFileInfo(division.model->source.name).completeBaseName() + ".conn.json";
}

Result<WrittenPieces> writePieces(const Division& division, const QString& folder, Progress& progress)
{
    const Model& model = *division.model;
    const Partitioner& partitioner = *partitionerOf(model);
    const std::vector<Piece>& pieces = division.pieces;
    if (folder.isEmpty() || (QFileInfo::exists(folder) && !QFileInfo(folder).isDir()))
        return failure(Text::tr("\"%1\" is not a folder.").arg(folder));
    if (pieces.empty() || pieces.size() > maxWrittenPieces)
        return failure(Text::tr("From 1 to %1 pieces can be written, and these rules give %2.")
                           .arg(maxWrittenPieces)
                           .arg(pieces.size()));
    const auto blamed = [](const Piece& piece, const Error& error) {
        return failure(Text::tr("The piece \"%1\" cannot be written. %2").arg(piece.file, error.message), error.code);
    };
    PieceCutter cutter(division.model, folder, progress);
    std::vector<Revision> parts;
    for (const Piece& piece : pieces) {
        auto part = partitioner.checkBackendName(piece.backend).and_then([&] { return cutter.cut(piece); });
        if (!part)
            return blamed(piece, part.error());
        parts.push_back(std::move(*part));
    }
    if (!QDir().mkpath(folder))
        return failure(Text::tr("The folder \"%1\" cannot be made.").arg(folder));
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (const auto saved = savePiece(parts[index], QDir(folder).filePath(pieces[index].file), model, progress);
            !saved)
            return blamed(pieces[index], saved.error());
    }
    const ConnFile conn{wholeOf(model), pieces};
    WrittenPieces written{QDir(folder).filePath(filesOfPieces(division).last()), cutter.warnings};
    written.warnings.removeDuplicates();
    if (!canRunInSomeOrder(conn.source, pieces))
        written.warnings.append(Text::tr("Some of these pieces wait for each other, so they cannot run one by one. The "
                                         "compact cut avoids that."));
    return writeFile(written.connPath, partitioner.writePieces(conn), &model).map([&] { return written; });
}

} // namespace tomo
