#pragma once

#include "core/bytes/Result.h"
#include "core/model/Value.h"
#include "core/model/Weight.h"

/// What TFLite's kernels take, for the operators that an edit adds or gives other operands.
namespace tomo::circle {

/// The built-in operators that can be added.
QStringList addableOperators();

struct KernelPort {
    TensorType type; ///< Unknown for an operand that is left out.
    const Quantization* scales = nullptr;
};
struct KernelCall {
    QString type;
    std::vector<KernelPort> operands;
    std::size_t data = 0; ///< The operand that decides which kernel runs.
    std::vector<std::size_t> alike; ///< The operands that must have its type.
    KernelPort result;
};

/// These give a sentence if the runtime would refuse the call, and otherwise nothing.
QString whyNoKernel(const KernelCall& call);
QString whyNoRank(const KernelCall& call);
QString whyNoMultiplier(const KernelCall& call);

/// The values that converters write, where the schema's default of 0 is of no use.
Attributes usualOptionValues(const QString& type);

} // namespace tomo::circle
