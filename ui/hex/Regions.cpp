#include "ui/hex/Regions.h"

#include "core/export/WriteFile.h"
#include "core/saving/WorkingFile.h"
#include "core/text/Readable.h"
#include "ui/theme/Look.h"
#include "ui/view/ExportPath.h"
#include "ui/view/Prompts.h"

#include <QDir>
#include <QRegularExpression>
#include <QToolButton>
#include <array>

namespace tomo {

QColor colourOf(ByteUse use)
{
    const Theme& theme = Theme::current();
    if (use == ByteUse::Unclaimed)
        return theme.warning;
    if (use == ByteUse::Padding)
        return theme.tint(theme.mutedText, 0.5);
    constexpr std::array<std::size_t, 9> series = {0, 10, 4, 2, 3, 5, 9, 11, 7};
    return theme.series(series[indexOf(use)]);
}

QColor colourOf(const ByteMap& map, const MappedRegion& region)
{
    const MappedRegion* telling = &region;
    if (region.kind == RegionKind::Partition && region.childCount > 0) {
        const auto children = map.childrenOf(region).first(std::min(region.childCount, 8U));
        const MappedRegion& largest = *std::ranges::max_element(children, {}, &MappedRegion::size);
        telling = largest.isUnclaimed() || largest.kind == RegionKind::Padding ? &region : &largest;
    }
    const ByteUse use = useOf(map, *telling);
    // Headers and tables are where people look most closely, so they stand out from the other structure.
    for (; use == ByteUse::Structure && telling->depth > 0; telling = &map.parentOf(*telling)) {
        if (telling->kind == RegionKind::Header || telling->kind == RegionKind::Table)
            return Theme::current().series(telling->kind == RegionKind::Header ? 8 : 6);
    }
    return colourOf(use);
}

QString regionToolTip(const ByteMap& map, const MappedRegion& region)
{
    QStringList lines{Value(map.pathOf(region)).text(400),
                      Text::tr("%1 at %2").arg(sizeText(region.size), offsetText(region.offset)),
                      Value(region.detail()).text(400), region.faultText()};
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

Item selectionFor(const Model& model, std::uint32_t file, const MappedRegion& region)
{
    const bool standsForSomething = !std::holds_alternative<std::monostate>(region.item()) && model.has(region.item());
    return standsForSomething ? region.item() : Item(ByteRange{file, region.offset, region.size});
}

void saveRange(QWidget* parent, Workspace& workspace, const ByteRange& range, const QString& name)
{
    const ModelPtr model = workspace.model();
    const ModelFile& file = model->files[range.file];
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]+)");
    const QString suggestion = QString(name).replace(unsafe, "_").left(60);
    const QString path =
        askExportPath(*parent, model.get(), Text::tr("Save Bytes"),
                      QFileInfo(model->source.path).dir().filePath(suggestion), {Text::tr("Raw bytes (*.bin)")});
    if (path.isEmpty())
        return;
    const auto write = [path, model, bytes = file.bytes.share(model->bytesOf(range))](Progress& progress) {
        return writeFile(path, [&](QIODevice& out) { return writePieces(out, {bytes}, progress); }, model.get());
    };
    if (const auto written = inBackground(parent, Text::tr("Saving…"), write))
        emit workspace.statusMessage(Text::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    else if (written.error().code != errors::cancelled)
        emit workspace.failed(written.error());
}

QAction* addViewAction(QWidget& view, const QString& text, const QKeySequence& shortcut, std::function<void()> run)
{
    auto* action = new QAction(text, &view);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(action->toolTip() + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, &view, std::move(run));
    view.addAction(action);
    return action;
}

QWidget* buttonFor(QAction* action, const QString& iconName)
{
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    auto* button = new QToolButton;
    button->setAutoRaise(!iconName.isEmpty());
    button->setDefaultAction(action);
    return button;
}

} // namespace tomo
