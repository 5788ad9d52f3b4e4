#include "python/binding/Binding.h"

#include "core/drawing/NoDisplay.h"
#include "core/runs/Python.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QThreadPool>
#include <clocale>

namespace tomo::python {
namespace {

/// Reports need fonts, and so an application. It lasts as long as the process.
void start(const QString& plugins, const QString& interpreter)
{
    setFallbackPython(interpreter);
    if (QCoreApplication::instance())
        return;
    static char name[] = "tomograph";
    static char platformFlag[] = "-platform";
    static char platform[] = "offscreen";
    static char* words[] = {name, platformFlag, platform, nullptr};
    static int count = 3;
    // Qt sets the locale of the process, which is the Python program's to choose.
    const std::string locale = std::setlocale(LC_ALL, nullptr);
    silenceMissingDesktop();
    QGuiApplication::setDesktopSettingsAware(false);
    QCoreApplication::setLibraryPaths({plugins});
    new QGuiApplication(count, words);
    std::setlocale(LC_ALL, locale.c_str());
}

} // namespace
} // namespace tomo::python

NB_MODULE(_core, module) // NOLINT(performance-unnecessary-value-param): nanobind's signature
{
    using namespace tomo::python;
    nb::set_leak_warnings(false);
    module.attr("version") = TOMOGRAPH_VERSION;
    module.attr("Failure") = nb::steal(PyErr_NewException("tomograph._core.Failure", nullptr, nullptr));
    module.def("start", start);
    module.def("add_font", [](const QString& path) { QFontDatabase::addApplicationFont(path); });
    module.def("end_threads", [] { QThreadPool::globalInstance()->waitForDone(); });
    bindModel(module);
    bindCall(module);
}
