#include "core/analysis/diff/DiffText.h"
#include "core/edit/Revision.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace tomo {
namespace {

/// An edit, and a pattern for the whole diff, in which each difference reads "Change Kind aspect...;".
struct EditCase {
    QString title;
    Edit edit;
    QString expected;
};

QString outlineOf(const Diff& diff)
{
    QString outline;
    std::vector<Difference> byKind = diff.differences;
    std::ranges::stable_sort(byKind, {}, &Difference::kind);
    for (const Difference& difference : byKind) {
        outline += titleOf(difference.change) + ' ' + titleOf(difference.kind);
        for (const Difference::Detail& detail : difference.details)
            outline += ' ' + keyOf(detail.aspect);
        outline += ';';
    }
    return outline;
}

/// What changes behind a new shape.
QString followers()
{
    return "(Changed (Node|Output)( input| shape| attribute)+;)*(\\w+ Weight[a-z ]*;)*(Removed Metadata;)*";
}

/// An operator of the main graph that reads another's result, and whose own result is read.
std::optional<NodeId> innerOperator(const Model& model)
{
    const auto isInner = [&](TensorId tensor) {
        return tensor != TensorId::None && model[tensor].producer() != NodeId::None
            && !model[tensor].consumers().empty() && model[model[tensor].producer()].role() == NodeRole::Operator
            && model[model[tensor].consumers()[0]].role() == NodeRole::Operator
            && std::ranges::count(model.graphs[0].outputs, tensor) == 0;
    };
    for (const NodeId id : model.graphs[0].nodes) {
        const Node& node = model[id];
        if (!node.inputs().empty() && node.outputs().size() == 1 && isInner(node.inputs()[0].tensor)
            && isInner(node.outputs()[0].tensor))
            return id;
    }
    return std::nullopt;
}

void addNodeCases(const Model& model, NodeId id, std::vector<EditCase>& cases)
{
    using namespace edits;
    const Node& node = model[id];
    const TensorId input = node.inputs()[0].tensor;
    const TensorId result = node.outputs()[0].tensor;
    // What only the removed nodes used goes with them, and so do tables that are numbered by node.
    const QString orphans = "(Removed Weight;|Changed Weight quantization;)*";
    const QString tables = "(Removed Metadata;)*";
    cases.push_back({"rename node", Rename{id, "another name"}, "Renamed Node;"});
    // An output that is part of a tuple bears the name of whatever now gives it.
    const QString output = "(Renamed Output;)?";
    // Later shapes follow new wiring, and operators that nothing needs any more go.
    const QString rewired =
        "(Changed Output shape;)*(Removed Graph;)*(Removed Node;|Changed Node( input| shape| attribute)+;)+";
    const QString bias = "(Changed Weight quantization;)?";
    cases.push_back({"bypass", BypassNode{id}, output + rewired + orphans + tables});
    cases.push_back(
        {"remove", RemoveNode{id},
         "(Removed Input;)*(Added Input|Changed Input[a-z ]+);(Removed Graph;)*(Removed Node;)+" + orphans + tables});
    for (const char* type : {"TANH", "Tanh"})
        cases.push_back({"insert", InsertNode{result, type, "inserted"}, output + "Added Node;" + bias + tables});
    cases.push_back({"rewire", Rewire{model[result].consumers()[0], 0, input}, rewired + orphans + tables});
    // A new input or output gets its inferred type stored.
    const QString typed = "(Changed Node( shape| dtype)+;)*";
    cases.push_back({"expose", ExposeOutput{result}, "Added Output;" + typed + tables});
    cases.push_back({"extract", Extract{{input}, {result}},
                     "(Changed Model type;)?(\\w+ (Input|Output)[a-z ]*;)+(Removed Graph;)*(Removed Node;|Changed "
                     "Node( shape| dtype)+;)+"
                         + orphans + tables});
    cases.push_back({"set origins", SetOrigins{id, {"another origin"}}, "Changed Node origins;|(Added Metadata;)+"});
    cases.push_back({"set plan", SetPlanOffsets{id, {4096}}, "Changed Node plan;"});
    for (const Attribute& attribute : model.attributes(id)) {
        if (const auto* number = attribute.value.get<std::int64_t>(); number && !attribute.internal) {
            cases.push_back({"set attribute", SetAttribute{id, attribute.name, *number + 1},
                             "Changed Node (shape )?attribute;" + followers()});
            break;
        }
    }
    cases.push_back({"add attribute", SetAttribute{id, "another_attribute", 7}, "Changed Node attribute;"});
}

std::vector<EditCase> editCases(const Model& model)
{
    using namespace edits;
    const Bytes blob(QByteArray("sixteen bytes..."));
    const QString cipher = "(\\w+ Property attribute;)?";
    std::vector<EditCase> cases{
        {"rename model", Rename{{}, "another name"}, "Renamed (Model|Graph);"},
        {"rename graph", Rename{GraphId{0}, "another name"}, "Renamed Graph;"},
        {"add metadata", SetMetadata{"another entry", blob}, "Added Metadata;"},
        {"add partition", AddPartition{77, blob}, "Added Partition;"},
        {"move partition", MovePartition{0, 1}, "(Changed Partition position;){2}"},
        {"replace kernel", ReplaceKernel{KernelId{0}, blob}, "Changed Kernel (size|content);"},
        {"strip origins", StripOrigins{}, "(Removed Metadata;)+"},
        {"strip plan", StripPlan{}, "(Removed Metadata;)+"},
        {"drop unused", DropUnused{}, "(Removed (Graph|Node|Weight|Metadata);)*|Changed Bytes content;"},
        {"encrypt", Encrypt{"AES-GCM", QByteArray(16, 'k')}, "Changed (Model type|Bytes content);" + cipher},
        {"decrypt", Decrypt{}, "Changed Model type;" + cipher},
        {"split", Split{}, "Changed Model type;"},
        {"join", Join{}, "Changed Model type;"},
        {"repackage", Repackage{model.source.isFolder() ? "other.zip" : ""}, "Changed Model type;"},
    };
    if (const auto node = innerOperator(model))
        addNodeCases(model, *node, cases);
    if (!model.graphs[0].inputs.empty()) {
        const TensorId input = model.graphs[0].inputs[0];
        Shape shape = model[input].type().shape.value_or(Shape());
        shape.resize(std::max<std::size_t>(1, shape.size()));
        shape[0] = 9;
        const QString data = model[input].weight() == WeightId::None ? "" : "Renamed Weight;";
        cases.push_back({"rename input", Rename{input, "another name"}, "Renamed Input;" + data});
        cases.push_back({"set input shape", SetInputShape{input, shape}, "(Changed Input shape;)+" + followers()});
    }
    if (!model.graphs[0].outputs.empty())
        cases.push_back(
            {"rename output", Rename{model.graphs[0].outputs[0], "another name"}, "Renamed (Output|Node|Tensor);"});
    const auto weight = std::ranges::find_if(
        model.weights, [](const Weight& w) { return w.data().size() > 16 && w.strings().empty() && !w.literal(); });
    if (weight != model.weights.end()) {
        const WeightId id{static_cast<std::uint32_t>(weight - model.weights.begin())};
        const ByteRange range = *model.locate(weight->data().mid(0, blob.size()));
        // A model of several parts may describe one weight in two of them.
        cases.push_back({"rename weight", Rename{id, "another name"}, "(Renamed Weight;){1,2}"});
        cases.push_back({"set weight", SetWeight{id, blob}, "(Changed Weight;){1,2}"});
        cases.push_back({"overwrite", OverwriteBytes{range, blob}, "(Changed Weight;)+"});
    }
    return cases;
}

} // namespace

