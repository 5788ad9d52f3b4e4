#include "core/formats/Formats.h"
#include "core/jobs/Job.h"
#include "tests/benchmarks/probes/Probe.h"
#include "tests/core/edit/Editing.h"
#include "ui/canvas/GraphView.h"

#include <QElapsedTimer>
#include <ctime>

namespace tomo {
namespace {

// Mapped files are left out: the system drops their pages as it likes.
double privateMebibytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll().simplified() : QByteArray();
    return text.mid(text.indexOf("RssAnon:")).split(' ').value(1).toDouble() / 1024;
}

/// `edit MODEL [COUNT]`: from asking for a rename to the graph drawn again, and the memory after COUNT renames.
Attributes editProbe(const QStringList& arguments)
{
    const auto model = openModel(arguments.value(0));
    if (!model)
        return {{"error", model.error().text()}};
    Workspace workspace(*model);
    const NodeId node = firstOperator(**model);
    Attributes figures;
    const auto rename = [&](int step) {
        const auto applied = applyAndWait(workspace.document(), edits::Rename{node, QString("renamed_%1").arg(step)});
        if (!applied)
            figures.push_back({"error", applied.error().text()});
        return applied.has_value();
    };
    {
        GraphView view(workspace);
        view.resize(1600, 1000);
        view.show();
        workspace.selection().select(node);
        waitForJobs(view);
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        if (!rename(0))
            return figures;
        waitForJobs(view);
        view.grab();
        figures = {{"rename_shown_seconds", static_cast<double>(timer.elapsed()) / 1000},
                   {"rename_shown_cpu_seconds", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC},
                   {"selection_kept", workspace.selection().current() == Item(node)}};
    }
    const int count = arguments.value(1, "100").toInt();
    for (int step = 1; step < count && rename(step); ++step) {
        if (step == 3)
            figures.push_back({"private_mib_after_4_edits", privateMebibytes()});
    }
    figures.push_back({"edits", workspace.document().undoStack()->count()});
    figures.push_back({"private_mib_after_all_edits", privateMebibytes()});
    return figures;
}

} // namespace

TOMO_PROBE("edit", editProbe)

} // namespace tomo
