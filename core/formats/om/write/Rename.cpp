#include "core/formats/om/IoTable.h"
#include "core/formats/om/StoredTask.h"
#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/Encode.h"

#include "core/formats/om/write/RuntimeNames.h"
#include "core/formats/protobuf/Fields.h"
#include <set>
#include <span>

namespace tomo::om {
namespace {

/// How a stored string holds a node's name.
enum class NameForm : std::uint8_t {
    Whole,
    Edge, ///< "name:index"
    Output, ///< "name", or "name:index" with anything after it
    Joined, ///< Among others, with colons between
    AippInput, ///< "format:type:name:..."
};

void setNameField(Patch& patch, ByteView message, std::uint32_t number, const QString& name)
{
    if (const auto field = wire::find(message, number))
        patch.replace(field->whole, wire::textField(number, name));
    else
        patch.append(message, wire::textField(number, name));
}

/// Follows one node's name through everything in its sub-model that repeats it.
class NodeRenamer {
public:
    NodeRenamer(Patch& patch, NodeId node, const QString& name)
        : m_patch(patch)
        , m_model(patch.model())
        , m_contents(patch.contents())
        , m_id(node)
        , m_node(m_model[node])
        , m_subModel(m_contents.subModelOf(m_node.graph()))
        , m_dictionary(m_subModel.dictionary.get())
        , m_op(m_contents.opOf(m_model, node))
        , m_old(viewOf(m_op.name).copy())
        , m_new(name.toUtf8())
    {
    }

    Result<void> rename()
    {
        setNameField(m_patch, m_contents.ops[indexOf(m_id)], OpField::Name, QString::fromUtf8(m_new));
        if (auto done = renameKernels(); !done)
            return done;
        renameKeys();
        for (const GraphId graph : m_subModel.graphs) {
            if (!m_model[graph].nested)
                renameInGraph(graph);
        }
        renameInTasks();
        if (m_node.graph() == m_subModel.graphs.front()) {
            warnOfRuntimeName(m_patch, m_id);
            renameInAttr(ModelField::Attr, m_subModel.attrs[outputNamesKey], NameForm::Output, nullptr);
            renameInAttr(ModelField::Attr, m_subModel.attrs["user_designate_shape_order"], NameForm::Whole, nullptr);
            renameInIoTables(m_patch, m_subModel, [&](std::string_view name, bool isOutput) {
                return renamed(name, isOutput ? NameForm::Output : NameForm::Whole);
            });
        }
        return {};
    }

private:
    std::optional<QByteArray> renamed(std::string_view chars, NameForm form) const
    {
        if (m_op.name.empty() || chars.find(m_op.name) == std::string_view::npos)
            return std::nullopt;
        const QByteArray text = viewOf(chars).copy();
        const qsizetype size = m_old.size();
        if (text == m_old && (form != NameForm::Edge || Edge(chars).producer == m_op.name))
            return m_new;
        if (form == NameForm::Edge && Edge(chars).producer == m_op.name)
            return m_new + text.mid(size);
        if (form == NameForm::Output && text.startsWith(m_old + ':')
            && Edge(':' + text.mid(size + 1).split(':').front().toStdString()).producer.empty())
            return m_new + text.mid(size);
        const QByteArray bounded = ':' + text + ':';
        const qsizetype from = form == NameForm::AippInput ? text.indexOf(':', text.indexOf(':') + 1) + 1 : 0;
        qsizetype at = bounded.indexOf(':' + m_old + ':', from);
        if (at < 0 || (form != NameForm::Joined && (form != NameForm::AippInput || at != from)))
            return std::nullopt;
        QByteArray result = bounded;
        do {
            result.replace(at + 1, size, m_new);
            at = result.indexOf(':' + m_old + ':', at + 1 + m_new.size());
        } while (at >= 0 && form == NameForm::Joined);
        return result.mid(1).chopped(1);
    }

