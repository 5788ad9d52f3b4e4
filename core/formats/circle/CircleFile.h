#pragma once

#include "core/bytes/Zip.h"
#include "core/formats/circle/Slots.h"
#include "core/formats/flatbuffer/Schema.h"
#include "core/model/Model.h"

namespace tomo::circle {

enum class Dialect : std::uint8_t { Circle, Tflite };

const flat::Schema& schemaOf(Dialect dialect);
std::string_view identifierOf(Dialect dialect);
const flat::Schema& trainingSchema();
const flat::Schema& descriptionSchema();

/// Data that a table holds, or places after the FlatBuffer.
struct Payload {
    ByteView bytes; ///< Null if there is none, or if it is lost.
    bool isOutside = false;
    bool isLost = false; ///< Declared, but not wholly in the file.
    std::uint64_t offset = 0; ///< As declared, if it is outside.
    std::uint64_t size = 0;
};

/// The tables of a Circle or TFLite file, and where the model's ids are found in them. The nodes and tensors of a
/// subgraph have consecutive ids in stored order, and metadata entry i is section i.
class CircleFile final : public Details {
public:
    CircleFile(Bytes file, Dialect dialect);
    /// Of a model that this format read.
    static const CircleFile& of(const Model& model) { return static_cast<const CircleFile&>(*model.details); }

    Attributes attributes(const Model& model, const Item& item) const override;
    const ops::Vocabulary* vocabulary() const override;
    Deployment deployment(const Model& model) const override;
    bool storesSameAttributes(const Model& model, NodeId first, NodeId second) const override;
    std::vector<Region> regions(const Model& model, std::uint32_t file) const override;
    bool mayHavePartitions() const override { return false; }
    std::shared_ptr<const Plan> plan(const Model& model) const override;

    flat::Table subgraph(GraphId graph) const { return subgraphs[indexOf(graph)]; }
    /// Its position in its subgraph.
    std::int32_t position(const Model& model, NodeId node) const;
    std::int32_t position(const Model& model, TensorId tensor) const;
    flat::Table tableOf(const Model& model, NodeId node) const;
    flat::Table tableOf(const Model& model, TensorId tensor) const;
    /// None if the subgraph has no such tensor.
    TensorId tensorAt(GraphId graph, std::int64_t index) const;
    NodeId nodeAt(GraphId graph, std::int64_t index) const;

    Payload buffer(std::uint64_t index) const;
    Payload customOptions(const flat::Table& op) const;
    /// The content of the last entry with this name, which is the one that loaders use.
    std::optional<Bytes> metadata(std::string_view name) const;
    /// The tables and what follows them, without the appended zip.
    Bytes body() const;
    /// Whether its lists still have the lengths that the reader found.
    bool isAsRead() const;

    Bytes bytes;
    Dialect dialect;
    const flat::Schema& schema;
    flat::Table root;
    flat::Tables subgraphs;
    flat::Tables buffers;
    std::optional<Zip> zip;

    // Filled by the reader.
    std::vector<std::uint32_t> firstNode{0}; ///< By subgraph, and one more for the end.
    std::vector<std::uint32_t> firstTensor{0};
    std::uint64_t tablesEnd = 0;
    bool hasNewerFields = false;
    bool isBroken = false; ///< An offset or index leads nowhere, so the tables cannot be written again.
};

} // namespace tomo::circle
