#include "core/edit/Recipe.h"
#include "core/export/WriteFile.h"
#include "core/model/Lookup.h"
#include "tests/core/edit/Editing.h"
#include "tests/fixtures/OnnxMessages.h"
#include "tests/support/Reading.h"

#include <QStringEncoder>
#include <cmath>

namespace tomo {

class RecipeTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones, since moc cannot read raw strings.
    Result<Replay> replayed(QByteArray json, const ModelPtr& model)
    {
        const QString path = m_folder.filePath("recipe.json");
        Progress progress;
        return writeFile(path, json.replace('\'', '"'), nullptr)
            .and_then([&] { return Recipe::read(path); })
            .and_then([&](const Recipe& recipe) { return replay(recipe, Revision(model), progress); });
    }

    QString errorOf(const QByteArray& steps)
    {
        const auto made = replayed("{'version': 1, 'edits': [" + steps + "]}", build(false));
        return made ? QString() : made.error().message;
    }

    /// The later build has a further node and weight ahead of the others, so every id differs. One node has no name.
    static ModelPtr build(bool isLater, const Shape& weightShape = {2})
    {
        const auto weight = [](const char* name, const Shape& shape) {
            return wire::bytesField(5, onnxTensor(name, 1, shape, wire::bytesField(9, QByteArray(8, 0))));
        };
        const QByteArray unnamed = wire::textField(1, "sum") + wire::textField(2, "e") + wire::textField(4, "Elu");
        const QByteArray graph = (isLater ? weight("v", {2}) + onnxNode("Mul", {"x", "v"}, "early") : QByteArray())
            + weight("w", weightShape) + onnxNode("Add", {isLater ? "early" : "x", "w"}, "sum")
            + wire::bytesField(1, unnamed) + onnxNode("Own", {"e"}, "y", wire::textField(7, "own"))
            + onnxValue(11, "x", 1, {1, 2}) + onnxValue(12, "y", 1, {1, 2});
        return fixtureOf("m.onnx", onnxModel(graph)).read();
    }

    QTemporaryDir m_folder;

private slots:
    void theHistoryGivesTheSameBytesInEveryFormat()
    {
        for (const char* name : {"sample.circle", "sample.tflite", "sample.mindir", "sample.om", "classifier.onnx"}) {
            const ModelPtr model = fixture(name).read();
            Document document(model);
            const auto now = [&]() -> const Model& { return *document.model(); };
            VERIFY_OK(applyAndWait(document, edits::Rename{firstOperator(now()), "名 \"a\""}));
            VERIFY_OK(applyAndWait(document, edits::Rename{firstOperator(now()), "again"}));
            VERIFY_OK(applyAndWait(document, weightChange(now(), 7)));
            const Edit cut = edits::Extract{{}, {now()[firstOperator(now())].outputs()[0].tensor}};
            if (judgeEdit(now(), cut).refusal.isEmpty())
                VERIFY_OK(applyAndWait(document, cut));
            const auto again = replayed(document.recipe().json(), model);
            VERIFY_OK(again);
            QVERIFY2(storedContents(*again->revision.model()) == storedContents(now()), name);
        }
    }

    void namesLeadToTheSameItemsInTheNextBuild()
    {
        const ModelPtr model = build(false);
        Recipe recipe;
        recipe.add(*model, edits::SetAttribute{testing::nodeOfType(*model, "Elu"), "alpha", 0.5});
        recipe.add(*model, edits::SetWeight{WeightId{0}, Bytes(QByteArray("\1\2")), 4});
        recipe.add(*model, edits::ExposeOutput{*findTensor(*model, "sum")});
        QCOMPARE(recipe.caveats(), QStringList());
        const ModelPtr after = replayed(recipe.json(), build(true)).value().revision.model();
        QCOMPARE(testing::attributeOf(*after, testing::nodeOfType(*after, "Elu"), u"alpha").toNumber(), 0.5);
        QCOMPARE(testing::weightBytes(*after)["w"], QByteArray("\0\0\0\0\1\2\0\0", 8));
        QCOMPARE(after->nameOf(after->graphs[0].outputs.back()), "sum");
        QVERIFY(replayed(recipe.json(), build(true, {1, 2})).error().message.startsWith("Step 2"));
    }

    void valuesKeepTheirTypes()
    {
        const ModelPtr model = build(false);
        for (const Value& value : {Value(1.0), Value(1), Value(-double(INFINITY)), Value(INT64_MIN + 1),
                                   Value(Bytes(QByteArray("\0\xff", 2))), Value(Value::List{2.0, 0.1})}) {
            Recipe recipe;
            recipe.add(*model, edits::SetAttribute{testing::nodeOfType(*model, "Own"), "a", value});
            QVERIFY(std::get<edits::SetAttribute>(replayed(recipe.json(), model).value().edits[0]).value == value);
        }
    }

    void undoneEditsAndKeysStayOut()
    {
        Document document(fixture("sample.mindir").read());
        VERIFY_OK(applyAndWait(document, edits::Encrypt{"AES-GCM", "sixteen byte key"}));
        VERIFY_OK(applyAndWait(document, edits::Rename{NodeId{0}, "undone"}));
        document.undoStack()->undo();
        settle(document);
        QVERIFY(document.recipe().steps().empty());
        QCOMPARE(document.recipe().caveats().size(), 1);
    }

    void aNameMeansWhatItDoesAtItsStep()
    {
        const auto rename = [](const QByteArray& from, const QByteArray& to) {
            return "{'edit': 'rename', 'item': {'tensor': '" + from + "'}, 'to': '" + to + "'}";
        };
        QCOMPARE(errorOf(QByteArrayList{rename("x", "t"), rename("y", "x"), rename("t", "y")}.join(',')), "");
        QVERIFY(errorOf(rename("x", "t") + ',' + rename("x", "u")).startsWith("Step 2"));
        QVERIFY(errorOf(QByteArrayList{rename("x", "t"), rename("y", "e"), rename("sum", "u")}.join(','))
                    .startsWith("Step 2"));
    }

    void mistakesAreNamed()
    {
        QVERIFY(errorOf("{'edit': 'explode'}").contains("explode"));
        QVERIFY(errorOf("{'edit': 'expose'}").contains("\"tensor\" is missing"));
        QVERIFY(errorOf("{'edit': 'expose', 'tensor': 'absent'}").contains("absent"));
        QVERIFY(!errorOf("{'edit': 'expose', 'tensor': null}").isEmpty());
        QVERIFY(errorOf("{'edit': 'extract', 'output': ['e']}").contains("\"output\" is not one of its keys"));
        QVERIFY(errorOf("{'edit': 'set-shape', 'input': 'x', 'shape': [1.5]}").contains("\"shape\""));
        QVERIFY(errorOf("{'edit': 'bypass', 'node': {'position': 0, 'is': 'Elu'}}").contains("Position 0"));
        QVERIFY(replayed("{'version': 2, 'edits': []}", build(false)).error().message.contains("version 2"));
        QVERIFY(replayed("{\n\"version\": 1,\n]", build(false)).error().message.contains("Line 3"));
    }

    void anyUnicodeEncodingIsRead()
    {
        const QString text =
            "{\"version\": 1,\r\n\"edits\": [{\"edit\": \"rename\", \"item\": \"model\", \"to\": \"名\"}]}";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray json = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(replayed(json, build(false)).value().revision.model()->name, "名");
        }
    }
};

TOMO_TEST(RecipeTest)

} // namespace tomo

#include "RecipeTest.moc"
