#include "core/runs/Python.h"
#include "core/runs/Run.h"
#include "tests/support/Cases.h"
#include "tests/support/Recordings.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

#include <QImage>
#include <QTemporaryDir>
#include <thread>

namespace tomo {

/// What needs no runtime; tests/interpreter has the rest.
class RunningTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    QString file(const QString& name, const QByteArray& content) const
    {
        return fixtureOf(name, content).writeTo(m_folder.path());
    }

    static Result<std::vector<Feed>> feeds(const Shape& shape, const InputRequest& request,
                                           std::optional<double> scale = {})
    {
        Sketch sketch;
        const TensorId input = sketch.input("x=y", shape);
        if (scale) {
            sketch.model.setType(input, {.element = ElementType::Int8, .shape = shape});
            sketch.model.setQuantization(input, std::make_shared<Quantization>(Quantization{{*scale}, {-3}}));
        }
        QStringList notes;
        Progress progress;
        return makeFeeds(*sketch.finish(), request, notes, progress);
    }

    /// Runs the sample with a shell script in the place of Python.
    Error failureWith(const QByteArray& script, Progress& progress) const
    {
        const QString path = file(QTest::currentTestFunction(), "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("TOMOGRAPH_PYTHON", path.toLocal8Bit());
        const auto run = runModel(testing::caseFile("outlier_float.tflite").read(), {}, progress);
        return run ? Error() : run.error();
    }

private slots:
    void cleanup() { qunsetenv("TOMOGRAPH_PYTHON"); }

    void noiseFollowsItsSeed()
    {
        const auto noise = [](std::uint64_t seed) { return feeds({2, 3}, {.seed = seed})->at(0).data; };
        QCOMPARE(noise(1).size(), 24);
        QCOMPARE(noise(1), noise(1));
        QVERIFY(noise(1) != noise(2));
    }

    void realValuesAreQuantizedAndCodesAreNot()
    {
        const QByteArray codes = encodedValues(ElementType::Int8, {-1, 127});
        QCOMPARE(feeds({1, 2}, {{"x=y=" + file("real.npy", npyFile({2}, {1, 900}))}}, 0.5)->at(0).data, codes);
        const auto raw = feeds({1, 2}, {{file("codes.bin", codes)}}, 0.5);
        VERIFY_OK(raw);
        QCOMPARE(raw->at(0).data, codes);
        QCOMPARE(raw->at(0).real->at(1), 65);
    }

    void aPictureTakesTheOrderOfTheInput()
    {
        QImage picture(7, 5, QImage::Format_RGB32);
        picture.fill(qRgb(255, 0, 0));
        const QString path = m_folder.filePath("red.png");
        QVERIFY(picture.save(path));
        QCOMPARE(feeds({1, 1, 2, 3}, {{path}})->at(0).data, encodedValues(ElementType::Float32, {1, 0, 0, 1, 0, 0}));
        QCOMPARE(feeds({1, 3, 1, 2}, {.files = {path}, .pixelRange = {{-1, 1}}})->at(0).data,
                 encodedValues(ElementType::Float32, {1, 1, -1, -1, -1, -1}));
    }

    void anInputThatDoesNotFitNamesTheCause()
    {
        QVERIFY(
            feeds({2, 3}, {{file("other.npy", npyFile({3, 2}, {1, 2, 3, 4, 5, 6}))}}).error().message.contains("3×2"));
        QVERIFY(feeds({2, 3}, {{file("short.bin", "abc")}}).error().message.contains("3 bytes"));
        QVERIFY(feeds({2, 3}, {{"z=a.npy"}}).error().message.contains("x=y"));
    }

    void aMissingPythonSaysWhatToDo()
    {
        qputenv("TOMOGRAPH_PYTHON", m_folder.filePath("none").toLocal8Bit());
        Progress progress;
        const auto run = runModel(testing::caseFile("outlier_float.tflite").read(), {}, progress);
        QCOMPARE(run.error().code, errors::noRuntime);
        QVERIFY(run.error().message.contains("pip install ai-edge-litert"));
        QCOMPARE(runModel(fixture("sample.om").read(), {}, progress).error().code, "not-runnable");
    }

    void anAbortIsOnlyAMessage()
    {
        Progress progress;
        const Error error = failureWith("echo bad kernel >&2; kill -KILL $$", progress);
        QVERIFY2(error.message.contains("crashed") && error.message.contains("bad kernel"), qPrintable(error.message));
    }

    void aRunThatHangsCanBeCancelled()
    {
        Progress progress;
        const QString started = m_folder.filePath("started");
        const std::jthread canceller([&](const std::stop_token& stop) {
            while (!QFile::exists(started) && !stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            progress.cancel();
        });
        QCOMPARE(failureWith("touch '" + started.toLocal8Bit() + "'; exec sleep 600", progress).code,
                 errors::cancelled);
    }
};

TOMO_TEST(RunningTest)

} // namespace tomo

#include "RunningTest.moc"
