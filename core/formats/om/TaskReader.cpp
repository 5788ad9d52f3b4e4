#include "core/formats/om/Reading.h"
#include "core/formats/om/Schema.h"
#include "core/formats/om/StoredTask.h"

namespace tomo::om {
namespace {

/// Notifications are numbered apart from events, so they are moved to a range that no event has.
constexpr std::int64_t firstNotification = std::int64_t(1) << 32;

Task::Kind kindOfTask(const StoredTask& task)
{
    switch (task.type) {
    case TaskType::EventRecord:
    case TaskType::NotifyRecord:
        return Task::Kind::EventRecord;
    case TaskType::EventWait:
    case TaskType::NotifyWait:
        return Task::Kind::EventWait;
    case TaskType::StreamSwitch:
    case TaskType::StreamActive:
    case TaskType::StreamSwitchN:
        return Task::Kind::Activation;
    case TaskType::Cache:
    case TaskType::Barrier:
    case TaskType::CacheByAddress:
        return Task::Kind::CacheMaintenance;
    default:
        return task.kernelType || task.type == TaskType::KernelEx ? Task::Kind::Kernel : Task::Kind::Other;
    }
}

class TaskReader {
public:
    explicit TaskReader(Reading& reading)
        : m_reading(reading)
        , m_model(reading.model)
        , m_subModel(reading.subModel())
        , m_nodeNames(m_subModel.attrs["task_index_op_name"].texts())
        , m_canLink(!m_subModel.isCce())
        // What a cut has taken is reported once, for its partition.
        , m_isWhole(std::ranges::none_of(m_subModel.table->partitions, &Partition::isCut))
    {
        if (!std::ranges::is_sorted(reading.nodeIds))
            std::ranges::sort(reading.nodeIds);
        if (m_model.tasks.empty())
            m_model.tasks.reserve(reading.nodeIds.size());
    }

    Result<void> read(ByteView partition)
    {
        wire::Reader fields(partition);
        while (fields.next()) {
            if (m_model.tasks.size() + m_activations >= maxItems)
                return tooMany(maxItems);
            if (fields->number == TaskListField::Task)
                addTask(*fields);
        }
        if (fields.failed() && m_isWhole) {
            m_reading.report("om-tasks-unreadable", Text::tr("The task partition cannot be decoded from here on."),
                             m_reading.contents.itemAt(fields.rest()));
        }
        if (m_unnamedKernels > 0) {
            m_reading.report(
                "om-no-kernel-store",
                Text::tr("%1 tasks run compiled kernels, but the file has no kernel store.").arg(m_unnamedKernels),
                m_reading.contents.itemAt(m_subModel.table->bytes), Severity::Warning);
        }
        return {};
    }

private:
    /// Many tasks of one node would otherwise decode them again and again.
    const std::vector<std::int64_t>& streamsActivatedBy(NodeId node)
    {
        const auto [entry, isNew] = m_activatedStreams.try_emplace(node);
        if (isNew)
            entry->second = m_reading.contents.opOf(m_model, node).attrs["active_stream_list"].integers();
        return entry->second;
    }

    NodeId nodeNamedFor(std::size_t task)
    {
        if (task >= m_nodeNames.size())
            return NodeId::None;
        if (m_byName.isEmpty()) {
            for (const auto& [id, node] : m_reading.nodeIds)
                m_byName.insert(m_model[node].name(), node);
        }
        return m_byName.value(textOf(m_nodeNames[task]), NodeId::None);
    }

    NodeId nodeOf(const StoredTask& stored, std::size_t position)
    {
        if (!stored.opId)
            return nodeNamedFor(position);
        std::span ids = m_reading.nodeIds;
        // A compiler numbers its nodes from 0, so that an id is usually its own place.
        if (const std::int64_t at = *stored.opId;
            at > 0 && at < std::ssize(ids) - 1 && ids[at - 1].first < at && at < ids[at + 1].first)
            ids = ids.subspan(at, 1);
        const auto same = std::ranges::equal_range(ids, *stored.opId, {}, [](const auto& pair) { return pair.first; });
        const NodeId named = same.size() > 1 ? nodeNamedFor(position) : NodeId::None;
        return named != NodeId::None || same.empty() ? named : same.front().second;
    }

