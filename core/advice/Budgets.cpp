#include "core/advice/Budgets.h"

#include "core/analysis/Costs.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/saving/StoredFiles.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>
#include <map>

namespace tomo {
namespace {

std::vector<NodeId> operatorsOf(const Model& model)
{
    std::vector<NodeId> nodes;
    for (const Graph& graph : model.graphs) {
        std::ranges::copy_if(graph.nodes, std::back_inserter(nodes),
                             [&](NodeId node) { return !graph.overview && model[node].role() == NodeRole::Operator; });
    }
    return nodes;
}

CostSum arenaBytesOf(const Plan& plan)
{
    CostSum sum{.unknownCount = plan.isPartial || plan.steps.empty() ? 1U : 0U};
    for (const Arena& arena : plan.arenas)
        sum.add(arena.size);
    return sum;
}

std::optional<std::uint64_t> parseBudget(const QString& text, const QString& units, bool isBytes)
{
    const auto match = QRegularExpression(R"(^\s*(\d+(?:\.\d+)?(?:e\d+)?) ?([kmgt]?)()" + units + R"()\s*$)",
                                          QRegularExpression::CaseInsensitiveOption)
                           .match(text);
    const qsizetype power =
        match.captured(2).isEmpty() ? 0 : QStringView(u"kmgt").indexOf(match.captured(2).toLower()) + 1;
    const double base = isBytes && match.captured(3).size() != 1 ? 1024 : 1000;
    bool isNumber = false;
    const double number = match.captured(1).toDouble(&isNumber) * std::pow(base, power);
    return isNumber && number < 0x1p63 ? std::optional<std::uint64_t>(std::llround(number)) : std::nullopt;
}

} // namespace

std::vector<Problem> checkBudgets(const Model& model, const Budgets& budgets, const Assumptions& assumptions,
                                  Progress& progress)
{
    std::vector<Problem> problems;
    const auto test = [&](const char* code, const QString& what, const CostSum& figure, std::uint64_t budget) {
        const QString known = (figure.exact() ? "" : "≥ ") + QLocale().toString(qulonglong(figure.known));
        const QString most = QLocale().toString(qulonglong(budget));
        if (figure.known > budget)
            problems.push_back(
                {Severity::Error, code, Text::tr("%1: %2, over the budget of %3.").arg(what, known, most)});
        else if (!figure.exact())
            problems.push_back({Severity::Error, "budget-unknown",
                                Text::tr("%1: %2, but parts are unknown, so the budget of %3 cannot be confirmed. Open "
                                         "sizes can be assumed.")
                                    .arg(what, known, most)});
    };
    if (budgets.arenaBytes) {
        const auto plan = planOf(model, assumptions, progress);
        test("budget-arena",
             plan->estimated ? Text::tr("Bytes of the estimated arena") : Text::tr("Bytes of the arena"),
             arenaBytesOf(*plan), *budgets.arenaBytes);
    }
    if (budgets.fileBytes) {
        CostSum bytes;
        for (const auto& [path, content] : storedFilesOf(model))
            bytes.add(content.size());
        test("budget-file-size", Text::tr("Bytes on disk"), bytes, *budgets.fileBytes);
    }
    if (const InferencePtr sizes = budgets.macs ? sizesOf(model, assumptions, progress) : nullptr)
        test("budget-macs", Text::tr("MACs"), totalsOf(model, *sizes, operatorsOf(model)).all.macs, *budgets.macs);
    std::map<QString, std::vector<NodeId>> byType;
    for (const NodeId node : budgets.operatorTypes ? operatorsOf(model) : std::vector<NodeId>())
        byType[model[node].type()].push_back(node);
    for (const auto& [type, nodes] : byType) {
        if (!budgets.operatorTypes->contains(type, Qt::CaseInsensitive))
            problems.push_back({Severity::Error, "budget-operator",
                                Text::tr("%1 is not among the allowed operators: %2 in all, from \"%3\" on.")
                                    .arg(type, QString::number(nodes.size()), model.nameOf(nodes[0])),
                                nodes[0]});
    }
    return problems;
}

Result<std::uint64_t> parseByteBudget(const QString& text)
{
    if (const auto bytes = parseBudget(text, "ib|b|", true))
        return *bytes;
    return failure(Text::tr("\"%1\" is not a size. Write one as 65536, 64KiB or 1.5MB.").arg(text));
}

Result<std::uint64_t> parseCountBudget(const QString& text)
{
    if (const auto count = parseBudget(text, {}, false))
        return *count;
    return failure(Text::tr("\"%1\" is not a count. Write one as 2500000 or 2.5M.").arg(text));
}

QStringList parseOperatorTypes(const QString& text)
{
    static const QRegularExpression between(R"((?:#[^\r\n]*|[\s,;"'\x{FEFF}])+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return text.split(between, Qt::SkipEmptyParts);
}

} // namespace tomo
