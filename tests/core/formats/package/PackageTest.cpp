#include "core/bytes/Zip.h"
#include "core/edit/Revision.h"
#include "core/model/Lookup.h"
#include "tests/support/Reading.h"
#include "tests/support/Test.h"

#include <QProcess>

namespace tomo {
namespace {

Result<ModelPtr> packageWith(const QString& path, const QByteArray& content, const QString& name = "chain-package")
{
    Fixture changed = fixture(name);
    changed.files[name + '/' + path] = content;
    Progress progress;
    return readModel(changed.source(), progress);
}

Result<ModelPtr> packageWithManifest(const QByteArray& before, const QByteArray& after)
{
    QByteArray manifest = fixture("chain-package").files.at("chain-package/metadata/MANIFEST");
    return packageWith("metadata/MANIFEST", manifest.replace(before, after));
}

QStringList errorCodesOf(const Model& model)
{
    QStringList codes;
    for (const Problem& problem : model.problems) {
        if (problem.severity == Severity::Error)
            codes.append(problem.code);
    }
    return codes;
}

ModelPtr packageAfter(const ModelPtr& model, const Edit& edit)
{
    Progress progress;
    const auto revision = Revision(model).after(edit, progress);
    if (!revision)
        qFatal("%s", qPrintable(revision.error().text()));
    return revision->model();
}

QByteArray contentOfFile(const Model& model, const QString& ending)
{
    const auto file =
        std::ranges::find_if(model.files, [&](const ModelFile& each) { return each.path.endsWith(ending); });
    return file == model.files.end() ? QByteArray() : file->bytes.copy();
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

private slots:
    void membersKeepTheirOwnNodesAndBytes()
    {
        for (const char* name : {"chain-package", "chain-package.zip"}) {
            const ModelPtr package = fixture(name).read();
            const ModelPtr alone = fixtureOf("m.circle", contentOfFile(*package, "last.circle")).read();
            QCOMPARE(package->formatId, "nnpackage");
            QCOMPARE(errorCodesOf(*package), QStringList());
            const std::size_t count = alone->nodes.size();
            QCOMPARE(package->nodes.size(), 2 * count + 3);
            for (std::uint32_t node = 0; node < count; ++node) {
                const NodeId shifted{static_cast<std::uint32_t>(node + count)};
                QVERIFY(Value(package->attributes(shifted)) == Value(alone->attributes(NodeId{node})));
                QCOMPARE(package->nameOf((*package)[shifted].outputs()[0].tensor),
                         alone->nameOf(alone->nodes[node].outputs()[0].tensor));
                QVERIFY(package->files[package->locate((*package)[shifted].bytes())->file].path.endsWith(
                    "parts/last.circle"));
            }
        }
    }

    void theOverviewDrawsTheConnections()
    {
        const ModelPtr package = fixture("chain-package").read();
        const Model& model = *package;
        const Graph& overview = model.graphs.back();
        QVERIFY(overview.overview);
        QStringList path;
        for (TensorId tensor = overview.outputs.at(0); tensor != overview.inputs.at(0);) {
            const Node& node = model[model[tensor].producer()];
            path.prepend(node.name() + ':' + QString::number(node.subgraphs().size()));
            tensor = node.inputs()[0].tensor;
        }
        QCOMPARE(path, (QStringList{"first.circle:1", "middle.tvn:0", "parts/last.circle:1"}));
    }

    void faultsOfTheManifestAreNamed()
    {
        QVERIFY(packageWithManifest("\"3\",", "\"3\"").error().message.contains("not valid JSON"));
        QCOMPARE(errorCodesOf(**packageWithManifest("[\"2:0:0\"],", "[\"2:0:7\"],")), QStringList{"package-endpoint"});
        QCOMPARE(errorCodesOf(**packageWithManifest("\"to\": [\"2:0:0\"]", "\"to\": [\"0:0:0\"]")),
                 QStringList{"package-endpoint"});
        QCOMPARE(errorCodesOf(**packageWithManifest("[\"0:0:0\"]", "[\"zero\"]")), QStringList{"package-manifest"});
        const auto outside = packageWithManifest("parts/last", "../last");
        QCOMPARE(errorCodesOf(**outside), QStringList{"package-unreadable"});
        QVERIFY((*outside)->problems.back().message.contains("leads outside"));
    }

    void aPortThatTheManifestDoesNotConnectIsRefused()
    {
        const ModelPtr model = fixture("chain-package").read();
        const TensorId weight = model->weights[0].tensor();
        QVERIFY(testing::whyNot(model, edits::ExposeOutput{weight}).contains("does not connect"));
        const edits::SetInputShape larger{model->graphs[0].inputs[0], {2, 16}};
        QVERIFY(testing::whyNot(model, larger).contains("another model shares"));
    }

    void textIsReadAsPeopleSaveIt()
    {
        const auto package = packageWith("metadata/run.cfg",
                                         "\xEF\xBB\xBF"
                                         "A = 1 # one\r\n\r\nB=\"x=y\"\r\n",
                                         "single-package");
        VERIFY_OK(package);
        const auto section = std::ranges::find((*package)->sections, "run.cfg", &Section::name);
        QCOMPARE(Value(section->readable).text(), "{A: 1, B: \"x=y\"}");
        VERIFY_OK(packageWithManifest("{\"major", "\xEF\xBB\xBF{\r\n\"major"));
    }

    void aZipThatHoldsAModelOpensAsThatModel()
    {
        const ModelPtr model = fixture("report.zip").read();
        QCOMPARE(model->formatId, "circle");
        QVERIFY(model->files[0].bytes.contains(model->weights[0].data()));

        Progress progress;
        const Bytes empty(joined(*writeZip({{"notes.txt", Pieces{Bytes(QByteArray("No model here."))}}})));
        QCOMPARE(readModel(sourceOf("a.zip", empty), progress).error().code, "unknown-format");
    }

    void everyFixtureOpensFromADeflatedZipWithItsOtherFiles()
    {
        const QTemporaryDir top;
        for (const Fixture& each : allFixtures())
            each.writeTo(top.filePath(each.name + ".d"));
        QCOMPARE(QProcess::execute("/usr/bin/python3",
                                   {"-c",
                                    "import glob, shutil, sys\n"
                                    "for d in glob.glob(sys.argv[1] + '/*.d'): shutil.make_archive(d, 'zip', d)",
                                    top.path()}),
                 0);
        for (const Fixture& each : allFixtures()) {
            const auto zipped = openModel(top.filePath(each.name + ".d.zip"), each.key);
            VERIFY_OK(zipped);
            QCOMPARE((*zipped)->nodes.size(), each.read()->nodes.size());
            QCOMPARE(errorCodesOf(**zipped), errorCodesOf(*each.read()));
        }
    }

    void aCutZipOpensAsFarAsItCan()
    {
        const QByteArray whole = fixture("report.zip").files.at("report.zip");
        const ModelPtr model = fixtureOf("cut.zip", whole.left(whole.indexOf("It does not load"))).read();
        QCOMPARE(model->nodes.size(), fixture("report.zip").read()->nodes.size());
        QVERIFY(errorCodesOf(*model).contains("zip-damaged"));
    }

    void anEditChangesOnlyItsMember()
    {
        for (const char* name : {"chain-package", "chain-package.zip"}) {
            const ModelPtr before = fixture(name).read();
            const NodeId last{static_cast<std::uint32_t>(before->nodes.size() - 4)};
            const ModelPtr after = packageAfter(before, edits::Rename{last, "renamed"});
            QCOMPARE(findNode(*after, "renamed").value(), last);
            QCOMPARE(errorCodesOf(*after), QStringList());
            for (const char* file : {"first.circle", "middle.tvn", "MANIFEST"})
                QCOMPARE(contentOfFile(*after, file), contentOfFile(*before, file));
        }
    }

    void anEditCannotCrossMembersOrBreakAConnection()
    {
        const ModelPtr model = fixture("chain-package").read();
        const Node& inLast = model->nodes[model->nodes.size() - 4];
        QVERIFY(!judgeEdit(*model, edits::Rewire{NodeId{0}, 0, inLast.outputs()[0].tensor}).refusal.isEmpty());
        Progress progress;
        const edits::Extract head{model->graphs[0].inputs, {model->nodes[0].outputs()[0].tensor}};
        QVERIFY(Revision(model).after(head, progress).error().message.contains("MANIFEST"));
    }

    void aFolderBecomesAZipAndAFolderAgain()
    {
        const ModelPtr folder = fixture("single-package").read();
        const ModelPtr zipped = packageAfter(folder, edits::Repackage{"packed.zip"});
        QCOMPARE(zipped->source.name, "packed.zip");
        const ModelPtr again = packageAfter(zipped, edits::Repackage{});
        QVERIFY(again->source.isFolder());
        QCOMPARE(again->files.size(), folder->files.size());
        for (const ModelFile& file : folder->files)
            QCOMPARE(contentOfFile(*again, file.path), file.bytes.copy());
    }
};

TOMO_TEST(PackageTest)

} // namespace tomo

#include "PackageTest.moc"
