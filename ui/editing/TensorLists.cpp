#include "ui/editing/TensorLists.h"

#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace tomo {

TensorSearch::TensorSearch(EditDialog& dialog, const QString& label, GraphId graph)
{
    const Model& model = *dialog.model();
    QStringList names;
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (const Tensor& tensor = model.tensors[index]; tensor.graph() == graph && !tensor.isOrdering()) {
            m_tensors.push_back(TensorId{index});
            names.append(model.nameOf(m_tensors.back()));
        }
    }
    m_box = dialog.addSearch(label, names);
}

Result<TensorId> TensorSearch::chosen() const
{
    return chosenIndex(*m_box).map([&](std::size_t index) { return m_tensors[index]; });
}

QListWidget* addTensorList(EditDialog& dialog, const QString& label, const TensorSearch* search,
                           const std::vector<TensorId>& tensors)
{
    auto* list = new QListWidget;
    list->setAccessibleName(label);
    list->setFixedHeight(dialog.fontMetrics().height() * 8);
    const auto append = [list, model = dialog.model()](TensorId tensor) {
        if (tensor == TensorId::None)
            return;
        const QString text = model->nameOf(tensor) + "   " + (*model)[tensor].type().text();
        if (std::ranges::count(tensorsIn(*list), tensor) == 0)
            (new QListWidgetItem(text, list))->setData(Qt::UserRole, static_cast<uint>(tensor));
    };
    std::ranges::for_each(tensors, append);
    list->setCurrentRow(0);
    auto* row = new QWidget;
    row->setFocusProxy(list);
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(list, 0, 0, 5, 1);
    int place = 0;
    const auto addButton = [&](const QString& text, const auto& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, list, act);
        layout->addWidget(button, place++, 1);
    };
    const auto move = [list](int distance) {
        if (const int next = list->currentRow() + distance; list->currentItem() && next >= 0 && next < list->count()) {
            list->insertItem(next, list->takeItem(list->currentRow()));
            list->setCurrentRow(next);
        }
    };
    if (search) {
        addButton(Text::tr("Add"), [append, own = *search, &dialog] {
            const Result<void> added = own.chosen().map(append);
            dialog.showFault(added ? QString() : added.error().text());
        });
    }
    addButton(Text::tr("Remove"), [list] { delete list->currentItem(); });
    addButton(Text::tr("Move Up"), [move] { move(-1); });
    addButton(Text::tr("Move Down"), [move] { move(1); });
    layout->setRowStretch(4, 1);
    dialog.addRow(label, row);
    return list;
}

std::vector<TensorId> tensorsIn(const QListWidget& list)
{
    std::vector<TensorId> tensors;
    tensors.reserve(list.count());
    for (int row = 0; row < list.count(); ++row)
        tensors.push_back(TensorId{list.item(row)->data(Qt::UserRole).toUInt()});
    return tensors;
}

} // namespace tomo
