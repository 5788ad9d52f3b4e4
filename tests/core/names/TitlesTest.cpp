#include "core/names/Titles.h"

#include "core/analysis/Search.h"
#include "core/names/Called.h"
#include "core/text/ItemText.h"
#include "tests/support/Cases.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <random>

namespace tomo {

class TitlesTest : public QObject {
    Q_OBJECT

    static QStringList titlesOfChain(const QList<std::pair<QString, QString>>& typesAndNames)
    {
        Sketch sketch;
        TensorId last = sketch.input("x", {1});
        for (const auto& [type, name] : typesAndNames)
            last = sketch.apply(type, name, {last}, {1});
        const ModelPtr model = sketch.finish();
        QStringList titles;
        for (const NodeId node : model->graphs[0].nodes)
            titles.append(itemTitle(*model, node));
        return titles;
    }

    template <typename Id>
    static void verifyFoundByTitle(const Model& model, std::size_t count,
                                   Result<Id> (*called)(const Model&, const QString&, GraphId))
    {
        for (std::uint32_t index = 0; index < count; ++index) {
            if (const QString title = Titles::of(model).derived(Id{index}); !title.isEmpty())
                QVERIFY2(called(model, title, GraphId::None).value_or(Id::None) == Id{index}, qPrintable(title));
        }
    }

    static void verifyAllFoundByTitle(const Model& model)
    {
        verifyFoundByTitle(model, model.nodes.size(), nodeCalled);
        verifyFoundByTitle(model, model.tensors.size(), tensorCalled);
        verifyFoundByTitle(model, model.weights.size(), weightCalled);
    }

private slots:
    void aFusedNodeIsCalledAfterItsOwnLayer()
    {
        QCOMPARE(titlesOfChain({{"CONV_2D", "net/relu/Relu;net/bn/FusedBatchNorm;net/conv_2/Conv2D;net/conv_1/Conv2D1"},
                                {"CONV_2D", "net/relu_1/Relu;net/conv_2/Conv2D"}}),
                 (QStringList{"conv_1", "conv_2"}));
    }

    void aTitleHasAsMuchOfItsPathAsTellsItApart()
    {
        QCOMPARE(titlesOfChain({{"Conv", "/a/body/body.0/Conv"},
                                {"Add", "/a/Add"},
                                {"Conv", "/b/body/body.0/Conv"},
                                {"Conv", "/b/head/Conv"},
                                {"Relu", "plain"}}),
                 (QStringList{"a/body.0", "a/Add", "b/body.0", "head", "plain"}));
    }

    void classNamesAreLeftOut()
    {
        const QString layer = "my.own.Net/torch.nn.container.Sequential_body/torch.nn.norm.LayerNorm_0;";
        QCOMPARE(titlesOfChain({{"MEAN", layer}, {"SUB", layer + "1"}, {"Relu", "a"}, {"Relu", "b"}}).first(2),
                 (QStringList{"body.0/mean", "body.0/sub"}));
    }

    void aWeightIsCalledByItsLayerAndRole()
    {
        Sketch sketch;
        const TensorId filter =
            sketch.apply("dequantize", "d", {sketch.weight("arith.constant26", {1, 1, 1, 1})}, {1, 1, 1, 1});
        sketch.apply("convolution", "net/stem/Conv",
                     {sketch.input("x", {1, 1, 1, 1}), filter, sketch.weight("stem.bias", {1})}, {1, 1, 1, 1});
        const ModelPtr model = sketch.finish();
        QCOMPARE(itemTitle(*model, WeightId{0}), "stem.filter");
        QCOMPARE(itemTitle(*model, WeightId{1}), "stem.bias");
    }

    void everyTitleLeadsBackToItsItem()
    {
        for (const Fixture& each : allFixtures())
            verifyAllFoundByTitle(*each.read());
        std::mt19937 random(18);
        const QStringList steps{"a", "b", "a.0", "0", "Conv", "Add", "a#1", ""};
        for (int round = 0; round < 200; ++round) {
            Sketch sketch;
            TensorId last = sketch.input("a", {1});
            for (int count = 0; count < 12; ++count) {
                QString name = steps[random() % steps.size()];
                while (random() % 3 != 0)
                    name += (random() % 4 == 0 ? ';' : '/') + steps[random() % steps.size()];
                last = sketch.apply(random() % 2 ? "Conv" : "Add", name, {last, sketch.weight(name + "w", {1})}, {1});
            }
            verifyAllFoundByTitle(*sketch.finish());
        }
    }

    void whatALogGivesIsFound()
    {
        const ModelPtr model = fixture("sample.om").read();
        Progress progress;
        const auto task = std::ranges::find(model->tasks, Task::Kind::Kernel, &Task::kind);
        const TaskId id{static_cast<std::uint32_t>(task - model->tasks.begin())};
        for (const QString& name :
             {"task:" + QString::number(indexOf(id)), "task " + QString::number(indexOf(id)), model->nameOf(id)}) {
            QVERIFY(nodeCalled(*model, name).value() == task->node);
            QVERIFY(search(*model, name, progress)->items.front() == Item(id));
        }
        QVERIFY(search(*model, model->nameOf(task->kernel), progress)->items.front() == Item(task->kernel));
        QVERIFY(!nodeCalled(*model, "task:99999"));
    }

    void aNearMissSuggestsNames()
    {
        const ModelPtr model = fixture("sample.om").read();
        QVERIFY(nodeCalled(*model, "imoge").error().message.endsWith("Did you mean \"image\"?"));
        QVERIFY(!nodeCalled(*model, "zzzzzz").error().message.contains("Did you mean"));
        Progress progress;
        QVERIFY(search(*model, "imoge", progress)->suggestion.contains("image"));
    }

    void aRealModelReadsWell()
    {
        const ModelPtr model = testing::corpusModel("lanenet.om");
        if (!model)
            QSKIP("There is no corpus.");
        QVERIFY(tensorCalled(*model, "binary_logits").value() == model->graphs[0].outputs[0]);
        QCOMPARE(model->nodes[indexOf(nodeCalled(*model, "dilated_binary_3_7/ext_conv2.0").value())].type(), "Conv2D");
        verifyAllFoundByTitle(*model);
    }
};

TOMO_TEST(TitlesTest)

} // namespace tomo

#include "TitlesTest.moc"
