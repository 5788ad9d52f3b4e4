#include "app/tomograph/Launch.h"
#include "core/drawing/NoDisplay.h"
#include "core/edit/RecoveryKeeper.h"
#include "core/platform/Heap.h"
#include "core/platform/Process.h"
#include "core/text/Readable.h"
#include "ui/shell/Language.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/RecoveryOffer.h"
#include "ui/shell/Views.h"
#include "ui/theme/Look.h"

#include "ui/shell/SavedPlaces.h"
#include <QApplication>
#include <QCommandLineParser>
#include <QThreadPool>
#include <QTimer>
#include <cstdio>

namespace tomo {
namespace {

int refuse(const QString& cause)
{
    std::fprintf(stderr, "tomograph: %s\n", qUtf8Printable(printable(cause)));
    return 2;
}

void openWindow(const Launch& request)
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->rememberLayout();
    window->keepRecoveriesIn(usualRecoveryFolder());
    QObject::connect(window, &MainWindow::languageChosen, window, [window](const QString& name) {
        preferences::setLanguage(name);
        // Keeps the program running between the two windows.
        const QEventLoopLocker running;
        if (!window->close())
            return;
        useLanguage(name);
        openWindow({});
    });
    if (request.models.isEmpty())
        restorePlaces(*window);
    else
        launch(*window, request);
    window->show();
    QTimer::singleShot(0, window, [window] { offerRecoveries(*window, usualRecoveryFolder()); });
}

void flushRecoveries()
{
    for (const QWidget* window : QApplication::topLevelWidgets())
        std::ranges::for_each(window->findChildren<RecoveryKeeper*>(), &RecoveryKeeper::flush);
}

int run()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Explores and edits compiled neural-network models."));
    parser.addPositionalArgument("MODEL", Text::tr("A model file or a package folder"), "[MODEL...]");
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    parser.addOptions({
        {"view", Text::tr("The view to show: %1").arg(viewNames().join(", ")), "NAME"},
        {"select", Text::tr("The node, tensor or weight to select"), "NAME"},
        {"expand-all", Text::tr("Unfold every group")},
        {"reference", Text::tr("What is right: a model to run, or its values"), "MODEL_OR_VALUES"},
        {"values", Text::tr("A dump of this model, in place of a run"), "VALUES"},
        {"profile", Text::tr("A profiler's file or folder"), "PATH"},
        {"dark", Text::tr("Use the dark theme")},
        {"screenshot", Text::tr("Save a picture of the window and exit"), "OUT.png"},
        {"size", Text::tr("The size of that picture"), "WIDTHxHEIGHT", "1600x1000"},
    });
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    if (parser.isSet(help) || parser.isSet(version))
        parser.process(QApplication::arguments());
    const Launch request{parser.positionalArguments(), viewNamed(parser.value("view")), parser.value("select"),
                         parser.isSet("expand-all"),   parser.value("reference"),       parser.value("values"),
                         parser.value("profile")};
    if (parser.isSet("profile") && (parser.isSet("reference") || parser.isSet("values")))
        return refuse(Text::tr("Give either a profile or values. The other can be loaded in the window."));
    if (parser.isSet("view") && !request.view)
        return refuse(
            Text::tr("There is no view \"%1\". Choose one of: %2.").arg(parser.value("view"), viewNames().join(", ")));

    const bool isPicture = parser.isSet("screenshot");
    if (isPicture && !parser.value("screenshot").endsWith(".png", Qt::CaseInsensitive))
        return refuse(Text::tr("The picture is a PNG, so its name must end in .png."));
    applyTheme(Theme::named(parser.isSet("dark") ? "dark" : isPicture ? "light" : preferences::theme()));
    if (!isPicture) {
        platform::beforeTermination(flushRecoveries);
        openWindow(request);
        return QApplication::exec();
    }
    const QSize size(parser.value("size").section('x', 0, 0).toInt(), parser.value("size").section('x', 1).toInt());
    if (size.isEmpty() || size.boundedTo({8192, 8192}) != size)
        return refuse(Text::tr("The size must be like 1600x1000, and at most 8192 each way."));
    MainWindow window;
    const auto isDamaged = takeScreenshot(window, request, parser.value("screenshot"), size);
    // Nothing is under way or unsaved, and the system frees a large model faster than its destructor.
    std::quick_exit(isDamaged ? static_cast<int>(*isDamaged) : refuse(isDamaged.error().text()));
}

bool lacksDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

} // namespace
} // namespace tomo

int main(int argc, char** argv)
{
    tomo::platform::tuneHeap();
    const bool needsNoDisplay = std::any_of(argv + 1, argv + argc, [](std::string_view word) {
        return word.starts_with("--screenshot") || word == "--help" || word == "-h" || word == "--version";
    });
    const bool lacksDisplay = tomo::lacksDisplay();
    if (lacksDisplay)
        tomo::useNoDisplay();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tomograph");
    QApplication::setApplicationName("tomograph");
    QApplication::setApplicationVersion(TOMOGRAPH_VERSION);
    QApplication::setDesktopFileName("org.tomograph.Tomograph");
    tomo::useLanguage(tomo::preferences::language());
    if (lacksDisplay && !needsNoDisplay)
        return tomo::refuse(tomo::Text::tr("There is no display. Use --screenshot, or the tomo command."));
    const int status = tomo::run();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
