#pragma once

#include "core/reports/Report.h"

namespace tomo {

/// All that a command prints. As JSON it is one object, as text its tables in turn, and as CSV its first table.
class Listing {
public:
    struct Part {
        QString key;
        Media media;
        std::vector<Report> reports; ///< With the same columns; each continues the one before.
        bool isRecord = false;
    };

    /// A table, and in JSON a list of objects.
    void addRows(const QString& key, Report report, Media media = media::all);
    void addRows(const QString& key, std::vector<Report> reports, Media media = media::all);
    /// A report of one row: a line for each column, and in JSON an object. Without a key, its keys are the listing's.
    void addRecord(const QString& key, Report report, Media media = media::all);
    /// Only in JSON.
    void addValue(const QString& key, Value value);
    /// Only in text.
    void addSentences(const QStringList& sentences);

    const std::vector<Part>& parts() const { return m_parts; }

private:
    std::vector<Part> m_parts;
};

using Sink = std::function<void(QByteArrayView)>;

/// Hands `sink` the output piece by piece, so that it is never in memory as a whole. Text leaves out empty tables.
void write(const Listing& listing, Medium medium, const Sink& sink);
/// The parts that text shows, as HTML tables and paragraphs. A table that is cut after `maxRows` says so.
QString htmlOf(const Listing& listing, std::size_t maxRows);
/// For output that is known to be small.
QByteArray written(const Listing& listing, Medium medium);

} // namespace tomo
