#pragma once

#include "core/model/Value.h"

#include <QFlags>
#include <functional>

namespace tomo {

/// Where a report is shown.
enum class Medium : std::uint8_t { Window = 1, Text = 2, Csv = 4, Json = 8 };
using Media = QFlags<Medium>;

namespace media {
inline constexpr Media all{Medium::Window, Medium::Text, Medium::Csv, Medium::Json};
inline constexpr Media tables{Medium::Window, Medium::Text, Medium::Csv};
inline constexpr Media forPeople{Medium::Window, Medium::Text};
inline constexpr Media printed{Medium::Text, Medium::Csv, Medium::Json};
inline constexpr Media printedTables{Medium::Text, Medium::Csv};
} // namespace media

/// People read it in their language. CSV keeps the English, because programs find columns by it.
struct Heading {
    QString english;
    QString translated;

    static Heading tr(const char* english);
    /// Text from a file, or a symbol.
    static Heading verbatim(const QString& text) { return {text, text}; }
    const QString& in(Medium medium) const { return medium == Medium::Csv ? english : translated; }
};

/// How the window sets a cell apart.
struct CellStyle {
    QString iconName;
    QString toolTip;
    bool isLink = false;
    bool isMuted = false;
};

struct RowRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct Report;

struct Column {
    /// All but Words are aligned to the right, and an Index has no separators between its digits.
    enum Kind : std::uint8_t { Words, Count, Bytes, Index };
    template <typename T>
    using OfRow = std::function<T(std::size_t)>;

    QString key; ///< Stable and never translated.
    Heading heading;
    Kind kind = Words;
    Media media = media::all;
    OfRow<Value> value; ///< An empty value is unknown.
    OfRow<Report> nested; ///< In place of a value: a list of objects in JSON.
    OfRow<bool> applies; ///< Where it does not, JSON has no key and a table a blank.
    OfRow<Value> atLeast; ///< The known part of an unknown value: "≥" in a table, and KEY_at_least in JSON.
    std::vector<std::pair<Media, OfRow<Value>>> wordings; ///< What some tables show in place of the value.

    // For the window.
    OfRow<Value> sortKey;
    OfRow<CellStyle> style;
    std::optional<std::uint64_t> barMaximum; ///< A bar shows each number's share of it, or of the largest if it is 0.
    std::function<void(std::size_t, const QString&)> edit;

    /// What a table shows.
    Value cell(std::size_t row, Medium medium) const;
    /// The value, or failing that its known part.
    std::optional<double> number(std::size_t row) const;
};

/// A table's keyed columns, for every medium. Cells are computed when they are shown, by functions that own what
/// they read. A ReportBuilder makes one.
struct Report {
    RowRange rows; ///< In a tree, those at the top.
    std::vector<Column> columns;
    Column::OfRow<bool> isListed;
    Column::OfRow<Item> item; ///< What a row stands for.
    Column::OfRow<std::size_t> series; ///< The colour of a swatch in the first column.

    // Only in a tree, which is indented in tables and has the key "children" in JSON.
    Column::OfRow<RowRange> childrenOf;
    Column::OfRow<std::size_t> parentOf;

    /// It must exist.
    Column& column(QStringView key);
    std::vector<const Column*> columnsIn(Medium medium) const;
    /// With just these columns, in this order, whichever media they were meant for.
    Report picked(const QStringList& keys) const;
    /// Also leaves out the rows that fail `test`.
    void keep(Column::OfRow<bool> test);
    bool lists(std::size_t row) const { return !isListed || isListed(row); }
};

} // namespace tomo
