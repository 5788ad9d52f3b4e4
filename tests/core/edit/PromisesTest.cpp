#include "core/analysis/ByteMap.h"
#include "core/edit/EditText.h"
#include "core/operators/Inference.h"
#include "tests/core/edit/Editing.h"

#include <QRandomGenerator>

namespace tomo {

/// What holds for every model, whatever its format.
class PromisesTest : public QObject {
    Q_OBJECT

    static void addModels()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("corpusKey");
        for (const Fixture& each : allFixtures())
            QTest::newRow(qPrintable(each.name)) << each.name << QByteArray();
        for (const CorpusModel& each : corpusModels())
            QTest::newRow(qPrintable(QDir(corpusFolder()).relativeFilePath(each.path))) << each.path << each.key;
    }

    static Result<ModelPtr> rowModel(const QTemporaryDir& folder)
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, corpusKey);
        if (QDir::isAbsolutePath(name))
            return openModel(name, corpusKey);
        return openModel(fixture(name).writeTo(folder.path()), fixture(name).key);
    }

    static QString pathIn(const QTemporaryDir& folder, const Model& model)
    {
        return model.source.isFolder() ? folder.path() : folder.filePath(model.source.name);
    }

    static bool isEncrypted(const Model& model) { return std::ranges::any_of(model.files, &ModelFile::secret); }

    static Edit randomEdit(const Model& model, QRandomGenerator& random)
    {
        const auto below = [&](std::size_t count) { return random.bounded(static_cast<std::uint32_t>(count)); };
        const QString name = QString("edited_%1_名").arg(random.generate()) + QString(below(150), 'x');
        if (model.nodes.empty() || model.tensors.empty())
            return edits::Rename{{}, name};
        const NodeId node{below(model.nodes.size())};
        const TensorId tensor{below(model.tensors.size())};
        const Attributes attributes = model.attributes(node);
        const Attribute attribute = attributes.empty() ? Attribute{name, 7} : attributes[below(attributes.size())];
        const std::vector<Edit> choices{
            edits::Rename{node, name},
            edits::Rename{tensor, name},
            edits::Rename{model[node].graph(), name},
            edits::Rename{{}, name.left(12)},
            edits::SetAttribute{node, attribute.name, attribute.value},
            edits::SetAttribute{node, name, 7},
            edits::SetMetadata{name, Bytes(name.toUtf8())},
            model.weights.empty() ? Edit(edits::DropUnused{}) : weightChange(model, static_cast<char>(below(64))),
            edits::AddPartition{200, Bytes(name.toUtf8())},
            edits::RemoveNode{node},
            edits::BypassNode{node},
            edits::InsertNode{tensor, model[node].type(), name},
            edits::ExposeOutput{tensor},
            edits::Extract{{}, {tensor}},
            edits::DropUnused{},
            edits::StripOrigins{},
            edits::StripPlan{},
            edits::Encrypt{"AES-GCM", "0123456789abcdef"},
            edits::Split{},
            edits::Join{},
        };
        return choices[below(choices.size())];
    }

    static std::vector<QByteArray> weightContents(const Model& model)
    {
        std::vector<QByteArray> contents;
        contents.reserve(model.weights.size());
        for (const Weight& weight : model.weights)
            contents.push_back(weight.data().copy());
        return contents;
    }

    // The partitions and appended zips that hold no node, task or kernel, and so have no name to follow.
    static QList<QByteArray> bystanders(const Model& model)
    {
        QList<QByteArray> contents;
        const ByteMap& map = byteMapOf(model, 0);
        for (const MappedRegion& region : map.childrenOf(map.root())) {
            if (region.kind == RegionKind::Partition && region.childCount == 0 && region.item() == Item())
                contents.append(model.files[0].bytes.mid(region.offset, region.size).copy());
        }
        return contents;
    }

