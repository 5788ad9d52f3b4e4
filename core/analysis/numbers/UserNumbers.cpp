#include "core/analysis/numbers/UserNumbers.h"

#include "core/bytes/MappedFile.h"
#include "core/tensor/Median.h"
#include "core/text/Readable.h"
#include "core/text/Sheet.h"

#include <QHash>
#include <QRegularExpression>
#include <QTextStream>
#include <cmath>
#include <map>
#include <span>

namespace tomo {
namespace {

constexpr std::size_t rowsSampled = 2000;
constexpr qsizetype maxCellNotes = 20;

/// A node's own name counts before a name that it has from its origins.
class NodeNames {
public:
    explicit NodeNames(const Model& model)
    {
        for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
            const Node& node = model.nodes[index];
            add(m_own, node.name(), NodeId{index});
            add(m_own, node.label(), NodeId{index});
            for (const QString& origin : node.origins())
                add(m_origins, origin, NodeId{index});
        }
    }

    QList<NodeId> nodesNamed(const QString& cell) const
    {
        const QString name = cell.trimmed().normalized(QString::NormalizationForm_C);
        const QList<NodeId> nodes = m_own.value(name, m_origins.value(name));
        // Spreadsheets, and our own CSV, put an apostrophe before text that could be taken for a formula.
        return nodes.isEmpty() && name.startsWith('\'') ? m_own.value(name.mid(1)) : nodes;
    }

private:
    static void add(QHash<QString, QList<NodeId>>& names, const QString& name, NodeId node)
    {
        if (name.isEmpty())
            return;
        QList<NodeId>& nodes = names[name.trimmed().normalized(QString::NormalizationForm_C)];
        if (nodes.isEmpty() || nodes.last() != node)
            nodes.append(node);
    }

    QHash<QString, QList<NodeId>> m_own;
    QHash<QString, QList<NodeId>> m_origins;
};

struct NamedSheet {
    std::vector<SheetRow> rows;
    QChar delimiter;
    qsizetype nameColumn = 0;
    int matches = 0;

    bool hasNumber(const SheetRow& row) const
    {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (column != nameColumn && looksNumeric(row.cells[column]))
                return true;
        }
        return false;
    }
};

// Names may hold any of the delimiters, so the one is right under which most rows pair a node with a number.
Result<NamedSheet> findNames(const QString& text, const NodeNames& names)
{
    NamedSheet best;
    std::optional<Error> fault;
    for (const QChar delimiter : QStringView(u"\t;,")) {
        if (!text.contains(delimiter))
            continue;
        auto rows = splitSheet(text, delimiter);
        if (!rows) {
            fault = rows.error();
            continue;
        }
        std::array<int, maxNumbersColumns> matches{};
        for (const SheetRow& row : std::span(*rows).first(std::min(rows->size(), rowsSampled))) {
            const QStringList cells = row.cells.mid(0, maxNumbersColumns);
            const auto numeric = std::ranges::count_if(cells, looksNumeric);
            for (qsizetype column = 0; column < cells.size(); ++column) {
                if (!names.nodesNamed(cells[column]).isEmpty() && numeric > (looksNumeric(cells[column]) ? 1 : 0))
                    ++matches[column];
            }
        }
        if (const auto* most = std::ranges::max_element(matches); *most > best.matches)
            best = {std::move(*rows), delimiter, most - matches.data(), *most};
    }
    if (best.matches > 0)
        return best;
    if (fault)
        return failure(*fault);
    return failure(Text::tr("None of the first %1 rows has both the name of a node or an origin and a number. Cells "
                            "must be separated by commas, semicolons or tabs.")
                       .arg(rowsSampled));
}

/// Removes the title and heading rows, and returns the headings.
QStringList takeHeadings(NamedSheet& sheet, const NodeNames& names)
{
    const auto firstData = std::ranges::find_if(sheet.rows, [&](const SheetRow& row) {
        return sheet.hasNumber(row) && !names.nodesNamed(row.cells.value(sheet.nameColumn)).isEmpty();
    });
    const auto isHeading = [&](const SheetRow& row) {
        return !sheet.hasNumber(row) && names.nodesNamed(row.cells.value(sheet.nameColumn)).isEmpty()
            && !row.cells.mid(1).join(QString()).trimmed().isEmpty();
    };
    const auto last = std::find_if(std::make_reverse_iterator(firstData), sheet.rows.rend(), isHeading);
    QStringList headings;
    if (last != sheet.rows.rend()) {
        // A row of units below the heading has no word in the column of names.
        const bool isUnits =
            std::ranges::none_of(last->cells.value(sheet.nameColumn), [](QChar c) { return c.isLetter(); })
            && last + 1 != sheet.rows.rend() && isHeading(last[1]);
        headings = last[isUnits ? 1 : 0].cells;
    }
    sheet.rows.erase(sheet.rows.begin(), last.base());
    return headings;
}

