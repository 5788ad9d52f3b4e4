#pragma once

#include "core/formats/circle/Rewriter.h"

namespace tomo::circle {

using Indices = std::vector<std::int32_t>;

/// Changes the lists of a file's draft, and makes everything that refers to a position in them follow. Within a
/// subgraph, drop tensors last; rearrange the subgraphs after that, and the buffers and codes at the very end.
class Rearranger {
public:
    explicit Rearranger(Rewriter& out);

    /// `to` takes the place, the signature keys and the description of the output `from`.
    void replaceOutput(GraphId graph, std::int32_t from, std::int32_t to);
    void setInterface(GraphId graph, const Indices& inputs, const Indices& outputs);
    /// Its inputs and outputs get their names as keys.
    void addSignature(GraphId graph, const QString& key);
    /// `order` lists those that stay, by their present positions.
    void arrangeOperators(GraphId graph, const Indices& order);
    void keepTensors(GraphId graph, const std::vector<bool>& isKept);
    void arrangeSubgraphs(const Indices& order);
    /// Returns whether there were any.
    bool dropUnusedBuffersAndCodes();
    /// For an edit that changes which tensors live when, or how large they are.
    void dropPlans();
    /// Writes the metadata that had to follow.
    Result<void> finish();

private:
    void renumberOrigins(const Indices& newIndexOf);
    void dropControlDependencies();
    void renumberTrainable(const Indices& newIndexOf);
    void describeInterface(GraphId graph, int slot, const Indices& old, const Indices& next);
    void aliasInterface(flat::Draft& signature, int slot, GraphId graph, const Indices& tensors);
    /// The names of the metadata entries that we cannot read, and that may hold positions.
    QStringList opaqueMetadata() const;

    /// A metadata entry that is a FlatBuffer of its own.
    struct Nested {
        Bytes bytes;
        flat::Draft root;
    };
    Nested nested(const char* name, std::string_view identifier) const;
    Result<void> store(const Nested& entry, const char* name, const flat::Schema& schema);

    Rewriter& m_out;
    Nested m_description;
    Nested m_training;
    bool m_hasRenumbered = false;
};

/// The positions of the marks that are set.
Indices positionsOf(const std::vector<bool>& marks);

} // namespace tomo::circle
