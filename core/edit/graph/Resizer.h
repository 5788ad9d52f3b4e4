#pragma once

#include "core/edit/graph/BatchPlaces.h"
#include "core/edit/graph/Reshaping.h"

#include <deque>

namespace tomo::graph {

/// Finds the constants and attributes that spell out the old size of an input, as inference reaches their operators.
class Resizer {
public:
    struct Sizes {
        Resized input; ///< The first that is resized.
        BatchPlaces* batch = nullptr; ///< Null unless the batch changes.
        std::int64_t oldBatch = 0;
        std::int64_t newBatch = 0;
        bool wasBatchOpen = false;
    };

    /// Both inferences are of the model before the edit. In `old`, the inputs have no open sizes.
    Resizer(Surgery& surgery, const Inference& open, const Inference& old, Sizes sizes);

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
        TensorId input;
        std::span<const ops::Fact*> operands;
        Shape from;
        Shape to;
        Shape result;
        std::vector<bool> wasOpen; ///< By axis of the input.
    };
    struct Respelling {
        std::string_view role;
        std::optional<std::size_t> operand;
        Shape from;
        Shape to;
    };

    Shape spelled(NodeId node, std::string_view role) const;
    void respell(const Step& step, std::string_view role, const Shape& sizes);
    void refuse(NodeId node, const QString& reason);

    void followReshape(const Step& step);
    void followImage(const Step& step, std::string_view role);
    bool scaleImage(const Step& step);
    void followPool(const Step& step);
    void followSlice(const Step& step, std::string_view role);
    void followBroadcast(const Step& step);
    void followFills(const Step& step);
    void followStates(const Step& step);

    Surgery& m_surgery;
    const Model& m_model;
    const Inference& m_open;
    const Inference& m_old;
    Sizes m_sizes;
    std::map<TensorId, Shape> m_states; ///< The new shapes of those, and of filled tensors.
    /// The new sizes of two neighbouring axes, by the first of them and their old sizes.
    std::map<Shape, Shape> m_planes;
    std::map<NodeId, std::vector<Respelling>> m_found;
    std::map<NodeId, Shape> m_factors; ///< Of the nodes that scale an image now, and had its size as a constant.
    std::deque<ops::Fact> m_facts;
    Result<void> m_refusal;
};

} // namespace tomo::graph
