#include "ui/canvas/ColourBox.h"

#include "core/analysis/Colourings.h"

#include <QScopedValueRollback>

namespace tomo {
namespace {

constexpr int measureRole = Qt::UserRole + 1;
constexpr QLatin1StringView foreignColouring("foreign");

} // namespace

ColourBox::ColourBox(Workspace& workspace, QWidget* parent)
    : QComboBox(parent)
    , m_workspace(workspace)
    , m_job(new Job(this))
{
    setAccessibleName(tr("Colour by"));
    setSizeAdjustPolicy(AdjustToContents);
    setMinimumContentsLength(9);
    fill();
    followOverlays();
    connect(this, &QComboBox::currentIndexChanged, this, &ColourBox::choose);
    connect(&workspace.overlays(), &Overlays::colouringChanged, this, &ColourBox::followOverlays);
    connect(&workspace, &Workspace::modelChanged, this, [this] {
        // The workspace has carried the old figures over, but those that follow from the model are made anew.
        const QString chosen = currentData().toString();
        m_job->cancel();
        fill();
        if (!chosen.isEmpty() && findData(chosen) > 0) {
            const auto renew = [this, chosen] {
                const QSignalBlocker quiet(this);
                setCurrentIndex(findData(chosen));
                choose();
            };
            QMetaObject::invokeMethod(this, renew, Qt::QueuedConnection);
        }
    });
}

void ColourBox::fill()
{
    const QSignalBlocker quiet(this);
    m_foreign.reset();
    clear();
    addItem(tr("Category"));
    for (const Measure measure : measuresOf(*m_workspace.model())) {
        addItem(titleOf(measure), idOf(measure));
        setItemData(count() - 1, QVariant::fromValue(measure), measureRole);
    }
}

void ColourBox::choose()
{
    const auto apply = [this](std::shared_ptr<const Colouring> colouring) {
        const QScopedValueRollback choosing(m_isChoosing, true);
        m_workspace.overlays().setColouring(std::move(colouring));
    };
    const QString id = currentData().toString();
    m_job->cancel();
    if (id.isEmpty() || id == foreignColouring)
        apply(id.isEmpty() ? nullptr : m_foreign);
    else
        m_job->restart([model = m_workspace.model(), assumptions = m_workspace.assumptions(),
                        measure = currentData(measureRole).value<Measure>()](
                           Progress& progress) { return makeColouring(*model, measure, progress, assumptions); },
                       apply);
}

void ColourBox::followOverlays()
{
    if (m_isChoosing)
        return;
    const QSignalBlocker quiet(this);
    const auto& colouring = m_workspace.overlays().colouring();
    m_job->cancel();
    int index = colouring ? findText(colouring->title) : 0;
    if (colouring && (index <= 0 || itemData(index).toString() == foreignColouring)) {
        removeItem(findData(QString(foreignColouring)));
        m_foreign = colouring;
        addItem(colouring->title, QString(foreignColouring));
        index = count() - 1;
    }
    setCurrentIndex(index);
}

} // namespace tomo
