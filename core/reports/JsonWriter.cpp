#include "core/reports/Writers.h"
#include "core/text/Json.h"

#include <utility>

namespace tomo {
namespace {

class JsonWriter {
public:
    explicit JsonWriter(Output& output)
        : m_output(output)
    {
    }

    void open(char bracket)
    {
        m_output.pending() += bracket;
        m_isFirst = true;
    }
    void close(char bracket)
    {
        m_output.pending() += bracket;
        m_isFirst = false;
    }
    void key(const QString& name)
    {
        separate();
        appendJsonString(m_output.pending(), name);
        m_output.pending() += ": ";
    }

    void rows(const Report& report, RowRange range)
    {
        for (std::size_t row = range.first; row < range.first + range.count; ++row) {
            if (!report.lists(row))
                continue;
            separate();
            open('{');
            members(report, row);
            close('}');
        }
    }

    void members(const Report& report, std::size_t row)
    {
        for (const Column& column : report.columns) {
            if (column.media.testFlag(Medium::Json) && (!column.applies || column.applies(row)))
                member(column, row);
        }
        if (report.childrenOf)
            list(QStringLiteral("children"), report, report.childrenOf(row));
    }

private:
    void separate()
    {
        if (!std::exchange(m_isFirst, false))
            m_output.pending() += ", ";
    }

    void list(const QString& name, const Report& report, RowRange range)
    {
        key(name);
        open('[');
        rows(report, range);
        close(']');
    }

    void member(const Column& column, std::size_t row)
    {
        if (column.nested) {
            const Report inner = column.nested(row);
            list(column.key, inner, inner.rows);
            return;
        }
        const Value value = column.value(row);
        key(column.key);
        appendJson(m_output.pending(), value);
        if (value.isNull() && column.atLeast) {
            key(column.key + "_at_least");
            appendJson(m_output.pending(), column.atLeast(row));
        }
    }

    Output& m_output;
    bool m_isFirst = true;
};

} // namespace

void writeJson(const std::vector<const Listing::Part*>& parts, Output& output)
{
    JsonWriter json(output);
    json.open('{');
    for (const Listing::Part* part : parts) {
        if (!part->key.isEmpty()) {
            json.key(part->key);
            json.open(part->isRecord ? '{' : '[');
        }
        for (const Report& report : part->reports)
            part->isRecord ? json.members(report, report.rows.first) : json.rows(report, report.rows);
        if (!part->key.isEmpty())
            json.close(part->isRecord ? '}' : ']');
    }
    json.close('}');
    output.pending() += '\n';
}

} // namespace tomo
