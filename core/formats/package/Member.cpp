#include "core/formats/package/Member.h"

namespace tomo::package {

Member::Member(ModelBuilder& merged, ModelPtr model, QString folder)
    : m_model(std::move(model))
    , m_folder(std::move(folder))
{
    const auto note = [&](const Item& kind, std::size_t count) {
        m_first[kind.index()] = static_cast<std::uint32_t>(count);
    };
    note(GraphId(), merged.graphs.size());
    note(NodeId(), merged.nodes.size());
    note(TensorId(), merged.tensors.size());
    note(WeightId(), merged.weights.size());
    note(TaskId(), merged.tasks.size());
    note(KernelId(), merged.kernels.size());
    note(SectionId(), merged.sections.size());
    note(ByteRange(), merged.files.size());
    merged.appendItems(*m_model);
    appendGraphs(merged);
    appendContents(merged);
}

template <typename Id>
void Member::shift(std::vector<Id>& ids) const
{
    for (Id& id : ids)
        id = outward(id);
}

void Member::appendGraphs(ModelBuilder& merged) const
{
    for (Graph graph : m_model->graphs) {
        shift(graph.nodes);
        shift(graph.inputs);
        shift(graph.outputs);
        merged.graphs.push_back(std::move(graph));
    }
}

void Member::appendContents(ModelBuilder& merged) const
{
    const std::uint32_t firstSubModel =
        merged.tasks.empty() ? 0 : std::ranges::max_element(merged.tasks, {}, &Task::model)->model + 1;
    for (Task task : m_model->tasks) {
        task.model += firstSubModel;
        task.node = outward(task.node);
        task.kernel = outward(task.kernel);
        merged.tasks.push_back(std::move(task));
    }
    merged.kernels.insert(merged.kernels.end(), m_model->kernels.begin(), m_model->kernels.end());
    for (Section section : m_model->sections) {
        section.readable = outward(std::move(section.readable));
        merged.sections.push_back(std::move(section));
    }
    for (ModelFile file : m_model->files) {
        file.path.prepend(m_folder);
        merged.files.push_back(std::move(file));
    }
    for (Problem problem : m_model->problems) {
        problem.item = outward(problem.item);
        merged.problems.push_back(std::move(problem));
    }
    merged.sourceOperators += m_model->sourceOperators;
}

Item Member::moved(const Item& item, std::uint32_t distance) const
{
    return std::visit(
        [&]<typename T>(T id) -> Item {
            if constexpr (std::is_enum_v<T>)
                id = id == T::None ? id : T{static_cast<std::uint32_t>(id) + distance};
            else if constexpr (std::is_same_v<T, ByteRange>)
                id.file += distance;
            return id;
        },
        item);
}

Item Member::outward(const Item& item) const
{
    return moved(item, m_first[item.index()]);
}

std::optional<Item> Member::inward(const Item& item) const
{
    // An id before the member's first wraps around, and so is not the member's either.
    const Item own = moved(item, 0 - m_first[item.index()]);
    return m_model->has(own) ? std::optional(own) : std::nullopt;
}

Value Member::outward(const Value& value) const
{
    if (const auto* map = value.get<Attributes>())
        return outward(*map);
    const auto* list = value.get<Value::List>();
    if (!list)
        return value;
    Value::List shifted;
    for (const Value& element : *list)
        shifted.push_back(outward(element));
    return shifted;
}

Attributes Member::outward(Attributes attributes) const
{
    for (Attribute& attribute : attributes) {
        attribute.link = outward(attribute.link);
        attribute.value = outward(attribute.value);
    }
    return attributes;
}

Region Member::outward(Region region) const
{
    if (region.name.isEmpty() && model().has(region.item))
        region.name = model().nameOf(region.item);
    region.item = outward(region.item);
    for (Region& child : region.children)
        child = outward(std::move(child));
    return region;
}

} // namespace tomo::package
