#include "ui/diff/StageBar.h"

#include "core/formats/Formats.h"
#include "ui/theme/Look.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QToolButton>

namespace tomo {

StageBar::StageBar(Workspace& workspace)
    : m_workspace(workspace)
    , m_steps(new QComboBox)
{
    m_steps->setObjectName("stage");
    m_steps->setAccessibleName(tr("Stage of the compiler"));
    m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_steps->setMinimumContentsLength(20);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_steps);
    for (const int direction : {-1, 1}) {
        const QString text = direction < 0 ? tr("Previous Stage") : tr("Next Stage");
        const QKeySequence keys = direction < 0 ? QKeySequence(Qt::SHIFT | Qt::Key_F6) : QKeySequence(Qt::Key_F6);
        QAction* action = addAction(icon(direction < 0 ? "back" : "forward"), text, keys, this, [this, direction] {
            if (hasStages())
                m_steps->setCurrentIndex(std::clamp(m_steps->currentIndex() + direction, 0, m_steps->count() - 1));
        });
        action->setObjectName(direction < 0 ? "previous-stage" : "next-stage");
        action->setToolTip(text + " (" + keys.toString(QKeySequence::NativeText) + ')');
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAccessibleName(text);
        layout->insertWidget(direction < 0 ? 0 : 2, button);
    }
    connect(m_steps, &QComboBox::currentIndexChanged, this, &StageBar::load);
}

bool StageBar::open(const QString& path)
{
    std::vector<CompilerStage> stages = path.isEmpty() ? std::vector<CompilerStage>() : compilerStagesAt(path);
    if (stages.size() < 2)
        return false;
    const QSignalBlocker quiet(m_steps);
    m_stages = std::move(stages);
    m_job.cancel();
    m_models = {};
    m_requested = -1;
    m_steps->clear();
    for (const CompilerStage& stage : std::span(m_stages).subspan(1)) {
        m_steps->addItem(stage.title);
        if (QFileInfo(stage.path) == QFileInfo(path))
            m_steps->setCurrentIndex(m_steps->count() - 1);
    }
    return true;
}

void StageBar::load()
{
    const int step = m_steps->currentIndex();
    if (step < 0 || std::exchange(m_requested, step) == step)
        return;
    const std::array known{m_workspace.model(), m_models[0], m_models[1]};
    m_job.restart(
        [known, paths = std::array{m_stages[step].path, m_stages[step + 1].path}](
            Progress&) -> Result<std::array<ModelPtr, 2>> {
            std::array<ModelPtr, 2> models;
            for (const int side : {0, 1}) {
                const auto found = std::ranges::find_if(known, [&](const ModelPtr& model) {
                    return model && QFileInfo(model->source.path) == QFileInfo(paths[side]);
                });
                const auto model = found == known.end() ? openModel(paths[side]) : *found;
                if (!model)
                    return failure(model.error());
                models[side] = *model;
            }
            return models;
        },
        [this, step](const Result<std::array<ModelPtr, 2>>& models) {
            m_models = models.value_or(std::array<ModelPtr, 2>());
            m_titles = {m_stages[step].title, m_stages[step + 1].title};
            if (!models)
                emit m_workspace.failed(models.error());
            emit loaded();
        });
}

} // namespace tomo
