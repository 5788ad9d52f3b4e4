#include "core/reports/Report.h"

#include <QCoreApplication>
#include <algorithm>

namespace tomo {

Heading Heading::tr(const char* english)
{
    return {QString::fromUtf8(english), QCoreApplication::translate("tomo::Heading", english)};
}

Value Column::cell(std::size_t row, Medium medium) const
{
    for (const auto& [where, wording] : wordings) {
        if (where.testFlag(medium))
            return wording(row);
    }
    if (applies && !applies(row))
        return QString();
    Value found = value(row);
    if (found.isNull() && atLeast && atLeast(row).toNumber() > 0)
        return "≥ " + atLeast(row).text();
    return found;
}

std::optional<double> Column::number(std::size_t row) const
{
    if (applies && !applies(row))
        return std::nullopt;
    const auto exact = (sortKey ? sortKey : value)(row).toNumber();
    return !exact && atLeast && atLeast(row).toNumber() > 0 ? atLeast(row).toNumber() : exact;
}

Column& Report::column(QStringView key)
{
    return columns.at(std::ranges::find(columns, key, &Column::key) - columns.begin());
}

std::vector<const Column*> Report::columnsIn(Medium medium) const
{
    std::vector<const Column*> found;
    for (const Column& each : columns) {
        if (each.media.testFlag(medium))
            found.push_back(&each);
    }
    return found;
}

Report Report::picked(const QStringList& keys) const
{
    Report all = *this;
    std::vector<Column> chosen;
    for (const QString& key : keys)
        chosen.emplace_back(all.column(key)).media = media::all;
    all.columns = std::move(chosen);
    return all;
}

void Report::keep(Column::OfRow<bool> test)
{
    isListed = [earlier = std::move(isListed), test = std::move(test)](std::size_t row) {
        return (!earlier || earlier(row)) && test(row);
    };
}

} // namespace tomo
