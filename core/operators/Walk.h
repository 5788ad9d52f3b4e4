#pragma once

#include "core/operators/StoredFacts.h"

namespace tomo::ops {

/// Fills an Inference by applying each node's rule once, after those of its operands.
///
/// A graph that a node calls is walked again for each call, with the facts of its arguments, and its tensors keep what
/// all calls have in common. A budget keeps that linear in the size of the model. Only calls recurse, to a fixed depth.
class Walk {
public:
    Walk(const Model& model, const InferenceOptions& options, Inference& result, Progress& progress);
    ~Walk();
    void run();

    /// If set, it is called before the rule of each known operator. It may point operands at other facts, and returns
    /// values that take the place of stored attributes.
    std::function<Attributes(NodeId, std::span<const Fact*> operands)> adjust;

private:
    class NodeSite;
    class Precedents;
    using Reach = Site::Reach;

    /// What a tensor is in the present run of its graph.
    struct State {
        FactPool::Id fact = 0;
        bool isSet = false;
        bool drifts = false; ///< It is not as the file expects, so the stored shapes behind it say nothing.
        bool isHearsay = false; ///< It rests on a stored shape that no rule confirmed.
    };
    /// One run of one graph.
    struct Frame {
        Reach reach = Reach::Always;
        int depth = 0;
        const Attributes* caller = nullptr;
        std::uint32_t number = 0; ///< In m_runs.
        Site::Run run;
    };
    struct Work {
        NodeId node;
        std::uint32_t run;
        std::uint64_t macs;
    };
    struct GraphRun {
        GraphId graph;
        bool isCounted;
    };

    Site::Run runGraph(GraphId graph, const std::vector<Fact>* arguments, Frame frame, State inherited);
    void bindInput(TensorId input, const Fact* argument, State inherited);
    void visit(NodeId id, Frame& frame);
    void evaluate(NodeId id, const Binding* binding, NodeSite& site);
    void applyRule(NodeId id, const Binding& binding, NodeSite& site, std::vector<Fact>& results);
    void settle(NodeId id, TensorId tensor, Fact inferred, NodeSite& site, const Kind* kind);
    const State& stateOf(TensorId tensor);
    void set(TensorId tensor, State state);
    void addWork(NodeId id, Dim macs, Frame& frame);
    void sumWork();
    void keepLargestGear(GraphId graph);
    void report(NodeId id, Severity severity, const Violation& violation, NodeSite& site);

    const Model& m_model;
    const InferenceOptions& m_options;
    const Vocabulary& m_vocabulary;
    Inference& m_result;
    FactPool& m_pool;
    Progress& m_progress;
    StoredFacts m_stored;
    std::vector<std::vector<NodeId>> m_order; ///< By graph.
    std::vector<State> m_states;
    std::vector<bool> m_isRecorded; ///< By tensor.
    std::vector<bool> m_isReported; ///< By node.
    std::vector<bool> m_wasRun; ///< By graph, as are the next two.
    std::vector<bool> m_isActive;
    std::vector<bool> m_missedCall;
    std::vector<GraphId> m_pending;
    std::vector<GraphRun> m_runs;
    std::vector<Work> m_work;
    std::map<QString, std::size_t> m_variableNumbers;
    std::deque<Fact> m_variables;
    std::size_t m_visits = 0;
    std::unique_ptr<Precedents> m_precedents;
};

} // namespace tomo::ops
