#include "core/edit/Boundary.h"
#include "core/edit/EditText.h"
#include "core/model/Plan.h"
#include "ui/editing/EditOffer.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <set>

namespace tomo {
namespace {

/// Picks one of a graph's tensors.
class TensorSearch {
public:
    TensorSearch(EditDialog& dialog, const QString& label, GraphId graph)
    {
        const Model& model = *dialog.model();
        QStringList names;
        for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
            if (const Tensor& tensor = model.tensors[index]; tensor.graph() == graph && !tensor.isOrdering()) {
                m_tensors.push_back(TensorId{index});
                names.append(model.nameOf(m_tensors.back()));
            }
        }
        m_box = dialog.addSearch(label, names);
    }

    Result<TensorId> chosen() const
    {
        return chosenIndex(*m_box).map([&](std::size_t index) { return m_tensors[index]; });
    }

private:
    std::vector<TensorId> m_tensors;
    QComboBox* m_box;
};

std::optional<Edit> askToInsert(EditDialog& dialog, const EditTarget& target)
{
    std::set<QString> types;
    for (const Node& node : target.model->nodes) {
        if (node.role() == NodeRole::Operator && node.inputs().size() == 1 && node.outputs().size() == 1)
            types.insert(node.type());
    }
    const QString after = target.model->nameOf(target.tensor());
    dialog.addNote(Text::tr("The new node reads %1, and its users read the node's result instead.").arg(after));
    const QComboBox* type = dialog.addSearch(Text::tr("Operator"), QStringList(types.begin(), types.end()));
    const QLineEdit* name = dialog.addLine(Text::tr("Name"), after + "_next");
    return dialog.ask([&]() -> Result<Edit> {
        if (type->currentText().isEmpty() || name->text().isEmpty())
            return failure(Text::tr("Give an operator and a name."));
        return edits::InsertNode{target.tensor(), type->currentText(), name->text()};
    });
}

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

std::optional<Edit> blankInputShape(const EditTarget& target)
{
    const TensorId id = target.tensor();
    if (id == TensorId::None || (*target.model)[id].graph() == GraphId::None)
        return std::nullopt;
    const Tensor& tensor = (*target.model)[id];
    if (std::ranges::count((*target.model)[tensor.graph()].inputs, id) == 0)
        return std::nullopt;
    return edits::SetInputShape{id, tensor.type().shape.value_or(Shape())};
}

std::optional<Edit> askForShape(EditDialog& dialog, const EditTarget& target)
{
    const Value old = Value::listOf((*target.model)[target.tensor()].type().shape.value_or(Shape()));
    const QLineEdit* line = dialog.addLine(Text::tr("Shape"), old.text().mid(1).chopped(1));
    dialog.addNote(Text::tr("A dimension is 0 or more, or -1 if it is unknown."));
    return dialog.ask([&] {
        return parseShape(line->text()).map([&](const Shape& shape) -> Edit {
            return edits::SetInputShape{target.tensor(), shape};
        });
    });
}

QListWidget* addTensorList(EditDialog& dialog, const QString& label, const TensorSearch& search,
                           const std::vector<TensorId>& tensors)
{
    auto* list = new QListWidget;
    list->setAccessibleName(label);
    list->setFixedHeight(dialog.fontMetrics().height() * 6);
    const auto append = [list, model = dialog.model()](TensorId tensor) {
        const QString text = model->nameOf(tensor) + "   " + (*model)[tensor].type().text();
        if (list->findItems(text, Qt::MatchExactly).isEmpty())
            (new QListWidgetItem(text, list))->setData(Qt::UserRole, static_cast<uint>(tensor));
    };
    std::ranges::for_each(tensors, append);
    auto* add = new QPushButton(Text::tr("Add"));
    auto* remove = new QPushButton(Text::tr("Remove"));
    QObject::connect(add, &QPushButton::clicked, list, [append, search] { search.chosen().map(append); });
    QObject::connect(remove, &QPushButton::clicked, list, [list] { delete list->currentItem(); });
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(list);
    layout->addLayout(buttons);
    dialog.addRow(label, row);
    return list;
}

std::vector<TensorId> tensorsIn(const QListWidget& list)
{
    std::vector<TensorId> tensors;
    tensors.reserve(list.count());
    for (int row = 0; row < list.count(); ++row)
        tensors.push_back(TensorId{list.item(row)->data(Qt::UserRole).toUInt()});
    return tensors;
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
    const auto known = [&](std::vector<TensorId> tensors) {
        std::erase(tensors, TensorId::None);
        return tensors;
    };
    const QListWidget* inputs = addTensorList(dialog, Text::tr("Inputs"), search, known(start.inputs));
    const QListWidget* outputs = addTensorList(dialog, Text::tr("Outputs"), search, known(start.outputs));
    return dialog.ask([&]() -> Result<Edit> {
        if (outputs->count() == 0)
            return failure(Text::tr("Choose at least one output."));
        return edits::Extract{tensorsIn(*inputs), tensorsIn(*outputs)};
    });
}

template <typename NodeEdit>
std::optional<Edit> blankForNode(const EditTarget& target)
{
    return target.node() == NodeId::None ? std::nullopt : std::optional<Edit>(NodeEdit{target.node()});
}

template <typename TensorEdit>
std::optional<Edit> blankForTensor(const EditTarget& target)
{
    return target.tensor() == TensorId::None ? std::nullopt : std::optional<Edit>(TensorEdit{target.tensor()});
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
        {"bypassNode", Text::tr("Bypass Node"), needsNode, blankForNode<edits::BypassNode>},
        {"removeNode", Text::tr("Remove Node"), needsNode, blankForNode<edits::RemoveNode>},
        {"insertNode", Text::tr("Insert Node After…"), needsTensor, blankForTensor<edits::InsertNode>, askToInsert},
        {"rewire", Text::tr("Rewire Input…"), Text::tr("Select a node that has inputs."), blankRewire, askToRewire},
        {"exposeOutput", Text::tr("Expose as Output"), needsTensor, blankForTensor<edits::ExposeOutput>},
        {"setInputShape", Text::tr("Change Input Shape…"), Text::tr("Select an input of a graph."), blankInputShape,
         askForShape},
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
