#pragma once

#include "core/analysis/ByteMapSizes.h"
#include "core/workspace/Workspace.h"

#include <QAction>
#include <QWidget>

// How the hex view and the Partitions view show regions, and what both do with them.
namespace tomo {

QColor colourOf(ByteUse use);
/// A partition that holds one kind of thing has the colour of that.
QColor colourOf(const ByteMap& map, const MappedRegion& region);
/// Its place in the map, its extent and any fault, on several lines.
QString regionToolTip(const ByteMap& map, const MappedRegion& region);
/// What to select for a region: the thing that it stands for, or else its bytes.
Item selectionFor(const Model& model, std::uint32_t file, const MappedRegion& region);

/// Asks where to, and writes the bytes there. Decrypted bytes are written only after the user has confirmed that.
void saveRange(QWidget* parent, Workspace& workspace, const ByteRange& range, const QString& name);

/// An action of `view` that works while the focus is in it.
QAction* addViewAction(QWidget& view, const QString& text, const QKeySequence& shortcut, std::function<void()> run);
/// For a bar; it shows the icon if one is named.
QWidget* buttonFor(QAction* action, const QString& iconName = {});

} // namespace tomo
