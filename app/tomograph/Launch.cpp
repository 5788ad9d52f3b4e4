#include "app/tomograph/Launch.h"

#include "core/export/Png.h"
#include "core/export/WriteFile.h"
#include "core/names/Called.h"
#include "ui/dialogs/KeyDialog.h"
#include "ui/runs/RunLauncher.h"
#include "ui/runs/RunsView.h"
#include "ui/shell/JobIndicator.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Views.h"

#include <QFileInfo>
#include <QTabWidget>

namespace tomo {
namespace {

void loadRuns(ModelTab& tab, const Launch& request)
{
    if ((request.profile + request.reference + request.values).isEmpty())
        return;
    auto* view = static_cast<RunsView*>(tab.showView(View::Runs));
    if (!request.profile.isEmpty()) {
        view->showPage(RunsView::TimeTab);
        view->launcher().loadProfile(request.profile, RunResults::Side::First);
    } else if (request.reference.isEmpty()) {
        view->showPage(RunsView::ValuesTab);
        view->launcher().loadValues(request.values);
    } else {
        view->launcher().compareWith(request.reference, request.values);
    }
    if (request.view)
        tab.showView(*request.view);
}

void showAsAsked(MainWindow& window, const Launch& request)
{
    window.tabs().setCurrentIndex(0);
    ModelTab* tab = window.currentTab();
    if (!tab)
        return;
    loadRuns(*tab, request);
    if (request.expandAll)
        tab->currentView()->expandAll();
    if (auto* other = qobject_cast<ModelTab*>(window.tabs().widget(1)); other && request.view == View::Compare)
        tab->currentView()->compareWith(other->workspace().model());
    if (request.selection.isEmpty())
        return;
    Workspace& workspace = tab->workspace();
    // A constant node and its weight have one name, and the view settles which is meant.
    Result<Item> item = weightCalled(*workspace.model(), request.selection);
    if (!item || request.view != View::Weights)
        item = itemCalled(*workspace.model(), request.selection);
    if (item)
        workspace.selection().select(*item);
    else
        emit workspace.failed(item.error());
}

} // namespace

void launch(MainWindow& window, const Launch& request)
{
    auto pending = std::make_shared<qsizetype>(request.models.size());
    const auto finishOne = [&window, request, pending] {
        if (--*pending == 0)
            showAsAsked(window, request);
    };
    QObject::connect(&window, &MainWindow::modelOpened, &window, finishOne);
    QObject::connect(&window, &MainWindow::openFailed, &window, finishOne);
    for (const QString& path : request.models)
        window.openPath(path, request.view);
    window.tabs().setCurrentIndex(0);
}

Result<bool> takeScreenshot(MainWindow& window, const Launch& request, const QString& path, QSize size)
{
    std::optional<Error> fault;
    bool isDamaged = false;
    ModelPtr from;
    const auto note = [&fault](const Error& error) { fault = error; };
    QObject::connect(&window, &MainWindow::openFailed, note);
    QObject::connect(&window, &MainWindow::modelOpened, [&](ModelTab* tab) {
        isDamaged = isDamaged || tab->workspace().model()->isDamaged();
        from = moreSecret(tab->workspace().model(), from);
        QObject::connect(&tab->workspace(), &Workspace::failed, note);
    });
    window.setFixedSize(size);
    launch(window, request);
    window.show();
    waitUntilSettled(window);
    // Nobody is there to type a key.
    for (KeyDialog* dialog : window.findChildren<KeyDialog*>())
        dialog->reject();
    if (fault)
        return failure(*fault);

    if (window.currentTab())
        from = moreSecret(window.currentTab()->workspace().exportSource(), from);
    window.findChild<JobIndicator*>()->hide(); // It would notice only at its next look that the work is done.
    QImage picture = window.grab().toImage();
    return pngOf(std::move(picture))
        .and_then([&](const QByteArray& file) { return writeFile(path, file, from.get()); })
        .map([&] { return isDamaged; });
}

} // namespace tomo
