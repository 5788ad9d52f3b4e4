#include "core/model/Deployment.h"

#include "core/formats/om/AippWords.h"
#include "core/formats/om/Contents.h"
#include "core/formats/om/IoTable.h"

#include <QRegularExpression>

namespace tomo::om {
namespace {

/// The command is stored with its words joined by spaces, so a word without dashes continues the flag before it.
QStringList flagsOfCommand(const QString& command)
{
    QStringList flags;
    for (const QString& word : command.split(' ', Qt::SkipEmptyParts).mid(1)) {
        if (word.startsWith("--") || flags.isEmpty())
            flags.append(word);
        else
            flags.last() += (flags.last().contains('=') ? ' ' : '=') + word;
    }
    return flags;
}

/// The node that chooses a gear reads the runtime's extra input, directly or through a MapIndex.
QStringList gearsOf(const Model& model, const Contents& contents)
{
    std::vector<NodeId> near;
    for (const TensorId input : model.graphs.front().inputs) {
        if (model[input].nameView().startsWith(u"ascend_mbatch_shape_data"))
            near.assign(model[input].consumers().begin(), model[input].consumers().end());
    }
    for (std::size_t at = 0, readers = near.size(); at < readers; ++at) {
        for (const Port& output : model[near[at]].outputs()) {
            if (output.tensor != TensorId::None && !model[output.tensor].consumers().empty())
                near.push_back(model[output.tensor].consumers().front());
        }
    }
    QStringList gears;
    for (auto node = near.begin(); node != near.end() && gears.isEmpty(); ++node) {
        const Op op = contents.opOf(model, *node);
        while (const Attr* sizes = op.attrs.find("_pred_value_" + std::to_string(gears.size())))
            gears.append(shapeText(sizes->integers()));
    }
    return gears;
}

/// Ascend310, Ascend310P3 and Ascend310B4 are three designs, while Ascend910A and Ascend910B are one.
QString familyOfSoc(const QString& soc)
{
    static const QRegularExpression family(R"(^Ascend(?:310[BP]?|910(?:B(?=\d)|_\d\d)?|\d+))",
                                           QRegularExpression::CaseInsensitiveOption);
    return family.match(soc).captured();
}

void describeCompiler(const Model& model, const Contents& contents, Deployment& deployment)
{
    static const QRegularExpression toolkit(R"(/(?:ascend-toolkit/|cann-)(\d[^/ ]*)/)");
    const AttrMap& attrs = contents.subModels.front().attrs;
    const QString command = textOf(attrs.text("atc_cmdline"));
    const QString release = toolkit.match(command.section(' ', 0, 0)).captured(1);
    deployment.chip = textOf(attrs.text("soc_version"));
    deployment.familyOfChip = familyOfSoc;
    deployment.flags = flagsOfCommand(command);
    deployment.compiler = {
        {Text::tr("SoC"), deployment.chip},
        {Text::tr("CANN version"), release.isEmpty() ? release : Text::tr("%1 (from the path of ATC)").arg(release)},
        {Text::tr("ATC version"), textOf(attrs.text("atc_version"))},
        {Text::tr("Source framework"), textOf(attrs.text("framework_type"))},
        {Text::tr("Gears"), gearsOf(model, contents).join(", ")}};
    std::erase_if(deployment.compiler, [](const Attribute& fact) { return fact.value.text().isEmpty(); });
}

/// An output is called "node:index", with the source model's name for the tensor behind another colon.
QString outputTitle(const QString& name)
{
    static const QRegularExpression parts(R"(^.*?:\d+:(.+)$)");
    const QString tensor = parts.match(name).captured(1);
    return tensor.isEmpty() ? name : tensor;
}

void namePorts(const Model& model, const SubModel& subModel, Deployment& deployment)
{
    const Graph& graph = model.graphs.front();
    for (const TensorId input : graph.inputs) {
        if (model[input].producer() != NodeId::None)
            deployment.ports[input].name = model[model[input].producer()].name();
    }
    const auto names = subModel.attrs["attr_model_out_nodes_name"].texts();
    for (std::size_t at = 0; names.size() == graph.outputs.size() && at < names.size(); ++at)
        deployment.ports[graph.outputs[at]].name = textOf(names[at]);
    for (const Partition& partition : subModel.table->partitions) {
        if (!subModel.container->isIoTable(partition.type))
            continue;
        for (const IoRecord& record : readIoTable(partition.bytes).records) {
            const std::vector<TensorId>& tensors = record.kind == IoRecord::Inputs ? graph.inputs : graph.outputs;
            for (std::size_t at = 0; record.tensors.size() == tensors.size() && at < tensors.size(); ++at) {
                const IoTensor& listed = record.tensors[at];
                deployment.ports[tensors[at]] = {.name = listed.name.text()};
                if (listed.byteSize > 0)
                    deployment.ports[tensors[at]].bufferBytes = listed.byteSize;
            }
        }
    }
    for (const TensorId output : graph.outputs)
        deployment.ports[output].title = outputTitle(deployment.ports[output].name);
    deployment.ports.erase(TensorId::None);
}

void attachAipp(const Model& model, Deployment& deployment)
{
    const std::vector<TensorId>& inputs = model.graphs.front().inputs;
    for (std::uint32_t index = 0; index < model.sections.size(); ++index) {
        const Section& section = model.sections[index];
        if (section.kind != Section::Kind::Preprocessing || model[aippNodeOf(section)].graph() != GraphId{0})
            continue;
        const AippSettings aipp(*section.stored.get<Attributes>());
        const Node& node = model[aippNodeOf(section)];
        const auto rank = static_cast<std::size_t>(aipp.integer("related_input_rank"));
        const TensorId input = node.role() == NodeRole::Input && !node.outputs().empty() ? node.outputs()[0].tensor
            : rank < inputs.size()                                                       ? inputs[rank]
                                                                                         : TensorId::None;
        if (input == TensorId::None)
            continue;
        Deployment::Port& port = deployment.ports[input];
        port.preprocessing = SectionId{index};
        if (const auto bytes = aipp.bufferBytes(model[input].type()))
            port.bufferBytes = bytes;
    }
}

} // namespace

Deployment Contents::deployment(const Model& model) const
{
    Deployment deployment;
    if (subModels.empty() || model.graphs.empty())
        return deployment;
    describeCompiler(model, *this, deployment);
    namePorts(model, subModelOf(GraphId{0}), deployment);
    attachAipp(model, deployment);
    return deployment;
}

} // namespace tomo::om
