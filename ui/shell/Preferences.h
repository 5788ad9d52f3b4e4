#pragma once

#include <QStringList>

/// What is remembered between runs. Stored settings must open in every later release, so a key keeps its meaning.
namespace tomo::preferences {

QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

/// "light", "dark", or empty for the system's.
QString theme();
void setTheme(const QString& name);

/// "en", "zh_CN", "ko", or empty for the system's.
QString language();
void setLanguage(const QString& name);

QByteArray windowGeometry();
QByteArray windowDocks();
void setWindow(const QByteArray& geometry, const QByteArray& docks);

} // namespace tomo::preferences
