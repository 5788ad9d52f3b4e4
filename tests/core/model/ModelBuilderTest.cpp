#include "core/model/ModelBuilder.h"
#include "core/analysis/RepeatedNames.h"
#include "core/model/Lookup.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>
#include <set>

namespace tomo {

class ModelBuilderTest : public QObject {
    Q_OBJECT

    struct Specs {
        std::vector<TensorSpec> tensors;
        std::vector<NodeSpec> nodes;
    };

    static Specs randomSpecs(std::uint32_t seed)
    {
        QRandomGenerator random(seed);
        const auto word = [&] { return QString("权a/").left(random.bounded(4)) + QString(random.bounded(3), 'x'); };
        Specs specs;
        for (int count = random.bounded(1, 30); count > 0; --count) {
            specs.tensors.push_back({.name = word(),
                                     .type = {.element = ElementType::Int8, .shape = Shape(random.bounded(3), 2)},
                                     .graph = GraphId{0},
                                     .literalText = random.bounded(5) == 0 ? word() : QString()});
            NodeSpec node{.name = word(), .label = word(), .type = word(), .graph = GraphId{0}};
            for (int input = random.bounded(4); input > 0; --input)
                node.inputs.push_back({TensorId(random.bounded(int(specs.tensors.size()))), word()});
            node.outputs.push_back({TensorId(specs.tensors.size() - 1)});
            specs.nodes.push_back(node);
        }
        return specs;
    }

    static Model built(const Specs& specs)
    {
        ModelBuilder model;
        model.graphs.emplace_back();
        for (std::size_t index = 0; index < specs.nodes.size(); ++index) {
            model.add(specs.tensors[index]);
            model.graphs[0].nodes.push_back(model.add(specs.nodes[index]));
        }
        return model.finish();
    }

    /// With the items of `specs` from position `first` on.
    static void verifyHolds(const Model& model, const Specs& specs, std::size_t first)
    {
        for (std::size_t index = 0; index < specs.nodes.size(); ++index) {
            const Node& node = model.nodes[first + index];
            const Tensor& tensor = model.tensors[first + index];
            const NodeSpec& given = specs.nodes[index];
            QCOMPARE((QStringList{node.name(), node.label(), node.type(), tensor.name(), tensor.literalText()}),
                     (QStringList{given.name, given.label, given.type, specs.tensors[index].name,
                                  specs.tensors[index].literalText}));
            QCOMPARE(tensor.type(), specs.tensors[index].type);
            QCOMPARE(indexOf(tensor.producer()), first + index);
            QCOMPARE(node.inputs().size(), given.inputs.size());
            for (std::size_t input = 0; input < given.inputs.size(); ++input) {
                QCOMPARE(indexOf(node.inputs()[input].tensor), first + indexOf(given.inputs[input].tensor));
                QCOMPARE(node.inputs()[input].name(), given.inputs[input].name);
            }
            std::vector<NodeId> readers;
            for (std::size_t reader = 0; reader < specs.nodes.size(); ++reader) {
                if (std::ranges::count(specs.nodes[reader].inputs, TensorId(index), &PortSpec::tensor) > 0)
                    readers.push_back(NodeId(first + reader));
            }
            QVERIFY(std::ranges::equal(tensor.consumers(), readers));
        }
    }

private slots:
    void whatIsAddedIsReadBack()
    {
        for (std::uint32_t seed = 0; seed < 100; ++seed)
            verifyHolds(built(randomSpecs(seed)), randomSpecs(seed), 0);
    }

    void aContainerOutlivesItsMembers()
    {
        for (std::uint32_t seed = 0; seed < 50; ++seed) {
            ModelBuilder both;
            for (const std::uint32_t member : {seed, seed + 1}) {
                both.appendItems(built(randomSpecs(member)));
                both.graphs.emplace_back();
            }
            const Model model = both.finish();
            verifyHolds(model, randomSpecs(seed), 0);
            verifyHolds(model, randomSpecs(seed + 1), randomSpecs(seed).nodes.size());
            QCOMPARE(model.nodes.back().graph(), GraphId{1});
        }
    }

    void aContainerOfOneModelCopiesNothing()
    {
        const Model member = built(randomSpecs(1));
        ModelBuilder container;
        container.appendItems(member);
        QCOMPARE(container.finish().nodes.data(), member.nodes.data());
    }

    void changingACopyLeavesTheOriginal()
    {
        const Specs specs = randomSpecs(2);
        const Model original = built(specs);
        ModelBuilder copy(original);
        copy.change(NodeId{0}, [](NodeSpec& node) { node.name = node.label = "changed"; });
        for (std::uint32_t node = 0; node < copy.nodes.size(); ++node) {
            if (!copy.nodes[node].inputs().empty())
                copy.setInput(NodeId{node}, 0, TensorId::None);
        }
        QCOMPARE(findNode(copy.finish(), "changed"), NodeId{0});
        verifyHolds(original, specs, 0);
    }

