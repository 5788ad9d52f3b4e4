#pragma once

#include <QString>

namespace tomo {

/// Installs our translations and Qt's for a locale such as "zh_CN", or with no name for the system's language.
void useLanguage(const QString& name);

} // namespace tomo
