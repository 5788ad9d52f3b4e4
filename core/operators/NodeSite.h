#pragma once

#include "core/operators/Walk.h"

namespace tomo::ops {

/// One visit of one node.
class Walk::NodeSite final : public Site {
public:
    NodeSite(Walk& walk, NodeId node, Frame& frame);

    bool packsResults() const override { return m_walk.m_vocabulary.traits().packsResults; }
    const Attributes& attributes() override;
    std::optional<Dims> constant(std::size_t input, std::size_t maxCount) override;
    Fact literal(const Value& value) override { return m_walk.m_vocabulary.literal(value); }
    ElementType element(const Value& value) override { return m_walk.m_vocabulary.element(value); }
    QString layout(bool ofInput, std::size_t position) override;
    std::vector<GraphId> graphs() override { return m_walk.m_model[m_node].subgraphs(); }
    Run run(GraphId graph, const std::vector<Fact>& arguments, Reach reach, bool passesAttributes) override;
    void discount(const Run& run) override;
    std::size_t variableNamed(const QString& name) override;
    Fact* variable(std::size_t number) override;

    void replaceAttributes(const Attributes& values);

    Frame& frame;
    State operandState; ///< The flags of all operands together.

    // What the visit came to, for a later node that is equal.
    Dim macs;
    std::uint64_t readConstants = 0; ///< A bit for each input that is a weight and whose values were asked for.
    bool isRepeatable = true; ///< It found no fault, and touched no variable.

private:
    Walk& m_walk;
    NodeId m_node;
    std::optional<Attributes> m_attributes;
};

} // namespace tomo::ops