Result<void> checkWidths(const NamedSheet& sheet, const QStringList& headings)
{
    for (const SheetRow& row : sheet.rows) {
        if (row.cells.size() > maxNumbersColumns)
            return failure(Text::tr("Line %1 has more than %2 cells.").arg(row.line).arg(maxNumbersColumns), "limit");
        if (!headings.isEmpty() && !row.cells.mid(headings.size()).join(QString()).trimmed().isEmpty())
            return failure(Text::tr("Line %1 has more cells than the heading. A name or a number that holds \"%2\" "
                                    "needs quotation marks.")
                               .arg(row.line)
                               .arg(sheet.delimiter));
    }
    return {};
}

/// The columns in which at least half of the filled cells are numbers, and those numbers.
std::vector<qsizetype> numberColumns(const NamedSheet& sheet, QStringList& numbers)
{
    std::vector<qsizetype> columns;
    for (qsizetype column = 0; column < maxNumbersColumns; ++column) {
        QStringList found;
        qsizetype filled = 0;
        for (const SheetRow& row : sheet.rows) {
            if (column == sheet.nameColumn || column >= row.cells.size() || row.cells[column].trimmed().isEmpty())
                continue;
            ++filled;
            if (looksNumeric(row.cells[column]))
                found.append(row.cells[column]);
        }
        if (!found.isEmpty() && 2 * found.size() >= filled) {
            columns.push_back(column);
            numbers += found;
        }
    }
    return columns;
}

/// Only amounts add up. A ratio or an error does not, and nothing is known of a column without a telling heading.
Colouring::Merge mergeFor(const QString& heading)
{
    const auto says = [&](const char* words) {
        return heading.contains(
            QRegularExpression(QString::fromUtf8(words), QRegularExpression::CaseInsensitiveOption));
    };
    if (says("cos|similar|snr|accura|余弦|相似|코사인|유사"))
        return Colouring::Merge::Smallest;
    if (says(
            R"((?<!du)ratio|rate|util|err|dist|start|stop|(?<![a-z])(end|id|min|max)(?![a-z])|stamp|index|/s|率|误差|비율|오차)"))
        return Colouring::Merge::Largest;
    const bool isAmount = says(
        "time|dur|latenc|cycle|byte|size|count|calls|mac|flop|param|energy|mem|share|耗时|时间|时延|内存|시간|메모리|"
        "(?<![a-z])([mµμun]?s|[kmg]i?b)(?![a-z])");
    return isAmount ? Colouring::Merge::Sum : Colouring::Merge::Largest;
}

/// The rows of one name, which are the runs of one thing. There may be thousands of them, and of its nodes.
struct NameRows {
    QList<NodeId> nodes;
    std::vector<std::vector<double>> numbers; ///< By column.
    int count = 0;
};

void handOut(const std::vector<NameRows>& names, UserNumbers& numbers)
{
    std::map<NodeId, int> namesOfNode;
    for (const NameRows& name : names) {
        for (std::size_t index = 0; index < name.numbers.size(); ++index) {
            Colouring& column = numbers.columns[index];
            const double median = medianOf(name.numbers[index]);
            for (const NodeId node : name.nodes)
                column.values[indexOf(node)] = column.merged(column.values[indexOf(node)], median);
        }
        for (const NodeId node : name.nodes)
            ++namesOfNode[node];
    }
    for (const auto& [node, count] : namesOfNode)
        numbers.nodes.push_back(node);
    if (const auto repeated = std::ranges::count_if(names, [](const NameRows& name) { return name.count > 1; }))
        numbers.notes.append(Text::tr("Names that have several rows, and show their median: %1.").arg(repeated));
    if (const auto fused = std::ranges::count_if(namesOfNode, [](const auto& each) { return each.second > 1; })) {
        const QString merges[] = {Text::tr("the sum"), Text::tr("the largest"), Text::tr("the smallest")};
        QStringList columns;
        for (const Colouring& column : numbers.columns)
            columns.append(column.title + ": " + merges[indexOf(column.merge)]);
        numbers.notes.append(
            Text::tr("Nodes that stand for several names: %1 (%2).").arg(QString::number(fused), columns.join(", ")));
    }
}

