#pragma once

#include "core/runs/accuracy/Accuracy.h"
#include "core/runs/timing/Timing.h"

#include <QObject>
#include <array>

namespace tomo {

/// What is known of the open model's runs. It outlives edits. Each part is null until it is measured or loaded, and
/// core/reports/runs makes its tables.
class RunResults : public QObject {
    Q_OBJECT
public:
    enum class Side : std::uint8_t { First, Second };

    explicit RunResults(ModelPtr model);

    /// Over the present model.
    const TimingPtr& timing(Side side = Side::First) const { return m_timings[indexOf(side)]; }
    void setTiming(const TimingPtr& timing, Side side = Side::First);

    // These two are of the revision that was run, which they hold.
    const AccuracyPtr& accuracy() const { return m_accuracy; }
    void setAccuracy(const AccuracyPtr& accuracy);
    const ValuesPtr& values() const { return m_values; }
    void setValues(const ValuesPtr& values);

    /// Changes to a new revision without a signal, since the views have yet to hear of it.
    void follow(const ModelPtr& model);

signals:
    void timingChanged();
    void accuracyChanged();
    void valuesChanged();
    /// The user wants to see the values of what is selected.
    void valuesRequested();

private:
    ModelPtr m_model;
    std::array<TimingPtr, 2> m_loaded; ///< Kept, so that an undo brings back the time of a node.
    std::array<TimingPtr, 2> m_timings;
    AccuracyPtr m_accuracy;
    ValuesPtr m_values;
};

} // namespace tomo
