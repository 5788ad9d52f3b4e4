#include "core/formats/one/OnePartitioner.h"

#include "core/formats/one/Ini.h"

#include <QSet>
#include <cmath>

namespace tomo::one {
namespace {

constexpr qsizetype maxBackends = 1000;

Failure unlistedBackend(const IniEntry& entry)
{
    return failureOnLine(entry.line,
                         Text::tr("The backend \"%1\" is not among those in \"backends\".").arg(entry.value));
}

Result<PartRules> readPartHeader(const std::vector<IniSection>& sections, LineWarnings& warnings)
{
    const IniSection* header = findSection(sections, "partition");
    if (!header)
        return failure(Text::tr("The section [%1] is missing.").arg("partition"));
    const QStringList keys{"backends", "default", "comply"};
    for (const QString& key : keys) {
        if (!header->find(key))
            return failureOnLine(header->line,
                                 Text::tr("The section [%1] lacks the key \"%2\".").arg(header->name, key));
    }
    for (const IniEntry& entry : header->entries) {
        if (!keys.contains(entry.key))
            warnings.add(entry.line, Text::tr("ONE ignores the key \"%1\" in this section.").arg(entry.key));
    }

    const IniEntry& listed = *header->find("backends");
    if (listed.value.count(',') >= maxBackends)
        return failureOnLine(listed.line, Text::tr("There may be at most %1 backends.").arg(maxBackends));
    PartRules rules{listed.value.split(',', Qt::SkipEmptyParts), header->find("default")->value};
    for (QString& backend : rules.backends) {
        if (backend != backend.trimmed())
            warnings.add(listed.line,
                         Text::tr("ONE keeps the space in \"%1\" as part of the backend's name.").arg(backend));
        backend = backend.trimmed();
    }
    rules.backends.removeDuplicates();
    if (!rules.backends.contains(rules.defaultBackend))
        return unlistedBackend(*header->find("default"));

    const IniEntry& comply = *header->find("comply");
    if (comply.value != "opcode" && comply.value != "opname")
        return failureOnLine(comply.line,
                             Text::tr("\"comply\" must be opcode or opname, and is \"%1\".").arg(comply.value));
    rules.byName = comply.value == "opname";
    return rules;
}

std::vector<NodeId> mainOperators(const Model& model)
{
    std::vector<NodeId> nodes = model.graphs.empty() ? std::vector<NodeId>() : model.graphs[0].nodes;
    std::erase_if(nodes, [&](NodeId node) { return model[node].role() == NodeRole::Constant; });
    return nodes;
}

/// An ONNX node need not have a name, and then goes by its first result as ONE's operators do.
QString ruleKeyOf(const Model& model, NodeId id, bool byName)
{
    const Node& node = model[id];
    if (!byName)
        return opcodeOf(model, id);
    const bool hasResult = !node.outputs().empty() && node.outputs()[0].tensor != TensorId::None;
    return node.nameView().isEmpty() && hasResult ? model[node.outputs()[0].tensor].name() : node.name();
}

bool isWritableKey(const QString& key)
{
    return !key.isEmpty() && key == key.trimmed() && !key.startsWith('#') && key != "_"
        && std::ranges::none_of(key, [](QChar c) { return c == '=' || c == '\n' || c == '\r' || c.isNull(); });
}

void listBackend(PartRules& rules, const QString& backend)
{
    if (!rules.backends.contains(backend))
        rules.backends.append(backend);
}

void setRule(PartRules& rules, const QString& key, const QString& backend)
{
    listBackend(rules, backend);
    (rules.byName ? rules.names : rules.types)[key] = backend;
    // The default needs no rule, and a name that cannot be written would keep the file from being saved.
    if (rules.byName && backend == rules.defaultBackend && !isWritableKey(key))
        rules.names.erase(key);
}

} // namespace

bool OnePartitioner::takes(const Model& model) const
{
    return !model.graphs.empty() && !model.graphs[0].nodes.empty();
}

Result<PartFile> OnePartitioner::readRules(ByteView bytes, const Model& model) const
{
    LineWarnings warnings;
    const auto sections =
        decodeText(bytes, warnings).and_then([&](const QString& text) { return readIni(text, warnings); });
    if (!sections)
        return failure(sections.error());
    auto rules = readPartHeader(*sections, warnings);
    if (!rules)
        return failure(rules.error());

    QSet<QString> modelKeys;
    for (const NodeId node : mainOperators(model))
        modelKeys.insert(ruleKeyOf(model, node, rules->byName));
    for (const IniSection& section : *sections) {
        const bool holdsNames = section.name == "OPNAME";
        if (!holdsNames && section.name != "OPCODE") {
            if (section.name != "partition")
                warnings.add(
                    section.line,
                    Text::tr("ONE ignores the section [%1]. It reads [OPCODE] and [OPNAME].").arg(section.name));
            continue;
        }
        const bool applies = holdsNames == rules->byName;
        if (!applies && !section.entries.empty())
            warnings.add(section.line,
                         Text::tr("The section [%1] has no effect, because \"comply\" chooses the other one.")
                             .arg(section.name));
        for (const IniEntry& entry : section.entries) {
            if (!rules->backends.contains(entry.value))
                return unlistedBackend(entry);
            if (entry.key == "_") {
                if (applies)
                    rules->defaultBackend = entry.value;
                continue;
            }
            (holdsNames ? rules->names : rules->types)[entry.key] = entry.value;
            if (applies && !modelKeys.contains(entry.key))
                warnings.add(entry.line, Text::tr("\"%1\" matches no operator of the main graph.").arg(entry.key));
        }
    }
    return PartFile{std::move(*rules), warnings.sentences()};
}

Result<void> OnePartitioner::checkBackendName(const QString& name) const
{
    // It becomes part of a list, of a line and of a file's name.
    const auto isAwkward = [](QChar c) { return !c.isPrint() || QStringView(u",=/\\#;[]").contains(c); };
    if (name.isEmpty() || name != name.trimmed() || std::ranges::any_of(name, isAwkward))
        return failure(Text::tr("\"%1\" cannot name a backend. Use letters, digits and underscores.").arg(name));
    return {};
}

Result<QByteArray> OnePartitioner::writeRules(const PartRules& rules) const
{
    QString text = "[partition]\nbackends=" + rules.backends.join(',') + "\ndefault=" + rules.defaultBackend
        + "\ncomply=" + (rules.byName ? "opname" : "opcode") + '\n';
    for (const bool holdsNames : {false, true}) {
        const auto& entries = holdsNames ? rules.names : rules.types;
        if (entries.empty() && holdsNames != rules.byName)
            continue;
        text += holdsNames ? "\n[OPNAME]\n" : "\n[OPCODE]\n";
        for (const auto& [key, backend] : entries) {
            if (!isWritableKey(key))
                return failure(
                    Text::tr("A .part file cannot name the operator \"%1\". Rename it, or assign by type.").arg(key));
            text += QString(key).replace(";", "\\;") + '=' + backend + '\n';
        }
    }
    return text.toUtf8();
}

QString opcodeOf(const Model& model, NodeId node)
{
    if (model.formatId == u"onnx")
        return model[node].type();
    // A custom operator may be named in capitals too, and then only its attributes tell. They are read once for each
    // type.
    struct Opcodes : QHash<QString, QString> {};
    return model
        .cached<Opcodes>([&] {
            auto opcodes = std::make_shared<Opcodes>();
            for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
                const QString& type = model.nodes[index].type();
                if (opcodes->contains(type))
                    continue;
                const bool isCustom =
                    type != type.toUpper() || findAttribute(model.attributes(NodeId{index}), u"custom_code");
                opcodes->insert(type, isCustom ? "CUSTOM" : type);
            }
            return opcodes;
        })
        ->value(model[node].type());
}

