#include "core/formats/profiles/Readers.h"
#include "core/text/Sheet.h"

namespace tomo::profiles {
namespace {

constexpr qsizetype msprofHeadLength = 8192;

/// A spreadsheet may have put a line above it.
QString msprofHeading(const QString& text)
{
    for (const QString& line : text.left(msprofHeadLength).replace('\r', '\n').split('\n')) {
        const auto has = [&](const char* words) { return line.contains(words, Qt::CaseInsensitive); };
        if ((has("Op Name") && has("Task Duration")) || (has("kernel_name") && has("task_time")))
            return line;
    }
    return {};
}

} // namespace

bool looksLikeMsprofTable(const QString& text)
{
    return !msprofHeading(text).isEmpty();
}

Result<void> readMsprofTable(const QString& text, const QString& series, Executions& executions, QSet<QString>& seen)
{
    const QString heading = msprofHeading(text);
    const QChar delimiter = heading.contains(',') ? ',' : heading.contains(';') ? ';' : '\t';
    const auto rows = splitSheet(text, delimiter);
    if (!rows)
        return failure(rows.error());
    QStringList headings;
    const auto column = [&](std::initializer_list<const char*> starts) {
        for (const char* start : starts) {
            for (qsizetype index = 0; index < headings.size(); ++index) {
                if (headings[index].trimmed().startsWith(start, Qt::CaseInsensitive))
                    return index;
            }
        }
        return qsizetype(-1);
    };
    qsizetype name = -1;
    qsizetype duration = -1;
    auto row = rows->begin();
    for (; row != rows->end() && (name < 0 || duration < 0); ++row) {
        headings = row->cells;
        name = column({"Op Name", "kernel_name"});
        duration = column({"Task Duration", "task_time"});
    }
    if (name < 0 || duration < 0)
        return noOperatorTimes();
    const qsizetype type = column({"OP Type"});
    const qsizetype engine = column({"Task Type", "kernel_type"});
    const qsizetype start = column({"Task Start Time", "Start Time", "task_start"});
    const qsizetype device = column({"Device_id"});
    const qsizetype model = column({"Model ID"});
    const qsizetype step = column({"Step Id"});
    const qsizetype inference = column({"Infer ID"});
    const double unit = headings[duration].contains("(ns)") ? 1e-3 : headings[duration].contains("(ms)") ? 1e3 : 1;

    QSet<QString> own;
    for (; row != rows->end(); ++row) {
        const auto cell = [&](qsizetype index) {
            const QString content = row->cells.value(index).trimmed();
            return content == "N/A" ? QString() : content;
        };
        if (row->cells.size() <= std::max(name, duration))
            return failure(Text::tr("Line %1 is cut short.").arg(row->line), "bad-profile");
        if (cell(name).isEmpty() || cell(duration).isEmpty()) {
            executions.skip();
            continue;
        }
        const auto time =
            sheetNumber(cell(duration), cell(duration).lastIndexOf(',') > cell(duration).lastIndexOf('.') ? ',' : '.');
        if (!time || *time < 0)
            return failure(Text::tr("Line %1: \"%2\" is not a number.").arg(QString::number(row->line), cell(duration)),
                           "bad-profile");
        if (!cell(start).isEmpty() && seen.contains(*own.insert(cell(device) + ' ' + cell(start) + ' ' + cell(name))))
            continue;
        // A step may hold several inferences of a model. Outside a model, the step is all there is to go by.
        const bool isOutside = cell(model) == "4294967295";
        executions.add({.name = cell(name),
                        .type = cell(type) == "0" ? QString() : cell(type),
                        .engine = cell(engine),
                        .model = isOutside ? QString() : cell(model),
                        .microseconds = *time * unit},
                       series + '/' + cell(device) + '/' + cell(step),
                       isOutside && cell(inference).isEmpty() ? cell(step) : cell(inference));
    }
    seen += own;
    return {};
}

} // namespace tomo::profiles
