#pragma once

#include "core/model/ModelBuilder.h"

#include <array>

namespace tomo::package {

/// A model inside a package. The package's Model lists its items too, with their ids shifted.
class Member {
public:
    /// Appends the lists of `model` to those of `merged`. `folder` is where it lies: empty, or ending in a slash.
    Member(ModelBuilder& merged, ModelPtr model, QString folder);

    const Model& model() const { return *m_model; }
    const QString& folder() const { return m_folder; }
    QString path() const { return m_folder + m_model->source.name; }

    /// From the member's numbering to the package's.
    template <typename Id>
    Id outward(Id id) const
    {
        return id == Id::None ? id : Id{static_cast<std::uint32_t>(id) + m_first[Item(id).index()]};
    }
    Item outward(const Item& item) const;
    Attributes outward(Attributes attributes) const;
    Region outward(Region region) const;
    /// Nothing if the item is not this member's.
    std::optional<Item> inward(const Item& item) const;

private:
    Item moved(const Item& item, std::uint32_t distance) const;
    Value outward(const Value& value) const;
    template <typename Id>
    void shift(std::vector<Id>& ids) const;
    void appendGraphs(ModelBuilder& merged) const;

    void appendContents(ModelBuilder& merged) const;

    ModelPtr m_model;
    QString m_folder;
    std::array<std::uint32_t, std::variant_size_v<Item>> m_first{}; ///< Its first id of each kind of item.
};

} // namespace tomo::package
