// A parser's target does no more than read, so that it tries thousands of inputs a second. The deep ones go on.

#include "core/bytes/Zip.h"
#include "core/edit/Recovery.h"
#include "core/formats/flatbuffer/Flex.h"
#include "core/reports/runs/AccuracyReports.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Exercise.h"
#include "tests/support/Recordings.h"

#include <QBuffer>
#include <QTemporaryFile>
#include <flatbuffers/flexbuffers.h>

namespace tomo {
namespace {

using Use = void (*)(const ModelPtr&, std::uint16_t checksum);

// Above this, a file is mostly weights, and changing it finds little.
constexpr qsizetype maxSeedBytes = 6000;

void abortIf(const QString& broken)
{
    if (!broken.isEmpty())
        qFatal("%s", qPrintable(broken));
}

void readOnly(const ModelPtr& model, std::uint16_t checksum)
{
    abortIf(brokenPromise(*model));
    if (!model->nodes.empty())
        model->attributes(NodeId(checksum % model->nodes.size()));
}

void inferAndEdit(const ModelPtr& model, std::uint16_t checksum)
{
    abortIf(exercise(model, checksum));
}

void compareValues(const ModelPtr& model, std::uint16_t)
{
    static const ModelPtr reference = arrayFixtures()[1].read();
    Progress progress;
    if (!arrayKeysOf(*model))
        return;
    if (const auto accuracy = measureAccuracy({sampleModel(), model, {}, reference}, progress))
        written(accuracyListing(*accuracy, true, progress), Medium::Json);
}

/// The input's last byte picks a fixture and one of its files, and the rest takes that file's place.
FuzzTarget fileTarget(const std::vector<Fixture>& fixtures, Use use, qsizetype maxBytes = maxSeedBytes)
{
    std::vector<std::pair<Fixture, QString>> places;
    FuzzTarget target;
    for (const Fixture& each : fixtures) {
        for (const auto& [path, content] : each.files) {
            if (content.size() > maxBytes || places.size() > UINT8_MAX)
                continue;
            target.seeds.append(content + static_cast<char>(places.size()));
            places.emplace_back(each, path);
        }
    }
    target.run = [places, use](const QByteArray& input) {
        auto [files, path] = places[static_cast<std::uint8_t>(input.back()) % places.size()];
        files.files[path] = input.chopped(1);
        Progress progress;
        if (const auto model = readModel(files.source(), progress))
            use(*model, qChecksum(input));
    };
    return target;
}

FuzzTarget zipTarget()
{
    FuzzTarget target{.run = [](const QByteArray& input) {
        const Bytes file(input);
        const auto zip = Zip::open(file).or_else([&](const Error&) { return Zip::salvage(file); });
        for (const ZipEntry& entry : zip ? zip->entries() : std::vector<ZipEntry>())
            std::ignore = zip->read(entry, 1 << 16);
    }};
    for (const Fixture& each : allFixtures()) {
        if (each.name.endsWith(".zip"))
            target.seeds.append(each.files.at(each.name));
    }
    target.seeds.append(arrayFixtures()[1].files.begin()->second);
    return target;
}

FuzzTarget flexTarget()
{
    flexbuffers::Builder options;
    options.Map([&] {
        options.Int("count", 3);
        options.String("mode", "fast");
        options.TypedVector("sizes", [&] { options.Float(0.5F); });
        options.Vector("mixed", [&] { options.Blob("ab", 2); });
    });
    options.Finish();
    return {{ByteView(options.GetBuffer().data(), options.GetSize()).copy()}, [](const QByteArray& input) {
                flat::flexMap(Bytes(input));
                flat::flexStrings(Bytes(input));
                std::ignore = flat::withFlexEntry(Bytes(input), "count", Value(7));
            }};
}

FuzzTarget recoveryTarget()
{
    Progress progress;
    const Revision saved(fixture("branches.onnx").read());
    QBuffer seed;
    seed.open(QIODevice::WriteOnly);
    if (!writeRecovery(seed, saved.after(edits::Rename{{}, "renamed"}, progress).value(), saved, {}, progress))
        qFatal("The seed cannot be made.");
    return {{seed.data()}, [](const QByteArray& input) {
                QTemporaryFile file;
                Progress progress;
                if (file.open() && file.write(input) == input.size() && file.flush())
                    std::ignore = readRecovery(file.fileName(), {}, progress);
            }};
}

} // namespace

FuzzTargets modelTargets()
{
    const auto parser = [](std::vector<Fixture> (*fixtures)()) {
        return [fixtures] { return fileTarget(fixtures(), readOnly); };
    };
    return {{"om", parser(omFixtures)},
            {"mindir", parser(mindirFixtures)},
            {"circle", parser(circleFixtures)},
            {"mslite", parser(msliteFixtures)},
            {"onnx", parser(onnxFixtures)},
            {"encrypted", parser(encryptedFixtures)},
            {"package", parser(packageFixtures)},
            {"arrays", parser(arrayFixtures)},
            {"stages", parser(stageFixtures)},
            {"zip", zipTarget},
            {"flexbuffer", flexTarget},
            {"recovery", recoveryTarget},
            {"deep", [] { return fileTarget(allFixtures(), inferAndEdit, 1 << 16); }},
            {"deep-values", [] { return fileTarget(arrayFixtures(), compareValues); }}};
}

} // namespace tomo
