#pragma once

#include "core/operators/rules/Operation.h"

#include <QtGlobal>
#include <algorithm>

/// The parts of the catalogue, and the rules that several of them use.
namespace tomo::ops {

using Entries = std::vector<Kind>;

Entries activationKinds();
Entries arithmeticKinds();
Entries attentionKinds();
Entries controlKinds();
Entries conversionKinds();
Entries convolutionKinds();
Entries detectionKinds();
Entries generatorKinds();
Entries imageKinds();
Entries indexingKinds();
Entries joiningKinds();
Entries normalizationKinds();
Entries productKinds();
Entries recurrentKinds();
Entries reductionKinds();
Entries reshapingKinds();
Entries signalKinds();
Entries slicingKinds();
Entries trainingKinds();
Entries tupleKinds();

/// The first result has the shape of "input", or else of the first operand.
void likeInput(Operation& op);
/// The operands are broadcast against each other, and the kind's value rule is applied.
void elementWise(Operation& op);
/// As NumPy does it. Nothing if they do not fit.
std::optional<Dims> broadcast(const Dims& first, const Dims& second);
/// An operand with this role, if there is one, holds one value or `count`.
void oneOrEach(Operation& op, Operation::Name role, Dim count, Operation::Name otherRole);
/// Whether "input" has its channels after its positions.
bool isChannelsLast(Operation& op, Operation::Name role = "input");

/// For an operator that multiplies, in a way that the catalogue cannot count.
inline Dim unknownMacs(Operation& /*op*/)
{
    return {};
}

inline Dims part(const Dims& dims, std::size_t first, std::size_t end = maxRank)
{
    end = std::min(end, dims.size());
    return {dims.begin() + static_cast<std::ptrdiff_t>(std::min(first, end)),
            dims.begin() + static_cast<std::ptrdiff_t>(end)};
}

inline Dims joined(Dims first, const Dims& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline Dims inserted(const Dims& dims, std::size_t position, const Dims& more)
{
    return joined(joined(part(dims, 0, position), more), part(dims, position));
}

inline Dims without(const Dims& dims, std::size_t position)
{
    return joined(part(dims, 0, position), part(dims, position + 1));
}

inline Dims replaced(Dims dims, std::size_t position, Dim dim)
{
    dims[position] = dim;
    return dims;
}

} // namespace tomo::ops
