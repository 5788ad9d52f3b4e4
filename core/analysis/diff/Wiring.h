#pragma once

#include "core/model/Model.h"
#include "core/operators/Inference.h"

namespace tomo {

enum class VertexId : std::uint32_t { None = UINT32_MAX };

/// A model as matching sees it: its operators and inputs, the edges between them, and keys that are 0 for nothing.
struct Wiring {
    struct Vertex {
        NodeId node = NodeId::None; ///< None for an input that no node stands for.
        TensorId input = TensorId::None; ///< Only for an input of a graph.
        GraphId graph = GraphId::None;
        std::size_t name = 0;
        std::size_t type = 0;
        std::size_t size = 0; ///< How many values its result has for each item of the batch.
        std::size_t weights = 0;
        std::size_t origins = 0;
        bool hasTellingWeight = false;
        bool preparesWeight = false; ///< Between formats: it stands for how a weight is stored, and not for a layer.
        std::vector<VertexId> sources; ///< By input, without constants.
        std::vector<VertexId> users; ///< Ascending, each once.
    };

    /// `neutral` leaves out plumbing and the spelling of types, which differ between formats.
    Wiring(const Model& model, bool neutral, Progress& progress);

    const Vertex& operator[](VertexId id) const { return vertices[indexOf(id)]; }
    VertexId producerOf(TensorId tensor) const;

    const Model& model;
    const bool neutral;
    std::vector<Vertex> vertices;
    std::vector<VertexId> ofNode;

private:
    VertexId add(Vertex vertex);
    void addInput(TensorId tensor, GraphId graph);
    void connect(VertexId id);

    std::vector<VertexId> m_ofInput;
    InferencePtr m_sizes; ///< Null after a cancel.
};

/// A smaller constant, such as a shape or an axis, says little about whose it is.
inline constexpr std::uint64_t minTellingWeightBytes = 33;

/// Whether it computes something, in a graph that is stored.
bool isOperator(const Model& model, NodeId node);
WeightId weightAt(const Model& model, const Port& port);
/// The weights that it reads, by input.
std::vector<WeightId> weightsOf(const Model& model, const Node& node);
/// Also those that it reads through an operator that dequantizes them.
std::vector<WeightId> weightsBehind(const Model& model, const Node& node);

} // namespace tomo