QStringList OnePartitioner::typesOf(const Model& model) const
{
    QSet<QString> opcodes;
    for (const NodeId node : mainOperators(model))
        opcodes.insert(opcodeOf(model, node));
    QStringList sorted = opcodes.values();
    sorted.sort();
    return sorted;
}

Colouring OnePartitioner::backendsOf(const Model& model, const PartRules& rules) const
{
    Colouring colouring{Text::tr("Assigned backend"), std::vector<double>(model.nodes.size(), NAN), rules.backends};
    const auto& entries = rules.byName ? rules.names : rules.types;
    for (const NodeId node : mainOperators(model)) {
        const auto rule = entries.find(ruleKeyOf(model, node, rules.byName));
        const QString& backend = rule == entries.end() ? rules.defaultBackend : rule->second;
        colouring.values[indexOf(node)] = static_cast<double>(rules.backends.indexOf(backend));
    }
    return colouring;
}

void OnePartitioner::assignRest(PartRules& rules, const QString& backend) const
{
    listBackend(rules, backend);
    rules.defaultBackend = backend;
}

void OnePartitioner::assignType(PartRules& rules, const Model& model, const QString& opcode,
                                const QString& backend) const
{
    for (const NodeId node : mainOperators(model)) {
        if (opcodeOf(model, node) == opcode)
            setRule(rules, ruleKeyOf(model, node, rules.byName), backend);
    }
}

void OnePartitioner::assignNodes(PartRules& rules, const Model& model, const std::vector<NodeId>& nodes,
                                 const QString& backend) const
{
    if (!rules.byName) {
        const auto types = std::exchange(rules.types, {});
        rules.names.clear();
        rules.byName = true;
        for (const NodeId node : mainOperators(model)) {
            if (const auto rule = types.find(opcodeOf(model, node)); rule != types.end())
                setRule(rules, ruleKeyOf(model, node, true), rule->second);
        }
    }
    for (const NodeId node : nodes) {
        if (model[node].graph() == GraphId{0})
            setRule(rules, ruleKeyOf(model, node, true), backend);
    }
}

} // namespace tomo::one
