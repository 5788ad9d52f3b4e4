#pragma once

#include "core/formats/om/Container.h"
#include "core/formats/om/KernelStore.h"
#include "core/formats/om/Op.h"
#include "core/model/Model.h"

namespace tomo::om {

/// One partition table's worth of a file: a ModelDef with its own weights, kernels, tasks and memory.
struct SubModel {
    const Container* container = nullptr;
    const Table* table = nullptr;
    ByteView definition;
    AttrMap attrs;
    std::shared_ptr<const Dictionary> dictionary;
    std::vector<GraphId> graphs; ///< Nested ones last.
    std::uint32_t firstTask = 0;
    std::uint32_t taskCount = 0;
    std::uint32_t firstKernel = 0;
    std::uint32_t kernelCount = 0;
    bool isEmbedded = false;
    std::uint64_t memorySize = 0; ///< Of the feature map.

    /// The earliest Ascend files, whose tasks name no node.
    bool isCce() const { return !container->isHiai() && attrs.find("fm"); }
    /// Whether shapes are the logical ones even under a blocked layout.
    bool hasLogicalShapes() const { return container->isHiai() || isCce(); }
};

struct GraphPlace {
    std::uint32_t subModel = 0;
    ByteView weights; ///< What the offsets of its constants count from.
    NodeId owner = NodeId::None; ///< The node that calls or holds it.
};

struct StoredKernel {
    StoreItem item;
    std::uint32_t partitionType = 0;
};

/// Where the things of a Model lie in an OM file, and what is decoded from there on demand.
class Contents final : public Details {
public:
    Bytes file;
    std::shared_ptr<const Container> root;
    std::vector<SubModel> subModels;
    std::vector<GraphPlace> graphs; ///< By GraphId.
    std::vector<StoredKernel> kernels; ///< By KernelId.
    std::vector<ByteView> ops; ///< By NodeId: the OpDef, which Node::bytes holds with its key and length.
    std::vector<ByteView> definitions; ///< By GraphId: the GraphDef.

    const SubModel& subModelOf(GraphId graph) const { return subModels[graphs[indexOf(graph)].subModel]; }
    Op opOf(const Model& model, NodeId node) const
    {
        return {ops[indexOf(node)], subModelOf(model[node].graph()).dictionary.get()};
    }
    Item itemAt(ByteView bytes) const
    {
        return file.contains(bytes) ? Item(ByteRange{0, file.offsetOf(bytes), bytes.size()}) : Item();
    }

    Attributes attributes(const Model& model, const Item& item) const override;
    const ops::Vocabulary* vocabulary() const override;
    Deployment deployment(const Model& model) const override;
    bool storesSameAttributes(const Model& model, NodeId first, NodeId second) const override;
    std::vector<Region> regions(const Model& model, std::uint32_t fileIndex) const override;
    std::shared_ptr<const Plan> plan(const Model& model) const override;
    Attributes memory(const Model& model, NodeId node) const override;
};

} // namespace tomo::om
