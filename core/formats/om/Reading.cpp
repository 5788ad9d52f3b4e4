#include "core/formats/om/Reading.h"

#include "core/formats/om/AttrValues.h"
#include "core/formats/om/Memory.h"
#include "core/formats/om/Sections.h"
#include "core/formats/protobuf/Fields.h"

namespace tomo::om {
namespace {

QString variantOf(const Contents& contents)
{
    const Container& root = *contents.root;
    switch (root.kind) {
    case Container::Kind::Flow:
        return Text::tr("Ascend flow");
    case Container::Kind::Bundle:
        return Text::tr("Ascend bundle");
    case Container::Kind::HiaiLegacy:
        return Text::tr("HiAI, legacy");
    case Container::Kind::HiaiIr:
        return Text::tr("HiAI IR");
    case Container::Kind::HiaiCompiled:
        return Text::tr("HiAI, compiled");
    case Container::Kind::Ascend:
        break;
    }
    if (root.tables.size() > 1)
        return Text::tr("Ascend v2, %1 models").arg(root.tables.size());
    if (root.isVersion2)
        return Text::tr("Ascend v2, %1-bit table").arg(root.hasWideTables ? 64 : 32);
    return !contents.subModels.empty() && contents.subModels.front().isCce() ? Text::tr("Ascend v1, CCE")
                                                                             : Text::tr("Ascend v1");
}

/// The loaders of the years of version 1 know only the tables that their compilers wrote.
void checkForOldLoaders(const Reading& reading)
{
    constexpr std::size_t mostKnown = 5;
    const SubModel& subModel = reading.subModel();
    if (subModel.container->kind != Container::Kind::Ascend || subModel.container->isVersion2 || subModel.isCce())
        return;
    const std::size_t count = subModel.table->partitions.size();
    const Item table = reading.contents.itemAt(subModel.table->bytes);
    if (!subModel.table->find(PartitionType::Tasks))
        reading.report("om-old-loaders",
                       Text::tr("Older loaders refuse a version 1 file without a TASK_INFO partition."), table,
                       Severity::Warning);
    else if (count == 2 || count > mostKnown)
        reading.report("om-old-loaders",
                       Text::tr("Older loaders refuse a version 1 file with %1 partitions.").arg(count), table,
                       Severity::Warning);
}

Result<void> readSubModel(Reading& reading, const std::shared_ptr<const Dictionary>& outerDictionary)
{
    SubModel& subModel = reading.subModel();
    const Partition* partition = subModel.table->find(PartitionType::Graph);
    subModel.definition = subModel.table->bytesOf(PartitionType::Graph);
    std::vector<wire::Field> graphs;
    wire::Reader fields(subModel.definition);
    while (fields.next() && graphs.size() <= maxGraphs) {
        if (fields->number == ModelField::Graph)
            graphs.push_back(*fields);
        else if (fields->number == ModelField::Attr)
            subModel.attrs.add(*fields, nullptr);
        else if (fields->number == ModelField::Name && reading.contents.subModels.size() == 1)
            reading.model.name = fields->text();
    }
    if (const auto cut = fields.cutField(); cut && cut->number == ModelField::Graph)
        graphs.push_back(*cut);
    if (fields.failed() && !partition->isCut) {
        reading.report("om-graph-unreadable", Text::tr("The graph partition cannot be decoded from here on."),
                       reading.contents.itemAt(fields.rest()));
    }
    if (graphs.empty()) {
        reading.report("om-no-graph",
                       partition ? Text::tr("The graph partition holds no graph.")
                                 : Text::tr("The table lists no graph partition."),
                       reading.contents.itemAt(partition ? partition->entry : subModel.table->bytes));
    }
    subModel.dictionary = readDictionary(subModel.attrs, outerDictionary.get());
    if (!subModel.dictionary)
        subModel.dictionary = outerDictionary;
    reading.hasLogicalShapes = subModel.hasLogicalShapes();
    reading.hasStreams =
        !reading.hasLogicalShapes && (subModel.container->isBare || subModel.table->find(PartitionType::Tasks));
    subModel.memorySize = static_cast<std::uint64_t>(std::max<std::int64_t>(0, subModel.attrs.integer("memory_size")));
    reading.nodeIds.clear();
    readKernels(reading);
    checkForOldLoaders(reading);
    return readGraphs(reading, graphs).and_then([&] { return readTasks(reading); }).map([&] { checkKernels(reading); });
}

Result<void> readSubModels(Reading& reading, const Container& container, bool isEmbedded)
{
    std::shared_ptr<const Dictionary> firstDictionary;
    for (const Table& table : container.tables) {
        if (container.kind != Container::Kind::Bundle) {
            reading.contents.subModels.push_back({.container = &container, .table = &table, .isEmbedded = isEmbedded});
            if (auto done = readSubModel(reading, firstDictionary); !done)
                return done;
            if (&table == &container.tables.front())
                firstDictionary = reading.subModel().dictionary;
        }
        for (const Partition& partition : table.partitions) {
            if (auto done = partition.embedded ? readSubModels(reading, *partition.embedded, true) : Result<void>();
                !done)
                return done;
        }
    }
    return {};
}

} // namespace

const QString& TextPool::operator()(std::string_view chars)
{
    // A long string of a dictionary may be named any number of times, and is not hashed for each.
    constexpr std::size_t longText = 256;
    Id& id = chars.size() > longText ? m_byPlace.try_emplace(chars.data(), Id::None).first->second : m_byContent[chars];
    if (id == Id::None) {
        id = static_cast<Id>(m_texts.size());
        m_texts.push_back(textOf(chars));
    }
    return m_texts[indexOf(id)];
}

void Reading::report(const char* code, const QString& message, const Item& item, Severity severity) const
{
    if (model.problems.size() < maxReaderProblems)
        model.problems.push_back({severity, code, message, item});
    else if (model.problems.back().code != "limit")
        model.problems.push_back(
            {Severity::Error, "limit", Text::tr("Only the first %1 problems are listed.").arg(maxReaderProblems)});
}

void linkOuterCalls(Reading& reading)
{
    if (reading.outerCalls.empty())
        return;
    // A flow calls its members by their own names. One for the host's CPU, or in another file, has no graph here.
    QHash<QString, GraphId> byName;
    for (const auto& [container, table, partition] : allPartitions(*reading.contents.root)) {
        if (container->kind != Container::Kind::Flow || partition->type != PartitionType::FlowMember)
            continue;
        const auto& subModels = reading.contents.subModels;
        const auto member = std::ranges::find(subModels, partition->embedded.get(), &SubModel::container);
        byName.insert(wire::textAt(partition->bytes, FlowField::Name),
                      member == subModels.end() || member->graphs.empty() ? GraphId::None : member->graphs.front());
    }
    for (const SubModel& subModel : reading.contents.subModels) {
        // The members of a bundle know nothing of each other.
        if (&subModel != &reading.contents.subModels.front() && !subModel.graphs.empty()
            && reading.contents.root->kind != Container::Kind::Bundle)
            byName.insert(reading.model[subModel.graphs.front()].name, subModel.graphs.front());
    }
    for (const auto& [node, name] : reading.outerCalls) {
        const auto graph = byName.constFind(textOf(name));
        if (graph == byName.constEnd()) {
            reading.report("om-subgraph-missing",
                           Text::tr("Node %1 calls the graph %2, which the model does not hold.")
                               .arg(reading.model[node].name().left(maxQuoted), textOf(name)),
                           node);
        } else if (*graph != GraphId::None) {
            reading.model.extras(node).subgraphs.push_back(*graph);
        }
    }
}

Failure tooMany(std::size_t limit)
{
    return failure(Text::tr("The file holds more than %1 graphs, nodes, tensors or tasks.").arg(limit), "limit");
}

Result<Model> readBareGraph(const Source& source, const ModelFile& graph, Progress& progress)
{
    ModelBuilder model;
    model.files = {graph};
    const Partition whole{
        .type = PartitionType::Graph, .bytes = graph.bytes.view(), .declaredSize = graph.bytes.size()};
    const auto contents = std::make_shared<Contents>();
    contents->file = graph.bytes;
    contents->root = std::make_shared<Container>(
        Container{.bytes = graph.bytes.view(), .isBare = true, .isVersion2 = true, .tables = {{{}, {whole}}}});
    Reading reading{source, progress, model, *contents};
    if (const auto done = readSubModels(reading, *contents->root, false); !done)
        return failure(done.error());
    if (SubModel& only = contents->subModels.front(); only.memorySize == 0)
        only.memorySize = highestBlockEnd(only, contents->ops);
    if (model.name.isEmpty() && !model.graphs.empty())
        model.name = model.graphs.front().name;
    model.properties = modelProperties(*contents, contents->subModels.front());
    model.details = contents;
    return model;
}

Result<Model> readModelFile(const Source& source, Progress& progress)
{
    ModelBuilder model;
    model.formatId = "om";
    model.files = {{source.name, source.bytes}};
    const auto root = readContainer(source.bytes, model.problems);
    if (!root)
        return failure(root.error());
    const auto contents = std::make_shared<Contents>();
    contents->file = source.bytes;
    contents->root = *root;
    Reading reading{source, progress, model, *contents};
    if (const auto done = readSubModels(reading, **root, false); !done)
        return failure(done.error());
    linkOuterCalls(reading);
    if (contents->subModels.empty() && !model.isDamaged())
        reading.report("om-no-graph", Text::tr("The bundle holds no model."), Item());

    model.variant = variantOf(*contents);
    if (model.name.isEmpty() || (*root)->kind == Container::Kind::Bundle)
        model.name = paddedText(source.bytes.mid(Header::NameAt, Header::NameSize));
    if (!contents->subModels.empty())
        model.properties = modelProperties(*contents, contents->subModels.front());
    if (std::ranges::all_of(model.nodes, [](const Node& node) { return node.origins().isEmpty(); }))
        model.originsNote = Text::tr("The compiler recorded no original operator names in this file.");
    readSections(reading);
    model.details = contents;
    return model;
}

} // namespace tomo::om
