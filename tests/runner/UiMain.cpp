#include "core/drawing/NoDisplay.h"
#include "tests/support/Test.h"
#include "ui/theme/Look.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        tomo::useNoDisplay();
    // So that no click of a test starts a runtime, or downloads one.
    qputenv("TOMOGRAPH_PYTHON", "/nonexistent/python");
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QCoreApplication::setOrganizationName("Tomograph");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    tomo::applyTheme(tomo::Theme::light());
    return tomo::runTests(argc, argv);
}
