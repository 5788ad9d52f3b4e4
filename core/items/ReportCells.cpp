#include "core/items/ReportCells.h"

#include "core/bytes/Result.h"
#include "core/items/Roles.h"

#include <QLocale>
#include <algorithm>
#include <utility>

namespace tomo {
namespace {

QVariant alignmentOf(const Column& column)
{
    return (Qt::AlignVCenter | (column.kind == Column::Words ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

QVariant styleData(const CellStyle& style, int role)
{
    if (role == roles::IsLink || role == roles::IsMuted)
        return role == roles::IsLink ? style.isLink : style.isMuted;
    const QString& text = role == roles::IconName ? style.iconName : style.toolTip;
    return text.isEmpty() ? QVariant() : text;
}

} // namespace

Report forWindow(Report report)
{
    std::erase_if(report.columns, [](const Column& column) { return !column.media.testFlag(Medium::Window); });
    for (Column& column : report.columns) {
        if (column.barMaximum != 0U)
            continue;
        for (std::size_t row = 0; row < report.rows.count; ++row)
            column.barMaximum = std::max<std::uint64_t>(*column.barMaximum, column.value(row).toInteger().value_or(0));
    }
    return report;
}

QString cellText(const Column& column, std::size_t row)
{
    const Value cell = column.cell(row, Medium::Window);
    if (cell.isNull())
        return Text::tr("unknown");
    const bool isBound = column.atLeast && column.value(row).isNull();
    const Value value = isBound ? column.atLeast(row) : cell;
    if (const auto* text = value.get<QString>())
        return *text;
    const auto* number = value.get<std::int64_t>();
    const QString digits = number && column.kind != Column::Index ? QLocale().toString(qint64(*number)) : value.text();
    return isBound ? "≥ " + digits : digits;
}

QVariant cellData(const Report& report, std::size_t row, int index, int role)
{
    const Column& column = report.columns[index];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return cellText(column, row);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case roles::Share:
        return column.barMaximum > 0U ? column.number(row).value_or(0) / static_cast<double>(*column.barMaximum) : 0;
    case roles::Series:
        return report.series && index == 0 ? QVariant(qulonglong(report.series(row))) : QVariant();
    case roles::IsUnknown:
        return column.cell(row, Medium::Window).isNull();
    case Qt::ToolTipRole:
    case roles::IconName:
    case roles::IsLink:
    case roles::IsMuted:
        return column.style ? styleData(column.style(row), role) : QVariant();
    default:
        return {};
    }
}

QVariant headingData(const Report& report, int column, Qt::Orientation orientation, int role)
{
    if (orientation != Qt::Horizontal || column < 0 || std::cmp_greater_equal(column, report.columns.size()))
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(report.columns[column]);
    return role == Qt::DisplayRole ? report.columns[column].heading.translated : QVariant();
}

} // namespace tomo
