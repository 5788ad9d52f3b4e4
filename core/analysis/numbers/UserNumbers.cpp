#include "core/analysis/numbers/UserNumbers.h"

#include "core/analysis/numbers/Sheet.h"
#include "core/bytes/MappedFile.h"
#include "core/text/Readable.h"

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

void addNumber(double& sum, double number)
{
    sum = std::isnan(sum) ? number : sum + number;
}

/// The rows of one name, added up before they reach its nodes: there may be thousands of both.
struct NameTotal {
    QList<NodeId> nodes;
    std::vector<double> sums; ///< By column; NaN where no row has a number.
    int rows = 0;
};

/// Returns how many nodes get more than one row.
int handOut(const std::vector<NameTotal>& totals, UserNumbers& numbers)
{
    std::map<NodeId, int> rowsOfNode;
    for (const NameTotal& total : totals) {
        for (const NodeId node : total.nodes) {
            rowsOfNode[node] += total.rows;
            for (std::size_t index = 0; index < total.sums.size(); ++index) {
                if (!std::isnan(total.sums[index]))
                    addNumber(numbers.columns[index].values[indexOf(node)], total.sums[index]);
            }
        }
    }
    int summed = 0;
    for (const auto& [node, rows] : rowsOfNode) {
        numbers.nodes.push_back(node);
        summed += rows > 1 ? 1 : 0;
    }
    return summed;
}

void fillNumbers(UserNumbers& numbers, const NamedSheet& sheet, const std::vector<qsizetype>& columns, QChar mark,
                 const NodeNames& names)
{
    std::vector<NameTotal> totals;
    std::map<const NodeId*, std::size_t> totalOfNodes; // Copies of one name's list share their data.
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
        const auto [place, isNew] = totalOfNodes.try_emplace(nodes.constData(), totals.size());
        if (isNew)
            totals.push_back({nodes, std::vector<double>(columns.size(), NAN)});
        NameTotal& total = totals[place->second];
        ++total.rows;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const QString cell = row.cells.value(columns[index]).trimmed();
            const auto number = sheetNumber(cell, mark);
            if (!number && !cell.isEmpty() && ++badCells <= maxCellNotes)
                numbers.notes.append(Text::tr("Line %1: \"%2\" is not a number.").arg(QString::number(row.line), cell));
            if (number)
                addNumber(total.sums[index], *number);
        }
    }
    if (badCells > maxCellNotes)
        numbers.notes.append(Text::tr("Cells that are not numbers, in all: %1.").arg(badCells));
    if (const int summed = handOut(totals, numbers))
        numbers.notes.append(Text::tr("Nodes that show the sum of several rows: %1.").arg(summed));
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
                                   std::vector<double>(model.nodes.size(), std::nan(""))});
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
