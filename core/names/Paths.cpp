#include "core/names/Paths.h"

#include "core/operators/Operators.h"

#include <QHash>
#include <QRegularExpression>

namespace tomo {
namespace {

constexpr qsizetype maxFusedNames = 64;
constexpr qsizetype maxChosenName = 40;
constexpr qsizetype maxPathLength = 2000;

QStringList sourceNamesOf(const Model& model, const Node& node)
{
    QString name = node.title().left(maxPathLength);
    // A short name that is not made of its origins was chosen, perhaps just now by the user.
    QStringList origins = node.origins().mid(0, maxFusedNames);
    const bool isGenerated = name.isEmpty() || name.size() > maxChosenName
        || std::ranges::any_of(origins, [&](const QString& origin) { return name.contains(origin); });
    if (!origins.isEmpty() && isGenerated)
        return origins;
    if (const QString prefix = model.nameOf(node.graph()) + ':'; name.startsWith(prefix) && name != prefix)
        name.remove(0, prefix.size());
    QStringList names = name.split(';', Qt::SkipEmptyParts).mid(0, maxFusedNames);
    names.removeDuplicates();
    return names;
}

/// The leading letters in lower case: "Conv2D_1", "CONV_2D" and "conv28" all give "conv".
QString stemOf(QStringView word)
{
    QString stem;
    for (const QChar letter : word) {
        if (letter.isLetter())
            stem += letter.toLower();
        else if (letter != '_')
            break;
    }
    return stem;
}

/// Whether the last step of a name only says which operator it is.
bool namesType(const Model& model, NodeId node, QStringView name)
{
    const QString stem = stemOf(name.mid(name.lastIndexOf('/') + 1));
    const QString type = stemOf(model[node].type());
    const ops::Kind* kind = kindOf(model, node);
    return stem.size() >= 3
        && (type.startsWith(stem) || (type.size() >= 3 && stem.startsWith(type))
            || (kind && kind->name == "dense" && stem == "matmul"));
}

QStringList stepsOf(const QString& name)
{
    QStringList steps = name.left(maxPathLength).split('/', Qt::SkipEmptyParts);
    // One converter writes a member's class before its name: "torch.nn.modules.linear.Linear_proj".
    static const QRegularExpression withClass(R"(^(?:[a-z_]\w*\.){2,}_?[A-Z][A-Za-z0-9]*_(?=.))");
    static const QRegularExpression number(R"(^\d+$)");
    for (QString& step : steps)
        step.remove(withClass);
    // A member of a container is "block/0", or "block/block.0".
    for (qsizetype at = steps.size() - 2; at >= 0; --at) {
        if (number.match(steps[at + 1]).hasMatch())
            steps[at + 1].prepend(steps[at] + '.');
        if (steps[at + 1].startsWith(steps[at] + '.'))
            steps.removeAt(at);
    }
    return steps;
}

} // namespace

std::vector<QStringList> layerPathsOf(const Model& model, const std::vector<bool>& wanted)
{
    std::vector<QStringList> paths(model.nodes.size());
    QHash<QString, int> mentions;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (wanted[index])
            paths[index] = sourceNamesOf(model, model.nodes[index]);
        for (const QString& name : paths[index])
            ++mentions[name];
    }

    std::vector<bool> endsInType(paths.size());
    QHash<QString, int> members;
    for (std::uint32_t index = 0; index < paths.size(); ++index) {
        // A node also lists the operators whose constants it shares, but so do others.
        QString best = paths[index].value(0);
        for (const QString& name : paths[index]) {
            if (namesType(model, NodeId{index}, name) && (!endsInType[index] || mentions[name] < mentions[best])) {
                best = name;
                endsInType[index] = true;
            }
        }
        paths[index] = stepsOf(best);
        QString scope;
        for (qsizetype at = 0; at + 1 < paths[index].size(); ++at)
            ++members[scope += paths[index][at] + '/'];
    }

    const auto named = std::ranges::count(wanted, true);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        QStringList& steps = paths[index];
        if (steps.size() < 2)
            continue;
        const QString scope = steps.mid(0, steps.size() - 1).join('/') + '/';
        // A scope that holds most of the model tells nothing, but the operator alone, such as "Add", tells no more.
        if (endsInType[index] && members[scope] == 1) {
            steps.removeLast();
        } else if (members[scope] * 2 < named || (endsInType[index] && !steps.last().back().isDigit())) {
            const QString last = steps.takeLast();
            steps.last() += '/' + last;
        }
    }
    return paths;
}

} // namespace tomo
