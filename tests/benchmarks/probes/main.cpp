#include "core/drawing/NoDisplay.h"
#include "core/platform/Heap.h"
#include "core/text/Json.h"
#include "tests/benchmarks/probes/Probe.h"
#include "ui/theme/Look.h"

#include <QApplication>
#include <cstdio>

namespace tomo {
namespace {

QMap<QString, Probe>& registeredProbes()
{
    static QMap<QString, Probe> probes;
    return probes;
}

} // namespace

bool registerProbe(const char* name, Probe probe)
{
    registeredProbes().insert(name, probe);
    return true;
}

} // namespace tomo

int main(int argc, char** argv)
{
    tomo::platform::tuneHeap();
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        tomo::useNoDisplay();
    const QApplication application(argc, argv);
    tomo::applyTheme(tomo::Theme::light());
    const QStringList arguments = QApplication::arguments();
    const tomo::Probe probe = tomo::registeredProbes().value(arguments.value(1));
    if (!probe) {
        std::fprintf(stderr, "Name one of: %s\n", qPrintable(tomo::registeredProbes().keys().join(", ")));
        return 2;
    }
    std::puts(tomo::toJson(probe(arguments.mid(2))).constData());
    return 0;
}
