#pragma once

#include <QCoreApplication>
#include <QString>
#include <cstdint>
#include <optional>
#include <tl/expected.hpp>

namespace tomo {

/// The translation context of all code outside a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(tomo::Text)
};

/// Why something was not done.
struct Error {
    QString message; ///< A translated, whole sentence.
    QString code; ///< Stable and never translated; empty where no caller needs to tell causes apart.
    std::optional<std::uint64_t> offset;
    QString file;

    /// The message with its file and offset.
    QString text() const;
};

namespace errors {
inline constexpr QLatin1StringView cancelled("cancelled");
inline constexpr QLatin1StringView keyNeeded("key-needed");
inline constexpr QLatin1StringView wrongKey("wrong-key");
} // namespace errors

template <typename T>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

Failure failure(QString message, QString code = {});
Failure failureAt(std::uint64_t offset, QString message, QString code = {});
Failure failure(Error error);
Failure cancelled();

} // namespace tomo
