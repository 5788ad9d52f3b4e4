#pragma once

#include "core/tensor/StoredTensor.h"

namespace tomo {

/// Null if the weight is not quantized.
const Quantization* quantizationOf(const Model& model, WeightId weight);

/// Turns the stored values of one weight into real ones, and back.
class Quantizer {
public:
    /// The weight must be quantized. Fails if its parameters do not fit `shape`, the logical one.
    static Result<Quantizer> of(const Model& model, WeightId weight, const Shape& shape);

    /// Whether all elements share their parameters, so that the indices below may be left empty.
    bool isUniform() const { return m_terms.empty(); }
    /// The axis along which the parameters change, if it is only one.
    std::optional<int> channelAxis() const { return m_channelAxis; }
    std::int64_t scaleCount() const { return m_entryCount; }
    double scale(std::int64_t entry) const;

    /// `indices` are flat in the logical shape. Padding becomes zero.
    void toReal(std::span<const std::int64_t> indices, std::span<double> values) const;
    /// Neither rounds nor clips.
    void toStored(std::span<const std::int64_t> indices, std::span<double> values) const;

private:
    /// Adds `index / stride % size / block * step` to the number of an element's parameters.
    struct Term {
        std::int64_t stride, size, block, step;
    };
    struct Parameters {
        double scale, zeroPoint, factor, shift;
    };

    Result<void> takeBlocks(const Model& model, const Shape& shape);
    Parameters parameters(std::int64_t entry) const;
    template <typename Convert>
    void convert(std::span<const std::int64_t> indices, std::span<double> values, Convert convert) const;

    std::shared_ptr<const Quantization> m_quantization;
    std::optional<StoredTensor> m_scales;
    std::optional<StoredTensor> m_zeroPoints;
    std::vector<Term> m_terms; ///< The innermost axis first.
    std::int64_t m_entryCount = 1;
    std::int64_t m_zeroPointRow = 1;
    std::int64_t m_zeroPointPitch = 1; ///< A row of zero points with its spare ones.
    std::optional<int> m_channelAxis;
};

} // namespace tomo
