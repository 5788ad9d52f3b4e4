#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/TensorType.h"

#include <span>

namespace tomo {

/// Stands for an element that is not stored: block padding, or a gap in a sparse tensor. It reads as zero.
inline constexpr std::int64_t noIndex = -1;

/// Bool included.
bool isInteger(ElementType type);
bool isSignedInteger(ElementType type);
bool isComplex(ElementType type);
bool isGgml(ElementType type);
/// The type of each half of a complex number; any other type itself.
ElementType partOf(ElementType type);
/// The narrowest type that NumPy has and that holds every value of `type`.
ElementType numpyTypeOf(ElementType type);
/// The lowest and highest value of an integer type.
std::pair<double, double> rangeOf(ElementType type);

// In all of these the caller has checked that `data` holds the elements. A complex number reads as its magnitude.
void decodeRun(ElementType type, ByteView data, std::int64_t first, std::span<double> values);
void decodeAt(ElementType type, ByteView data, std::span<const std::int64_t> indices, std::span<double> values);
double decodeOne(ElementType type, ByteView data, std::int64_t index);
/// Exact for integers; otherwise the fewest digits that tell the value from its neighbours.
QString elementText(ElementType type, ByteView data, std::int64_t index);
QString numberText(double value, ElementType type);

/// For types of at most 64 bits. Those below a byte are packed from the lowest bits up.
void storeBits(ElementType type, char* data, std::int64_t index, std::uint64_t bits);

struct EncodedNumber {
    enum class Fit : std::uint8_t { Exact, Rounded, Clipped, Impossible };
    std::uint64_t bits = 0;
    Fit fit = Fit::Exact;
};

/// The nearest value of an integer or floating-point type, with ties going to the even one.
EncodedNumber encodeNumber(ElementType type, double value);

} // namespace tomo
