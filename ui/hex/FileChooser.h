#pragma once

#include "core/analysis/ByteMap.h"
#include "core/workspace/Workspace.h"

#include <QComboBox>

namespace tomo {

class Job;

/// Which of a model's files a view shows, and its map, which is made in the background. It hides if there is only one.
class FileChooser : public QComboBox {
    Q_OBJECT

public:
    FileChooser(Workspace& workspace, QWidget* parent);

    /// Lists the files and announces the first; for when the view has made its connections.
    void follow();
    std::uint32_t file() const { return static_cast<std::uint32_t>(currentIndex()); }
    /// Null if the model has no file.
    Bytes bytes() const;
    /// Null until it is ready.
    const std::shared_ptr<const ByteMap>& map() const { return m_map; }
    /// Turns to the file that holds the selection's bytes, and says where they are.
    std::optional<ByteRange> turnToSelection();

signals:
    /// Another file, or the same one after an edit.
    void fileChanged(bool isSameFile);
    void mapReady();

private:
    void remap(bool isSameFile);

    Workspace& m_workspace;
    Job* m_job;
    std::shared_ptr<const ByteMap> m_map;
};

} // namespace tomo
