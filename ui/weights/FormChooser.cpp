#include "ui/weights/FormChooser.h"

#include "core/tensor/AxisOrder.h"
#include "core/tensor/BlockedLayout.h"
#include "core/tensor/Quantizer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace tomo {
namespace {

// The data of the layout box's first entries; the others hold a layout's name.
constexpr QLatin1StringView storedChoice("stored");
constexpr QLatin1StringView logicalChoice("logical");

} // namespace

FormChooser::FormChooser(QWidget* parent)
    : QWidget(parent)
    , m_layout(new QComboBox)
    , m_real(new QCheckBox(tr("Dequantize")))
    , m_slice(new QLineEdit)
{
    m_layout->setAccessibleName(tr("Layout"));
    m_layout->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_layout->setMinimumContentsLength(18);
    m_layout->setMaxVisibleItems(24);
    m_slice->setAccessibleName(tr("Slice"));
    m_slice->setPlaceholderText(tr("As in NumPy, such as 0:4, ..., ::2"));
    m_slice->setClearButtonEnabled(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("Layout")));
    layout->addWidget(m_layout);
    layout->addWidget(m_real);
    layout->addSpacing(8);
    layout->addWidget(new QLabel(tr("Slice")));
    layout->addWidget(m_slice, 1);

    connect(m_layout, &QComboBox::activated, this, [this] {
        if (m_layout->findData(logicalChoice) >= 0)
            m_prefersLogical = m_layout->currentData() != storedChoice;
        emit changed();
    });
    connect(m_real, &QCheckBox::toggled, this, &FormChooser::changed);
    const auto takeSlice = [this] {
        if (std::exchange(m_enteredSlice, m_slice->text()) != m_slice->text())
            emit changed();
    };
    connect(m_slice, &QLineEdit::editingFinished, this, takeSlice);
    connect(m_slice, &QLineEdit::textEdited, this, [takeSlice](const QString& text) {
        if (text.isEmpty())
            takeSlice();
    });
}

void FormChooser::chooseReal()
{
    const QSignalBlocker quiet(m_real);
    m_real->setChecked(true);
}

void FormChooser::setWeight(const Model& model, WeightId weight, bool isSameWeight)
{
    const QVariant chosen = isSameWeight ? m_layout->currentData() : m_prefersLogical ? logicalChoice : storedChoice;
    const auto labelled = [](const QString& kind, const TensorLayout& layout) {
        return layout.isStated() ? kind + " (" + layout.name() + ')' : kind;
    };
    const auto stored = storedTensorOf(model[weight]);
    m_layout->clear();
    m_layout->addItem(labelled(tr("Stored"), model[weight].type().layout), storedChoice);
    const auto logical = stored.and_then([&](const StoredTensor& tensor) {
        return logicalLayoutOf(model[weight], tensor.shape, hasZeroPadding(model, weight));
    });
    if (logical && (logical->toStored || logical->shape != stored->shape))
        m_layout->addItem(labelled(tr("Logical"), logical->order), logicalChoice);
    if (logical && !logical->shape.empty() && stored->element != ElementType::String) {
        const TensorLayout order =
            logical->order.namesAxes() ? logical->order : TensorLayout::usualOrder(logical->shape.size());
        m_layout->insertSeparator(m_layout->count());
        for (const QString& name : logical->shape.size() == 5
                 ? QStringList{"NCDHW", "NDHWC", "DHWCN"}
                 : QStringList{"NCHW", "NHWC", "KCHW", "KHWC", "HWCK", "HWKC", "CKHW", "CHWK"}) {
            if (reordered(logical->shape, order, name))
                m_layout->addItem(name, name);
        }
        m_layout->insertSeparator(m_layout->count());
        for (const QString& name : TensorLayout::blockedNames()) {
            if (BlockedLayout::of(name, logical->shape, order, BlockedLayout::blockSizeFor(stored->element)))
                m_layout->addItem(name, name);
        }
    }
    m_layout->setCurrentIndex(std::max(0, m_layout->findData(chosen)));
    m_real->setEnabled(quantizationOf(model, weight) != nullptr);
    m_real->setToolTip(m_real->isEnabled() ? tr("Show real values in place of the stored integers.")
                                           : tr("This weight is not quantized."));
    if (!isSameWeight) {
        m_enteredSlice.clear();
        m_slice->clear();
    }
    setEnabled(stored.has_value());
}

TensorForm FormChooser::form() const
{
    const QString layout = m_layout->currentData().toString();
    return {.logical = layout != storedChoice,
            .real = m_real->isEnabled() && m_real->isChecked(),
            .layout = layout == storedChoice || layout == logicalChoice ? QString() : layout,
            .slice = m_enteredSlice};
}

void FormChooser::chooseStored()
{
    m_layout->setCurrentIndex(0);
    m_enteredSlice.clear();
    m_slice->clear();
    emit changed();
}

} // namespace tomo