    void renameInField(const wire::Field& field, NameForm form)
    {
        if (const auto text = renamed(field.payload.chars(), form))
            m_patch.replace(field.whole, wire::bytesField(field.number, *text));
    }

    void renameInAttr(std::uint32_t number, const Attr& attr, NameForm form, const Dictionary* dictionary)
    {
        QByteArrayList texts;
        bool hasChanged = false;
        for (const std::string_view text : attr.texts()) {
            const auto changed = renamed(text, form);
            hasChanged |= changed.has_value();
            texts << changed.value_or(viewOf(text).copy());
        }
        if (hasChanged)
            m_patch.setValue(number, attr, encodeTexts(texts, attr.member().number == AttrField::List), dictionary);
    }

    /// Older files find a node's kernel by the node's name.
    Result<void> renameKernels()
    {
        for (const KernelId kernel : m_node.kernels()) {
            const StoreItem& item = m_contents.kernels[indexOf(kernel)].item;
            const bool isNamedApart = m_op.attrs.text("_kernelname") == m_op.name
                || m_op.attrs.text("_tbe_kernel_name_for_load") == m_op.name;
            if (item.name.chars() != m_op.name || isNamedApart)
                continue;
            const auto others = std::span(m_model.kernels).subspan(m_subModel.firstKernel, m_subModel.kernelCount);
            if (std::ranges::count(others, QString::fromUtf8(m_new), &Kernel::name) > 0)
                return failure(Text::tr("A kernel already has the name \"%1\".").arg(QString::fromUtf8(m_new)),
                               "name-taken");
            m_patch.splice(item.nameSize, {Bytes(littleEndian(static_cast<std::uint32_t>(m_new.size())))});
            m_patch.splice(item.name, {Bytes(m_new)});
            m_hasRenamedKernel = true;
        }
        return {};
    }

    void renameKeys()
    {
        if (m_op.name.empty())
            return;
        // A node for mixed cores has a kernel for each, and one more may clear its outputs.
        std::set<std::string_view> prefixes{"", "_mix_aic", "_mix_aiv", "_mix_enhanced", "_atomic"};
        for (const std::string_view prefix : m_op.attrs["_kernel_names_prefix"].texts())
            prefixes.insert(prefix);
        for (const Attr& attr : m_op.attrs) {
            for (const std::string_view suffix : {"_kernelname", "_atomic_kernelname", "_pattern"}) {
                const std::string_view stem = attr.name.substr(0, attr.name.size() - suffix.size());
                if (!attr.name.ends_with(suffix) || !stem.ends_with(m_op.name))
                    continue;
                if (const std::string_view prefix = stem.substr(0, stem.size() - m_op.name.size());
                    prefixes.contains(prefix)) {
                    renameKey(attr, viewOf(prefix).copy() + m_new + viewOf(suffix).copy());
                    break;
                }
            }
        }
    }

    void renameKey(const Attr& attr, const QByteArray& key)
    {
        QByteArrayList texts;
        for (const std::string_view text : attr.texts())
            texts << viewOf(text).copy();
        const QByteArray definition =
            attr.strings ? encodeTexts(texts, attr.member().number == AttrField::List) : attr.definition.copy();
        m_patch.replace(attr.whole, m_patch.entry(OpField::Attr, key, definition, m_dictionary, &attr));
    }

