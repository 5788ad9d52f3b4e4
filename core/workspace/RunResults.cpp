#include "core/workspace/RunResults.h"

namespace tomo {

RunResults::RunResults(ModelPtr model)
    : m_model(std::move(model))
{
}

void RunResults::setTiming(const TimingPtr& timing, Side side)
{
    m_loaded[indexOf(side)] = timing;
    follow(m_model);
    emit timingChanged();
}

void RunResults::setAccuracy(const AccuracyPtr& accuracy)
{
    m_accuracy = accuracy;
    if (accuracy)
        setValues(accuracy->tested);
    emit accuracyChanged();
}

void RunResults::setValues(const ValuesPtr& values)
{
    m_values = values;
    emit valuesChanged();
}

void RunResults::follow(const ModelPtr& model)
{
    m_model = model;
    for (std::size_t side = 0; side < m_loaded.size(); ++side)
        m_timings[side] =
            !m_loaded[side] || m_loaded[side]->model == model ? m_loaded[side] : carried(*m_loaded[side], model);
}

} // namespace tomo
