#include "ui/shell/ItemMenu.h"

#include "core/formats/Formats.h"
#include "core/saving/StoredFiles.h"
#include "ui/theme/Look.h"

#include "ui/shell/Views.h"
#include <QClipboard>
#include <QGuiApplication>

namespace tomo {
namespace {

void addEmbeddedModel(QMenu& menu, Workspace& workspace, const Weight& weight)
{
    if (weight.data().empty())
        return;
    Source source = sourceOf(Text::tr("embedded model"), weight.data());
    source.secret = isSecret(*workspace.model());
    if (formatOf(source))
        menu.addAction(icon("model"), Text::tr("&Open as a Model"), &workspace,
                       [&workspace, source] { emit workspace.openRequested(source); });
}

} // namespace

void addItemActions(QMenu& menu, Workspace& workspace, const Item& item)
{
    const Model& model = *workspace.model();
    if (!model.has(item))
        return;
    menu.addSeparator();
    menu.setToolTipsVisible(true);
    menu.addAction(Text::tr("Copy &Name"),
                   [name = model.nameOf(item)] { QGuiApplication::clipboard()->setText(name); });
    const auto offerView = [&](View view, const QString& title) {
        menu.addAction(icon(viewKind(view).icon), title, &workspace, [&workspace, item, view] {
            workspace.selection().select(item);
            emit workspace.viewRequested(view);
        });
    };
    const bool isInGraph = std::holds_alternative<NodeId>(item) || std::holds_alternative<TensorId>(item);
    if (isInGraph || std::holds_alternative<GraphId>(item) || std::holds_alternative<WeightId>(item))
        offerView(View::Graph, Text::tr("Show in &Graph"));
    if (isInGraph || std::holds_alternative<TaskId>(item))
        offerView(View::Plan, Text::tr("Show in &Plan"));
    if (isInGraph && workspace.runs().values()) {
        menu.addAction(icon("run"), Text::tr("Show &Values"), &workspace, [&workspace, item] {
            workspace.selection().select(item);
            emit workspace.viewRequested(View::Runs);
            emit workspace.runs().valuesRequested();
        });
    }
    if (const auto* weight = std::get_if<WeightId>(&item)) {
        offerView(View::Weights, Text::tr("Show &Values"));
        addEmbeddedModel(menu, workspace, model[*weight]);
    }
    if (model.locate(model.bytesOf(item))) {
        offerView(View::Hex, Text::tr("Show &Bytes"));
        offerView(View::Partitions, Text::tr("Show in Par&titions"));
    }
    menu.addSeparator();
}

} // namespace tomo
