#include "core/pieces/PieceFiles.h"

#include "core/bytes/MappedFile.h"
#include "tests/support/Cases.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QDir>

namespace tomo {

class PieceFilesTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static QStringList outline(const Model& model)
    {
        QStringList lines{model.graphs[0].name};
        for (const Node& node : model.nodes)
            lines.append(node.type() + ' ' + node.name());
        lines.sort();
        for (const TensorId input : model.graphs[0].inputs)
            lines.append("in " + model[input].name() + model[input].type().text());
        for (const TensorId output : model.graphs[0].outputs)
            lines.append("out " + model[output].name() + model[output].type().text());
        return lines;
    }

    static std::uint64_t crossingBytes(const Division& division)
    {
        std::uint64_t bytes = 0;
        for (const Crossing& crossing : division.crossings)
            bytes += crossing.bytes.known;
        return bytes;
    }

private slots:
    void piecesAreThoseOfOnesPartitioner()
    {
        const QFileInfoList cases =
            QDir(corpusFolder() + "/../runs/one/partitioned").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        if (cases.isEmpty())
            QSKIP("There are no pieces by ONE beside the corpus.");
        for (const QFileInfo& each : cases) {
            const QDir theirs(each.filePath());
            const ModelPtr model = *openModel(theirs.filePath(each.fileName() + ".circle"));
            const auto part =
                partitionerOf(*model)->readRules(*mapFile(theirs.filePath(each.fileName() + ".part")), *model);
            const DivisionPtr division = divideByRules(model, part->rules, {}, m_progress);
            const QTemporaryDir ours;
            const auto written = writePieces(*division, ours.path(), m_progress);
            VERIFY_OK(written);
            QCOMPARE(mapFile(written->connPath)->copy().trimmed(),
                     mapFile(theirs.filePath(each.fileName() + ".conn.json"))->copy().trimmed());
            for (const Piece& piece : division->pieces) {
                const ModelPtr mine = *openModel(ours.filePath(piece.file));
                const ModelPtr ones = *openModel(theirs.filePath(piece.file));
                QCOMPARE(outline(*mine), outline(*ones));
                QCOMPARE(testing::weightBytes(*mine), testing::weightBytes(*ones));
            }
        }
    }

    void compactPiecesRunInTurnAndIslandsSaveWhatTheyPromise()
    {
        std::size_t islands = 0;
        for (const char* name : {"sample.tflite", "sample.circle"}) {
            const ModelPtr model = fixture(name).read();
            for (const QString& type : partitionerOf(*model)->typesOf(*model)) {
                const PartRules rules{{"cpu", "npu"}, "cpu", false, {{type, "npu"}}};
                const DivisionPtr division = divideByRules(model, rules, Cut::Compact, m_progress);
                QStringList known{(*model)[model->graphs[0].inputs[0]].name()};
                for (const Piece& piece : division->pieces) {
                    QVERIFY(
                        std::ranges::all_of(piece.inputs, [&](const QString& input) { return known.contains(input); }));
                    known += piece.outputs;
                }
                const DivisionPtr merged =
                    divideByRules(model, withIslandsMerged(*model, rules, division->islands), Cut::Compact, m_progress);
                QCOMPARE(crossingBytes(*division) - crossingBytes(*merged), bytesSavedBy(division->islands));
                islands += division->islands.size();
            }
        }
        QVERIFY(islands > 0);
    }

    void nothingIsWrittenIfAPieceCannotBe()
    {
        const ModelPtr model = testing::caseFile("running_sum.tflite").read();
        const QTemporaryDir folder;
        const auto whyNot = [&](const QString& type, const QString& backend) {
            const PartRules rules{{"cpu", backend}, "cpu", false, {{type, backend}}};
            const auto written =
                writePieces(*divideByRules(model, rules, {}, m_progress), folder.filePath("a/b"), m_progress);
            return written ? QString() : written.error().message;
        };
        QVERIFY(whyNot("ADD", "npu").contains("variable"));
        QVERIFY(whyNot("TANH", "../npu").contains("cannot name a backend"));
        QVERIFY(QDir(folder.path()).isEmpty());
        QCOMPARE(whyNot("TANH", "npu"), "");
        QCOMPARE(QDir(folder.filePath("a/b")).entryList(QDir::Files).size(), 3);
    }
};

TOMO_TEST(PieceFilesTest)

} // namespace tomo

#include "PieceFilesTest.moc"
