// The libFuzzer targets. TOMOGRAPH_FUZZ_TARGET picks one, and its seeds are written to the first folder given.

#include "core/analysis/Search.h"
#include "core/analysis/numbers/UserNumbers.h"
#include "core/export/WriteFile.h"
#include "core/formats/one/OnePartitioner.h"
#include "core/reports/runs/AccuracyReports.h"
#include "core/reports/runs/TimingReports.h"
#include "core/tensor/Encode.h"
#include "core/tensor/Npy.h"
#include "core/tensor/Statistics.h"
#include "tests/support/Exercise.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Recordings.h"

#include <QFileInfo>
#include <span>

namespace tomo {
namespace {

struct Target {
    QByteArrayList seeds;
    std::function<void(const QByteArray&)> run;
};

const ModelPtr& sharedSample()
{
    static const ModelPtr model = fixture("sample.circle").read();
    return model;
}

const Model& sampleModel()
{
    return *sharedSample();
}

void readAndExercise(const Fixture& files, const QByteArray& input)
{
    Progress progress;
    if (const auto model = readModel(files.source(), progress)) {
        if (const QString broken = exercise(*model, qChecksum(input)); !broken.isEmpty())
            qFatal("%s", qPrintable(broken));
        if (!arrayKeysOf(**model))
            return;
        static const ModelPtr reference = arrayFixtures()[1].read();
        if (const auto accuracy = measureAccuracy({sharedSample(), *model, {}, reference}, progress))
            written(accuracyListing(*accuracy, true, progress), Medium::Json);
    }
}

/// The input's last byte picks a fixture and one of its files, and the rest takes that file's place.
Target formatTarget(const std::vector<Fixture>& fixtures)
{
    std::vector<std::pair<Fixture, QString>> places;
    Target target;
    for (const Fixture& each : fixtures) {
        for (const auto& [path, content] : each.files) {
            target.seeds.append(content + static_cast<char>(places.size()));
            places.emplace_back(each, path);
        }
    }
    target.run = [places](const QByteArray& input) {
        auto [files, path] = places[static_cast<std::uint8_t>(input.back()) % places.size()];
        files.files[path] = input.chopped(1);
        readAndExercise(files, input);
    };
    return target;
}

Target formatTarget(std::vector<Fixture> fixtures, const QString& sample)
{
    fixtures.push_back(fixture(sample));
    return formatTarget(fixtures);
}

void fuzzNpy(const QByteArray& input)
{
    Progress progress;
    const auto array = readNpy(Bytes(input));
    if (const auto values = array.and_then([](const StoredTensor& tensor) { return TensorValues::of(tensor); })) {
        [[maybe_unused]] const auto statistics = statisticsOf(*values, progress);
        for (std::uint32_t weight = 0; weight < sampleModel().weights.size(); ++weight) [[maybe_unused]]
            const auto change = encodeArray(sampleModel(), WeightId{weight}, *array, {}, progress);
    }
}

void fuzzPartitionFiles(const QByteArray& input)
{
    const one::OnePartitioner partitioner;
    if (const auto part = partitioner.readRules(ByteView(input), sampleModel())) {
        partitioner.formPieces(sampleModel(), part->rules);
        const auto written = partitioner.writeRules(part->rules);
        if (written && !partitioner.readRules(ByteView(*written), sampleModel()))
            qFatal("A written .part file does not read back.");
    }
    if (auto conn = partitioner.readPieces(ByteView(input));
        conn && partitioner.locatePieces(sampleModel(), conn->pieces))
        partitioner.backendsOf(sampleModel(), conn->pieces);
}

void fuzzTypedText(const QByteArray& input)
{
    Progress progress;
    const QString text = QString::fromUtf8(input.left(200));
    [[maybe_unused]] const auto numbers = parseUserNumbers(input, sampleModel());
    [[maybe_unused]] const auto hits = search(sampleModel(), text, progress);
    if (const auto values = TensorValues::of(sampleModel(), WeightId{0}, {.slice = text})) [[maybe_unused]]
        const auto statistics = statisticsOf(*values, progress);
}

Target profileTarget()
{
    Target target;
    for (const auto& [name, file] : profileFixtures())
        target.seeds.append(file);
    target.run = [](const QByteArray& input) {
        Progress progress;
        if (const auto profile = parseProfile(ByteView(input), progress))
            written(timingListing(matchProfile(sharedSample(), *profile), nullptr, GraphId::None), Medium::Text);
    };
    return target;
}

std::map<QString, Target> allTargets()
{
    const QByteArray node = sampleModel().nodes.front().name().toUtf8();
    const TensorType& weight = sampleModel().weights.front().type();
    return {
        {"om", formatTarget(omFixtures(), "sample.om")},
        {"mindir", formatTarget(mindirFixtures(), "sample.mindir")},
        {"circle", formatTarget(circleFixtures(), "sample.circle")},
        {"mslite", formatTarget(msliteFixtures())},
        {"onnx", formatTarget(onnxFixtures())},
        {"encrypted", formatTarget(encryptedFixtures())},
        {"package", formatTarget(packageFixtures())},
        {"arrays", formatTarget(arrayFixtures())},
        {"stages", formatTarget(stageFixtures())},
        {"profiles", profileTarget()},
        {"npy",
         {{npyHeader(weight.element, *weight.shape) + sampleModel().weights.front().data().copy(),
           npyHeader(ElementType::Int16, {2, 3}) + QByteArray(12, 1)},
          fuzzNpy}},
        {"part",
         {{"[partition]\nbackends=cpu,npu\ndefault=cpu\ncomply=opcode\n\n[OPCODE]\nCONV_2D=npu\n[OPNAME]\n_=cpu\n",
           R"({"source":{"file":"m","inputs":["a"],"outputs":["b"]},"parts":[{"file":"m.00001_cpu.circle",)"
           R"("inputs":[],"outputs":[")"
               + node + R"("]}]})",
           "[source]\nfile=m\ni1=a\no1=b\n[models]\nm1=p\n[p]\nfile=p\no1=" + node + '\n'},
          fuzzPartitionFiles}},
        {"text",
         {{"Title\nname;time\n\"" + node + "\";1,5\n", "type:Conv -dtype:int8 /a+/ macs>1M", "0:4, ..., ::-2"},
          fuzzTypedText}},
    };
}

Target chosen;

} // namespace
} // namespace tomo

extern "C" int LLVMFuzzerInitialize(int* count, char*** words)
{
    auto targets = tomo::allTargets();
    const auto found = targets.find(qEnvironmentVariable("TOMOGRAPH_FUZZ_TARGET"));
    if (found == targets.end())
        qFatal("TOMOGRAPH_FUZZ_TARGET names no target.");
    tomo::chosen = found->second;
    const std::span arguments(*words + 1, *count - 1);
    const auto folder = std::ranges::find_if(arguments, [](const char* word) { return QFileInfo(word).isDir(); });
    for (qsizetype seed = 0; folder != arguments.end() && seed < tomo::chosen.seeds.size(); ++seed) {
        if (!tomo::writeFile(QString(*folder) + "/seed" + QString::number(seed), tomo::chosen.seeds[seed]))
            qFatal("The seeds cannot be written.");
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size > 0)
        tomo::chosen.run(tomo::ByteView(data, size).copy());
    return 0;
}
