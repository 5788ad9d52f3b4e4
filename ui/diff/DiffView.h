#pragma once

#include "ui/dialogs/ModelLoader.h"
#include "ui/view/ModelView.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace tomo {

class ComparePage;
class SharingPage;
class StageBar;
class TracePage;

/// Sets the document beside other models: another build, its saved file, its source, or the other files of a set.
class DiffView : public ModelView {
    Q_OBJECT

public:
    explicit DiffView(Workspace& workspace, QWidget* parent = nullptr);

    void compareWith(const ModelPtr& other) override;
    /// Opens the other model, or for shared weights the others, in the background.
    void loadOthers(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Mode : std::uint8_t { Compare, MyChanges, Trace, Sharing, Stages };

    Mode mode() const;
    void setMode(Mode mode);
    QWidget* makeBar();
    QWidget* makeInvitation();
    void chooseOthers();
    void takeLoaded(const ModelPtr& model);
    void refresh();
    void step(int direction);

    std::vector<ModelPtr> m_others; ///< Only shared weights use more than the first.
    std::vector<ModelPtr> m_loaded;
    QStringList m_toLoad;
    QComboBox* m_modes;
    QAction* m_choose = nullptr;
    QAction* m_swap = nullptr;
    QList<QAction*> m_steps;
    QLabel* m_invitation;
    QStackedWidget* m_pages;
    ComparePage* m_comparePage;
    TracePage* m_tracePage;
    SharingPage* m_sharingPage;
    StageBar* m_stages;
    ModelLoader m_loader{this};
};

} // namespace tomo
