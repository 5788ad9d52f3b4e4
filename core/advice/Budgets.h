#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

/// What a model may need at most.
struct Budgets {
    std::optional<std::uint64_t> arenaBytes; ///< Of all arenas together; of the estimate where no plan is stored.
    std::optional<std::uint64_t> fileBytes; ///< With its data files.
    std::optional<std::uint64_t> macs;
    std::optional<QStringList> operatorTypes; ///< In any case.
};

/// An error for each budget that is exceeded, and for each whose figure is unknown.
std::vector<Problem> checkBudgets(const Model& model, const Budgets& budgets, const Assumptions& assumptions,
                                  Progress& progress);

/// "256K", "1.5 MiB" or "2MB". K, M and G alone are powers of 1024.
Result<std::uint64_t> parseByteBudget(const QString& text);
/// "2.5M". K, M and G are powers of 1000.
Result<std::uint64_t> parseCountBudget(const QString& text);
/// Names between commas, semicolons or white space, perhaps in quotes. A "#" starts a comment.
QStringList parseOperatorTypes(const QString& text);

} // namespace tomo
