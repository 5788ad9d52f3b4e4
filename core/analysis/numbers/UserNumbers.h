#pragma once

#include "core/model/Colouring.h"
#include "core/model/Model.h"

namespace tomo {

/// A profile of a million nodes with ten columns is about 150 MB.
inline constexpr qint64 maxNumbersFileBytes = qint64(256) << 20;
inline constexpr qsizetype maxNumbersColumns = 256;

/// A user's own figures for nodes, such as a profiler's timings.
struct UserNumbers {
    struct Unmatched {
        int line = 0;
        QString name;

        QString text() const;
    };

    std::vector<Colouring> columns;
    std::vector<NodeId> nodes; ///< Those that some row names, ascending.
    std::vector<Unmatched> unmatched;
    QStringList notes; ///< Cells that were left out, and rows that were merged or shared.
};

/// A CSV with a column of node or origin names and columns of numbers, as spreadsheets and profilers save it.
Result<UserNumbers> parseUserNumbers(const QByteArray& csv, const Model& model);
Result<UserNumbers> readUserNumbers(const QString& path, const Model& model);

} // namespace tomo
