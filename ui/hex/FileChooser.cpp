#include "ui/hex/FileChooser.h"

#include "core/jobs/Job.h"
#include "core/text/Readable.h"

namespace tomo {

FileChooser::FileChooser(Workspace& workspace, QWidget* parent)
    : QComboBox(parent)
    , m_workspace(workspace)
    , m_job(new Job(this))
{
    setAccessibleName(tr("File"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QComboBox::currentIndexChanged, this, [this] { remap(false); });
    connect(&workspace, &Workspace::modelChanged, this, &FileChooser::follow);
}

void FileChooser::follow()
{
    const std::vector<ModelFile>& files = m_workspace.model()->files;
    const bool isSameFile = file() < files.size();
    {
        const QSignalBlocker quiet(this);
        const int kept = isSameFile ? currentIndex() : 0;
        clear();
        for (const ModelFile& each : files) {
            const QString label = each.unpacked && !each.secret ? tr("%1 (unpacked, %2)") : "%1 (%2)";
            addItem(label.arg(printable(each.path), sizeText(each.bytes.size())));
        }
        setCurrentIndex(kept);
    }
    setVisible(files.size() > 1);
    remap(isSameFile);
}

Bytes FileChooser::bytes() const
{
    return currentIndex() < 0 ? Bytes() : m_workspace.model()->files[file()].bytes;
}

std::optional<ByteRange> FileChooser::turnToSelection()
{
    const Model& model = *m_workspace.model();
    const Item& item = m_workspace.selection().current();
    std::optional<ByteRange> range = model.locate(model.bytesOf(item));
    if (const auto* stated = std::get_if<ByteRange>(&item); stated && range)
        range = ByteRange{stated->file, stated->offset, range->size};
    if (range)
        setCurrentIndex(static_cast<int>(range->file));
    return range;
}

void FileChooser::remap(bool isSameFile)
{
    m_map.reset();
    m_job->cancel();
    emit fileChanged(isSameFile);
    if (currentIndex() < 0)
        return;
    m_job->restart([model = m_workspace.model(), file = file()](Progress&) { return sharedByteMapOf(model, file); },
                   [this](std::shared_ptr<const ByteMap> map) {
                       m_map = std::move(map);
                       emit mapReady();
                   });
}

} // namespace tomo
