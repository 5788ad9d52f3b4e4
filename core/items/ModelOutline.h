#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

/// A row of the model tree that has a title of its own or children. Its rows are its branches, then its leaves.
struct OutlineBranch {
    /// The folders that take a pass over the whole model.
    enum class Costly : std::uint8_t { None, Partitions, Origins, Plan };

    /// An item in a quarter of the room, since each node and weight is one.
    using Leaf = std::variant<NodeId, TensorId, WeightId, TaskId, KernelId, SectionId>;

    static Item itemOf(Leaf leaf)
    {
        return std::visit([](auto id) { return Item(id); }, leaf);
    }

    QString title;
    QString detail;
    QString iconName;
    std::optional<Item> item;
    std::vector<OutlineBranch> branches;
    std::vector<Leaf> leaves;
    Costly unfilled = Costly::None; ///< Waits for outlineFolder().
    OutlineBranch* parent = nullptr; ///< Set by ModelTree.

    std::size_t rowCount() const { return branches.size() + leaves.size(); }
};

/// The model's own row, with only those rows below it that hold `filter`. Without a filter, the costly folders of
/// a large model are left unfilled.
OutlineBranch outlineModel(const Model& model, const QString& filter, Progress& progress,
                           const Assumptions& assumptions = {});
OutlineBranch outlineFolder(const Model& model, OutlineBranch::Costly folder, const QString& filter, Progress& progress,
                            const Assumptions& assumptions = {});

} // namespace tomo
