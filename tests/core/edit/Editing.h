#pragma once

#include "core/edit/Document.h"
#include "core/edit/PendingSave.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QDirIterator>
#include <QEventLoop>
#include <QUndoStack>

namespace tomo {

using FileContents = std::map<QString, QByteArray>;

/// Hidden files included, so that a leftover shows.
inline FileContents filesBelow(const QString& folder)
{
    FileContents contents;
    for (QDirIterator paths(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); paths.hasNext();) {
        QFile file(paths.next());
        if (file.open(QIODevice::ReadOnly))
            contents[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
    }
    return contents;
}

inline FileContents storedContents(const Model& model)
{
    FileContents contents;
    for (const auto& [path, bytes] : storedFilesOf(model))
        contents[path] = bytes.copy();
    return contents;
}

inline void settle(const Document& document)
{
    while (document.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

inline Result<void> applyAndWait(Document& document, const Edit& edit)
{
    Result<void> result;
    const QObject listener;
    QObject::connect(&document, &Document::failed, &listener, [&](const Error& error) { result = failure(error); });
    document.apply(edit);
    settle(document);
    return result;
}

inline Result<std::shared_ptr<PendingSave>> prepared(const Document& document, const QString& path)
{
    Progress progress;
    return PendingSave::prepare(Revision(document.model()), path, *document.savedModel(), progress);
}

inline Result<void> saveAndWait(Document& document, const QString& path)
{
    Result<void> result;
    const QObject listener;
    QObject::connect(&document, &Document::failed, &listener, [&](const Error& error) { result = failure(error); });
    QObject::connect(&document, &Document::savePrepared, &listener,
                     [&](const std::shared_ptr<PendingSave>& save) { document.commitSave(*save); });
    document.prepareSave(path);
    settle(document);
    return result;
}

inline NodeId firstOperator(const Model& model)
{
    const auto found = std::ranges::find_if(model.nodes, [&](const Node& node) {
        return node.role() == NodeRole::Operator && !node.outputs().empty() && !model[node.graph()].overview;
    });
    return found == model.nodes.end() ? NodeId::None : static_cast<NodeId>(found - model.nodes.begin());
}

/// Overwrites the first byte of the largest weight.
inline edits::SetWeight weightChange(const Model& model, char byte)
{
    const auto largest =
        std::ranges::max_element(model.weights, {}, [](const Weight& each) { return each.data().size(); });
    return {static_cast<WeightId>(largest - model.weights.begin()), Bytes(QByteArray(1, byte))};
}

} // namespace tomo
