#pragma once

#include "app/tomo/ProgressBar.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"
#include "core/reports/Listing.h"

#include <functional>

namespace tomo {

/// The exit status of a command that was carried out.
enum class Outcome : std::uint8_t { Done = 0, Findings = 1 };

/// A command line after parsing, and the way to a command's models and output.
class Invocation {
public:
    struct Given {
        QString name; ///< The long one, with its dashes.
        QStringList values;
    };

    Invocation(QStringList models, std::vector<Given> options);
    ~Invocation();

    const QStringList& models() const { return m_models; }
    /// In the order in which they were typed.
    const std::vector<Given>& options() const { return m_options; }
    bool has(const QString& name) const;
    /// The first value of the option's last use.
    std::optional<QString> value(const QString& name) const;

    /// From --key-file or TOMOGRAPH_KEY_HEX; empty if neither is given.
    Result<QByteArray> key() const;
    Result<ModelPtr> open(const QString& path);
    /// Opens the first model and lists any damage on standard error; damage turns Done into Findings.
    Result<ModelPtr> open();
    /// From --assume, for the model that was opened last.
    const Assumptions& assumptions() const { return m_assumptions; }
    void noteDamage() { m_sawDamage = true; }
    bool sawDamage() const { return m_sawDamage; }
    /// From --graph; None if it is not given.
    Result<GraphId> graph(const Model& model) const;
    /// Shown as a bar when standard error is a terminal.
    Progress& progress() { return m_progress; }

    /// As JSON, as CSV or as text.
    void print(const Listing& listing) const;
    /// Opens the first model, and prints what `make` lists of it and of the graph that --graph names.
    Result<Outcome> list(const std::function<Result<Listing>(const ModelPtr&, GraphId)>& make);
    /// A line on standard error.
    static void tell(const QString& message);

private:
    QStringList m_models;
    std::vector<Given> m_options;
    Assumptions m_assumptions;
    Progress m_progress;
    ProgressBar m_bar{m_progress};
    bool m_sawDamage = false;
};

struct Option {
    QString name; ///< "--slice"
    QStringList values; ///< What follows it, such as {"OLD", "NEW"}; empty for a flag.
    QString help;
};

/// Every command also takes --key-file, --graph and --assume. Any option may be repeated.
struct Command {
    QString name;
    QString help;
    int minModels = 1;
    int maxModels = 1; ///< -1 for any number.
    bool writesFile = false; ///< Needs -o, given as "--output"; otherwise takes --json and --csv.
    bool paints = false; ///< Needs fonts, and so a QApplication, though no display.
    std::vector<Option> options;
    std::function<Result<Outcome>(Invocation&)> run;
};

Command infoCommand();
Command nodesCommand();
Command tensorsCommand();
Command weightsCommand();
Command partitionsCommand();
Command originsCommand();
Command planCommand();
Command backendsCommand();
Command checkCommand();
Command adviseCommand();
Command diffCommand();
Command exportCommand();
Command renderCommand();
Command reportCommand();
Command editCommand();
Command searchCommand();
Command numbersCommand();
Command runCommand();
Command accuracyCommand();
Command profileCommand();
Command scalesCommand();
Command stagesCommand();
Command runtimesCommand();
Command sampleCommand();

} // namespace tomo
