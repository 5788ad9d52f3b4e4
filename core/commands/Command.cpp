#include "core/commands/Command.h"

#include "core/bytes/Key.h"
#include "core/bytes/MappedFile.h"
#include "core/formats/Formats.h"
#include "core/saving/StoredFiles.h"
#include "core/tensor/Npy.h"

namespace tomo {
namespace {

constexpr int maxDamageListed = 10;

} // namespace

Invocation::Invocation(QStringList models, std::vector<Given> options, Caller caller)
    : m_models(std::move(models))
    , m_options(std::move(options))
    , m_caller(std::move(caller))
{
}

bool Invocation::has(const QString& name) const
{
    return std::ranges::find(m_options, name, &Given::name) != m_options.end();
}

std::optional<QString> Invocation::value(const QString& name) const
{
    const auto found = std::ranges::find(m_options.rbegin(), m_options.rend(), name, &Given::name);
    return found == m_options.rend() ? std::nullopt : std::optional(found->values.value(0));
}

Result<QByteArray> Invocation::key() const
{
    const auto path = value("--key-file");
    if (!path)
        return keyFromEnvironment();
    return heldFiles().contains(*path) ? heldFiles().at(*path).copy() : keyFromFile(*path);
}

Result<Bytes> Invocation::file(const QString& path) const
{
    return heldFiles().contains(path) ? heldFiles().at(path) : mapFile(path);
}

Result<StoredTensor> Invocation::array(const QString& path) const
{
    return heldFiles().contains(path) ? readNpy(heldFiles().at(path)) : readNpyFile(path);
}

Result<ModelPtr> Invocation::openBeside(const QString& path)
{
    const auto locate = [&](const QByteArray& bytes) {
        return heldFiles().contains(path) ? sourceOf(path, heldFiles().at(path), bytes) : sourceAt(path, bytes);
    };
    auto model = m_caller.models.contains(path)
        ? m_caller.models.at(path)
        : key().and_then(locate).and_then([&](const Source& source) { return readModel(source, m_progress); });
    if (model)
        m_exportSource = m_exportSource ? moreSecret(m_exportSource, *model) : *model;
    if (!model && model.error().code == errors::keyNeeded)
        model.error().message += ' ' + Text::tr("Give it with --key-file or TOMOGRAPH_KEY_HEX.");
    return model;
}

Result<ModelPtr> Invocation::open(const QString& path)
{
    auto model = openBeside(path);
    m_assumptions = {};
    for (const Given& option : m_options) {
        if (!model || option.name != u"--assume")
            continue;
        if (const auto added = m_assumptions.add(**model, option.values.value(0)); !added)
            return failure(added.error().message, errors::badAssumption);
    }
    return model;
}

Result<ModelPtr> Invocation::open()
{
    auto model = open(m_models.value(0));
    // A caller that holds the model was told when it opened it.
    if (!model || m_caller.models.contains(m_models[0]))
        return model;
    int count = 0;
    for (const Problem& problem : (*model)->problems) {
        if (problem.severity != Severity::Error || ++count > maxDamageListed)
            continue;
        const auto range = (*model)->locate((*model)->bytesOf(problem.item));
        tell(Error{problem.message, problem.code, range ? std::optional(range->offset) : std::nullopt, m_models[0]}
                 .text());
    }
    if (count > maxDamageListed)
        tell(Text::tr("\"tomo check\" lists all %1 errors.").arg(count));
    m_sawDamage = count > 0;
    return model;
}

Result<GraphId> Invocation::graph(const Model& model) const
{
    const auto text = value("--graph");
    if (!text)
        return GraphId::None;
    bool isNumber = false;
    const GraphId graph{text->toUInt(&isNumber)};
    if (!isNumber || !model.has(graph))
        return failure(Text::tr("There is no graph %1: the model has %2, counted from 0.")
                           .arg(*text, QString::number(model.graphs.size())));
    return graph;
}

Result<Outcome> Invocation::list(const std::function<Result<Listing>(const ModelPtr&, GraphId)>& make)
{
    return open()
        .and_then([&](const ModelPtr& model) { return graph(*model).and_then(std::bind_front(make, model)); })
        .map([&](const Listing& listing) {
            print(listing);
            return Outcome::Done;
        });
}

void Invocation::tell(const QStringList& messages) const
{
    std::ranges::for_each(messages, m_caller.tell);
}

std::vector<Command> allCommands()
{
    return {infoCommand(),    nodesCommand(),    tensorsCommand(),  weightsCommand(), partitionsCommand(),
            originsCommand(), planCommand(),     backendsCommand(), checkCommand(),   adviseCommand(),
            diffCommand(),    exportCommand(),   reportCommand(),   editCommand(),    searchCommand(),
            numbersCommand(), runCommand(),      accuracyCommand(), profileCommand(), scalesCommand(),
            stagesCommand(),  runtimesCommand(), sampleCommand()};
}

} // namespace tomo
