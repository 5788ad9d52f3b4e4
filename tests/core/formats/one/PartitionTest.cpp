#include "core/bytes/MappedFile.h"
#include "core/formats/one/OnePartitioner.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace tomo {

class PartitionTest : public QObject {
    Q_OBJECT

    using Groups = std::vector<std::vector<NodeId>>;

    const QByteArray m_header = "[partition]\nbackends=cpu,npu\ndefault=cpu\ncomply=opcode\n";

    static ModelPtr forked()
    {
        Sketch sketch;
        const TensorId sum = sketch.apply("ADD", "a;b", {sketch.input("x", {4}), sketch.weight("w", {4})}, {4});
        sketch.apply("SQRT", "left", {sum}, {4});
        sketch.apply("MyOp", "right=1", {sum}, {4});
        return sketch.finish();
    }

    static Result<PartFile> part(const QByteArray& text)
    {
        return one::OnePartitioner().readRules(ByteView(text), *forked());
    }

    /// The partitioner's own way: merge the first pair that qualifies, and start again.
    static Groups scanned(const Model& model, const std::vector<double>& backends)
    {
        Groups groups;
        for (const NodeId node : model.graphs[0].nodes)
            groups.push_back({node});
        const auto qualifies = [&](const std::vector<NodeId>& a, const std::vector<NodeId>& b) {
            const double backend = backends[indexOf(a[0])];
            bool feeds = false;
            bool isPure = backends[indexOf(b[0])] == backend;
            for (const NodeId node : b) {
                for (const Port& port : model[node].inputs()) {
                    const NodeId producer = model[port.tensor].producer();
                    feeds = feeds || std::ranges::count(a, producer) > 0;
                    isPure = isPure && (producer == NodeId::None ? 0 : backends[indexOf(producer)]) == backend;
                }
            }
            for (const NodeId node : a) {
                for (const NodeId user : model[model[node].outputs()[0].tensor].consumers())
                    isPure = isPure && backends[indexOf(user)] == backend;
            }
            return feeds && isPure;
        };
        for (std::size_t pair = 0; pair < groups.size() * groups.size();) {
            const std::size_t a = pair / groups.size();
            const std::size_t b = pair++ % groups.size();
            if (a != b && qualifies(groups[a], groups[b])) {
                groups[a].insert(groups[a].end(), groups[b].begin(), groups[b].end());
                groups.erase(groups.begin() + std::ptrdiff_t(b));
                pair = 0;
            }
        }
        return groups;
    }

private slots:
    void onePassGivesThePiecesOfTheRepeatedScan()
    {
        QRandomGenerator random(13);
        const PartRules rules{.backends = {"cpu", "npu"}, .types = {{"SQRT", "npu"}}};
        for (int round = 0; round < 400; ++round) {
            Sketch sketch;
            sketch.input("x", {1});
            for (int count = 0; count < 14; ++count) {
                std::vector<TensorId> inputs(random.bounded(1, 3));
                for (TensorId& input : inputs)
                    input = TensorId(random.bounded(count + 1));
                sketch.apply(random.bounded(10) < round % 10 ? "SQRT" : "ADD", QString::number(count), inputs, {1});
            }
            if (round % 3 == 0) {
                std::vector<NodeSpec> nodes;
                for (const Node& node : sketch.model.nodes)
                    nodes.push_back(specOf(node));
                std::shuffle(nodes.begin(), nodes.end(), random);
                for (std::uint32_t index = 0; index < nodes.size(); ++index)
                    sketch.model.change(NodeId{index}, [&](NodeSpec& node) { node = nodes[index]; });
            }
            const ModelPtr model = sketch.finish();
            Groups formed;
            for (const Piece& piece : one::OnePartitioner().formPieces(*model, rules))
                formed.push_back(piece.nodes);
            QVERIFY2(formed == scanned(*model, one::OnePartitioner().backendsOf(*model, rules).values),
                     QByteArray::number(round));
        }
    }

