#include "core/reports/Listing.h"

#include "core/reports/ReportBuilder.h"
#include "core/reports/Writers.h"

namespace tomo {

void Listing::addRows(const QString& key, Report report, Media media)
{
    addRows(key, std::vector{std::move(report)}, media);
}

void Listing::addRows(const QString& key, std::vector<Report> reports, Media media)
{
    m_parts.push_back({key, media, std::move(reports)});
}

void Listing::addRecord(const QString& key, Report report, Media media)
{
    m_parts.push_back({key, media, {std::move(report)}, true});
}

void Listing::addValue(const QString& key, Value value)
{
    std::vector<Value> row;
    row.push_back(std::move(value));
    addRecord({}, ReportBuilder(std::move(row)).field(key, std::identity()).take(), Medium::Json);
}

void Listing::addSentences(const QStringList& sentences)
{
    ReportBuilder lines(std::vector<QString>(sentences.begin(), sentences.end()));
    addRows({}, lines.words({}, {}, std::identity()).take(), Medium::Text);
}

void write(const Listing& listing, Medium medium, const Sink& sink)
{
    std::vector<const Listing::Part*> parts;
    for (const Listing::Part& part : listing.parts()) {
        if (part.media.testFlag(medium))
            parts.push_back(&part);
    }
    Output output(sink);
    if (medium == Medium::Json)
        writeJson(parts, output);
    else if (medium == Medium::Text)
        writeText(parts, output);
    else if (!parts.empty())
        writeCsv(*parts.front(), output);
    output.flush();
}

QByteArray written(const Listing& listing, Medium medium)
{
    QByteArray all;
    write(listing, medium, [&](QByteArrayView piece) { all.append(piece); });
    return all;
}

} // namespace tomo