private slots:
    void savingWithNoEditGivesIdenticalBytes_data() { addModels(); }
    void savingWithNoEditGivesIdenticalBytes()
    {
        const QTemporaryDir in;
        const QTemporaryDir out;
        const auto model = rowModel(in);
        VERIFY_OK(model);
        Document document(*model);
        VERIFY_OK(saveAndWait(document, pathIn(out, **model)));
        const FileContents saved = filesBelow(out.path());
        QVERIFY(saved == storedContents(**model));
        // Nothing of a fixture is left behind.
        QVERIFY(filesBelow(in.path()).empty() || filesBelow(in.path()).size() == saved.size());
    }

    void aRenameChangesNothingElse_data() { addModels(); }
    void aRenameChangesNothingElse()
    {
        const QTemporaryDir in;
        const auto opened = rowModel(in);
        VERIFY_OK(opened);
        const Model& before = **opened;
        const NodeId node = firstOperator(before);
        const edits::Rename rename{node, "renamed 节点"};
        Progress progress;
        const auto revision = node == NodeId::None ? cancelled() : Revision(*opened).after(rename, progress);
        if (node == NodeId::None || !judgeEdit(before, rename).refusal.isEmpty()) {
            QVERIFY(!revision);
            return;
        }
        VERIFY_OK(revision);
        const Model& after = *revision->model();
        QVERIFY(after[node].name().endsWith(rename.name));
        QVERIFY(weightContents(after) == weightContents(before));
        QVERIFY(bystanders(after) == bystanders(before));
        QCOMPARE(after.nodes.size(), before.nodes.size());
        QCOMPARE(after.sections.size(), before.sections.size());
        QCOMPARE(isEncrypted(after), isEncrypted(before));
        const auto keysOf = [&](const Model& model) {
            QStringList keys;
            for (const Attribute& attribute : model.attributes(node))
                keys.append(QString(attribute.name).remove(model[node].name()));
            return keys;
        };
        QCOMPARE(keysOf(after), keysOf(before));
    }

    void randomEditsKeepThePromises_data() { addModels(); }
    void randomEditsKeepThePromises()
    {
        const QTemporaryDir in;
        const QTemporaryDir out;
        const auto opened = rowModel(in);
        VERIFY_OK(opened);
        const QByteArray row = QTest::currentDataTag();
        QRandomGenerator random(qChecksum(row) + qEnvironmentVariableIntValue("TOMOGRAPH_SEED"));
        Document document(*opened);
        std::vector<FileContents> history{storedContents(**opened)};
        const int attempts = (*opened)->nodes.size() > 200 ? 4 : 12;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const ModelPtr before = document.model();
            const Edit edit = randomEdit(*before, random);
            const QString what = describeEdit(*before, edit);
            if (const auto applied = applyAndWait(document, edit); !applied) {
                QVERIFY2(!applied.error().message.isEmpty() && applied.error().code != u"edit-unreadable",
                         qPrintable(what + ": " + applied.error().text()));
                QCOMPARE(document.model(), before);
                continue;
            }
            history.push_back(storedContents(*document.model()));
            QVERIFY2(isEncrypted(*document.model()) || !isEncrypted(*before), qPrintable(what));
            Progress progress;
            auto errors = errorsAdded(*before, *document.model(), progress);
            // An edit may leave operands that do not fit. Such a model is not saved, so the edit is taken back.
            const InferencePtr types = typesOf(*document.model(), {}, progress);
            const auto isOperatorFault = [&](const Problem& error) {
                return std::ranges::count(types->problems(), error.message, &Problem::message) > 0;
            };
            if (std::erase_if(errors, isOperatorFault) > 0) {
                document.undoStack()->undo();
                QVERIFY(waitForJobs(document));
                history.pop_back();
            }
            QVERIFY2(errors.empty(), errors.empty() ? "" : qPrintable(what + ": " + errors.front().message));
        }

        const auto save = prepared(document, pathIn(out, *document.model()));
        VERIFY_OK(save);
        VERIFY_OK((*save)->commit());
        QVERIFY(filesBelow(out.path()) == history.back());
        VERIFY_OK(openModel((*save)->path(), document.model()->source.key));

        for (const int step :
             {random.bounded(static_cast<int>(history.size())), 0, static_cast<int>(history.size()) - 1}) {
            document.undoStack()->setIndex(step);
            settle(document);
            QVERIFY(storedContents(*document.model()) == history[step]);
            QCOMPARE(document.isModified(), step > 0);
        }
    }
};

TOMO_TEST(PromisesTest)

} // namespace tomo

#include "PromisesTest.moc"
