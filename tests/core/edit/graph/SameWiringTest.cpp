#include "core/edit/Revision.h"
#include "core/formats/circle/NetworkBuilder.h"
#include "core/formats/mindir/Builder.h"
#include "core/formats/om/sample/Builder.h"
#include "core/model/Lookup.h"
#include "tests/fixtures/OnnxMessages.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace tomo {

using namespace testing;

/// One table of edits, which gives the same graph in every format. The network is tanh(exp(abs(x)) + neg(y)).
class SameWiringTest : public QObject {
    Q_OBJECT

    static TensorType row() { return {.element = ElementType::Float32, .shape = Shape{1, 4}}; }

    static ModelPtr flatNetwork(circle::Dialect dialect)
    {
        circle::NetworkBuilder net(dialect);
        for (const char* name : {"x", "y", "abs", "exp", "neg", "add", "tanh"})
            net.addTensor(name, {1, 4});
        net.addOperator("ABS", {0}, {2});
        net.addOperator("EXP", {2}, {3});
        net.addOperator("NEG", {1}, {4});
        net.addOperator("ADD", {3, 4}, {5});
        net.addOperator("TANH", {5}, {6});
        net.setInterface({0, 1}, {6});
        return fixtureOf("net.bin", net.finish()).read();
    }

    static ModelPtr mindirNetwork()
    {
        mindir::Builder net("net", mindir::Form::Typed);
        const QString x = net.input("x", row());
        const QString y = net.input("y", row());
        const QString left = net.node("", "Exp", {net.node("", "Abs", {x}, row())}, row());
        const QString right = net.node("", "Neg", {y}, row());
        net.finish(net.node("", "Tanh", {net.node("", "Add", {left, right}, row())}, row()));
        ModelPtr model = fixtureOf("net.mindir", net.model()).read();
        for (const char* type : {"Abs", "Exp", "Neg", "Add", "Tanh"})
            model = edited(model, edits::Rename{nodeOfType(*model, type), QString(type).toLower()});
        model = edited(model, edits::Rename{model->graphs[0].inputs[0], "x"});
        return edited(model, edits::Rename{model->graphs[0].inputs[1], "y"});
    }

    static ModelPtr hiaiNetwork()
    {
        const om::NewModel net{.name = "net",
                               .graphs = {{"main",
                                           {{"x", "Data", {}, {row()}},
                                            {"y", "Data", {}, {row()}},
                                            {"abs", "Abs", {"x"}, {row()}},
                                            {"exp", "Exp", {"abs"}, {row()}},
                                            {"neg", "Neg", {"y"}, {row()}},
                                            {"add", "Add", {"exp", "neg"}, {row()}},
                                            {"tanh", "Tanh", {"add"}, {row()}},
                                            {"out", "NetOutput", {"tanh"}}}}},
                               .isCompiled = false};
        return fixtureOf("net.om", om::fileOf(om::FileForm::HiaiIr, "net", {om::partitionsOf(net)})).read();
    }

    static ModelPtr onnxNetwork()
    {
        QByteArray graph = onnxNode("Abs", {"x"}, "abs") + onnxNode("Exp", {"abs"}, "exp")
            + onnxNode("Neg", {"y"}, "neg") + onnxNode("Add", {"exp", "neg"}, "add") + onnxNode("Tanh", {"add"}, "tanh")
            + onnxValue(11, "x", 1, {1, 4}) + onnxValue(11, "y", 1, {1, 4}) + onnxValue(12, "tanh", 1, {1, 4});
        for (const char* name : {"abs", "exp", "neg", "add"})
            graph += onnxValue(13, name, 1, {1, 4});
        return fixtureOf("net.onnx", onnxModel(graph)).read();
    }

    static QString shortName(const Model& model, TensorId tensor)
    {
        static const QRegularExpression decoration("^net:|:0$");
        return model.nameOf(tensor).remove(decoration);
    }

    /// "INPUTS: OPERATORS: OUTPUTS", with the shape of each result that is no longer 1×4.
    static QString wiringOf(const Model& model)
    {
        const auto textOf = [&](TensorId tensor) {
            const auto& shape = model[tensor].type().shape;
            return shortName(model, tensor) + (shape == row().shape ? "" : '=' + shapeText(shape.value_or(Shape())));
        };
        QStringList inputs;
        QStringList operators;
        QStringList outputs;
        std::ranges::transform(model.graphs[0].inputs, std::back_inserter(inputs), textOf);
        std::ranges::transform(model.graphs[0].outputs, std::back_inserter(outputs), textOf);
        for (const Node& node : model.nodes) {
            QStringList operands;
            for (const Port& port : node.inputs())
                operands << shortName(model, port.tensor);
            if (node.role() == NodeRole::Operator)
                operators << textOf(node.outputs()[0].tensor) + '(' + operands.join(',') + ')';
        }
        operators.sort();
        return inputs.join(' ') + ": " + operators.join(' ') + ": " + outputs.join(' ');
    }

