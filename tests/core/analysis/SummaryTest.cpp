#include "core/analysis/Checks.h"
#include "core/analysis/ModelSummary.h"
#include "core/analysis/Verdict.h"
#include "core/analysis/diff/Diff.h"
#include "core/edit/Revision.h"
#include "core/formats/Formats.h"
#include "core/formats/Preprocessor.h"
#include "tests/support/Cases.h"
#include "tests/support/Sketch.h"
#include "tests/support/Test.h"

namespace tomo {

class SummaryTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static QByteArray contentOf(const QString& name) { return fixture(name).files.at(name); }
    QString verdict(const ModelPtr& model) { return verdictOn(*model, checkModel(*model, m_progress)); }
    ModelPtr edited(const ModelPtr& model, const Edit& edit)
    {
        return Revision(model).after(edit, m_progress).value().model();
    }
    ModelPtr sampleWith(const QString& property, const QString& value)
    {
        return edited(fixture("sample.om").read(), edits::SetAttribute{{}, property, value});
    }
    SectionId aippOf(const Model& model)
    {
        return summarize(model, GraphId::None, {}, m_progress).inputs[0].preprocessing;
    }

private slots:
    void aCameraInputNeedsOneAndAHalfBytesAPixel()
    {
        const ModelSummary summary = summarize(*fixture("sample.om").read(), GraphId::None, {}, m_progress);
        const ModelSummary::Port& image = summary.inputs[0];
        QCOMPARE(image.name, "image");
        QCOMPARE(image.bufferBytes.value() * 2, image.type.byteSize().value());
        QVERIFY(image.preprocessingText.startsWith("NV12 to RGB, BT.601"));
        QCOMPARE(summary.verdict, "No problems were found.");
        QVERIFY(!summary.memory.value().isEstimated);
    }

    void realModelsHaveTheRuntimesNames()
    {
        const ModelPtr lanes = testing::corpusModel("lanenet.om");
        if (!lanes)
            QSKIP("There is no corpus.");
        const auto summary = [&](const ModelPtr& model) { return summarize(*model, GraphId::None, {}, m_progress); };
        QCOMPARE(summary(lanes).outputs[0].title, "binary_logits");
        QVERIFY(summary(lanes).outputs[0].name.endsWith(":0:binary_logits"));
        QCOMPARE(summary(testing::corpusModel("minifasnet_aipp.om")).inputs[0].bufferBytes.value(), 9600U);
        QCOMPARE(
            findAttribute(summary(testing::corpusModel("batch_conv.om")).deployment.compiler, u"Gears")->value.text(),
            "1, 2, 4, 8");
    }

    void aCutFileSaysHowMuchArrived()
    {
        const auto cut = [&](const QString& name) {
            return verdict(fixtureOf(name, contentOf(name).left(contentOf(name).size() * 61 / 100)).read());
        };
        QCOMPARE(cut("sample.om"), "The file is cut off after 61%: copy it again.");
        QVERIFY(cut("sample.mindir").startsWith("The file is cut off after at most 6"));
        QCOMPARE(verdict(fixtureOf("cut.circle", contentOf("sample.circle").left(3000)).read()),
                 "The file seems to be cut off: copy it again.");
    }

    void aTransferInTextModeIsUndoneExactly()
    {
        for (const Fixture& each : omFixtures()) {
            const QByteArray whole = each.files.at(each.name);
            if (!whole.startsWith("IMOD") || whole.count('\n') < 4)
                continue;
            const ModelPtr copy = fixtureOf(each.name, QByteArray(whole).replace("\n", "\r\n")).read();
            QVERIFY2(verdict(copy).contains("restores it exactly"), qPrintable(each.name));
            QVERIFY(edited(copy, edits::Repair{})->source.bytes.copy() == whole);
        }
    }

    void aTransferThatLostInformationIsNotRepaired()
    {
        const QByteArray whole = sampleWith("comment", "one\r\ntwo")->source.bytes.copy();
        const ModelPtr copy =
            fixtureOf("copy.om", QByteArray(whole).replace("\r\n", "\n").replace("\n", "\r\n")).read();
        QVERIFY(verdict(copy).endsWith("copy it again in binary mode."));
        QVERIFY(!Revision(copy).after(edits::Repair{}, m_progress));
    }

