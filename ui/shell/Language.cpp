#include "ui/shell/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tomo {

void useLanguage(const QString& name)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = name.isEmpty() ? QLocale::system() : QLocale(name);
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(application);
        return translator->load(locale, catalogue, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's own strings follow only where ours do, so that no window is in two languages.
    if (install("tomograph", ":/i18n"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tomo
