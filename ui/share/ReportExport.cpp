#include "ui/share/ReportExport.h"

#include "core/jobs/Job.h"
#include "core/reports/page/ReportPage.h"
#include "ui/view/ExportPath.h"

#include <QWidget>

namespace tomo {

void exportReportPage(Workspace& workspace, const QString& path, QWidget& owner)
{
    const ReportPageRequest request{workspace.model(), workspace.exportSource(), workspace.assumptions(),
                                    workspace.runs().accuracy(), workspace.runs().timing()};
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
    const QString path = askExportPath(owner, workspace.exportSource().get(), Text::tr("Export Report"), "report",
                                       {Text::tr("Web page (*.html)")});
    if (!path.isEmpty())
        exportReportPage(workspace, path, owner);
}

} // namespace tomo