    void namesAreFoundAsByAScan()
    {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Specs specs = randomSpecs(seed);
            const Model model = built(specs);
            std::multiset<QString> seen;
            std::vector<Item> seconds;
            for (std::uint32_t index = 0; index < specs.nodes.size(); ++index) {
                const QString& name = specs.nodes[index].name;
                const auto found = findNode(model, name);
                if (std::ranges::count(specs.nodes, name, &NodeSpec::name) == 1)
                    QCOMPARE(found, NodeId{index});
                else
                    QCOMPARE(found.error().code, errors::ambiguousName);
                if (seen.insert(name); seen.count(name) == 2 && !name.isEmpty())
                    seconds.emplace_back(NodeId{index});
            }
            std::vector<Item> repeats = repeatedNames(model);
            std::erase_if(repeats, [](const Item& item) { return !std::holds_alternative<NodeId>(item); });
            QVERIFY(repeats == seconds);
        }
    }

    void theFewRepeatsAmongManyNamesAreFound()
    {
        ModelBuilder model;
        for (int index = 0; index < 20'000; ++index)
            model.add(NodeSpec{.name = QString("block%1/add").arg(index % 19'998), .graph = GraphId{0}});
        QVERIFY(repeatedNames(model.finish()) == (std::vector<Item>{NodeId{19'998}, NodeId{19'999}}));
    }

    void aFeatureIsDeniedOnlyWhileNothingHasIt()
    {
        using Feature = Model::Feature;
        const auto output = [](const Model& model, NodeId node) { return model[node].outputs()[0].tensor; };
        const std::vector<std::pair<Feature, std::function<void(ModelBuilder&)>>> changes{
            {Feature::Backends, [](ModelBuilder& model) { model.extras(NodeId{1}).backend = "npu"; }},
            {Feature::Streams, [](ModelBuilder& model) { model.extras(NodeId{1}).stream = 0; }},
            {Feature::Origins, [](ModelBuilder& model) { model.extras(NodeId{1}).origins << "source"; }},
            {Feature::Quantization,
             [](ModelBuilder& model) { model.setQuantization(TensorId{0}, std::make_shared<Quantization>()); }},
            {Feature::SeveralProducers,
             [&](ModelBuilder& model) { model.add(NodeSpec{.outputs = {{output(model, NodeId{1})}}}); }},
            {Feature::LateDependencies,
             [&](ModelBuilder& model) { model.setInput(NodeId{0}, 0, output(model, NodeId{1})); }},
            {Feature::LateDependencies,
             [&](ModelBuilder& model) { model.setInput(NodeId{1}, 0, output(model, NodeId{1})); }},
            {Feature::LateDependencies,
             [](ModelBuilder& model) { model.extras(NodeId{0}).controlInputs = {NodeId{1}}; }},
            {Feature::LateDependencies,
             [](ModelBuilder& model) { model.extras(NodeId{1}).controlInputs = {NodeId{1}}; }}};
        Sketch sketch;
        sketch.apply("Relu", "second", {sketch.apply("Relu", "first", {sketch.input("x", {1})}, {1})}, {1});
        const ModelPtr plain = sketch.finish();
        for (const auto& [feature, change] : changes) {
            ModelBuilder changed(*plain);
            change(changed);
            QVERIFY(changed.mayHave(feature));
            QVERIFY(changed.finish().mayHave(feature));
            QVERIFY(!plain->mayHave(feature));
        }
    }

    void tensorsOfOneTypeGetEachTheirOwnLayout()
    {
        const QStringList layouts{"NHWC", "OHWI", "NHWC", ""};
        ModelBuilder model;
        for (const QString& layout : layouts)
            model.setLayout(model.add(TensorSpec{.type = {.shape = Shape(4, 2)}}), layout);
        for (qsizetype index = 0; index < layouts.size(); ++index)
            QCOMPARE(model.tensors[index].type(), (TensorType{.shape = Shape(4, 2), .layout = layouts[index]}));
    }

    void aCachedValueIsMadeOnceUnlessThatWasCancelled()
    {
        const Model model;
        int calls = 0;
        const auto make = [&] { return ++calls == 1 ? nullptr : std::make_shared<int>(calls); };
        QVERIFY(!model.cached<int>(make));
        QCOMPARE(*model.cached<int>(make), 2);
        QCOMPARE(*model.cached<int>(make), 2);
        QCOMPARE(*Model(model).cached<int>(make), 3);
    }

    void nodesThatStoreTheSameAttributesDecodeToTheSame()
    {
        const auto shown = [](Attributes attributes) {
            std::erase_if(attributes, [](const Attribute& attribute) { return attribute.internal; });
            return Value(attributes);
        };
        int pairs = 0;
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            for (std::uint32_t a = 0; a < model->nodes.size(); ++a) {
                for (std::uint32_t b = 0; b < a; ++b) {
                    if (model->nodes[a].type() != model->nodes[b].type() || model->nodes[a].role() != NodeRole::Operator
                        || !model->details->storesSameAttributes(*model, NodeId{a}, NodeId{b}))
                        continue;
                    ++pairs;
                    QVERIFY2(shown(model->attributes(NodeId{a})) == shown(model->attributes(NodeId{b})),
                             qPrintable(each.name + ' ' + model->nodes[a].name()));
                }
            }
        }
        QVERIFY(pairs > 20);
    }
};

TOMO_TEST(ModelBuilderTest)

} // namespace tomo

#include "ModelBuilderTest.moc"
