#include "tests/benchmarks/probes/Probe.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Views.h"

#include <QCoreApplication>
#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

// This file uses only what the first release has too, so that it can be copied there for a baseline.

namespace tomo {
namespace {

/// "VmRSS" is what the process holds now, mapped files' pages included, and "VmHWM" the most that it has held.
Value windowMebibytes(const QByteArray& figure)
{
    QFile status("/proc/self/status");
    const QByteArrayList words = (status.open(QIODevice::ReadOnly) ? status.readAll() : "").simplified().split(' ');
    const qsizetype at = words.indexOf(figure + ':');
    return at < 0 ? Value() : Value(words.value(at + 1).toLongLong() / 1024);
}

class ProbedWindow {
public:
    ProbedWindow()
    {
        m_window.resize(1366, 768);
        m_window.show();
    }

    /// The memory after each view; empty if the model does not open.
    Attributes showEveryView(const QString& path)
    {
        Attributes figures;
        m_window.openPath(path);
        waitUntilSettled(m_window);
        for (const View view : m_window.currentTab() ? allViews() : std::vector<View>()) {
            m_window.currentTab()->showView(view);
            waitUntilSettled(m_window);
            m_window.repaint();
            figures.push_back({viewKind(view).name, windowMebibytes("VmRSS")});
        }
        return figures;
    }

    void closeModel()
    {
        m_window.closeTab(0);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        waitUntilSettled(m_window);
    }

private:
    /// Keeps the probe's files out of the user's list of recent ones.
    struct OwnSettings : QTemporaryDir {
        OwnSettings() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path()); }
    } m_settings;
    MainWindow m_window;
};

/// MODEL: the MiB that the window holds after each of its views in turn, and the most at any moment.
Attributes everyViewProbe(const QStringList& arguments)
{
    ProbedWindow window;
    const Attributes views = window.showEveryView(arguments.value(0));
    if (views.empty())
        return {{"error", "The model does not open."}};
    return {{"after_view_mib", views}, {"held_mib", views.back().value}, {"peak_mib", windowMebibytes("VmHWM")}};
}

/// MODEL [CYCLES]: the MiB that are left after each of 30 cycles of opening, showing every view and closing.
Attributes reopeningProbe(const QStringList& arguments)
{
    ProbedWindow window;
    Value::List left;
    for (int cycle = 0; cycle < arguments.value(1, "30").toInt(); ++cycle) {
        if (window.showEveryView(arguments.value(0)).empty())
            return {{"error", "The model does not open."}};
        window.closeModel();
        left.push_back(windowMebibytes("VmRSS"));
    }
    return {{"after_cycle_mib", left}};
}

} // namespace

TOMO_PROBE("every-view", everyViewProbe)
TOMO_PROBE("reopening", reopeningProbe)

} // namespace tomo
