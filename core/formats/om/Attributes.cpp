#include "core/formats/om/AttrValues.h"
#include "core/formats/om/Memory.h"
#include "core/formats/om/Schema.h"
#include "core/formats/om/StoredTask.h"
#include "core/formats/om/operators/OmVocabulary.h"

#include <QRegularExpression>
#include <QSet>
#include <QVarLengthArray>
#include <set>

namespace tomo::om {
namespace {

/// Notes of the compiler whose names do not start with an underscore.
bool isCompilerNote(const QString& name)
{
    static const QSet<QString> names = [] {
        const QStringList list =
            QStringLiteral(
                "INPUT_IS_VAR OUTPUT_IS_VAR is_input_const imply_type is_first_node is_last_node fusion_scope "
                "fusion_failed "
                "op_para_size op_unique_key isCheckSupported OwnerGraphIsUnknown LxFusionOptimized ub_atomic_params "
                "is_atomic_node atomic_op_para_size atomic_output_index async_flag workspace_reuse_flag node_def "
                "customized_op_def topic_type t_in_datatype t_out_datatype output_memsize_vector "
                "output_alignment_vector "
                "framework_type core_type_value optionalInputMode wspMode judge_match_idx support_fixpipe_ability "
                "pass_name "
                "pass_name_ub need_re_precompile json_file_path input_para_type_list output_para_type_list "
                "original_op_names "
                "original_type inferred_format original_format version to_be_deleted workspaceSize opKernelLib")
                .split(' ');
        return QSet<QString>(list.begin(), list.end());
    }();
    static const QRegularExpression families(
        "^(tvm_|tbe_op_|continuous_|globalworkspace_|mbatch-)|_(kernelname|pattern)$");
    return names.contains(name) || families.match(name).hasMatch();
}

/// The fields of `message` except those listed, which the model shows in other ways.
Attributes otherFields(const Contents& contents, const char* type, ByteView message,
                       std::initializer_list<std::uint32_t> shown)
{
    Attributes others;
    std::set<std::uint32_t> seen(shown);
    for (wire::Reader fields(message); fields.next();) {
        if (seen.insert(fields->number).second)
            std::ranges::move(decodeMessage(type, contents.file.share(fields->whole)), std::back_inserter(others));
    }
    return others;
}

Attributes nodeAttributes(const Contents& contents, const Model& model, NodeId id)
{
    const Node& node = model[id];
    const Op op = contents.opOf(model, id);
    Attributes attributes = AttrDecoder(contents).attributes(op.attrs);
    for (Attribute& attribute : attributes) {
        attribute.internal = attribute.internal || isCompilerNote(attribute.name);
        if (attribute.name == "value" && node.role() == NodeRole::Constant) {
            const Tensor& tensor = model[node.outputs().front().tensor];
            attribute.value = tensor.type().text();
            attribute.link = tensor.weight();
        } else if (attribute.name == "subgraph" && !node.subgraphs().empty()) {
            attribute.value = model[node.subgraphs().front()].name;
            attribute.link = node.subgraphs().front();
        }
    }
    Attributes stored = otherFields(contents, "OpDef", contents.ops[indexOf(id)],
                                    {OpField::Name, OpField::Type, OpField::Input, OpField::Attr, OpField::HasOutAttr,
                                     OpField::InputName, OpField::SourceName, OpField::SourceIndex, OpField::TargetName,
                                     OpField::TargetIndex, OpField::InputDesc, OpField::OutputDesc, OpField::Subgraph});
    if (!stored.empty())
        attributes.push_back({.name = storedFieldsName, .value = std::move(stored), .internal = true});
    return attributes;
}

Attributes tensorAttributes(const Contents& contents, const Tensor& tensor)
{
    if (tensor.isUnresolved())
        return {};
    Attributes flat;
    const Dictionary* dictionary = contents.subModelOf(tensor.graph()).dictionary.get();
    for (Attribute& field : AttrDecoder(contents).message("TensorDescriptor", tensor.bytes(), dictionary)) {
        if (const auto* entries = field.value.get<Attributes>(); entries && field.name == "attr")
            flat.insert(flat.end(), entries->begin(), entries->end());
        else if (field.name != "shape" && field.name != "dtype" && field.name != "layout")
            flat.push_back(std::move(field));
    }
    for (Attribute& attribute : flat)
        attribute.internal = attribute.name != "size" && attribute.name != "origin_data_type"
            && !attribute.name.startsWith("_datadump_origin");
    return flat;
}

Attributes taskAttributes(const Contents& contents, const Model& model, const Task& task)
{
    const ByteView definition = taskDefinition(task.bytes);
    const StoredTask stored(definition);
    Attributes attributes;
    if (stored.kernelType)
        attributes.push_back({"kernel_type", codeName("KernelType", *stored.kernelType)});
    if (Attributes addresses = taskAddresses(contents, model, task); !addresses.empty())
        attributes.push_back({Text::tr("Addresses"), std::move(addresses)});
    for (Attribute& field : decodeMessage("TaskDef", contents.file.share(definition))) {
        const bool isLeftOver = field.name.startsWith("kernel") && !field.bytes.contains(stored.payload);
        field.internal = isLeftOver || field.name == "type" || field.name == "ops_kernel_store_ptr";
        attributes.push_back(std::move(field));
    }
    return attributes;
}

Attributes kernelAttributes(const Contents& contents, const Model& model, KernelId id)
{
    constexpr std::uint64_t elfMachineAt = 18;
    const StoreItem& item = contents.kernels[indexOf(id)].item;
    Attributes attributes;
    if (item.libraryKind) {
        attributes.push_back({Text::tr("Kind"), codeName("LibraryKind", *item.libraryKind)});
        attributes.push_back({Text::tr("Vendor"), item.vendor.text()});
    }
    if (const auto machine = item.code.read<std::uint16_t>(elfMachineAt); machine && item.code.startsWith("\177ELF"))
        attributes.push_back({Text::tr("Binary"), Text::tr("ELF object for machine 0x%1").arg(*machine, 0, 16)});
    if (!model[id].nodes.empty()) {
        if (const auto magic = contents.opOf(model, model[id].nodes.front()).attrs.text("tvm_magic"); !magic.empty())
            attributes.push_back({Text::tr("Core"), textOf(magic)});
    }
    return attributes;
}

} // namespace

const ops::Vocabulary* Contents::vocabulary() const
{
    return &om::vocabulary();
}

bool Contents::storesSameAttributes(const Model& model, NodeId first, NodeId second) const
{
    const auto ownOf = [&](NodeId node) {
        const Dictionary* dictionary = subModelOf(model[node].graph()).dictionary.get();
        QVarLengthArray<std::string_view, 32> own;
        for (wire::Reader fields(ops[indexOf(node)]); fields.next();) {
            if (fields->number == OpField::Attr && !Attr(*fields, dictionary).name.starts_with('_'))
                own.push_back(fields->payload.chars());
        }
        return own;
    };
    return model[first].graph() == model[second].graph() && model[first].subgraphs() == model[second].subgraphs()
        && ownOf(first) == ownOf(second);
}

Attributes Contents::attributes(const Model& model, const Item& item) const
{
    if (const auto* node = std::get_if<NodeId>(&item))
        return nodeAttributes(*this, model, *node);
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return tensorAttributes(*this, model[*tensor]);
    if (const auto* weight = std::get_if<WeightId>(&item))
        return tensorAttributes(*this, model[model[*weight].tensor()]);
    if (const auto* task = std::get_if<TaskId>(&item))
        return taskAttributes(*this, model, model[*task]);
    if (const auto* kernel = std::get_if<KernelId>(&item))
        return kernelAttributes(*this, model, *kernel);
    if (const auto* graph = std::get_if<GraphId>(&item)) {
        const ByteView definition = definitions[indexOf(*graph)];
        Attributes all = AttrDecoder(*this).attributes(AttrMap(definition, GraphField::Attr));
        std::ranges::move(
            otherFields(*this, "GraphDef", definition,
                        {GraphField::Name, GraphField::Op, GraphField::Attr, GraphField::Input, GraphField::Output}),
            std::back_inserter(all));
        return all;
    }
    return {};
}

} // namespace tomo::om
