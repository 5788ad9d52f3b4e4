#pragma once

#include "core/model/Colouring.h"
#include "core/runs/Run.h"
#include "core/runs/accuracy/TensorPairs.h"
#include "core/tensor/ErrorSums.h"

namespace tomo {

/// The relative distances above which a tensor is bad. The first is the limit of Ascend's own tools; eight bits alone
/// often exceed it.
inline constexpr double floatTolerance = 0.05;
inline constexpr double quantizedTolerance = 0.1;

/// One result, compared with its reference.
struct TensorError {
    TensorPair pair;
    ValuePair values; ///< Real, logical, and in the same order.
    ErrorSums sums;
    std::optional<std::size_t> before; ///< The worst of the nearest compared results that it is computed from.

    /// The relative distance; infinite if a value is finite on one side only.
    double distance() const { return sums.nonFinite > 0 ? INFINITY : sums.relativeDistance(); }
};

/// Something that would explain the first bad result.
struct Cause {
    QString code; ///< Stable and never translated.
    QString message;
    Item item; ///< In the model under test.
    std::optional<std::int64_t> channel;
};

/// Two sides of one computation, compared result by result.
struct Accuracy {
    struct Skipped {
        TensorId tensor = TensorId::None;
        QString reason;
    };

    ValuesPtr tested;
    ValuesPtr reference;
    std::vector<TensorError> rows; ///< In the order of execution.
    std::vector<Skipped> skipped;
    double tolerance = floatTolerance;
    std::optional<std::size_t> firstBad;
    bool isJump = false; ///< Otherwise the error has built up over several nodes.
    std::vector<Cause> causes;
    QStringList notes;

    const Model& model() const { return *tested->model; }
    /// The first result that is not exactly its reference.
    std::optional<std::size_t> firstDifference() const;
    QString referenceName(const TensorError& row) const;
    /// Sentences that name the first bad node, or say that there is none.
    QString verdict() const;
    Colouring colouring() const;
};

using AccuracyPtr = std::shared_ptr<const Accuracy>;

struct AccuracyRequest {
    ModelPtr model;
    ModelPtr values; ///< Its recorded values; without them it is run.
    ModelPtr reference; ///< Null if the reference is only values, named after `model` or its origins.
    ModelPtr referenceValues; ///< Without them the reference is run.
    RunRequest run;
    std::optional<double> tolerance;

    /// Takes a model or a file of values, whichever it is.
    void setReference(const ModelPtr& modelOrValues);
};

/// Runs each side that has no values, both on the same inputs, and compares them.
Result<AccuracyPtr> measureAccuracy(const AccuracyRequest& request, Progress& progress);
Result<Accuracy> compareValues(const ValuesPtr& tested, const ValuesPtr& reference, std::optional<double> tolerance,
                               Progress& progress);

} // namespace tomo
