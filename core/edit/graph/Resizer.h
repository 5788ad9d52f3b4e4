#pragma once

#include "core/edit/graph/Surgery.h"
#include "core/operators/Inference.h"

#include <deque>

namespace tomo::graph {

/// Finds the constants and attributes that spell out the old size of an input, as inference reaches their operators.
class Resizer {
public:
    /// `old` has the sizes of the model before the edit.
    Resizer(Surgery& surgery, const Inference& old);

    /// See ops::Walk::adjust.
    Attributes adjust(NodeId node, std::span<const ops::Fact*> operands);
    /// Of the first operator that cannot follow the new size.
    const Result<void>& refusal() const { return m_refusal; }
    /// Adds what was found to the change, with a note for each.
    Result<void> write();

private:
    /// One operator, with the sizes of its input before and after, and of its result before.
    struct Step {
        NodeId node;
        std::span<const ops::Fact*> operands;
        Shape from;
        Shape to;
        Shape result;
    };
    struct Respelling {
        std::string_view role;
        std::optional<std::size_t> operand;
        Shape from;
        Shape to;
    };

    std::optional<Shape> oldShape(TensorId tensor) const;
    /// Empty unless it is a constant operand or an attribute.
    Shape spelled(NodeId node, std::string_view role) const;
    void respell(const Step& step, std::string_view role, const Shape& sizes);
    void refuse(NodeId node, const QString& reason);

    void followReshape(const Step& step);
    void followImage(const Step& step, std::string_view role);
    void followPool(const Step& step);
    void followSlice(const Step& step, std::string_view role);

    Surgery& m_surgery;
    const Model& m_model;
    const Inference& m_old;
    Shape m_inputFrom;
    Shape m_inputTo;
    /// The new sizes of two neighbouring axes, by the first of them and their old sizes.
    std::map<Shape, Shape> m_planes;
    std::map<NodeId, std::vector<Respelling>> m_found;
    std::deque<ops::Fact> m_facts;
    Result<void> m_refusal;
};

} // namespace tomo::graph
