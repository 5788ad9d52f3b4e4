#include "core/model/Deployment.h"

#include "core/formats/circle/CircleFile.h"
#include "core/formats/circle/Slots.h"

namespace tomo::circle {

/// A signature's keys are the names that the model's author chose, where the tensors' are generated.
Deployment CircleFile::deployment(const Model& model) const
{
    Deployment deployment;
    for (const flat::Table signature : root.tables(ModelSlot::Signatures)) {
        if (model.graphs.empty() || signature.scalar<std::uint32_t>(SignatureSlot::Subgraph) != 0)
            continue;
        for (const int slot : {SignatureSlot::Inputs, SignatureSlot::Outputs}) {
            for (const flat::Table alias : signature.tables(slot))
                deployment.ports[tensorAt(GraphId{0}, alias.scalar<std::uint32_t>(AliasSlot::Tensor))].title =
                    alias.text(AliasSlot::Name);
        }
        break;
    }
    deployment.ports.erase(TensorId::None);
    return deployment;
}

} // namespace tomo::circle
