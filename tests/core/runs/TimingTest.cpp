#include "core/edit/Revision.h"
#include "core/model/Lookup.h"
#include "core/reports/runs/TimingReports.h"
#include "core/runs/names/Counterparts.h"
#include "tests/support/Recordings.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace tomo {

class TimingTest : public QObject {
    Q_OBJECT

    const ModelPtr m_model = fixture("sample.circle").read();

    static Result<TimingPtr> timed(const ModelPtr& model, const QByteArray& file)
    {
        Progress progress;
        return parseProfile(ByteView(file), progress).map([&](const Profile& profile) {
            return matchProfile(model, profile);
        });
    }

private slots:
    void everyProducerGivesTheTimeOfOneRun_data()
    {
        QTest::addColumn<QByteArray>("file");
        for (const auto& [name, file] : profileFixtures()) {
            QTest::newRow(qPrintable(name)) << file;
            if (name.endsWith("binary"))
                continue;
            QTest::newRow(qPrintable(name + ", BOM and CRLF"))
                << "\xEF\xBB\xBF" + QByteArray(file).replace("\n", "\r\n");
            QTest::newRow(qPrintable(name + ", UTF-16"))
                << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(file)));
        }
        QTest::newRow("spreadsheet") << profileFixtures()["msprof summary"].replace(',', ';').replace('.', ',');
        QTest::newRow("small letters") << profileFixtures()["msprof summary"].toLower();
        QTest::newRow("pasted log") << profileFixtures()["tflite text"].replace('\t', "  ");
        const QByteArray summary = profileFixtures()["msprof summary"];
        QTest::newRow("ended in the middle of a run") << summary.left(summary.lastIndexOf("1,7,block1"));
    }
    void everyProducerGivesTheTimeOfOneRun()
    {
        QFETCH(QByteArray, file);
        const auto timing = timed(m_model, file);
        VERIFY_OK(timing);
        QCOMPARE((*timing)->profile->runs, 5);
        QCOMPARE((*timing)->nodes.size(), 2U);
        QCOMPARE((*timing)->of(NodeId{0})->microseconds, 30.0);
        QCOMPARE((*timing)->of(NodeId{1})->microseconds, 10.0);
        QCOMPARE((*timing)->byType().at(0).microseconds, 40.0);
        QVERIFY((*timing)->unmatched.empty());
    }

    void namesThatRepeatWithinARunAreNoFurtherRuns()
    {
        const QByteArray first = "stem/conv,3\n";
        const QByteArray pair = first + "block1/expand,1\n";
        const QByteArray run = pair + pair + first;
        for (const QByteArray& rows :
             {run.repeated(5), run.repeated(5).chopped(first.size()), run.repeated(5).mid(first.size())}) {
            const auto timing = timed(m_model, "Op Name,Task Duration(us)\n" + rows);
            VERIFY_OK(timing);
            QCOMPARE((*timing)->profile->runs, 5);
            QCOMPARE((*timing)->total, 11.0);
            QVERIFY((*timing)->profile->notes.join(' ').contains("inferred"));
        }
    }

    void aLostOrChangedRowLeavesTheRunsAsTheyAre()
    {
        const QByteArray pair = "stem/conv,3\nblock1/expand,1\n";
        const QByteArrayList rows = (pair.repeated(3) + "stem/conv,3\n").repeated(5).trimmed().split('\n');
        for (qsizetype row = 0; row < rows.size(); ++row) {
            for (const QByteArray& other : {QByteArray(",3"), QByteArray("stem/conv,"), QByteArray("other,5")}) {
                QByteArrayList changed = rows;
                changed[row] = other;
                const auto timing = timed(m_model, "Op Name,Task Duration(us)\n" + changed.join('\n'));
                VERIFY_OK(timing);
                QCOMPARE((*timing)->profile->runs, 5);
                QCOMPARE((*timing)->of(NodeId{0})->microseconds, 12.0);
                QCOMPARE((*timing)->of(NodeId{1})->microseconds, 3.0);
                QCOMPARE((*timing)->total, other.startsWith("other") ? 16.0 : 15.0);
            }
        }
    }

    void runsThatCannotBeCountedAreNotCalledOne()
    {
        const QByteArray block = "stem/conv,3\nblock1/expand,1\n";
        const auto timing = timed(m_model, "Op Name,Task Duration(us)\nembed,2\n" + block.repeated(12) + "head,2\n");
        VERIFY_OK(timing);
        QVERIFY(!(*timing)->profile->runs);
        QCOMPARE((*timing)->total, 52.0);
        QVERIFY((*timing)->summary().contains("in the whole profile"));
    }

    void aBranchCountsByItsShareOfTheRuns()
    {
        QByteArray file = "Infer ID,Op Name,Task Duration(us)\n";
        for (int run = 0; run < 10; ++run)
            file += QByteArray::number(run) + (run < 6 ? ",stem/conv,10\n" : ",block1/expand,20\n");
        const auto timing = timed(m_model, file);
        VERIFY_OK(timing);
        QCOMPARE((*timing)->of(NodeId{0})->microseconds, 6.0);
        QCOMPARE((*timing)->total, 14.0);
    }

    void aFolderCountsEachTaskOnce()
    {
        const QTemporaryDir folder;
        auto files = profileFixtures();
        const QString path = Fixture{"PROF_1",
                                     {{"PROF_1/out/op_summary_1.csv", files["msprof summary"]},
                                      {"PROF_1/out/op_summary_2.csv", files["msprof summary"]},
                                      {"PROF_1/out/msprof_1.json", files["msprof timeline"]},
                                      {"PROF_1/out/task_time_1.csv", files["msprof tasks"]}}}
                                 .writeTo(folder.path());
        Progress progress;
        const auto timing = readTiming(m_model, path, progress);
        VERIFY_OK(timing);
        QCOMPARE((*timing)->profile->runs, 5);
        QCOMPARE((*timing)->total, 40.0);
    }

    void devicesAreRunsAndOtherModelsAreUnmatched()
    {
        const auto timing =
            timed(m_model,
                  "Device_id,Model ID,Op Name,Task "
                  "Duration(us)\n0,1,stem/conv,2\n1,1,stem/conv,4\n0,1,block1/expand,1\n0,2,stem/conv,90\n");
        VERIFY_OK(timing);
        QCOMPARE((*timing)->of(NodeId{0})->microseconds, 3.0);
        QCOMPARE((*timing)->unmatched.at(0).microseconds, 90.0);
        QVERIFY((*timing)->summary().contains("match no node: 1"));
    }

    void theTimeOfADelegateIsNotThatOfItsLastNode()
    {
        const auto timing =
            timed(m_model, profileFixtures()["tflite csv"].replace("\nCONV_2D,", "\nTfLiteNnapiDelegate,"));
        VERIFY_OK(timing);
        QVERIFY(!(*timing)->of(NodeId{1}));
        QCOMPARE((*timing)->total, 40.0);
    }

    void aFusedNodeIsTracedToItsMainOperator()
    {
        Sketch sketch;
        const TensorId conv = sketch.apply("Conv", "c", {sketch.input("x", {1})}, {1});
        sketch.model.change(sketch.apply("Relu", "r", {conv}, {1}), [](TensorSpec& tensor) { tensor.name = "r_out"; });
        const TimingPtr timing = matchProfile(sketch.finish(),
                                              {.steps = {{"r_out_nchwc", "Conv", {}, TimedStep::Key::Rewritten},
                                                         {"c_1", "Conv", {}, TimedStep::Key::Rewritten}}});
        QCOMPARE(timing->nodes.size(), 1U);
        QCOMPARE(timing->of(NodeId{0})->timedAs, "r_out_nchwc");
        QCOMPARE(timing->unmatched.at(0).name, "c_1");
    }

    void timesFollowTheirNodesThroughEdits()
    {
        Progress progress;
        const TimingPtr timing = *timed(m_model, profileFixtures()["mslite"]);
        for (const Edit& edit : {Edit(edits::Rename{NodeId{1}, "other"}),
                                 Edit(edits::InsertNode{*findTensor(*m_model, "stem/conv"), "TANH", "tanh"})}) {
            const auto edited = Revision(m_model).after(edit, progress);
            VERIFY_OK(edited);
            const NodeId moved{edited->model()->nodes.size() > m_model->nodes.size() ? 2U : 1U};
            QCOMPARE(carried(*timing, edited->model())->of(moved)->microseconds, 10.0);
            QCOMPARE(carried(timing->colouring(), *m_model, *edited->model()).values[indexOf(moved)], 10.0);
        }
    }

    void twoProfilesStandSideBySide()
    {
        const QByteArray first = profileFixtures()["mslite"];
        const Listing listing = timingListing(
            *timed(m_model, first), *timed(m_model, QByteArray(first).replace("\t0.03\t", "\t0.018\t")), GraphId::None);
        QVERIFY(written(listing, Medium::Text).contains("-12.0 µs (-40 %)"));
    }

    void whatIsNoProfileNamesTheCause()
    {
        const auto cause = [&](const QByteArray& file) {
            const auto timing = timed(m_model, file);
            return timing ? QString() : timing.error().message;
        };
        QVERIFY(cause("node,time\na,1\n").contains("not a profile"));
        QVERIFY(cause("[{\"a\": 1}]").contains("no timeline"));
        QVERIFY(cause(profileFixtures()["onnxruntime"].chopped(9)).contains("cut short"));
        QVERIFY(cause("Op Name,Task Duration(us)\na,fast\n").contains("Line 2"));
        QVERIFY(cause("Op Name,Task Duration(us)\n").contains("no times"));
        QVERIFY(cause("opName\tcycles(k)\n").contains("--timeProfiling"));
    }
};

TOMO_TEST(TimingTest)

} // namespace tomo

#include "TimingTest.moc"
