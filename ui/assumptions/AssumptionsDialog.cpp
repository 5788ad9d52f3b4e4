#include "ui/assumptions/AssumptionsDialog.h"

#include "core/workspace/Workspace.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tomo {
namespace {

/// A language model with a cache has some hundred inputs, whose named dimensions settle them all.
constexpr std::size_t maxAssumptionFields = 200;

QLabel* wrappedLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QString typedShape(const Model& model, const ModelInput& input)
{
    QStringList sizes;
    for (const std::int64_t size : model[input.tensor].type().shape.value_or(Shape())) {
        const QString name = input.dimensionNames.value(sizes.size());
        sizes.append(size >= 0 ? QString::number(size) : name.isEmpty() ? "?" : name);
    }
    return sizes.join(", ");
}

} // namespace

AssumptionsDialog::AssumptionsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_error(wrappedLabel({}))
{
    setWindowTitle(tr("Assumptions"));
    m_error->setObjectName("error");
    m_error->hide();
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    const QStringList present = workspace.assumptions().texts();
    const auto addField = [&](const QString& name, const QString& label, const QString& stored) {
        if (name.isEmpty() || m_fields.size() >= maxAssumptionFields
            || std::ranges::count(m_fields, name, &decltype(m_fields)::value_type::first) > 0)
            return;
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(label.arg(name));
        field->setPlaceholderText(stored);
        field->setClearButtonEnabled(true);
        for (const QString& text : present) {
            if (text.section('=', 0, -2) == name)
                field->setText(text.section('=', -1));
        }
        auto* title = new QLabel(label.arg(fontMetrics().elidedText(name, Qt::ElideMiddle, 260)));
        title->setTextFormat(Qt::PlainText);
        form->addRow(title, field);
        m_fields.emplace_back(name, field);
    };
    const Model& model = *workspace.model();
    const std::vector<ModelInput> inputs = modelInputs(model);
    for (const ModelInput& input : inputs) {
        for (qsizetype axis = 0; axis < input.dimensionNames.size(); ++axis)
            addField(input.dimensionNames[axis], tr("Dimension %1"), input.isBatch[axis] ? "1" : "?");
    }
    for (const ModelInput& input : inputs)
        addField(input.name, tr("Input %1"), typedShape(model, input));

    auto* scroller = new QScrollArea;
    scroller->setWidget(fields);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &AssumptionsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &AssumptionsDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        wrappedLabel(tr("Shapes, costs and the estimated plan follow these sizes. The file does not change.")));
    layout->addWidget(scroller, 1);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    setMinimumWidth(520);
}

void AssumptionsDialog::accept()
{
    Assumptions assumptions;
    for (const auto& [name, field] : m_fields) {
        if (field->text().trimmed().isEmpty())
            continue;
        if (const auto added = assumptions.add(*m_workspace.model(), name + '=' + field->text()); !added) {
            m_error->setText(added.error().message);
            m_error->show();
            field->setFocus();
            return;
        }
    }
    m_workspace.setAssumptions(assumptions);
    QDialog::accept();
}

QPushButton* makeAssumptionsButton(Workspace& workspace)
{
    auto* button = new QPushButton;
    button->setObjectName("assumptions");
    const auto describe = [button, &workspace] {
        const qsizetype count = workspace.assumptions().texts().size();
        button->setText(count == 0 ? AssumptionsDialog::tr("Assumptions…")
                                   : AssumptionsDialog::tr("Assumptions (%1)…").arg(count));
    };
    describe();
    QObject::connect(&workspace, &Workspace::assumptionsChanged, button, describe);
    QObject::connect(&workspace, &Workspace::modelChanged, button, describe);
    QObject::connect(button, &QPushButton::clicked, button, [button, &workspace] {
        auto* dialog = new AssumptionsDialog(workspace, button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    return button;
}

} // namespace tomo
