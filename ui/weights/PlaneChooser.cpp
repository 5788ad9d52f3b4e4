#include "ui/weights/PlaneChooser.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace tomo {
namespace {

constexpr std::int64_t vectorLineLength = 10;

} // namespace

PlaneChooser::PlaneChooser(QWidget* parent)
    : QWidget(parent)
    , m_rows(new QComboBox)
    , m_columns(new QComboBox)
    , m_positionLayout(new QHBoxLayout)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto& [box, name] : {std::pair(m_rows, tr("Rows")), std::pair(m_columns, tr("Columns"))}) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        layout->addWidget(new QLabel(name));
        layout->addWidget(box);
    }
    layout->addLayout(m_positionLayout);
    connect(m_rows, &QComboBox::activated, this, [this] { choose(*m_rows, *m_columns); });
    connect(m_columns, &QComboBox::activated, this, [this] { choose(*m_columns, *m_rows); });
}

QString PlaneChooser::axisLabel(const TensorValues& values, int axis)
{
    const QString number = QString::number(values.slice().axes[axis]);
    const QString name = values.axisName(axis);
    return name.isEmpty() ? tr("Axis %1").arg(number) : tr("Axis %1 (%2)").arg(number, name);
}

void PlaneChooser::setValues(const TensorValues& values)
{
    const Shape& shape = values.shape();
    const bool isSame = shape == m_slice.view.shape && m_rows->count() > 0;
    const auto firstLong = std::ranges::find_if(shape, [](std::int64_t size) { return size > 1; });
    const int rows = isSame
        ? m_rows->currentIndex()
        : static_cast<int>(firstLong == shape.end() || shape.size() == 2 ? 0 : firstLong - shape.begin());
    const int columns = isSame ? m_columns->currentIndex() : shape.size() == 2 ? 1 : static_cast<int>(shape.size());
    m_slice = values.slice();
    for (QComboBox* box : {m_rows, m_columns}) {
        box->clear();
        for (int axis = 0; axis < std::ssize(shape); ++axis)
            box->addItem(axisLabel(values, axis), axis);
        box->addItem(tr("All others"), Plane::otherAxes);
    }
    m_rows->setCurrentIndex(rows);
    m_columns->setCurrentIndex(columns);
    if (isSame)
        return;
    qDeleteAll(std::exchange(m_positions, {}));
    for (int axis = 0; axis < std::ssize(shape); ++axis) {
        auto* position = m_positions.emplace_back(new QDoubleSpinBox);
        const QString name = values.axisName(axis);
        position->setDecimals(0);
        position->setRange(0, static_cast<double>(std::max<std::int64_t>(shape[axis] - 1, 0)));
        position->setPrefix((name.isEmpty() ? '#' + QString::number(m_slice.axes[axis]) : name) + ": ");
        position->setAccessibleName(axisLabel(values, axis));
        position->setToolTip(axisLabel(values, axis));
        m_positionLayout->addWidget(position);
        setTabOrder(axis == 0 ? static_cast<QWidget*>(m_columns) : m_positions[axis - 1], position);
        connect(position, &QDoubleSpinBox::valueChanged, this, &PlaneChooser::changed);
    }
    showPositions();
}

void PlaneChooser::choose(QComboBox& chosen, QComboBox& other)
{
    if (other.currentIndex() == chosen.currentIndex())
        other.setCurrentIndex(chosen.currentData() == Plane::otherAxes ? 0 : other.count() - 1);
    showPositions();
    emit changed();
}

void PlaneChooser::showPositions()
{
    const std::array chosen{m_rows->currentData().toInt(), m_columns->currentData().toInt()};
    const auto isChosen = [&](int axis) { return std::ranges::count(chosen, axis) > 0; };
    for (int axis = 0; axis < std::ssize(m_positions); ++axis)
        m_positions[axis]->setVisible(!isChosen(axis) && !isChosen(Plane::otherAxes) && m_slice.view.shape[axis] > 1);
}

Plane PlaneChooser::plane() const
{
    if (m_slice.view.shape.size() < 2)
        return {m_slice, vectorLineLength};
    Shape fixed;
    for (const QDoubleSpinBox* position : m_positions)
        fixed.push_back(static_cast<std::int64_t>(position->value()));
    return {m_slice, m_rows->currentData().toInt(), m_columns->currentData().toInt(), fixed};
}

void PlaneChooser::reveal(std::int64_t index)
{
    const Shape coordinates = coordinatesOf(m_slice.view.shape, index);
    for (std::size_t axis = 0; axis < m_positions.size(); ++axis) {
        if (!m_positions[axis]->isHidden())
            m_positions[axis]->setValue(static_cast<double>(coordinates[axis]));
    }
}

} // namespace tomo
