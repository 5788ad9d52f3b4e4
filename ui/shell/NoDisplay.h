#pragma once

#include <QString>

namespace tomo {

/// Makes the next QApplication paint without a display, and keeps its remarks on the missing desktop from the user.
inline void useNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"This plugin does not support") && !message.startsWith(u"QStandardPaths:"))
                usual(type, context, message);
        });
}

} // namespace tomo
