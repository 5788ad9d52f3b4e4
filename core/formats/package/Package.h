#pragma once

#include "core/bytes/Zip.h"
#include "core/formats/package/Manifest.h"
#include "core/formats/package/Member.h"

namespace tomo::package {

/// Files of a package folder, each of which is mapped.
inline constexpr qsizetype maxFolderFiles = 10000;

/// What a package is made of. It answers for its Model by asking the member that an item came from.
struct Package final : Details {
    std::shared_ptr<const FileSet> files;
    std::shared_ptr<const ZipFiles> zip; ///< The same set; null for a folder.
    QString root; ///< The folder that holds `metadata`: empty, or ending in a slash.
    std::optional<Manifest> manifest; ///< None in a zip that merely holds models.
    std::vector<Member> members;
    /// For each of the manifest's models, its place in `members`, if it could be read.
    std::vector<std::optional<std::size_t>> listed;

    /// The member that has `item`, and what it calls it. The model itself is the first member's.
    std::optional<std::pair<const Member*, Item>> owner(const Item& item) const;

    Attributes attributes(const Model& model, const Item& item) const override;
    const ops::Vocabulary* vocabulary() const override;
    std::vector<Region> regions(const Model& model, std::uint32_t file) const override;
    std::shared_ptr<const Plan> plan(const Model& model) const override;
    Attributes memory(const Model& model, NodeId node) const override;
};

/// The tensor of `model` at an endpoint; None if it has no such input or output.
TensorId tensorAt(const Model& model, const Endpoint& endpoint);

} // namespace tomo::package