void fillNumbers(UserNumbers& numbers, const NamedSheet& sheet, const std::vector<qsizetype>& columns, QChar mark,
                 const NodeNames& names)
{
    std::vector<NameRows> totals;
    QHash<QString, std::size_t> totalOfName;
    int sharedRows = 0;
    int badCells = 0;
    for (const SheetRow& row : sheet.rows) {
        const QString name = row.cells.value(sheet.nameColumn);
        const QList<NodeId> nodes = names.nodesNamed(name);
        if (nodes.isEmpty()) {
            numbers.unmatched.push_back({row.line, name.trimmed()});
            continue;
        }
        sharedRows += nodes.size() > 1 ? 1 : 0;
        const std::size_t place = totalOfName.value(name.trimmed(), totals.size());
        if (place == totals.size()) {
            totalOfName.insert(name.trimmed(), place);
            totals.push_back({nodes, std::vector<std::vector<double>>(columns.size())});
        }
        NameRows& total = totals[place];
        ++total.count;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const QString cell = row.cells.value(columns[index]).trimmed();
            const auto number = sheetNumber(cell, mark);
            if (!number && !cell.isEmpty() && ++badCells <= maxCellNotes)
                numbers.notes.append(Text::tr("Line %1: \"%2\" is not a number.").arg(QString::number(row.line), cell));
            if (number)
                total.numbers[index].push_back(*number);
        }
    }
    if (badCells > maxCellNotes)
        numbers.notes.append(Text::tr("Cells that are not numbers, in all: %1.").arg(badCells));
    handOut(totals, numbers);
    if (sharedRows > 0)
        numbers.notes.append(Text::tr("Rows that name several nodes, and count for each: %1.").arg(sharedRows));
}

} // namespace

QString UserNumbers::Unmatched::text() const
{
    return Text::tr("Line %1: no node or origin is named \"%2\".").arg(QString::number(line), name);
}

Result<UserNumbers> parseUserNumbers(const QByteArray& csv, const Model& model)
{
    const QString text = QTextStream(csv).readAll();
    if (text.trimmed().isEmpty())
        return failure(Text::tr("The file is empty."));
    if (text.contains(QChar(0)))
        return failure(Text::tr("This is not UTF-8 text. Save the sheet as \"CSV UTF-8\"."));
    const NodeNames names(model);
    auto sheet = findNames(text, names);
    if (!sheet)
        return failure(sheet.error());
    const QStringList headings = takeHeadings(*sheet, names);
    if (const auto widths = checkWidths(*sheet, headings); !widths)
        return failure(widths.error());
    QStringList cells;
    const std::vector<qsizetype> columns = numberColumns(*sheet, cells);
    if (columns.empty())
        return failure(Text::tr("No column holds mostly numbers."));
    const auto mark = decimalMarkOf(cells, sheet->delimiter);
    if (!mark)
        return failure(mark.error());

    UserNumbers numbers;
    for (const qsizetype column : columns) {
        const QString heading = headings.value(column).trimmed();
        numbers.columns.push_back({heading.isEmpty() ? Text::tr("Column %1").arg(column + 1) : heading,
                                   std::vector<double>(model.nodes.size(), std::nan("")),
                                   {},
                                   false,
                                   mergeFor(heading)});
    }
    if (text.contains(QChar::ReplacementCharacter))
        numbers.notes.append(Text::tr("Some characters are not UTF-8, so names that hold them cannot match. Save the "
                                      "sheet as \"CSV UTF-8\"."));
    fillNumbers(numbers, *sheet, columns, *mark, names);
    return numbers;
}

Result<UserNumbers> readUserNumbers(const QString& path, const Model& model)
{
    auto numbers = mapFile(path).and_then([&](const Bytes& bytes) -> Result<UserNumbers> {
        if (bytes.size() > maxNumbersFileBytes)
            return failure(Text::tr("The file is larger than %1.").arg(sizeText(maxNumbersFileBytes)), "limit");
        return parseUserNumbers(bytes.copy(), model);
    });
    if (!numbers)
        numbers.error().file = path;
    return numbers;
}

} // namespace tomo