    void renameInGraph(GraphId graph)
    {
        const bool isOwn = graph == m_node.graph();
        for (wire::Reader fields(isOwn ? m_contents.definitions[indexOf(graph)] : ByteView()); fields.next();) {
            if (fields->number == GraphField::Input || fields->number == GraphField::Output)
                renameInField(*fields, NameForm::Edge);
        }
        // Joined names cannot be split safely, since names may hold colons; so only neighbours are searched for them.
        std::set<NodeId> producers(m_node.controlInputs().begin(), m_node.controlInputs().end());
        for (const Port& input : m_node.inputs()) {
            if (input.tensor != TensorId::None)
                producers.insert(m_model[input.tensor].producer());
        }
        for (const NodeId id : m_model[graph].nodes) {
            const bool waitsForIt = std::ranges::count(m_model[id].controlInputs(), m_id) > 0;
            for (wire::Reader fields(m_contents.ops[indexOf(id)]); fields.next();) {
                if (fields->number == OpField::Attr)
                    renameInNodeAttr(Attr(*fields, m_dictionary));
                else if (fields->number == OpField::InputDesc || fields->number == OpField::OutputDesc)
                    renameInDesc(fields->payload);
                else if (isOwn && fields->number == OpField::Input)
                    renameInField(*fields, NameForm::Edge);
                else if (isOwn && (fields->number == OpField::SourceName || fields->number == OpField::InputName))
                    renameInField(*fields, waitsForIt ? NameForm::Joined : NameForm::Whole);
                else if (isOwn && fields->number == OpField::TargetName)
                    renameInField(*fields, producers.contains(id) ? NameForm::Joined : NameForm::Whole);
            }
        }
    }

    void renameInNodeAttr(const Attr& attr)
    {
        static constexpr std::array<std::string_view, 7> wholeNames{
            "_stream_label",     "_active_label_list",       "_switch_branch_node_label",
            "aipp_input_name",   "_data_aipp_data_name_map", "user_designate_shape_order",
            "mbatch-switch-name"};
        if (std::ranges::count(wholeNames, attr.name) > 0
            || (m_hasRenamedKernel && attr.name.ends_with("_tbe_kernel_name")))
            renameInAttr(OpField::Attr, attr, NameForm::Whole, m_dictionary);
        else if (attr.name == "_aipp_inputs" || attr.name == "_aipp_outputs")
            renameInAttr(OpField::Attr, attr, NameForm::AippInput, m_dictionary);
    }

    void renameInDesc(ByteView desc)
    {
        if (!m_op.type.starts_with("Variable") && m_op.type != "RefData")
            return;
        renameInAttr(DescField::Attr, AttrMap(desc, DescField::Attr, m_dictionary)["ref_var_src_var_name"],
                     NameForm::Whole, m_dictionary);
    }

    void renameInTasks()
    {
        const auto tasks = std::span(m_model.tasks).subspan(m_subModel.firstTask, m_subModel.taskCount);
        std::size_t position = 0;
        for (wire::Reader names(m_subModel.attrs["task_index_op_name"].payload(AttrField::List)); names.next();) {
            if (names->number != AttrField::Text)
                continue;
            // A node of another graph may have the same name.
            const NodeId node = position < tasks.size() ? tasks[position].node : NodeId::None;
            ++position;
            if (node == m_id || node == NodeId::None || m_model[node].name() != m_node.name())
                renameInField(*names, NameForm::Whole);
        }
        for (const Task& task : tasks) {
            const StoredTask stored(task.node == m_id ? taskDefinition(task.bytes) : ByteView());
            const auto stub = stored.kernelType ? wire::find(stored.payload, KernelField::Stub) : std::nullopt;
            const QByteArray label = stub ? stub->payload.copy() : QByteArray();
            for (const QByteArray& ending : {QByteArray(), QByteArray("_tvmbin")}) {
                if (!label.isEmpty() && !m_old.isEmpty() && ('_' + label).endsWith('_' + m_old + ending)) {
                    m_patch.replace(stub->whole,
                                    wire::bytesField(KernelField::Stub,
                                                     label.chopped(m_old.size() + ending.size()) + m_new + ending));
                    break;
                }
            }
        }
    }

