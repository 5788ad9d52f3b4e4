#include "core/bytes/Result.h"

namespace tomo {

QString Error::text() const
{
    const QString cause = offset ? Text::tr("%1 (at offset %2)").arg(message, QString::number(*offset)) : message;
    return file.isEmpty() ? cause : file + ": " + cause;
}

Failure failure(QString message, QString code)
{
    return Failure(Error{std::move(message), std::move(code)});
}

Failure failureAt(std::uint64_t offset, QString message, QString code)
{
    return Failure(Error{std::move(message), std::move(code), offset});
}

Failure failure(Error error)
{
    return Failure(std::move(error));
}

Failure cancelled()
{
    return failure(Text::tr("Cancelled."), errors::cancelled);
}

} // namespace tomo
