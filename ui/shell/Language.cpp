#include "ui/shell/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tomo {
namespace {

/// The lupdate of Qt 6.4 loses the namespace in some files, and then files a string under the bare class name.
class Translator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        constexpr std::string_view prefix = "tomo::";
        QString text = QTranslator::translate(context, source, comment, count);
        if (text.isEmpty() && context && std::string_view(context).starts_with(prefix))
            text = QTranslator::translate(context + prefix.size(), source, comment, count);
        return text;
    }
};

} // namespace

void useLanguage(const QString& name)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = name.isEmpty() ? QLocale::system() : QLocale(name);
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new Translator(application);
        return translator->load(locale, catalogue, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's own strings follow only where ours do, so that no window is in two languages.
    if (install("tomograph", ":/i18n"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tomo
