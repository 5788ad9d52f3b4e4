// TOMOGRAPH_FUZZ_TARGET picks a libFuzzer target, and its seeds are written to the first folder given.

#include "core/bytes/Bytes.h"
#include "tests/fuzz/Targets.h"

#include <QFile>
#include <QFileInfo>
#include <cstdio>
#include <span>

namespace tomo {
namespace {

FuzzTarget chosen;

} // namespace
} // namespace tomo

extern "C" int LLVMFuzzerInitialize(int* count, char*** words)
{
    tomo::FuzzTargets targets = tomo::modelTargets();
    targets.merge(tomo::textTargets());
    const auto found = targets.find(qEnvironmentVariable("TOMOGRAPH_FUZZ_TARGET"));
    if (found == targets.end()) {
        for (const auto& [name, make] : targets)
            std::puts(qPrintable(name));
        std::exit(qEnvironmentVariableIsSet("TOMOGRAPH_FUZZ_TARGET") ? 2 : 0);
    }
    tomo::chosen = found->second();
    const std::span arguments(*words + 1, *count - 1);
    const auto folder = std::ranges::find_if(arguments, [](const char* word) { return QFileInfo(word).isDir(); });
    for (qsizetype seed = 0; folder != arguments.end() && seed < tomo::chosen.seeds.size(); ++seed) {
        QFile file(QString(*folder) + "/seed" + QString::number(seed));
        if (!file.open(QIODevice::WriteOnly) || file.write(tomo::chosen.seeds[seed]) < 0)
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
