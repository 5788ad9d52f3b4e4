#include "core/edit/EditRun.h"
#include "tests/core/edit/Editing.h"

#include <random>

namespace tomo {

class EditRunTest : public QObject {
    Q_OBJECT

    /// An edit that fails alone is left out of `edits`.
    static Revision oneByOne(Revision revision, std::vector<Edit>& edits)
    {
        Progress progress;
        std::erase_if(edits, [&](const Edit& edit) {
            const auto next = revision.after(edit, progress);
            revision = next.value_or(revision);
            return !next;
        });
        return revision;
    }

    static QStringList namesIn(const Model& model)
    {
        QStringList names;
        for (const Node& node : model.nodes)
            names << node.name();
        for (const Tensor& tensor : model.tensors)
            names << tensor.name();
        return names;
    }

    static void compare(const ModelPtr& model, std::vector<Edit> edits, const QString& name)
    {
        const Revision expected = oneByOne(Revision(model), edits);
        Progress progress;
        const auto together = Revision(model).after(edits, progress);
        VERIFY_OK(together);
        QCOMPARE(namesIn(*together->model()), namesIn(*expected.model()));
        // Each encryption has its own IV, and a dictionary keeps its entries in the order in which they came.
        // A file of a newer schema keeps a tail, which grows with each rewrite.
        const bool hasDictionary = findAttribute(model->properties, u"om_compress_version") != nullptr;
        if (!isEncrypted(*model) && !hasDictionary && name != u"newer-schema.circle")
            QVERIFY2(storedContents(*together->model()) == storedContents(*expected.model()), qPrintable(name));
    }

private slots:
    void aRunGivesWhatItsEditsGiveOneByOne()
    {
        std::mt19937 random(7);
        for (const Fixture& each : allFixtures()) {
            const ModelPtr model = each.read();
            std::vector<Edit> all;
            std::vector<Edit> colliding;
            const QStringList names = namesIn(*model) + QStringList{"a", "b", "a:0"};
            for (std::uint32_t index = 0; index < std::min<std::size_t>(model->nodes.size(), 20); ++index) {
                all.emplace_back(edits::Rename{NodeId{index}, QString("n%1").arg(index)});
                const Item item = random() % 2 == 0 || model->tensors.empty()
                    ? Item(static_cast<NodeId>(random() % model->nodes.size()))
                    : Item(static_cast<TensorId>(random() % model->tensors.size()));
                colliding.emplace_back(edits::Rename{item, names[static_cast<qsizetype>(random() % names.size())]});
            }
            compare(model, all, each.name);
            compare(model, colliding, each.name);
        }
    }

    void writersMakeRenamesInOnePassAndRefuseOneNameTwice()
    {
        for (const char* name :
             {"sample.om", "sample.mindir", "sample.circle", "gcm_external_graph.mindir", "report.zip"}) {
            const ModelPtr model = fixture(name).read();
            std::vector<Edit> run{edits::Rename{NodeId{1}, "a"}, edits::Rename{NodeId{2}, "b"}};
            Progress progress;
            VERIFY_OK(model->format->rewriteTogether(*model, run, progress));
            std::get<edits::Rename>(run[1]).name = "a";
            QCOMPARE(Revision(model).after(run, progress).error().code, "name-taken");
        }
    }

    void manyEditsAreOneStepOfTheHistory()
    {
        Document document(fixture("sample.circle").read());
        document.apply({edits::Rename{NodeId{1}, "a"}, edits::Rename{NodeId{2}, "b"}, edits::StripPlan{}});
        settle(document);
        QCOMPARE(document.undoStack()->count(), 1);
        QCOMPARE(document.model()->nameOf(NodeId{2}), "b");
        document.undoStack()->undo();
        QVERIFY(!document.isModified());
    }
};

TOMO_TEST(EditRunTest)

} // namespace tomo

#include "EditRunTest.moc"
