#include "core/names/Called.h"

#include "core/names/Titles.h"

#include <QRegularExpression>
#include <numeric>

namespace tomo {
namespace {

constexpr qsizetype maxSuggestions = 3;
constexpr qsizetype maxComparedLength = 120;

/// The fewest letters to insert, delete or change; anything above `limit` if that is more.
qsizetype editDistance(QStringView a, QStringView b, qsizetype limit)
{
    if (std::abs(a.size() - b.size()) > limit)
        return limit + 1;
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= b.size(); ++at) {
            const qsizetype changed = diagonal + (letter.toLower() != b[at - 1].toLower());
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
        if (std::ranges::min(row) > limit)
            return limit + 1;
    }
    return row.back();
}

std::optional<TaskId> taskCalled(const Model& model, const QString& name)
{
    static const QRegularExpression number(R"(^(?:task[ :_#]*(\d+)|#(\d+) .+)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto parts = number.match(name);
    bool isNumber = false;
    const TaskId task{(parts.captured(1) + parts.captured(2)).toUInt(&isNumber)};
    return isNumber && model.has(task) ? std::optional(task) : std::nullopt;
}

std::optional<TensorId> portCalled(const Model& model, const QString& name)
{
    for (const auto& [tensor, port] : Titles::of(model).deployment().ports) {
        if (!name.isEmpty() && (port.name == name || port.title == name))
            return tensor;
    }
    return std::nullopt;
}

/// The one node that runs this task or kernel.
std::optional<NodeId> nodeInLog(const Model& model, const QString& name)
{
    std::vector<NodeId> nodes;
    if (const auto task = taskCalled(model, name); task && model[*task].node != NodeId::None)
        return model[*task].node;
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (std::ranges::any_of(node.kernels(), [&](KernelId kernel) { return model[kernel].name == name; }))
            nodes.push_back(NodeId{index});
    }
    return nodes.size() == 1 ? std::optional(nodes[0]) : std::nullopt;
}

/// `others` are asked in turn, and only if no stored name is this one.
template <typename T, typename... Others>
Result<T> orElse(Result<T> stored, const Model& model, const QString& name, const Others&... others)
{
    if (stored || stored.error().code != errors::unknownName)
        return stored;
    const auto take = [&](const auto& found) {
        if (found)
            stored = T(*found);
        return found.has_value();
    };
    if (!(take(others()) || ...))
        stored.error().message = (stored.error().message + ' ' + suggestionFor(model, name)).trimmed();
    return stored;
}

template <typename Id>
auto byTitle(const Model& model, const QString& name)
{
    return [&] { return Titles::of(model).find<Id>(name); };
}

} // namespace

Result<NodeId> nodeCalled(const Model& model, const QString& name, GraphId graph)
{
    return orElse(findNode(model, name, graph), model, name, byTitle<NodeId>(model, name),
                  [&] { return nodeInLog(model, name); });
}

Result<TensorId> tensorCalled(const Model& model, const QString& name, GraphId graph)
{
    return orElse(findTensor(model, name, graph), model, name, byTitle<TensorId>(model, name),
                  [&] { return portCalled(model, name); });
}

Result<WeightId> weightCalled(const Model& model, const QString& name, GraphId graph)
{
    return orElse(findWeight(model, name, graph), model, name, byTitle<WeightId>(model, name));
}

Result<Item> itemCalled(const Model& model, const QString& name, GraphId graph)
{
    return orElse(
        findItem(model, name, graph), model, name, byTitle<NodeId>(model, name), byTitle<WeightId>(model, name),
        byTitle<TensorId>(model, name), [&] { return portCalled(model, name); },
        [&] { return taskCalled(model, name); }, [&] { return nodeInLog(model, name); });
}

QString suggestionFor(const Model& model, const QString& name)
{
    if (name.size() < 3 || name.size() > maxComparedLength)
        return {};
    const qsizetype limit = std::clamp<qsizetype>(name.size() / 4, 1, 3);
    std::vector<std::pair<qsizetype, QString>> near;
    const auto consider = [&](QStringView candidate) {
        if (const qsizetype distance = editDistance(name, candidate, limit); distance <= limit)
            near.emplace_back(distance, candidate.toString());
        else if (candidate.size() <= maxComparedLength && candidate.contains(name, Qt::CaseInsensitive))
            near.emplace_back(limit + candidate.size(), candidate.toString());
    };
    const Titles& titles = Titles::of(model);
    const auto considerAll = [&]<typename Id>(Id, std::size_t count) {
        for (std::uint32_t index = 0; index < std::min(count, maxTitledItems); ++index) {
            consider(model.storedName(Id{index}));
            consider(titles.derived(Id{index}));
        }
    };
    considerAll(NodeId(), model.nodes.size());
    considerAll(TensorId(), model.tensors.size());
    considerAll(WeightId(), model.weights.size());
    considerAll(KernelId(), model.kernels.size());
    std::ranges::sort(near);
    QStringList names;
    for (auto each = near.begin(); each != near.end() && names.size() < maxSuggestions; ++each) {
        if (const QString quoted = '"' + each->second + '"'; each->second != name && !names.contains(quoted))
            names.append(quoted);
    }
    return names.isEmpty() ? QString() : Text::tr("Did you mean %1?").arg(names.join(", "));
}

} // namespace tomo
