#include "ui/shell/SavedPlaces.h"

#include "ui/shell/MainWindow.h"

#include "core/text/ItemText.h"
#include "ui/shell/Views.h"
#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QTabWidget>

namespace tomo {
namespace {

constexpr int placesVersion = 1;

QString stampOfFile(const QString& path)
{
    const QFileInfo file(path);
    return QString::number(file.size()) + ' ' + QString::number(file.lastModified().toMSecsSinceEpoch());
}

/// By number and not by name, so that nothing of an encrypted model reaches the settings.
QString placeOfItem(const Item& item)
{
    return std::visit(
        [&]<typename Id>(const Id& id) {
            if constexpr (std::is_enum_v<Id>)
                return itemKind(item) + ' ' + QString::number(indexOf(id));
            else
                return QString();
        },
        item);
}

Item itemAtPlace(const QString& place)
{
    const std::uint32_t index = place.section(' ', 1).toUInt();
    for (const Item& item : {Item(GraphId{index}), Item(NodeId{index}), Item(TensorId{index}), Item(WeightId{index}),
                             Item(TaskId{index}), Item(KernelId{index}), Item(SectionId{index})}) {
        if (placeOfItem(item) == place)
            return item;
    }
    return {};
}

} // namespace

void savePlaces(const MainWindow& window)
{
    QSettings settings;
    settings.remove("places");
    settings.beginGroup("places");
    settings.setValue("version", placesVersion);
    settings.beginWriteArray("tabs");
    const QStringList paths = window.openPaths();
    for (int index = 0, stored = 0; index < paths.size(); ++index) {
        if (paths[index].isEmpty())
            continue;
        auto* tab = qobject_cast<ModelTab*>(window.tabs().widget(index));
        settings.setArrayIndex(stored++);
        settings.setValue("path", paths[index]);
        settings.setValue("stamp", stampOfFile(paths[index]));
        settings.setValue("view", tab->currentViewName());
        settings.setValue("current", tab == window.currentTab());
        if (!tab->workspace().document().isModified())
            settings.setValue("selection", placeOfItem(tab->workspace().selection().current()));
    }
    settings.endArray();
}

void restorePlaces(MainWindow& window)
{
    QSettings settings;
    settings.beginGroup("places");
    if (settings.value("version").toInt() != placesVersion)
        return;
    auto selections = std::make_shared<QHash<QString, Item>>();
    QObject::connect(&window, &MainWindow::modelOpened, &window, [selections](ModelTab* tab) {
        Workspace& workspace = tab->workspace();
        if (const Item item = selections->take(workspace.document().path()); workspace.model()->has(item))
            workspace.selection().select(item);
    });
    int current = 0;
    for (int index = 0, count = settings.beginReadArray("tabs"); index < count; ++index) {
        settings.setArrayIndex(index);
        const QString path = settings.value("path").toString();
        if (!QFileInfo::exists(path))
            continue;
        if (settings.value("stamp") == stampOfFile(path))
            selections->insert(path, itemAtPlace(settings.value("selection").toString()));
        window.openPath(path, viewNamed(settings.value("view").toString()));
        if (settings.value("current").toBool())
            current = window.tabs().currentIndex();
    }
    settings.endArray();
    window.tabs().setCurrentIndex(current);
}

} // namespace tomo