    Patch& m_patch;
    const Model& m_model;
    const Contents& m_contents;
    NodeId m_id;
    const Node& m_node;
    const SubModel& m_subModel;
    const Dictionary* m_dictionary;
    Op m_op;
    QByteArray m_old;
    QByteArray m_new;
    bool m_hasRenamedKernel = false;
};

Result<void> renameGraph(Patch& patch, GraphId graph, const QString& name)
{
    const Model& model = patch.model();
    const Contents& contents = patch.contents();
    for (const SubModel& subModel : contents.subModels) {
        if (subModel.container != contents.subModelOf(graph).container)
            continue;
        for (const GraphId other : subModel.graphs) {
            if (model[other].name == name)
                return failure(Text::tr("A graph already has the name \"%1\".").arg(name), "name-taken");
            for (const NodeId node : model[other].nodes) {
                for (wire::Reader fields(model[node].subgraphs().empty() ? ByteView() : contents.ops[indexOf(node)]);
                     fields.next();) {
                    if (fields->number == OpField::Subgraph && fields->text() == model[graph].name)
                        patch.replace(fields->whole, wire::textField(OpField::Subgraph, name));
                }
            }
        }
    }
    for (const GraphId copy : copiesOf(model, contents, graph)) {
        setNameField(patch, contents.definitions[indexOf(copy)], GraphField::Name, name);
        // The runtime finds the compiled form of a subgraph by the name of its sub-model.
        const SubModel& own = contents.subModelOf(copy);
        if (own.table != &own.container->tables.front() && own.graphs.front() == copy
            && wire::textAt(own.definition, ModelField::Name) == model[graph].name)
            setNameField(patch, own.definition, ModelField::Name, name);
    }
    return {};
}

Result<void> renameNode(Patch& patch, NodeId node, const QString& name)
{
    for (const NodeId copy : copiesOf(patch.model(), patch.contents(), node)) {
        auto done = checkNodeName(patch, patch.model()[copy].graph(), name).and_then([&] {
            return NodeRenamer(patch, copy, name).rename();
        });
        if (!done)
            return done;
    }
    return {};
}

} // namespace

NodeId namingNode(const Model& model, const Item& item)
{
    if (const auto* weight = std::get_if<WeightId>(&item))
        return model[model[*weight].tensor()].producer();
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return model[*tensor].producer();
    const auto* node = std::get_if<NodeId>(&item);
    return node ? *node : NodeId::None;
}

Result<void> checkName(const QString& name)
{
    if (name.isEmpty() || name.contains(QChar(0)))
        return failure(Text::tr("A name cannot be empty or hold a NUL character."), "bad-name");
    return {};
}

Result<void> checkNodeName(const Patch& patch, GraphId graph, const QString& name)
{
    const Model& model = patch.model();
    if (std::ranges::any_of(model[graph].nodes, [&](NodeId node) { return model[node].name() == name; }))
        return failure(Text::tr("A node already has the name \"%1\".").arg(name), "name-taken");
    return checkName(name);
}

Result<void> apply(Patch& patch, const edits::Rename& edit)
{
    const Model& model = patch.model();
    if (auto valid = checkName(edit.name); !valid)
        return valid;
    if (const auto* graph = std::get_if<GraphId>(&edit.item))
        return edit.name == model[*graph].name ? Result<void>() : renameGraph(patch, *graph, edit.name);
    if (const NodeId node = namingNode(model, edit.item); node != NodeId::None) {
        // A tensor is "node:index", and only the node's part can change.
        const QString index = std::holds_alternative<TensorId>(edit.item)
            ? model.nameOf(edit.item).mid(model[node].name().size())
            : QString();
        const QString name = edit.name.endsWith(index) ? edit.name.chopped(index.size()) : edit.name;
        return name == model[node].name() ? Result<void>() : renameNode(patch, node, name);
    }
    const Contents& contents = patch.contents();
    patch.headerOf(*contents.root).replace(Header::NameAt, Header::NameSize, headerName(edit.name));
    if (contents.root->kind != Container::Kind::Bundle && !contents.subModels.empty())
        setNameField(patch, contents.subModels.front().definition, ModelField::Name, edit.name);
    return {};
}

} // namespace tomo::om