    void addTask(const wire::Field& field)
    {
        const TaskId id{static_cast<std::uint32_t>(m_model.tasks.size())};
        const StoredTask stored(field.payload);
        QString& typeName = m_typeNames[stored.type];
        if (typeName.isEmpty())
            typeName = codeName("TaskType", stored.type);
        Task& task = m_model.tasks.emplace_back(
            Task{.kind = kindOfTask(stored),
                 .type = typeName,
                 .model = static_cast<std::uint32_t>(m_reading.contents.subModels.size() - 1),
                 .bytes = field.whole});
        const std::size_t position = m_subModel.taskCount++;
        if (!m_canLink)
            return;
        task.stream = stored.stream;
        task.node = nodeOf(stored, position);
        if (task.kind == Task::Kind::EventRecord || task.kind == Task::Kind::EventWait)
            task.event = static_cast<std::uint32_t>(stored.event)
                + (stored.type >= TaskType::NotifyRecord ? firstNotification : 0);
        if (task.node == NodeId::None) {
            if (stored.opId && m_isWhole) {
                m_reading.report("om-task-no-node",
                                 Text::tr("Task %1 runs the node with id %2, which the model does not hold.")
                                     .arg(indexOf(id))
                                     .arg(*stored.opId),
                                 id);
            }
        } else if (task.kind == Task::Kind::Activation) {
            // The stream numbers in the task itself are left over from the compiler's run.
            task.activatedStreams = streamsActivatedBy(task.node);
            m_activations += task.activatedStreams.size();
        } else if (stored.kernelType) {
            linkKernel(task, id, stored);
        }
    }

    void linkKernel(Task& task, TaskId id, const StoredTask& stored)
    {
        const Node& node = m_model[task.node];
        if (const auto named = m_reading.kernelsByName.find(stored.kernelName);
            named != m_reading.kernelsByName.end()) {
            task.kernel = named->second;
            if (node.kernels().empty())
                m_model.extras(task.node).kernels.push_back(task.kernel);
        } else if (!node.kernels().empty()) {
            task.kernel = node.kernels().front();
        }
        if (task.kernel != KernelId::None || stored.kernelType != compiledKernelType || !m_isWhole)
            return;
        const KernelClaim claim = m_reading.kernelClaims[indexOf(task.node)];
        if (claim == KernelClaim::Held)
            return;
        if (claim == KernelClaim::Named || !stored.kernelName.empty()
            || m_subModel.table->find(PartitionType::Kernels)) {
            m_reading.report("om-task-no-kernel",
                             Text::tr("Task %1 runs node %2, whose kernel is not in the kernel store.")
                                 .arg(indexOf(id))
                                 .arg(node.name().left(maxQuoted)),
                             id);
        } else {
            ++m_unnamedKernels;
        }
    }

    Reading& m_reading;
    ModelBuilder& m_model;
    SubModel& m_subModel;
    std::vector<std::string_view> m_nodeNames;
    bool m_canLink;
    bool m_isWhole;
    QHash<QString, NodeId> m_byName;
    std::unordered_map<NodeId, std::vector<std::int64_t>> m_activatedStreams;
    std::unordered_map<std::uint32_t, QString> m_typeNames;
    std::size_t m_unnamedKernels = 0;
    std::size_t m_activations = 0;
};

} // namespace

Result<void> readTasks(Reading& reading)
{
    SubModel& subModel = reading.subModel();
    subModel.firstTask = static_cast<std::uint32_t>(reading.model.tasks.size());
    // HiAI's task data is device code of an unknown form.
    if (subModel.container->isHiai())
        return {};
    return TaskReader(reading).read(subModel.table->bytesOf(PartitionType::Tasks));
}

} // namespace tomo::om
