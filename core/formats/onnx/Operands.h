#pragma once

#include "core/model/Model.h"

namespace tomo::onnx {

/// What is known of a node's inputs and attributes. Asking for one that is not there is harmless.
class Operands {
public:
    Operands(const Model& model, const Node& node);

    std::size_t count() const { return m_node.inputs().size(); }
    /// None if the input is left out.
    TensorId tensor(std::size_t input) const;
    ElementType element(std::size_t input) const;
    /// Nothing unless the rank is known and no dimension is so large that arithmetic on it could overflow.
    std::optional<Shape> shape(std::size_t input) const;
    /// The values of a small constant input.
    std::optional<std::vector<double>> constant(std::size_t input) const;

    /// Inside a function, an attribute may stand for whatever the caller gives.
    bool dependsOnCaller() const;
    std::int64_t integer(std::string_view attribute, std::int64_t fallback) const;
    QString text(std::string_view attribute) const;
    /// The attribute or, as later operator sets have it, the constant input; empty if neither is given.
    /// Nothing if the input is given but not constant.
    std::optional<Shape> integers(std::string_view attribute, std::size_t input = SIZE_MAX) const;

private:
    ByteView attribute(std::string_view name) const;

    const Model& m_model;
    const Node& m_node;
};

/// No real tensor has more axes.
inline constexpr std::size_t maxInferredRank = 16;

/// The type of a standard operator's first result, as far as it follows from the operands.
TensorType inferResult(const QString& type, const Operands& operands);

} // namespace tomo::onnx
