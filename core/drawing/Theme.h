#pragma once

#include <QColor>
#include <QFont>

namespace tomo {

/// All colours that views paint with. Ask at paint time; on QEvent::PaletteChange, drop what was cached.
struct Theme {
    bool isDark = false;
    QColor window; ///< Bars and docks.
    QColor canvas; ///< Behind drawings.
    QColor surface; ///< Cards, tables and nodes.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor error;
    QColor warning;
    QColor good;

    static const Theme& light();
    static const Theme& dark();
    /// The one that matches the application's palette.
    static const Theme& current();
    /// "light" or "dark"; any other name gives the one that matched the system's palette at the first call.
    static const Theme& named(const QString& name);

    /// Distinct colours for classes; they repeat after twelve.
    QColor series(std::size_t index) const;
    /// For a fraction from 0 (cold) to 1 (hot).
    QColor heat(double fraction) const;
    /// `colour` thinned with the surface, to lie behind ordinary text.
    QColor tint(const QColor& colour, double strength = 0.2) const;
    /// Black or white, whichever reads better.
    static QColor textOn(const QColor& background);
    static QFont monospace();
};

QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace tomo
