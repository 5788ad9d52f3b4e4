#include "ui/shell/Preferences.h"

#include <QSettings>

namespace tomo::preferences {
namespace {

constexpr qsizetype maxRecentFiles = 10;

} // namespace

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    QStringList paths = QStringList(path) + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, maxRecentFiles));
}

void clearRecentFiles()
{
    QSettings().remove("recentFiles");
}

QString theme()
{
    return QSettings().value("theme").toString();
}

void setTheme(const QString& name)
{
    QSettings().setValue("theme", name);
}

QString language()
{
    return QSettings().value("language").toString();
}

void setLanguage(const QString& name)
{
    QSettings().setValue("language", name);
}

QByteArray windowGeometry()
{
    return QSettings().value("window/geometry").toByteArray();
}

QByteArray windowDocks()
{
    return QSettings().value("window/docks").toByteArray();
}

void setWindow(const QByteArray& geometry, const QByteArray& docks)
{
    QSettings settings;
    settings.setValue("window/geometry", geometry);
    settings.setValue("window/docks", docks);
}

} // namespace tomo::preferences
