#pragma once

#include "core/model/Value.h"

namespace tomo {

struct Deployment;
struct Model;
struct Plan;
struct Region;
namespace ops {
class Vocabulary;
}

/// What a reader decodes only on demand. Any thread may call it. A format's writer finds its own notes here too.
class Details {
public:
    virtual ~Details() = default;

    /// The attributes of a node, or the further stored fields of a graph, tensor, task or kernel.
    virtual Attributes attributes(const Model& model, const Item& item) const = 0;
    /// True only if two nodes of one type have equal attributes, apart from internal ones. It compares bytes, and so
    /// spares a caller the decoding of most nodes in a repeated block.
    virtual bool storesSameAttributes(const Model&, NodeId, NodeId) const { return false; }
    /// What the bytes of `model.files[file]` belong to, in any order. Gaps are found by the caller.
    virtual std::vector<Region> regions(const Model& model, std::uint32_t file) const = 0;
    /// False spares callers the search of regions() for partitions.
    virtual bool mayHavePartitions() const { return true; }
    /// How the format writes the operators of the catalogue. Null if it uses their own names.
    virtual const ops::Vocabulary* vocabulary() const { return nullptr; }
    /// Quick, since every view that shows a name needs it.
    virtual Deployment deployment(const Model& model) const;
    /// Null if the file stores no plan.
    virtual std::shared_ptr<const Plan> plan(const Model&) const { return nullptr; }
    /// Where a node's inputs, outputs, workspaces and weights lie on the device: a map for each.
    virtual Attributes memory(const Model&, NodeId) const { return {}; }
};

} // namespace tomo
