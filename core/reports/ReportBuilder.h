#pragma once

#include "core/reports/Report.h"

#include <memory>
#include <numeric>

namespace tomo {

/// The rows of a report whose columns look into lists by position.
inline std::vector<std::uint32_t> positions(std::size_t count)
{
    std::vector<std::uint32_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Defines a report's columns as functions of a `Row`. The calls that refine a column apply to the last one added.
template <typename Row>
class ReportBuilder {
public:
    explicit ReportBuilder(std::shared_ptr<const std::vector<Row>> rows)
        : m_rows(std::move(rows))
        , m_report{{0, m_rows->size()}}
    {
    }
    explicit ReportBuilder(std::vector<Row> rows)
        : ReportBuilder(std::make_shared<const std::vector<Row>>(std::move(rows)))
    {
    }

    /// In every medium.
    ReportBuilder& column(const QString& key, const Heading& heading, Column::Kind kind, const auto& value)
    {
        m_report.columns.push_back({.key = key, .heading = heading, .kind = kind, .value = ofRow<Value>(value)});
        return *this;
    }
    ReportBuilder& words(const QString& key, const Heading& heading, const auto& value)
    {
        return column(key, heading, Column::Words, value);
    }
    /// For a sum with `exact()` and `known`, some of whose parts may be unknown.
    ReportBuilder& sum(const QString& key, const Heading& heading, Column::Kind kind, const auto& total)
    {
        column(key, heading, kind, [total](const Row& row) { return std::invoke(total, row).exact(); });
        last().atLeast = ofRow<Value>([total](const Row& row) { return std::invoke(total, row).known; });
        return *this;
    }
    /// Only in JSON.
    ReportBuilder& field(const QString& key, const auto& value) { return words(key, {}, value).in(Medium::Json); }
    /// Only in JSON, as `true`, and only where it holds.
    ReportBuilder& flag(const QString& key, const auto& holds)
    {
        return field(key, [](const Row&) { return true; }).where(holds);
    }
    /// Only in JSON, and only where it is neither unknown nor empty text.
    ReportBuilder& optionalField(const QString& key, const auto& value)
    {
        return field(key, value).where([value](const Row& row) {
            const Value found = std::invoke(value, row);
            return found.get<QString>() ? !found.get<QString>()->isEmpty() : !found.isNull();
        });
    }
    /// Only in JSON: the rows of another report.
    ReportBuilder& nested(const QString& key, const auto& report)
    {
        m_report.columns.push_back({.key = key, .media = Medium::Json, .nested = ofRow<Report>(report)});
        return *this;
    }

    ReportBuilder& in(Media media) { return set(last().media, media); }
    ReportBuilder& where(const auto& applies) { return set(last().applies, ofRow<bool>(applies)); }
    /// For each medium, the first such call counts.
    ReportBuilder& shown(Media media, const auto& wording)
    {
        last().wordings.emplace_back(media, ofRow<Value>(wording));
        return *this;
    }
    ReportBuilder& sortedBy(const auto& key) { return set(last().sortKey, ofRow<Value>(key)); }
    ReportBuilder& styled(const auto& style) { return set(last().style, ofRow<CellStyle>(style)); }
    ReportBuilder& bar(std::uint64_t maximum = 0) { return set(last().barMaximum, maximum); }

    ReportBuilder& standsFor(const auto& item) { return set(m_report.item, ofRow<Item>(item)); }
    ReportBuilder& series(const auto& colour) { return set(m_report.series, ofRow<std::size_t>(colour)); }

    Report take() { return std::move(m_report); }

private:
    template <typename T>
    Column::OfRow<T> ofRow(const auto& function) const
    {
        return [rows = m_rows, function](std::size_t row) { return T(std::invoke(function, (*rows)[row])); };
    }
    ReportBuilder& set(auto& member, auto value)
    {
        member = std::move(value);
        return *this;
    }
    Column& last() { return m_report.columns.back(); }

    std::shared_ptr<const std::vector<Row>> m_rows;
    Report m_report;
};

} // namespace tomo
