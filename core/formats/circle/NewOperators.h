#pragma once

#include "core/formats/circle/Operators.h"
#include "core/formats/circle/operators/Kernels.h"

namespace tomo::circle {

/// Empty unless it is a built-in operator that can be added.
QString spellingOfOperator(const CircleFile& file, const QString& typed);
/// All options of a new operator, as the reader would give them, and "to" where they name the type of its result.
Result<Attributes> completeOptions(const flat::Schema& schema, const QString& type, const Attributes& given);
/// Those options, and the ones that only repeat what its tensors say.
Result<void> writeOptions(flat::Draft& op, const flat::Schema& schema, const KernelCall& call, Attributes options);
/// The number of an element type in the schema.
std::optional<std::int64_t> storedElement(const flat::Schema& schema, ElementType element);

} // namespace tomo::circle