    static Edit editOf(const Model& model, const QStringList& words)
    {
        const auto tensors = [&](qsizetype word) {
            std::vector<TensorId> found;
            for (const QString& name : words.value(word).split(',', Qt::SkipEmptyParts)) {
                for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
                    if (shortName(model, TensorId{index}) == name)
                        found.push_back(TensorId{index});
                }
            }
            return found;
        };
        if (words[0] == u"extract")
            return edits::Extract{tensors(1), tensors(2)};
        if (words[0] == u"ports")
            return edits::SetInterface{tensors(1), tensors(2)};
        const TensorId tensor = tensors(1).at(0);
        std::vector<NodeId> others;
        for (const TensorId other : tensors(1))
            others.push_back(model[other].producer());
        others.erase(others.begin());
        const NodeId node = model[tensor].producer();
        if (words[0] == u"remove")
            return edits::RemoveNode{node, others};
        if (words[0] == u"bypass")
            return edits::BypassNode{node, others};
        if (words[0] == u"insert")
            return edits::InsertNode{tensor, words[2], words[3]};
        if (words[0] == u"rewire")
            return edits::Rewire{node, words[2].toUInt(), tensors(3).at(0)};
        if (words[0] == u"resize")
            return edits::SetInputShape{tensor, {words[2].toInt(), 4}};
        return edits::ExposeOutput{tensor};
    }

private slots:
    void everyFormatAgrees_data()
    {
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* edit, const char* expected) { QTest::newRow(edit) << expected; };
        add("remove tanh", "x y: abs(x) add(exp,neg) exp(abs) neg(y): add");
        add("remove abs", "abs y: add(exp,neg) exp(abs) neg(y) tanh(add): tanh");
        add("remove exp", "exp y: add(exp,neg) neg(y) tanh(add): tanh");
        add("remove neg", "x neg: abs(x) add(exp,neg) exp(abs) tanh(add): tanh");
        add("remove add", "add: tanh(add): tanh");
        add("bypass exp", "x y: abs(x) add(abs,neg) neg(y) tanh(add): tanh");
        add("bypass add", "x y: abs(x) exp(abs) tanh(exp): tanh");
        add("bypass tanh", "x y: abs(x) add(exp,neg) exp(abs) neg(y): add");
        add("insert abs Sqrt new", "x y: abs(x) add(exp,neg) exp(new) neg(y) new(abs) tanh(add): tanh");
        add("insert tanh Sqrt new", "x y: abs(x) add(exp,neg) exp(abs) neg(y) new(tanh) tanh(add): new");
        add("rewire exp 0 neg", "x y: add(exp,neg) exp(neg) neg(y) tanh(add): tanh");
        add("expose exp", "x y: abs(x) add(exp,neg) exp(abs) neg(y) tanh(add): tanh exp");
        add("extract abs add", "abs y: add(exp,neg) exp(abs) neg(y): add");
        add("extract neg,exp", "neg exp: add(exp,neg) tanh(add): tanh");
        add("extract , neg,abs", "x y: abs(x) neg(y): neg abs");
        add("resize x 3", "x=3×4 y: abs=3×4(x) add=3×4(exp,neg) exp=3×4(abs) neg(y) tanh=3×4(add): tanh=3×4");
        add("remove add,tanh", "x y: abs(x) exp(abs) neg(y): exp neg");
        add("remove abs,add", "add: tanh(add): tanh");
        add("bypass exp,abs,tanh", "x y: add(x,neg) neg(y): add");
        add("ports , neg,exp", "x y: abs(x) exp(abs) neg(y): neg exp");
        add("ports y neg", "y: neg(y): neg");
        add("ports x", "!cannot go");
        add("insert abs Rleu new", "!not a known operator");
        add("insert abs Sqrt exp", "!taken");
        add("rewire abs 0 add", "!cycle");
        add("expose tanh", "!already");
        add("extract neg exp", "!depends on");
        add("extract exp exp", "!both");
    }
    void everyFormatAgrees()
    {
        QFETCH(const QString, expected);
        for (const ModelPtr& model : {flatNetwork(circle::Dialect::Circle), flatNetwork(circle::Dialect::Tflite),
                                      mindirNetwork(), hiaiNetwork(), onnxNetwork()}) {
            const Edit edit = editOf(*model, QString(QTest::currentDataTag()).split(' '));
            const QString refusal = whyNot(model, edit);
            if (expected.startsWith('!')) {
                QVERIFY2(refusal.contains(expected.mid(1)), qPrintable(model->formatId + ": " + refusal));
                continue;
            }
            QCOMPARE(refusal, "");
            const ModelPtr after = edited(model, edit);
            QCOMPARE(model->formatId + ' ' + wiringOf(*after), model->formatId + ' ' + expected);
            QCOMPARE(errorCodes(*after), QStringList());
        }
    }
};

TOMO_TEST(SameWiringTest)

} // namespace tomo

#include "SameWiringTest.moc"
