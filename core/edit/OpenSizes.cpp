#include "core/edit/OpenSizes.h"

#include "core/operators/Inference.h"

#include <algorithm>

namespace tomo {
namespace {

/// Strides and windows usually divide its multiples.
constexpr std::int64_t roundSize = 64;

/// As after renames and new values.
bool computesTheSameShapes(const Model& before, const Model& after)
{
    const auto isSameNode = [](const Node& first, const Node& second) {
        return first.type() == second.type()
            && std::ranges::equal(first.inputs(), second.inputs(), {}, &Port::tensor, &Port::tensor);
    };
    return std::ranges::equal(before.nodes, after.nodes, isSameNode)
        && std::ranges::equal(before.tensors, after.tensors, {}, &Tensor::type, &Tensor::type);
}

std::vector<Problem> errorsUnder(const Model& model, const InferenceOptions& options, Progress& progress)
{
    const InferencePtr inference = infer(model, options, progress);
    std::vector<Problem> errors = inference ? inference->problems() : std::vector<Problem>();
    std::erase_if(errors, [](const Problem& problem) {
        return problem.severity != Severity::Error || problem.code.startsWith(u"stored-");
    });
    return errors;
}

} // namespace

std::vector<Problem> errorsAtOpenSizes(const Model& before, const Model& after, Progress& progress)
{
    if (computesTheSameShapes(before, after))
        return {};
    const std::vector<ModelInput> oldInputs = modelInputs(before);
    InferenceOptions then{.ignoresStored = true};
    InferenceOptions now{.ignoresStored = true};
    std::map<QString, std::int64_t> named;
    QStringList tried;
    for (const ModelInput& input : modelInputs(after)) {
        TensorType type = after[input.tensor].type();
        if (!type.shape || elementCount(*type.shape) || after[input.tensor].weight() != WeightId::None)
            continue;
        const auto old = std::ranges::find(oldInputs, input.name, &ModelInput::name);
        // How the sizes of a new input depend on the others is not known.
        if (old == oldInputs.end())
            return {};
        TensorType oldType = before[old->tensor].type();
        if (!oldType.shape || oldType.shape->size() != type.shape->size())
            return {};
        for (std::size_t axis = 0; axis < type.shape->size(); ++axis) {
            std::int64_t& size = (*type.shape)[axis];
            std::int64_t& oldSize = (*oldType.shape)[axis];
            if (size >= 0)
                continue;
            const QString name = input.dimensionNames.value(static_cast<qsizetype>(axis));
            const std::int64_t unusual = axis == 0 ? 3 : roundSize * (std::ssize(named) + 2);
            size = oldSize > 0 && oldSize < INT32_MAX ? 2 * oldSize : unusual;
            size = named.try_emplace(name.isEmpty() ? QString::number(axis) : name, size).first->second;
            oldSize = oldSize < 0 ? size : oldSize;
        }
        now.inputTypes[input.tensor] = type;
        then.inputTypes[old->tensor] = oldType;
        tried << input.name + '=' + shapeText(*type.shape);
    }
    std::vector<Problem> errors = tried.isEmpty() ? std::vector<Problem>() : errorsUnder(after, now, progress);
    if (!errors.empty() && !errorsUnder(before, then, progress).empty())
        return {};
    for (Problem& error : errors)
        error.message = Text::tr("With the open sizes as in %1: %2").arg(tried.join(", "), error.message);
    return errors;
}

} // namespace tomo
