#include "core/formats/om/StoredTask.h"

namespace tomo::om {
namespace {

struct TaskPayload {
    std::uint32_t type;
    std::uint32_t field;
    std::uint32_t opIndexField; ///< Within the payload; 0 for a kernel, which has it in its context.
};

constexpr auto taskPayloads = std::to_array<TaskPayload>({
    {TaskType::Kernel, TaskField::Kernel, 0},
    {TaskType::VectorKernel, TaskField::Kernel, 0},
    {TaskType::PreprocessKernel, TaskField::Kernel, 0},
    {TaskType::SuperKernel, TaskField::Kernel, 0},
    {TaskType::CustomKernel, TaskField::Kernel, 0},
    {TaskType::AllKernel, TaskField::KernelWithHandle, 0},
    {TaskType::VectorAllKernel, TaskField::KernelWithHandle, 0},
    {TaskType::EventRecord, TaskField::EventEx, numbers::om::EventExDefField::OpIndex},
    {TaskType::EventWait, TaskField::EventEx, numbers::om::EventExDefField::OpIndex},
    {TaskType::KernelEx, TaskField::KernelEx, numbers::om::KernelExDefField::OpIndex},
    {TaskType::Hccl, TaskField::KernelHccl, numbers::om::KernelHcclDefField::OpIndex},
    {TaskType::StreamSwitch, TaskField::StreamSwitch, numbers::om::StreamSwitchDefField::OpIndex},
    {TaskType::StreamActive, TaskField::StreamActive, numbers::om::StreamActiveDefField::OpIndex},
    {TaskType::StreamSwitchN, TaskField::StreamSwitchN, numbers::om::StreamSwitchNDefField::OpIndex},
    {TaskType::LabelSet, TaskField::LabelSet, numbers::om::LabelSetDefField::OpIndex},
    {TaskType::StreamLabelSwitchByIndex, TaskField::LabelSwitchByIndex,
     numbers::om::LabelSwitchByIndexDefField::OpIndex},
    {TaskType::StreamLabelGoto, TaskField::LabelGotoEx, numbers::om::LabelGotoExDefField::OpIndex},
    {TaskType::Copy, TaskField::Copy, numbers::om::MemcpyAsyncDefField::OpIndex},
    {TaskType::CopyByAddress, TaskField::Copy, numbers::om::MemcpyAsyncDefField::OpIndex},
    {TaskType::Ffts, TaskField::FftsTask, numbers::om::FftsTaskDefField::OpIndex},
    {TaskType::FftsPlus, TaskField::FftsPlusTask, numbers::om::FftsPlusTaskDefField::OpIndex},
    {TaskType::Dsa, TaskField::DsaTask, numbers::om::DSATaskDefField::OpIndex},
    {TaskType::Dvpp, TaskField::DvppTask, numbers::om::DvppTaskDefField::OpIndex},
    {TaskType::CacheByAddress, TaskField::CmoAddrTask, numbers::om::CmoAddrTaskDefField::OpIndex},
    {TaskType::Update, TaskField::UpdatePcTask, numbers::om::UpdatePcTaskDefField::OpIndex},
    {TaskType::FusionKernel, TaskField::FusionTask, numbers::om::FusionTaskDefField::OpIndex},
    {TaskType::NpuGetFloatStatus, TaskField::NpuGetFloatStatus, numbers::om::NpuGetFloatStatusDefField::OpIndex},
    {TaskType::NpuClearFloatStatus, TaskField::NpuClearFloatStatus, numbers::om::NpuClearFloatStatusDefField::OpIndex},
    {TaskType::NpuGetDebugFloatStatus, TaskField::NpuGetFloatDebugStatus,
     numbers::om::NpuGetFloatDebugStatusDefField::OpIndex},
    {TaskType::NpuClearDebugFloatStatus, TaskField::NpuClearFloatDebugStatus,
     numbers::om::NpuClearFloatDebugStatusDefField::OpIndex},
});

} // namespace

StoredTask::StoredTask(ByteView definition)
{
    const auto [storedType, storedStream, storedEvent, notification] =
        wire::findEach(definition, TaskField::Type, TaskField::Stream, TaskField::Event, TaskField::Notify);
    type = static_cast<std::uint32_t>(storedType.integer());
    stream = storedStream.integer();
    event = (type == TaskType::NotifyRecord || type == TaskType::NotifyWait ? notification : storedEvent).integer();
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
    const bool hasHandle = row->field == TaskField::KernelWithHandle;
    const auto [context, storedArguments, name] =
        wire::findEach(payload, KernelField::Context, hasHandle ? KernelField::HandleArguments : KernelField::Arguments,
                       KernelField::Name);
    const auto [opIndex, kind] = wire::findEach(context.payload, ContextField::OpIndex, ContextField::KernelType);
    opId = opIndex.integer();
    kernelType = kind.integer();
    arguments = storedArguments.payload;
    if (!hasHandle)
        kernelName = name.payload.chars();
}

ByteView taskDefinition(ByteView task)
{
    return payloadOf(task, TaskListField::Task);
}

} // namespace tomo::om
