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

void writeJson(const std::vector<const Listing::Part*>& parts, Output& output);
void writeText(const std::vector<const Listing::Part*>& parts, Output& output);
void writeCsv(const Listing::Part& part, Output& output);

} // namespace tomo
