#include "core/advice/Budgets.h"
#include "core/analysis/Checks.h"
#include "core/analysis/WeightChecks.h"
#include "core/analysis/diff/SharedWeights.h"
#include "core/bytes/MappedFile.h"
#include "core/commands/Command.h"
#include "core/formats/Formats.h"
#include "core/reports/ModelRows.h"
#include "core/reports/ProblemReports.h"

#include "core/analysis/Verdict.h"
#include <QFileInfo>
#include <QTextStream>

namespace tomo {
namespace {

Result<Budgets> budgetsOf(const Invocation& invocation)
{
    Budgets budgets;
    for (const auto& [flag, values] : invocation.options()) {
        if (flag.startsWith(u"--max-")) {
            const auto number = flag == u"--max-macs" ? parseCountBudget(values[0]) : parseByteBudget(values[0]);
            if (!number)
                return failure(flag + ": " + number.error().message);
            (flag == u"--max-macs"        ? budgets.macs
                 : flag == u"--max-arena" ? budgets.arenaBytes
                                          : budgets.fileBytes) = *number;
        } else if (flag.startsWith(u"--operators")) {
            const auto read = [](const Bytes& bytes) { return QTextStream(bytes.copy()).readAll(); };
            const Result<QString> text =
                flag == u"--operators" ? Result<QString>(values[0]) : mapFile(values[0]).map(read);
            if (!text)
                return failure(text.error());
            if (text->contains(QChar::Null))
                return failure(Text::tr("%1 is not UTF-8 text, nor UTF-16 with a byte order mark.").arg(values[0]));
            budgets.operatorTypes = budgets.operatorTypes.value_or(QStringList()) + parseOperatorTypes(*text);
        }
    }
    return budgets;
}

/// Gathers the problems of the models in turn, and keeps open only those that it needs at the end.
class Checker {
public:
    Checker(Invocation& invocation, Budgets budgets)
        : m_invocation(invocation)
        , m_budgets(std::move(budgets))
    {
    }

    Result<Outcome> run()
    {
        for (const QString& path : m_invocation.models()) {
            if (const auto checked = check(path); !checked)
                return failure(checked.error());
        }
        const auto shared = sharedWeights(m_set, m_invocation.progress());
        if (!shared)
            return failure(shared.error());
        for (std::size_t member = 0; member < m_set.size(); ++member)
            add(m_setPaths[member], *m_set[member], sharingProblems(m_set, *shared, member));
        m_invocation.print(problemsListing(std::move(m_findings), std::move(m_verdicts)));
        if (m_anyUnread)
            return failure(Text::tr("Not every model could be checked."));
        return m_anyError ? Outcome::Findings : Outcome::Done;
    }

private:
    Result<void> check(const QString& path)
    {
        const auto opened = m_invocation.open(path);
        if (!opened && opened.error().code == errors::badAssumption)
            return failure(opened.error());
        if (!opened) {
            const Error& error = opened.error();
            m_findings.push_back(findingOf(path, error));
            m_anyError = true;
            // Nothing is known against a file that could not be looked into.
            if (!QFileInfo(path).isReadable() || error.code == errors::keyNeeded || error.code == errors::wrongKey) {
                m_invocation.tell(error.text());
                m_anyUnread = true;
            }
            return {};
        }
        const Model& model = **opened;
        if (const auto graph = m_invocation.graph(model); !graph)
            return failure(graph.error());
        const std::vector<Problem> problems = checkModel(model, m_invocation.progress(), m_invocation.assumptions());
        add(path, model, problems);
        if (std::ranges::count(problems, Severity::Error, &Problem::severity) > 0)
            m_verdicts.push_back({path, verdictOn(model, problems)});
        add(path, model, checkBudgets(model, m_budgets, m_invocation.assumptions(), m_invocation.progress()));
        if (m_invocation.has("--weights"))
            add(path, model, checkWeights(model, m_invocation.progress()));
        if (const auto chip = m_invocation.value("--soc"))
            add(path, model, checkTarget(model, *chip));
        if (dialectOf(model).sharesWeightsByName) {
            m_set.push_back(*opened);
            m_setPaths.append(path);
        }
        return {};
    }

    void add(const QString& path, const Model& model, const std::vector<Problem>& problems)
    {
        const GraphId graph = *m_invocation.graph(model);
        for (const Problem& problem : problems) {
            m_anyError |= problem.severity == Severity::Error;
            if (belongsTo(model, problem.item, graph))
                m_findings.push_back(findingOf(path, model, problem));
        }
    }

    Invocation& m_invocation;
    Budgets m_budgets;
    std::vector<Finding> m_findings;
    std::vector<FileVerdict> m_verdicts;
    std::vector<ModelPtr> m_set; ///< Models that a runtime may load together.
    QStringList m_setPaths;
    bool m_anyError = false;
    bool m_anyUnread = false;
};

Result<Outcome> runCheck(Invocation& invocation)
{
    return invocation.key()
        .and_then([&](const QByteArray&) { return budgetsOf(invocation); })
        .and_then([&](const Budgets& budgets) { return Checker(invocation, budgets).run(); });
}

} // namespace

Command checkCommand()
{
    return {
        .name = "check",
        .help = Text::tr("List what is wrong with models"),
        .maxModels = -1,
        .options = {{"--weights", {}, Text::tr("Also scan the values of all weights")},
                    {"--soc", {"NAME"}, Text::tr("The SoC on which a compiled model is to run, such as Ascend310P3")},
                    {"--max-arena", {"SIZE"}, Text::tr("Fail if the arena is larger, such as 256KiB")},
                    {"--max-file-size", {"SIZE"}, Text::tr("Fail if the model's files are larger")},
                    {"--max-macs", {"COUNT"}, Text::tr("Fail if a run takes more MACs, such as 2.5M")},
                    {"--operators", {"TYPES"}, Text::tr("Fail on an operator that is not in this list")},
                    {"--operators-file", {"FILE"}, Text::tr("The same, with the list in a text file")}},
        .run = runCheck};
}

} // namespace tomo
