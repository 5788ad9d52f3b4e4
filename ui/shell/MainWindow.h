#pragma once

#include "ui/shell/ModelTab.h"

#include "core/workspace/Workspace.h"
#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace tomo {

class LoadingPage;
class SearchBox;
class WindowMenus;
struct Sample;

/// Tabs of models, between docks that follow the present tab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Takes size and docks from the last run, and stores them again on closing.
    void rememberLayout();
    void resetLayout();
    /// Keeps the unsaved edits of all further tabs in recovery files there.
    void keepRecoveriesIn(const QString& folder) { m_recoveryFolder = folder; }

    /// Opens a tab, or goes to the one that has this file. `view` is as for `--view`.
    void openPath(const QString& path, std::optional<View> view = {});
    void openSource(const Source& source);
    /// A tab whose content is not on disk: `edited` if there is one, and otherwise all of `model`.
    ModelTab& openUnsaved(const ModelPtr& model, const std::optional<Revision>& edited = {});
    void openSample(const Sample& sample);
    void browseFiles();
    void browseFolder();
    void closeTab(int index);

    QTabWidget& tabs() const { return *m_tabs; }
    /// Null while there is no tab, or while the present one has no model yet.
    ModelTab* currentTab() const;
    QStringList openPaths() const;
    QDockWidget& dock(ModelTab::Panel panel) const { return *m_docks[panel]; }
    SearchBox& searchBox() const { return *m_search; }

signals:
    /// The present tab, its view, its selection or its state has changed.
    void stateChanged();
    void modelOpened(tomo::ModelTab* tab);
    void openFailed(const tomo::Error& error);
    /// Texts are set when a window is made, so another language takes a new window.
    void languageChosen(const QString& name);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeDocks();
    LoadingPage& addLoadingPage(const QString& title, std::optional<View> view);
    ModelTab& adopt(LoadingPage& page, const ModelPtr& model, std::optional<View> view);
    void followCurrentTab();
    void updateTitles();
    void showDocks(bool show);

    QStackedWidget* m_centre;
    QTabWidget* m_tabs;
    SearchBox* m_search;
    std::array<QDockWidget*, ModelTab::PanelCount> m_docks{};
    std::array<QStackedWidget*, ModelTab::PanelCount> m_panels{};
    QByteArray m_defaultDocks;
    QByteArray m_hiddenDocks; ///< How the docks were before the welcome page hid them.
    QString m_recoveryFolder;
    bool m_remembersLayout = false;
};

} // namespace tomo
