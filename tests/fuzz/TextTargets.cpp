// What people type, and the files that lie beside a model.

#include "core/analysis/Search.h"
#include "core/analysis/numbers/UserNumbers.h"
#include "core/edit/OperatorText.h"
#include "core/edit/Recipe.h"
#include "core/formats/one/OnePartitioner.h"
#include "core/reports/runs/TimingReports.h"
#include "core/tensor/Statistics.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Recordings.h"

namespace tomo {
namespace {

const ModelPtr& smallModel()
{
    static const ModelPtr model = fixture("branches.onnx").read();
    return model;
}

void fuzzNpy(const QByteArray& input)
{
    const auto values =
        readNpy(Bytes(input)).and_then([](const StoredTensor& array) { return TensorValues::of(array); });
    if (values && values->count() > 0)
        values->text(values->count() - 1);
}

void fuzzRules(const QByteArray& input)
{
    const one::OnePartitioner partitioner;
    if (const auto part = partitioner.readRules(ByteView(input), *sampleModel())) {
        const auto written = partitioner.writeRules(part->rules);
        if (written && !partitioner.readRules(ByteView(*written), *sampleModel()))
            qFatal("A written .part file does not read back.");
    }
}

void fuzzConnections(const QByteArray& input)
{
    const one::OnePartitioner partitioner;
    if (auto conn = partitioner.readPieces(ByteView(input));
        conn && partitioner.locatePieces(*sampleModel(), conn->pieces))
        partitioner.backendsOf(*sampleModel(), conn->pieces);
}

void fuzzTyped(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    if (const auto values = TensorValues::of(*sampleModel(), WeightId{0}, {.slice = text});
        values && values->count() > 0)
        values->at(values->count() - 1);
    std::ignore = parseOperator(*smallModel(), text, TensorId{0}, [](const QString&) { return cancelled(); });
    std::ignore = Assumptions().add(*smallModel(), text);
}

void fuzzQuery(const QByteArray& input)
{
    Progress progress;
    std::ignore = search(*smallModel(), QString::fromUtf8(input.left(200)), progress);
}

FuzzTarget profileTarget()
{
    FuzzTarget target{.run = [](const QByteArray& input) {
        Progress progress;
        if (const auto profile = parseProfile(ByteView(input), progress))
            matchProfile(sampleModel(), *profile);
    }};
    for (const auto& [name, file] : profileFixtures())
        target.seeds.append(file);
    return target;
}

FuzzTarget recipeTarget()
{
    const Constant ones{ElementType::Float32, {1}, Bytes(QByteArray(4, 1))};
    FuzzTarget target{.run = [](const QByteArray& input) {
        Progress progress;
        if (const auto recipe = Recipe::parse(Bytes(input)))
            std::ignore = replay(*recipe, Revision(smallModel()), progress);
    }};
    for (const Edit& edit : std::vector<Edit>{
             edits::Rename{NodeId{0}, "renamed"}, edits::SetAttribute{NodeId{0}, "alpha", 0.5},
             edits::BypassNode{NodeId{0}}, edits::SetInputShape{TensorId{0}, {2, 3}},
             edits::InsertNode{TensorId{0}, "Add", "added", {{TensorId{0}}, {.constant = ones}}},
             edits::Extract{{}, {TensorId{1}}}, edits::OverwriteBytes{{0, 2, 1}, Bytes(QByteArray(1, 1))}}) {
        Recipe recipe;
        recipe.add(*smallModel(), edit);
        target.seeds.append(recipe.json());
    }
    return target;
}

} // namespace

FuzzTargets textTargets()
{
    const auto seeded = [](const QByteArrayList& seeds, void (*run)(const QByteArray&)) {
        return [=] { return FuzzTarget{seeds, run}; };
    };
    const QByteArray node = sampleModel()->nodes.front().name().toUtf8();
    return {
        {"npy",
         seeded({npyFile({2, 2}, {1, 2, 3, 4}), npyHeader(ElementType::Int16, {2, 3}) + QByteArray(12, 1)}, fuzzNpy)},
        {"part",
         seeded(
             {"[partition]\nbackends=cpu,npu\ndefault=cpu\ncomply=opcode\n\n[OPCODE]\nCONV_2D=npu\n[OPNAME]\n_=cpu\n"},
             fuzzRules)},
        {"conn",
         seeded({R"({"source":{"file":"m","inputs":["a"],"outputs":["b"]},"parts":[{"file":"m.00001_cpu.circle",)"
                 R"("inputs":[],"outputs":[")"
                     + node + R"("]}]})",
                 "[source]\nfile=m\ni1=a\no1=b\n[models]\nm1=p\n[p]\nfile=p\no1=" + node + '\n'},
                fuzzConnections)},
        {"csv",
         seeded({"Title\nname;time\n\"" + node + "\";1,5\n"},
                [](const QByteArray& input) { std::ignore = parseUserNumbers(input, *sampleModel()); })},
        {"query", seeded({"type:Conv -dtype:int8 /a+/ macs>1M"}, fuzzQuery)},
        {"typed",
         seeded({"0:4, ..., ::-2", R"(Pad(_, [[0, 1.5]], "x", null, @a.npy, mode=edge))", "x=1,3"}, fuzzTyped)},
        {"profiles", profileTarget},
        {"recipe", recipeTarget},
    };
}

} // namespace tomo
