#include "core/formats/om/StoredTask.h"

namespace tomo::om {
namespace {

struct TaskPayload {
    std::uint32_t type;
    std::uint32_t field;
    std::uint32_t opIndexField; ///< Within the payload; 0 for a kernel, which has it in its context.
};

// clang-format off
constexpr auto taskPayloads = std::to_array<TaskPayload>({
    {0, 20, 0}, {39, 20, 0}, {43, 20, 0}, {44, 20, 0}, {50, 20, 0}, // kernels
    {26, 40, 0}, {40, 40, 0}, // kernels with a handle
    {1, 26, 1}, {2, 26, 1}, // events
    {5, 21, 4}, {6, 25, 8}, // TensorFlow and HCCL
    {7, 32, 1}, {8, 33, 1}, {20, 36, 1}, // streams
    {9, 37, 1}, {23, 39, 1}, {24, 38, 1}, // labels
    {13, 31, 6}, {22, 31, 6}, // copies
    {28, 41, 1}, {29, 42, 1}, {30, 43, 1}, {35, 48, 1}, {38, 51, 2}, {41, 52, 1}, {47, 53, 1}, // other engines
    {33, 46, 4}, {34, 47, 2}, {36, 49, 4}, {37, 50, 2}, // overflow status
});
// clang-format on

} // namespace

StoredTask::StoredTask(ByteView definition)
    : type(static_cast<std::uint32_t>(integerOf(definition, TaskField::Type)))
    , stream(integerOf(definition, TaskField::Stream))
{
    const bool isNotification = type == TaskType::NotifyRecord || type == TaskType::NotifyWait;
    event = integerOf(definition, isNotification ? TaskField::Notify : TaskField::Event);
    const auto* row = std::ranges::find(taskPayloads, type, &TaskPayload::type);
    if (row == taskPayloads.end())
        return;
    payload = payloadOf(definition, row->field);
    if (payload.isNull())
        return;
    if (row->opIndexField != 0) {
        opId = integerOf(payload, row->opIndexField);
        return;
    }
    const ByteView context = payloadOf(payload, KernelField::Context);
    const bool hasHandle = row->field == TaskField::KernelWithHandle;
    opId = integerOf(context, ContextField::OpIndex);
    kernelType = integerOf(context, ContextField::KernelType);
    arguments = payloadOf(payload, hasHandle ? KernelField::HandleArguments : KernelField::Arguments);
    if (!hasHandle)
        kernelName = payloadOf(payload, KernelField::Name).chars();
}

ByteView taskDefinition(ByteView task)
{
    return payloadOf(task, TaskListField::Task);
}

} // namespace tomo::om
