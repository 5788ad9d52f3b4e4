#pragma once

#include "core/formats/cipherblocks/Container.h"
#include "core/model/Deployment.h"

namespace tomo::encrypted {

/// The model's files are those of `inner`, at the same positions, followed by the containers.
class EncryptedDetails final : public Details {
public:
    Attributes attributes(const Model&, const Item& item) const override { return inner->attributes(item); }
    const ops::Vocabulary* vocabulary() const override { return inner->details->vocabulary(); }
    Deployment deployment(const Model&) const override { return inner->details->deployment(*inner); }
    std::vector<Region> regions(const Model& model, std::uint32_t file) const override;
    std::shared_ptr<const Plan> plan(const Model&) const override { return inner->details->plan(*inner); }
    Attributes memory(const Model&, NodeId node) const override { return inner->details->memory(*inner, node); }

    static const EncryptedDetails& of(const Model& model)
    {
        return static_cast<const EncryptedDetails&>(*model.details);
    }

    struct Sealed {
        std::uint32_t plainFile = 0;
        Bytes container;
        Opened opened;
    };

    ModelPtr inner; ///< The decrypted model, as its own format read it.
    std::vector<Sealed> sealed; ///< The main file first.
};

} // namespace tomo::encrypted
