#pragma once

#include "core/reports/Listing.h"

namespace tomo {

/// Gathers small pieces of output into larger ones.
class Output {
public:
    explicit Output(const Sink& sink)
        : m_sink(sink)
    {
    }

    /// To append to at once, since the next call may pass on what it holds.
    QByteArray& pending()
    {
        constexpr qsizetype pieceBytes = 1 << 16;
        if (m_pending.size() >= pieceBytes)
            flush();
        return m_pending;
    }
    void flush()
    {
        if (!m_pending.isEmpty())
            m_sink(m_pending);
        m_pending.resize(0);
    }

private:
    const Sink& m_sink;
    QByteArray m_pending;
};

using LineVisitor = std::function<void(const std::function<Value::List()>& cells)>;
/// The rows of a table, or the names and values of a record.
void visitLines(const Listing::Part& part, Medium medium, const LineVisitor& visit);
std::vector<const Column*> tableColumns(const Listing::Part& part, Medium medium);
/// Empty if no column has one.
Value::List headingsOf(const Listing::Part& part, Medium medium);
QString cellText(const Value& cell);

void writeJson(const std::vector<const Listing::Part*>& parts, Output& output);
void writeText(const std::vector<const Listing::Part*>& parts, Output& output);
void writeCsv(const Listing::Part& part, Output& output);

} // namespace tomo
