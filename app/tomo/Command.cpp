#include "app/tomo/Command.h"

#include "core/bytes/Key.h"
#include "core/formats/Formats.h"
#include "core/text/Readable.h"

#include <cstdio>

namespace tomo {
namespace {

constexpr int maxDamageListed = 10;

// A process has one terminal, and so at most one bar.
ProgressBar* activeBar = nullptr;

void put(std::FILE* stream, QByteArrayView bytes)
{
    const auto lock = activeBar ? activeBar->erased() : std::unique_lock<std::mutex>();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

} // namespace

Invocation::Invocation(QStringList models, std::vector<Given> options)
    : m_models(std::move(models))
    , m_options(std::move(options))
{
    activeBar = &m_bar;
}

Invocation::~Invocation()
{
    activeBar = nullptr;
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
    return path ? keyFromFile(*path) : keyFromEnvironment();
}

Result<ModelPtr> Invocation::open(const QString& path)
{
    auto model = key()
                     .and_then([&](const QByteArray& bytes) { return sourceAt(path, bytes); })
                     .and_then([&](const Source& source) { return readModel(source, m_progress); });
    if (!model && model.error().code == errors::keyNeeded)
        model.error().message += ' ' + Text::tr("Give it with --key-file or TOMOGRAPH_KEY_HEX.");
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
    if (!model)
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

void Invocation::print(const Listing& listing) const
{
    const Medium medium = has("--json") ? Medium::Json : has("--csv") ? Medium::Csv : Medium::Text;
    bool isEmpty = true;
    write(listing, medium, [&](QByteArrayView piece) {
        isEmpty = false;
        put(stdout, piece);
    });
    if (isEmpty)
        tell(Text::tr("There is nothing to list."));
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

void Invocation::tell(const QString& message)
{
    put(stderr, "tomo: " + printable(message).toUtf8() + '\n');
}

} // namespace tomo