    void thePiecesOfRealFoldersEqualTheirConnectionFiles()
    {
        if (corpusFolder().isEmpty())
            QSKIP("There is no corpus.");
        for (const QString& name : QStringList{"part_add_sqrt_000", "stick_cnn"}) {
            const QString stem = corpusFolder() + "/circle/derived/" + name + '/' + name;
            const auto model = openModel(stem + ".circle");
            VERIFY_OK(model);
            const auto rules = one::OnePartitioner().readRules(*mapFile(stem + ".part"), **model);
            VERIFY_OK(rules);
            QCOMPARE(rules->warnings, QStringList());
            const std::vector<Piece> formed = one::OnePartitioner().formPieces(**model, rules->rules);
            for (const char* ending : {".conn.json", ".conn.ini"}) {
                auto conn = one::OnePartitioner().readPieces(*mapFile(stem + ending));
                VERIFY_OK(conn);
                QCOMPARE(one::OnePartitioner().differences(formed, conn->pieces), QStringList());
                QCOMPARE(formed.back().file, conn->pieces.back().file);
                VERIFY_OK(one::OnePartitioner().locatePieces(**model, conn->pieces));
                QCOMPARE(one::OnePartitioner().backendsOf(**model, conn->pieces).values,
                         one::OnePartitioner().backendsOf(**model, rules->rules).values);
            }
        }
    }

    void lineEndingsBlankLinesAndCommentsChangeNothing()
    {
        const QByteArray clean = m_header + "[OPCODE]\nSQRT=npu\n";
        for (const char* ending : {"\r\n", "\r", "\n\n# note\n; note\n"}) {
            const auto read = part(QByteArray(clean).replace("\n", ending));
            VERIFY_OK(read);
            QCOMPARE(read->rules, part(clean)->rules);
            QCOMPARE(read->warnings, QStringList());
        }
        QCOMPARE(part("\xEF\xBB\xBF" + clean)->rules, part(clean)->rules);
        QVERIFY(part("\xEF\xBB\xBF" + clean)->warnings.value(0).contains("byte order mark"));
    }

    void aLineThatDeceivesGetsAWarningWithItsNumber()
    {
        for (const char* line : {"SQRT = npu", " SQRT=npu", "SQRT=npu ", "SQRT=npu # fast", "  # SQRT=npu", "sqrt=npu",
                                 "SQRT", "ADD=npu", "[OP]"}) {
            const auto read = part(m_header + "[OPCODE]\nADD=cpu\n" + line);
            VERIFY_OK(read);
            QVERIFY2(read->warnings.size() == 1 && read->warnings[0].startsWith("Line 7:"), line);
            QCOMPARE(read->rules.types.at("ADD"), "cpu");
        }
    }

    void whatOneRefusesIsRefusedWithItsCause()
    {
        QVERIFY(part(m_header + "[OPNAME]\nleft=gpu").error().message.contains("Line 6: The backend \"gpu\""));
        QVERIFY(part("default=cpu\n" + m_header).error().message.startsWith("Line 1"));
        QVERIFY(part("[partition]\nbackends=cpu\ndefault=cpu").error().message.contains("comply"));
        QVERIFY(one::OnePartitioner()
                    .readPieces(ByteView(QByteArray("{\n\"source\": [,]}")))
                    .error()
                    .message.startsWith("Line 2"));
    }

    void assignmentsSurviveSaving()
    {
        const ModelPtr model = forked();
        PartRules rules = part(m_header + "[OPCODE]\n_=npu\nCUSTOM=cpu")->rules;
        QCOMPARE(one::OnePartitioner().backendsOf(*model, rules).values, std::vector<double>({1, 1, 0}));
        one::OnePartitioner().assignNodes(rules, *model, {NodeId{0}}, "dsp");
        QCOMPARE(one::OnePartitioner().backendsOf(*model, rules).values, std::vector<double>({2, 1, 0}));
        QVERIFY(one::OnePartitioner().writeRules(rules).error().message.contains("right=1"));
        one::OnePartitioner().assignType(rules, *model, "CUSTOM", "npu");
        QVERIFY(one::OnePartitioner().writeRules(rules)->endsWith("[OPNAME]\na\\;b=dsp\n"));
        QCOMPARE(part(*one::OnePartitioner().writeRules(rules))->rules, rules);
    }
};

TOMO_TEST(PartitionTest)

} // namespace tomo

#include "PartitionTest.moc"
