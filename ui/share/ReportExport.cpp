#include "ui/share/ReportExport.h"

#include "core/jobs/Job.h"
#include "core/saving/StoredFiles.h"
#include "ui/charts/Picture.h"
#include "ui/editing/Prompts.h"
#include "ui/share/ReportPage.h"

#include <QWidget>

namespace tomo {

void exportReportPage(Workspace& workspace, const QString& path, QWidget& owner)
{
    const ReportPageRequest request{workspace.model(), workspace.assumptions(), workspace.runs().accuracy(),
                                    workspace.runs().timing()};
    auto* job = new Job(&owner);
    job->restart([path, request](Progress& progress) { return writeReportPage(path, request, progress); },
                 [&workspace, path, job](const Result<void>& written) {
                     job->deleteLater();
                     if (written)
                         emit workspace.statusMessage(Text::tr("Saved the report as %1.").arg(path));
                     else
                         emit workspace.failed(written.error());
                 });
}

void askToExportReportPage(Workspace& workspace, QWidget& owner)
{
    if (isSecret(*workspace.model()) && !confirmPlaintext(&owner))
        return;
    const QString path = askForFileToWrite(owner, Text::tr("Export Report"), "report", {Text::tr("Web page (*.html)")});
    if (!path.isEmpty())
        exportReportPage(workspace, path, owner);
}

} // namespace tomo
