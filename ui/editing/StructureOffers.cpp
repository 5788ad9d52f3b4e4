#include "core/edit/Boundary.h"
#include "core/edit/EditText.h"
#include "core/model/Plan.h"
#include "ui/editing/EditOffer.h"
#include "ui/editing/TensorLists.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace tomo {
namespace {

std::optional<Edit> askToRewire(EditDialog& dialog, const EditTarget& target)
{
    const Node& node = (*target.model)[target.node()];
    QStringList inputs;
    for (const Port& port : node.inputs())
        inputs.append(
            QString("%1 %2: %3").arg(QString::number(inputs.size()), port.name(), target.model->nameOf(port.tensor)));
    const QComboBox* input = dialog.addChoice(Text::tr("Input"), inputs);
    const TensorSearch source(dialog, Text::tr("Reads"), node.graph());
    return dialog.ask([&] {
        return source.chosen().map([&](TensorId tensor) -> Edit {
            return edits::Rewire{target.node(), static_cast<std::uint32_t>(input->currentIndex()), tensor};
        });
    });
}

std::optional<Edit> askToExtract(EditDialog& dialog, const EditTarget& target)
{
    const Model& model = *target.model;
    const GraphId graph = target.nodes.empty() ? GraphId{0} : model[target.nodes.front()].graph();
    const edits::Extract start = target.nodes.empty() ? edits::Extract{model[graph].inputs, model[graph].outputs}
                                                      : boundaryOf(model, target.nodes);
    dialog.addNote(
        Text::tr("What lies between the inputs and the outputs opens as a new model. This one stays as it is."));
    const TensorSearch search(dialog, Text::tr("Tensor to add"), graph);
    const QListWidget* inputs = addTensorList(dialog, Text::tr("Inputs"), &search, start.inputs);
    const QListWidget* outputs = addTensorList(dialog, Text::tr("Outputs"), &search, start.outputs);
    return dialog.ask([&]() -> Result<Edit> {
        if (outputs->count() == 0)
            return failure(Text::tr("Choose at least one output."));
        return edits::Extract{tensorsIn(*inputs), tensorsIn(*outputs)};
    });
}

/// For all nodes that are picked together.
template <typename NodeEdit>
std::optional<Edit> blankForNodes(const EditTarget& target)
{
    std::vector<NodeId> others = target.nodes;
    std::erase(others, target.node());
    return target.node() == NodeId::None ? std::nullopt : std::optional<Edit>(NodeEdit{target.node(), others});
}

std::optional<Edit> blankUpTo(const EditTarget& target)
{
    return target.tensor() == TensorId::None ? std::nullopt
                                             : std::optional<Edit>(edits::Extract{{}, {target.tensor()}});
}

/// A node that is selected stays, so the part begins at what it reads.
std::optional<Edit> askFromHere(EditDialog& /*dialog*/, const EditTarget& target)
{
    const Model& model = *target.model;
    return partFrom(model,
                    target.nodes.empty() ? std::vector{target.tensor()} : boundaryOf(model, target.nodes).inputs);
}

std::optional<Edit> blankRewire(const EditTarget& target)
{
    if (target.node() == NodeId::None || (*target.model)[target.node()].inputs().empty())
        return std::nullopt;
    return edits::Rewire{target.node(), 0, (*target.model)[target.node()].inputs().front().tensor};
}

std::optional<Edit> askForOrigins(EditDialog& dialog, const EditTarget& target)
{
    const QLineEdit* line = dialog.addLine(Text::tr("Origins"), (*target.model)[target.node()].origins().join("; "));
    dialog.addNote(Text::tr("Separate the names of the source operators with a semicolon and a space."));
    return dialog.ask([&] { return edits::SetOrigins{target.node(), line->text().split("; ", Qt::SkipEmptyParts)}; });
}

std::optional<Edit> askForPlanOffsets(EditDialog& dialog, const EditTarget& target)
{
    QString old;
    if (const auto plan = target.model->details->plan(*target.model)) {
        if (const auto step = std::ranges::find(plan->steps, target.node(), &PlanStep::node); step != plan->steps.end())
            old = Value::listOf(step->offsets).text(std::numeric_limits<int>::max()).mid(1).chopped(1);
    }
    const QLineEdit* line = dialog.addLine(Text::tr("Offsets"), old);
    dialog.addNote(Text::tr("In bytes from the start of the arena: the result first, then scratch."));
    return dialog.ask([&] {
        return parseNumbers(line->text()).map([&](const std::vector<std::int64_t>& offsets) -> Edit {
            return edits::SetPlanOffsets{target.node(), offsets};
        });
    });
}

} // namespace

std::vector<EditOffer> structureOffers()
{
    const QString needsNode = Text::tr("Select a node.");
    const QString needsTensor = Text::tr("Select a node or a tensor.");
    return {
        {"bypassNode", Text::tr("Bypass Node"), needsNode, blankForNodes<edits::BypassNode>},
        {"removeNode", Text::tr("Remove Node"), needsNode, blankForNodes<edits::RemoveNode>},
        insertOffer(),
        replaceOffer(),
        {"rewire", Text::tr("Rewire Input…"), Text::tr("Select a node that has inputs."), blankRewire, askToRewire},
        {"keepUpTo", Text::tr("Keep Everything up to Here"), needsTensor, blankUpTo},
        {"keepFrom", Text::tr("Keep Everything from Here On"), needsTensor, blankUpTo, askFromHere},
        {"extract", Text::tr("Extract Part…"), Text::tr("Select nodes, or the model."),
         [](const EditTarget& target) {
             const bool isWhole = std::holds_alternative<std::monostate>(target.item) && !target.model->graphs.empty();
             return isWhole || !target.nodes.empty() ? std::optional<Edit>(edits::Extract{}) : std::nullopt;
         },
         askToExtract},
        {"dropUnused", Text::tr("Drop What Is Unused"), {}, always(edits::DropUnused{})},
    };
}

std::vector<EditOffer> tableOffers()
{
    const QString needs = Text::tr("Select a node.");
    return {
        {"setOrigins", Text::tr("Change Origins…"), needs, blankForNode<edits::SetOrigins>, askForOrigins},
        {"setPlanOffsets", Text::tr("Change Plan Offsets…"), needs, blankForNode<edits::SetPlanOffsets>,
         askForPlanOffsets},
        {"stripOrigins", Text::tr("Strip Origins"), {}, always(edits::StripOrigins{})},
        {"stripPlan", Text::tr("Strip Plan"), {}, always(edits::StripPlan{})},
    };
}

} // namespace tomo