class DiffOfEditsTest : public QObject {
    Q_OBJECT

    /// Returns how often each edit was allowed.
    static std::map<QString, int> checkEdits(const std::vector<ModelPtr>& models)
    {
        const QTemporaryDir working;
        std::map<QString, int> applied;
        Progress progress;
        for (const ModelPtr& model : models) {
            for (const EditCase& each : model->graphs.empty() ? std::vector<EditCase>() : editCases(*model)) {
                const auto edited = Revision(model, working.path()).after(each.edit, progress);
                applied[each.title] += edited ? 1 : 0;
                if (!edited)
                    continue;
                const Diff diff = compareModels(model, edited->model(), progress).value();
                const QString outline = outlineOf(diff);
                if (QRegularExpression(QRegularExpression::anchoredPattern(each.expected)).match(outline).hasMatch())
                    continue;
                QStringList lines;
                for (const Difference& difference : diff.differences)
                    lines.append(difference.name + " " + textOf(difference));
                QTest::qFail(qPrintable(model->source.name + ", " + each.title + ": " + outline.left(200)
                                        + lines.join(" | ").left(400)),
                             __FILE__, __LINE__);
            }
        }
        return applied;
    }

    static void expectAllWereTried(const std::map<QString, int>& applied)
    {
        for (const auto& [title, count] : applied)
            QVERIFY2(count > 0, qPrintable(title));
    }

private slots:
    void eachEditIsReportedAndNothingElse()
    {
        std::vector<ModelPtr> models;
        for (const Fixture& each : allFixtures())
            models.push_back(each.read());
        expectAllWereTried(checkEdits(models));
    }

    void soItIsInRealModels()
    {
        std::vector<ModelPtr> models;
        for (const CorpusModel& each : corpusModels()) {
            constexpr qint64 quickToEdit = 100000;
            if (QFileInfo(each.path).size() < quickToEdit)
                models.push_back(openModel(each.path, each.key).value());
        }
        if (models.empty())
            QSKIP("There is no corpus.");
        expectAllWereTried(checkEdits(models));
    }
};

TOMO_TEST(DiffOfEditsTest)

} // namespace tomo

#include "DiffOfEditsTest.moc"
