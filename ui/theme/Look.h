#pragma once

#include "core/drawing/Theme.h"

#include <QIcon>

namespace tomo {

/// Gives all widgets the theme's palette and the flat style.
void applyTheme(const Theme& theme);
/// resources/icons/NAME.svg, drawn in the theme's text colour.
QIcon icon(const QString& name);
/// For a tooltip, which would otherwise take text from a model as HTML.
QString plainToolTip(const QString& text);

} // namespace tomo
