#pragma once

#include "core/items/ModelOutline.h"
#include "core/jobs/Job.h"
#include "core/operators/ShownTypes.h"

#include <QAbstractItemModel>

namespace tomo {

/// A model as a tree of partitions, graphs, nodes, weights, origins, plan and metadata. It fills in the background.
class ModelTree : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// The rows change, with a reset, once they are ready.
    void present(const ModelPtr& model, const QString& filter = {}, const Assumptions& assumptions = {});
    /// The model that the present rows belong to.
    const ModelPtr& shownModel() const { return m_model; }
    std::optional<Item> itemAt(const QModelIndex& index) const;
    /// Its first row; a node's is the one in its graph.
    QModelIndex find(const Item& item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 2; }
    bool hasChildren(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Fills a costly folder of a large model in the background.
    void fill(const QModelIndex& folder);

private:
    /// Null for a leaf.
    OutlineBranch* branchAt(const QModelIndex& index) const;
    QModelIndex indexOfBranch(const OutlineBranch& branch) const;

    ModelPtr m_model;
    Assumptions m_assumptions;
    std::optional<ShownTypes> m_types;
    std::unique_ptr<OutlineBranch> m_top = std::make_unique<OutlineBranch>();
    Job m_job{this};
    QList<Job*> m_fillJobs;
};

} // namespace tomo
