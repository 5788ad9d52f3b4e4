#include "core/formats/circle/Replanning.h"

#include "core/formats/circle/Rearranger.h"
#include "core/operators/Inference.h"

namespace tomo::circle {
namespace {

constexpr QLatin1StringView offlineTarget("tflite-micro");
constexpr QLatin1StringView interpreterTarget("one-interpreter");
constexpr QLatin1StringView microTarget("one-micro");
constexpr QLatin1StringView cmsisTarget("one-cmsis");

/// Nothing for TFLite Micro. Without a target it is the runtime of the stored plan, or else the format's usual one.
std::optional<OneSettings> oneSettingsFor(const Model& model, const QString& target)
{
    const CircleFile& file = CircleFile::of(model);
    if (target.isEmpty() && file.metadata(metadata::plan))
        return storedOneSettings(model);
    if (file.dialect == Dialect::Tflite || (target.isEmpty() && file.metadata(metadata::offlinePlan)))
        return std::nullopt;
    if (target == microTarget || target == cmsisTarget)
        return OneSettings{.isMicro = true,
                           .platform = target == cmsisTarget ? OnePlatform::CmsisNn : OnePlatform::Mcu};
    return OneSettings();
}

/// Lifetimes mean nothing unless each tensor is written once, before it is read.
Result<void> checkRunsAsListed(const Model& model)
{
    std::vector<bool> isWritten(model.tensors.size());
    for (const NodeId node : model.graphs[0].nodes) {
        const auto isLate = [&](const Port& port) {
            return port.tensor != TensorId::None && model[port.tensor].producer() != NodeId::None
                && !isWritten[indexOf(port.tensor)];
        };
        const auto isRepeated = [&](const Port& port) {
            if (port.tensor == TensorId::None)
                return false;
            const bool was = isWritten[indexOf(port.tensor)];
            isWritten[indexOf(port.tensor)] = true;
            return was;
        };
        if (std::ranges::any_of(model[node].inputs(), isLate) || std::ranges::any_of(model[node].outputs(), isRepeated))
            return failure(Text::tr("\"%1\" reads a tensor before it is written, or writes one a second time.")
                               .arg(model.nameOf(node)));
    }
    return {};
}

QString openSizesNote(const Model& model)
{
    const auto isOpen = [&](const Tensor& tensor) {
        return tensor.graph() == GraphId{0} && tensor.type().shape && !elementCount(*tensor.type().shape);
    };
    return std::ranges::none_of(model.tensors, isOpen)
        ? QString()
        : Text::tr(
              "The model has open dimensions. The plan holds only for the sizes that the file stores beside them.");
}

} // namespace

std::vector<PlanTarget> planTargets(Dialect dialect)
{
    if (dialect == Dialect::Tflite)
        return {{offlineTarget, "TFLite Micro"}};
    return {{interpreterTarget, Text::tr("ONE's interpreter on Linux")},
            {microTarget, Text::tr("ONE's micro runtime")},
            {cmsisTarget, Text::tr("ONE's micro runtime with CMSIS-NN")}};
}

Verdict judgeReplan(const Model& model, const edits::Replan& edit)
{
    QStringList targets;
    for (const PlanTarget& target : planTargets(CircleFile::of(model).dialect))
        targets.append(target.id);
    if (!edit.target.isEmpty() && !targets.contains(edit.target))
        return {Text::tr("This file cannot be planned for \"%1\". Its targets are: %2.")
                    .arg(edit.target, targets.join(", "))};
    if (model.graphs.empty() || model.graphs[0].nodes.empty())
        return {Text::tr("This model has no operators.")};
    if (std::ranges::any_of(model.nodes, [](const Node& node) { return node.type() == u"ethos-u"; }))
        return {Text::tr("The commands of an ethos-u operator hold the addresses that Vela chose. Run Vela again.")};
    return {};
}

Result<Rewrite> replanned(const Model& model, const edits::Replan& edit, Progress& progress)
{
    if (const auto sound = checkRunsAsListed(model); !sound)
        return failure(sound.error());
    const InferencePtr sizes = sizesOf(model, {}, progress);
    if (!sizes)
        return cancelled();
    // Anything larger is refused in the end, and sums of these cannot overflow.
    const SizeOf sizeOf = [&](TensorId tensor) {
        constexpr std::uint64_t most = std::uint64_t{1} << 32;
        const TensorType& type = model[tensor].type();
        const bool overflows = bitsOf(type.element) > 0 && type.shape && !type.byteSize()
            && std::ranges::all_of(*type.shape, [](std::int64_t size) { return size > 0; });
        return overflows ? most
                         : std::min(most, std::max(plannedSize(model, tensor), sizes->byteSize(tensor).value_or(0)));
    };
    Rewriter out(model);
    const std::optional<OneSettings> one = oneSettingsFor(model, edit.target);
    out.removeMetadata(one ? metadata::offlinePlan : metadata::plan);
    const auto order =
        one ? writeOnePlan(out, *one, sizeOf, progress) : writeOfflinePlan(out, edit.reorders, sizeOf, progress);
    if (!order || progress.isCancelled())
        return progress.isCancelled() ? cancelled() : failure(order.error());
    if (one && edit.reorders)
        out.warnings.append(Text::tr("In a ONE plan the order follows from the graph, so it cannot be chosen."));
    if (const QString note = openSizesNote(model); !note.isEmpty())
        out.warnings.append(note);

    Indices positions;
    for (const NodeId node : *order)
        positions.push_back(out.file.position(model, node));
    Rearranger lists(out);
    lists.arrangeOperators(GraphId{0}, positions);
    return lists.finish().and_then([&] { return out.finish(); });
}

Failure arenaTooLarge()
{
    return failure(Text::tr("The arena would be too large for the 32-bit offsets of the plan."));
}

} // namespace tomo::circle