    void otherFormatsNameATransferInTextModeToo()
    {
        for (const QString name : {"sample.mindir", "sample.circle"}) {
            const auto copy = readModel(fixtureOf(name, contentOf(name).replace("\n", "\r\n")).source(), m_progress);
            QVERIFY((copy ? verdict(*copy) : copy.error().message).contains("text mode"));
        }
    }

    void theTargetSocIsChecked()
    {
        const ModelPtr model = sampleWith("soc_version", "Ascend310P3");
        QVERIFY(checkTarget(*model, "ascend310p3").empty());
        QCOMPARE(checkTarget(*model, "Ascend310P1").at(0).code, "soc-variant");
        QCOMPARE(checkTarget(*model, "Ascend310").at(0).code, "soc-mismatch");
        QCOMPARE(checkTarget(*fixture("sample.circle").read(), "Ascend310").at(0).code, "soc-unknown");
    }

    void shapeArithmeticDoesNotSetThePrecisionOfAModelWithOpenSizes()
    {
        const auto precisionAt = [&](std::int64_t length) {
            Sketch sketch;
            const Shape shape{1, length, 192};
            const TensorId result = sketch.apply("Relu", "relu", {sketch.input("x", shape)}, shape);
            sketch.model.setType(sketch.apply("Shape", "shape", {result}, {3}),
                                 {.element = ElementType::Int64, .shape = Shape{3}});
            return summarize(*sketch.finish(), GraphId{0}, {}, m_progress).quantization;
        };
        QCOMPARE(precisionAt(50), "float32 activations");
        QCOMPARE(precisionAt(-1), "float32 activations (estimated)");
    }

    void aComparisonLeadsWithTheFlagsThatDiffer()
    {
        const auto diff =
            compareModels(sampleWith("atc_cmdline", "atc --model a.onnx --precision_mode=force_fp16 --log=info"),
                          sampleWith("atc_cmdline", "atc --precision_mode=allow_mix --model=a.onnx"), m_progress);
        QCOMPARE(diff->causes.size(), 2U);
        QCOMPARE(diff->causes[0].name, "--precision_mode");
        QCOMPARE(diff->causes[0].details[0].after.text(), "allow_mix");
        QVERIFY(diff->causes[1].change == Difference::Change::Removed);
    }

    void theCommandKeepsAModelsTextAsText()
    {
        const ModelPtr model = sampleWith("atc_cmdline", "/bin/evil --model=$(id) a';b --insert_op_conf=old.cfg");
        QCOMPARE(preprocessorOf(*model, aippOf(*model))->command(*model, "new.cfg"),
                 "atc \\\n  '--model=$(id) a'\\'';b' \\\n  --insert_op_conf=new.cfg");
    }

    void aPreviewShowsWhatTheNetworkGets()
    {
        const ModelPtr model = fixture("sample.om").read();
        const Preprocessor& aipp = *preprocessorOf(*model, aippOf(*model));
        const Attributes stored = *(*model)[aippOf(*model)].stored.get<Attributes>();
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(qRgb(200, 120, 40));
        const auto isNear = [&](const Attributes& parameters, const QColor& right) {
            const QColor got = aipp.preview(parameters, picture)->picture.pixelColor(4, 4);
            return std::abs(got.red() - right.red()) + std::abs(got.green() - right.green())
                + std::abs(got.blue() - right.blue())
                <= 6;
        };
        QVERIFY(isNear(stored, {200, 120, 40}));
        QVERIFY(isNear(aipp.filled(stored, {"csc_switch", false}), {135, 74, 174}));
        const Attributes swapped = aipp.filled(stored, {"rbuv_swap_switch", true});
        QVERIFY(aipp.summary(swapped).startsWith("NV21 to RGB"));
        QVERIFY(!isNear(swapped, {200, 120, 40}));
        QVERIFY(!aipp.preview(aipp.filled(stored, {"src_image_size_w", 1 << 30}), picture));
    }
};

TOMO_TEST(SummaryTest)

} // namespace tomo

#include "SummaryTest.moc"
