#pragma once

#include "core/formats/mindir/StoredAttribute.h"
#include "core/model/Model.h"

namespace tomo::mindir {

/// An entry of the table that holds operators' types and attributes from 1.7 on.
struct Primitive {
    ByteView bytes; ///< The whole field.
    std::uint32_t users = 0;
};

/// What a node's `op_type` turned out to name.
struct Callee {
    std::optional<std::uint32_t> primitive;
    GraphId graph = GraphId::None;
    bool isComputed = false; ///< The node's last input port is the function, which `op_type` names.
    bool hasOwnAttributes = false; ///< The node has some besides those of its primitive.
};

enum class Storage : std::uint8_t {
    Inline,
    VariablesFolder, ///< Parameters lie in the files of a folder that is found by the main file's name.
    ExternalData, ///< Parameters name a range of a data file.
};

class MindirDetails final : public Details {
public:
    Attributes attributes(const Model& model, const Item& item) const override;
    const ops::Vocabulary* vocabulary() const override;
    bool storesSameAttributes(const Model& model, NodeId first, NodeId second) const override;
    std::vector<Region> regions(const Model& model, std::uint32_t file) const override;
    bool mayHavePartitions() const override { return false; }

    /// `model` was read by this format.
    static const MindirDetails& of(const Model& model) { return static_cast<const MindirDetails&>(*model.details); }

    std::vector<Primitive> primitives;
    std::vector<Callee> callees; ///< By NodeId.
    std::map<TensorId, GraphId> functionValues; ///< The tensors that stand for a function passed as a value.
    std::vector<ByteView> weightMessages; ///< By WeightId; null for a weight whose variables file is missing.
    std::multimap<QString, ByteView> layouts; ///< Whole fields, by short weight name.
    Storage storage = Storage::Inline;
    bool needsEmptyFolder = false; ///< It has no weights, but a name that makes MindSpore look for their folder.
    bool isIntact = true; ///< Every message could be walked to its end.

private:
    Attributes nodeAttributes(const Model& model, NodeId id) const;
    Attributes tensorAttributes(const Model& model, TensorId id) const;
};

/// The node's attribute that holds its result type.
std::optional<wire::Field> resultTypeField(ByteView node);

} // namespace tomo::mindir
