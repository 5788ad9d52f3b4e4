#pragma once

#include <QString>

namespace tomo {

/// Keeps Qt's remarks on a missing desktop from the user.
inline void silenceMissingDesktop()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"This plugin does not support") && !message.startsWith(u"QStandardPaths:")
                && !message.startsWith(u"Detected "))
                usual(type, context, message);
        });
}

/// Makes the next QApplication paint without a display.
inline void useNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    silenceMissingDesktop();
}

} // namespace tomo
