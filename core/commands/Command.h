#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"
#include "core/reports/Listing.h"

#include "core/tensor/StoredTensor.h"
#include <functional>

namespace tomo {

/// The exit status of a command that was carried out.
enum class Outcome : std::uint8_t { Done = 0, Findings = 1 };

/// Who has started a command: a terminal, or a program.
struct Caller {
    std::function<void(const Listing&)> print;
    std::function<void(const QString&)> tell;
    // What it holds in memory, by the names that stand in the place of paths.
    std::map<QString, ModelPtr> models;
    std::map<QString, Bytes> files;
};

/// A command's arguments, and the way to its models and its output.
class Invocation {
public:
    struct Given {
        QString name; ///< The long one, with its dashes.
        QStringList values;
    };

    Invocation(QStringList models, std::vector<Given> options, Caller caller);

    const QStringList& models() const { return m_models; }
    /// In the order in which they were typed.
    const std::vector<Given>& options() const { return m_options; }
    bool has(const QString& name) const;
    /// The first value of the option's last use.
    std::optional<QString> value(const QString& name) const;

    /// From --key-file or TOMOGRAPH_KEY_HEX; empty if neither is given.
    Result<QByteArray> key() const;
    const std::map<QString, Bytes>& heldFiles() const { return m_caller.files; }
    Result<Bytes> file(const QString& path) const;
    Result<StoredTensor> array(const QString& path) const;
    /// A model that --assume does not apply to.
    Result<ModelPtr> openBeside(const QString& path);
    Result<ModelPtr> open(const QString& path);
    /// Opens the first model and tells of any damage; damage turns Done into Findings.
    Result<ModelPtr> open();
    /// What a written file comes from: the first model, or another that is encrypted.
    const ModelPtr& exportSource() const { return m_exportSource; }
    /// From --assume, for the model that was opened last.
    const Assumptions& assumptions() const { return m_assumptions; }
    void noteDamage() { m_sawDamage = true; }
    bool sawDamage() const { return m_sawDamage; }
    /// From --graph; None if it is not given.
    Result<GraphId> graph(const Model& model) const;
    Progress& progress() { return m_progress; }

    void print(const Listing& listing) const { m_caller.print(listing); }
    /// Opens the first model, and prints what `make` lists of it and of the graph that --graph names.
    Result<Outcome> list(const std::function<Result<Listing>(const ModelPtr&, GraphId)>& make);
    void tell(const QString& message) const { m_caller.tell(message); }
    void tell(const QStringList& messages) const;

private:
    QStringList m_models;
    std::vector<Given> m_options;
    Assumptions m_assumptions;
    Progress m_progress;
    Caller m_caller;
    ModelPtr m_exportSource;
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
    bool paints = false; ///< Needs fonts, and so a GUI application, though no display.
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

std::vector<Command> allCommands();

} // namespace tomo
