#pragma once

#include "ui/editing/EditDialog.h"

namespace tomo {

/// What an edit is offered for.
struct EditTarget {
    ModelPtr model;
    Item item;
    std::vector<NodeId> nodes; ///< Those picked together.

    /// Each of these is None if the item does not stand for one: a node stands for its first result, and so on.
    NodeId node() const;
    TensorId tensor() const;
    WeightId weight() const;
    KernelId kernel() const;
};

/// An entry of the Edit menu.
struct EditOffer {
    QString name; ///< The action's object name.
    QString text;
    /// What must be selected, as a sentence; empty for an edit of the whole model.
    QString needs;
    /// The edit with its names and data still blank; nothing if it is not for this target.
    std::function<std::optional<Edit>(const EditTarget&)> blank;
    /// Fills the dialog and runs it. Null if the blank edit is complete.
    std::function<std::optional<Edit>(EditDialog&, const EditTarget&)> ask;
    /// Besides what is selected, a right click on bytes offers it.
    bool isForBytes = false;
};

/// The blank of an edit that is for any target.
std::function<std::optional<Edit>(const EditTarget&)> always(const Edit& edit);

// The blanks of edits that name one node or one tensor.
template <typename NodeEdit>
std::optional<Edit> blankForNode(const EditTarget& target)
{
    return target.node() == NodeId::None ? std::nullopt : std::optional<Edit>(NodeEdit{target.node()});
}

template <typename TensorEdit>
std::optional<Edit> blankForTensor(const EditTarget& target)
{
    return target.tensor() == TensorId::None ? std::nullopt : std::optional<Edit>(TensorEdit{target.tensor()});
}

EditOffer renameOffer();
EditOffer insertOffer();
EditOffer replaceOffer();
std::vector<EditOffer> interfaceOffers();
std::vector<EditOffer> attributeOffers();
std::vector<EditOffer> weightOffers();
std::vector<EditOffer> structureOffers();
std::vector<EditOffer> partitionOffers();
std::vector<EditOffer> tableOffers();
std::vector<EditOffer> storageOffers();

std::optional<Edit> askForAttribute(EditDialog& dialog, const Item& item, const Attribute& attribute);

} // namespace tomo
