#include "core/formats/om/write/NodeRenamer.h"

#include "core/formats/Format.h"
#include "core/formats/om/StoredTask.h"
#include "core/formats/om/write/Encode.h"
#include "core/formats/om/write/RuntimeNames.h"

#include "core/formats/protobuf/Fields.h"
#include <array>
#include <span>

namespace tomo::om {

void setNameField(Patch& patch, ByteView message, std::uint32_t number, const QString& name)
{
    if (const auto field = wire::find(message, number))
        patch.replace(field->whole, wire::textField(number, name));
    else
        patch.append(message, wire::textField(number, name));
}

NodeRenamer::NodeRenamer(Patch& patch, const SubModel& subModel)
    : m_patch(patch)
    , m_model(patch.model())
    , m_contents(patch.contents())
    , m_subModel(subModel)
    , m_dictionary(subModel.dictionary.get())
{
}

Result<void> NodeRenamer::add(NodeId node, const QString& name)
{
    const Op op = m_contents.opOf(m_model, node);
    const auto [entry, isNew] = m_changes.try_emplace(op.name, Change{node, name.toUtf8()});
    if (!isNew || m_newNames.contains(name))
        return editsCollide();
    m_newNames.insert(name);
    Change& change = entry->second;
    change.isVariable = op.type.starts_with("Variable") || op.type == "RefData";
    m_hasVariable |= change.isVariable;
    m_longestName = std::max(m_longestName, op.name.size());
    for (const NodeId before : m_model[node].controlInputs())
        m_producers.emplace(node, before);
    for (const Port& input : m_model[node].inputs()) {
        if (input.tensor != TensorId::None)
            m_producers.emplace(node, m_model[input.tensor].producer());
    }
    setNameField(m_patch, m_contents.ops[indexOf(node)], OpField::Name, name);
    renameKeys(op, change.name);
    if (m_model[node].graph() == m_subModel.graphs.front())
        warnOfRuntimeName(m_patch, node);
    return renameKernels(op, change);
}

void NodeRenamer::finish()
{
    const auto isIn = [&](GraphId graph) -> Filter {
        return [this, graph](const Change& change) { return m_model[change.node].graph() == graph; };
    };
    for (const GraphId graph : m_subModel.graphs) {
        if (m_model[graph].nested)
            continue;
        for (wire::Reader fields(m_contents.definitions[indexOf(graph)]); fields.next();) {
            if (fields->number == GraphField::Input || fields->number == GraphField::Output)
                renameInField(*fields, Form::Edge, isIn(graph));
        }
        for (const NodeId node : m_model[graph].nodes)
            renameInNode(node);
    }
    renameInTasks();
    const Filter isInMain = isIn(m_subModel.graphs.front());
    renameInAttr(ModelField::Attr, m_subModel.attrs[outputNamesKey], Form::Output, nullptr, isInMain);
    renameInAttr(ModelField::Attr, m_subModel.attrs["user_designate_shape_order"], Form::Whole, nullptr, isInMain);
    renameInIoTables(m_patch, m_subModel, [&](std::string_view name, bool isOutput) {
        return renamed(name, isOutput ? Form::Output : Form::Whole, isInMain);
    });
}

const NodeRenamer::Change* NodeRenamer::changeOf(std::string_view old, const Filter& counts) const
{
    const auto found = old.empty() ? m_changes.end() : m_changes.find(old);
    return found != m_changes.end() && (!counts || counts(found->second)) ? &found->second : nullptr;
}

// Names may hold colons themselves, so at each start the longest one that fits is taken.
std::optional<QByteArray> NodeRenamer::renamedBetweenColons(std::string_view text, Form form,
                                                            const Filter& counts) const
{
    const auto endOfPart = [&](std::size_t from) { return std::min(text.find(':', from), text.size()); };
    QByteArray result;
    std::size_t copied = 0;
    std::size_t start = form == Form::AippInput ? text.find(':', text.find(':') + 1) + 1 : 0;
    do {
        const Change* change = nullptr;
        std::size_t next = endOfPart(start);
        for (std::size_t end = next; end - start <= m_longestName; end = endOfPart(end + 1)) {
            if (const Change* found = changeOf(text.substr(start, end - start), counts)) {
                change = found;
                next = end;
            }
            if (end == text.size())
                break;
        }
        if (change) {
            result += viewOf(text.substr(copied, start - copied)).copy() + change->name;
            copied = next;
        }
        start = next + 1;
    } while (form == Form::Joined && start < text.size());
    return copied == 0 ? std::nullopt : std::optional(result + viewOf(text.substr(copied)).copy());
}

// With nodes "x" and "x:0", the text "x:0:0" reads two ways. The longest name that an index follows counts.
std::string_view NodeRenamer::producerIn(std::string_view output) const
{
    std::string_view longest;
    for (const NodeId node : m_model[m_subModel.graphs.front()].nodes) {
        const std::string_view name = wire::payloadAt(m_contents.ops[indexOf(node)], OpField::Name).chars();
        if (name.size() > longest.size() && name.size() < output.size() && output.starts_with(name)
            && output[name.size()] == ':'
            && Edge(output.substr(name.size(), output.find(':', name.size() + 1) - name.size())).producer.empty())
            longest = name;
    }
    return longest.empty() ? output : longest;
}

std::optional<QByteArray> NodeRenamer::renamed(std::string_view text, Form form, const Filter& counts) const
{
    const std::string_view name = form == Form::Edge ? Edge(text).producer
        : form == Form::Output                       ? producerIn(text)
                                                     : text;
    if (const Change* change = changeOf(name, counts))
        return change->name + viewOf(text.substr(name.size())).copy();
    return form == Form::Joined || form == Form::AippInput ? renamedBetweenColons(text, form, counts) : std::nullopt;
}

bool NodeRenamer::renameInField(const wire::Field& field, Form form, const Filter& counts)
{
    const auto text = renamed(field.payload.chars(), form, counts);
    if (text)
        m_patch.replace(field.whole, wire::bytesField(field.number, *text));
    return text.has_value();
}

void NodeRenamer::renameInAttr(std::uint32_t number, const Attr& attr, Form form, const Dictionary* dictionary,
                               const Filter& counts)
{
    QByteArrayList texts;
    bool hasChanged = false;
    for (const std::string_view text : attr.texts()) {
        const auto changed = renamed(text, form, counts);
        hasChanged |= changed.has_value();
        texts << changed.value_or(viewOf(text).copy());
    }
    if (hasChanged)
        m_patch.setValue(number, attr, encodeTexts(texts, attr.member().number == AttrField::List), dictionary);
}

/// Older files find a node's kernel by the node's name.
Result<void> NodeRenamer::renameKernels(const Op& op, Change& change)
{
    for (const KernelId kernel : m_model[change.node].kernels()) {
        const StoreItem& item = m_contents.kernels[indexOf(kernel)].item;
        const bool isNamedApart =
            op.attrs.text("_kernelname") == op.name || op.attrs.text("_tbe_kernel_name_for_load") == op.name;
        if (item.name.chars() != op.name || isNamedApart)
            continue;
        const auto others = std::span(m_model.kernels).subspan(m_subModel.firstKernel, m_subModel.kernelCount);
        if (std::ranges::count(others, QString::fromUtf8(change.name), &Kernel::name) > 0)
            return failure(Text::tr("A kernel already has the name \"%1\".").arg(QString::fromUtf8(change.name)),
                           "name-taken");
        m_patch.splice(item.nameSize, {Bytes(littleEndian(static_cast<std::uint32_t>(change.name.size())))});
        m_patch.splice(item.name, {Bytes(change.name)});
        m_hasKernel = change.renamesKernel = true;
    }
    return {};
}

void NodeRenamer::renameKeys(const Op& op, const QByteArray& name)
{
    if (op.name.empty())
        return;
    // A node for mixed cores has a kernel for each, and one more may clear its outputs.
    std::set<std::string_view> prefixes{"", "_mix_aic", "_mix_aiv", "_mix_enhanced", "_atomic"};
    for (const std::string_view prefix : op.attrs["_kernel_names_prefix"].texts())
        prefixes.insert(prefix);
    for (const Attr& attr : op.attrs) {
        for (const std::string_view suffix : {"_kernelname", "_atomic_kernelname", "_pattern"}) {
            const std::string_view stem = attr.name.substr(0, attr.name.size() - suffix.size());
            if (!attr.name.ends_with(suffix) || !stem.ends_with(op.name))
                continue;
            if (const std::string_view prefix = stem.substr(0, stem.size() - op.name.size());
                prefixes.contains(prefix)) {
                renameKey(attr, viewOf(prefix).copy() + name + viewOf(suffix).copy());
                break;
            }
        }
    }
}

void NodeRenamer::renameKey(const Attr& attr, const QByteArray& key)
{
    QByteArrayList texts;
    for (const std::string_view text : attr.texts())
        texts << viewOf(text).copy();
    const QByteArray definition =
        attr.strings ? encodeTexts(texts, attr.member().number == AttrField::List) : attr.definition.copy();
    m_patch.replace(attr.whole, m_patch.entry(OpField::Attr, key, definition, m_dictionary, &attr));
}

void NodeRenamer::renameInNode(NodeId id)
{
    const Node& node = m_model[id];
    const Filter isBeside = [&](const Change& change) { return m_model[change.node].graph() == node.graph(); };
    // Joined names cannot be split safely, since names may hold colons; so only neighbours are searched for in them.
    const Filter isAwaited = [&](const Change& change) {
        return std::ranges::count(node.controlInputs(), change.node) > 0;
    };
    const Filter isReader = [this, id](const Change& change) { return m_producers.contains({change.node, id}); };
    for (wire::Reader fields(m_contents.ops[indexOf(id)]); fields.next();) {
        const std::uint32_t number = fields->number;
        if (number == OpField::Attr) {
            renameInNodeAttr(Attr(*fields, m_dictionary));
        } else if (m_hasVariable && (number == OpField::InputDesc || number == OpField::OutputDesc)) {
            renameInAttr(DescField::Attr,
                         AttrMap(fields->payload, DescField::Attr, m_dictionary)["ref_var_src_var_name"], Form::Whole,
                         m_dictionary, &Change::isVariable);
        } else if (number == OpField::Input) {
            renameInField(*fields, Form::Edge, isBeside);
        } else if (number == OpField::SourceName || number == OpField::InputName || number == OpField::TargetName) {
            if (!renameInField(*fields, Form::Whole, isBeside))
                renameInField(*fields, Form::Joined, number == OpField::TargetName ? isReader : isAwaited);
        }
    }
}

void NodeRenamer::renameInNodeAttr(const Attr& attr)
{
    static constexpr std::array<std::string_view, 7> wholeNames{
        "_stream_label",     "_active_label_list",       "_switch_branch_node_label",
        "aipp_input_name",   "_data_aipp_data_name_map", "user_designate_shape_order",
        "mbatch-switch-name"};
    if (std::ranges::count(wholeNames, attr.name) > 0)
        renameInAttr(OpField::Attr, attr, Form::Whole, m_dictionary, {});
    else if (m_hasKernel && attr.name.ends_with("_tbe_kernel_name"))
        renameInAttr(OpField::Attr, attr, Form::Whole, m_dictionary, &Change::renamesKernel);
    else if (attr.name == "_aipp_inputs" || attr.name == "_aipp_outputs")
        renameInAttr(OpField::Attr, attr, Form::AippInput, m_dictionary, {});
}

void NodeRenamer::renameInTasks()
{
    const auto tasks = std::span(m_model.tasks).subspan(m_subModel.firstTask, m_subModel.taskCount);
    std::size_t position = 0;
    for (wire::Reader names(m_subModel.attrs["task_index_op_name"].payload(AttrField::List)); names.next();) {
        if (names->number != AttrField::Text)
            continue;
        // A node of another graph may have the same name.
        const NodeId node = position < tasks.size() ? tasks[position].node : NodeId::None;
        ++position;
        renameInField(*names, Form::Whole, [&](const Change& change) {
            return node == change.node || node == NodeId::None
                || m_model[node].nameView() != m_model[change.node].nameView();
        });
    }
    std::map<NodeId, std::string_view> oldNames;
    for (const auto& [old, change] : m_changes)
        oldNames[change.node] = old;
    for (const Task& task : tasks) {
        const auto found = oldNames.find(task.node);
        if (found == oldNames.end() || found->second.empty())
            continue;
        const QByteArray old = viewOf(found->second).copy();
        const StoredTask stored(taskDefinition(task.bytes));
        const auto stub = stored.kernelType ? wire::find(stored.payload, KernelField::Stub) : std::nullopt;
        const QByteArray label = stub ? stub->payload.copy() : QByteArray();
        for (const QByteArray& ending : {QByteArray(), QByteArray("_tvmbin")}) {
            if (stub && ('_' + label).endsWith('_' + old + ending)) {
                const QByteArray next =
                    label.chopped(old.size() + ending.size()) + m_changes.at(found->second).name + ending;
                m_patch.replace(stub->whole, wire::bytesField(KernelField::Stub, next));
                break;
            }
        }
    }
}

} // namespace tomo::om
