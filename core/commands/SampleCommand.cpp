#include "core/commands/Command.h"
#include "core/export/WriteFile.h"
#include "core/formats/Formats.h"

#include <QFileInfo>

namespace tomo {
namespace {

Result<Outcome> runSample(Invocation& invocation)
{
    const QString path = invocation.value("--output").value_or("");
    QStringList endings;
    for (const Sample& sample : samples()) {
        endings.append('.' + QFileInfo(sample.fileName).suffix());
        if (path.endsWith(endings.last(), Qt::CaseInsensitive))
            return writeFile(path, sample.make(), nullptr).map([] { return Outcome::Done; });
    }
    endings.removeDuplicates();
    return failure(Text::tr("The output's name must end in one of: %1.").arg(endings.join(", ")));
}

} // namespace

Command sampleCommand()
{
    return {.name = "sample",
            .help = Text::tr("Write a small sample model; the output's ending picks the format"),
            .minModels = 0,
            .maxModels = 0,
            .writesFile = true,
            .run = runSample};
}

} // namespace tomo
