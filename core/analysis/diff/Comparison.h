#pragma once

#include "core/analysis/diff/Diff.h"

#include <QHash>

namespace tomo {

/// A Diff in the making, and what its parts share.
class Comparison {
public:
    using Aspects = std::vector<Difference::Detail>;

    Comparison(Diff& diff, Progress& progress);

    Diff& diff() const { return m_diff; }
    Progress& progress() const { return m_progress; }
    const Model& model(int side) const { return *m_diff.models[side]; }
    const Correspondence& pairs() const { return m_diff.pairs; }

    /// Null if the file has none.
    const std::shared_ptr<const Plan>& storedPlan(int side) const { return m_plans[side]; }

    /// Whether the two models are made of the very same bytes.
    bool isSameFile() const { return m_isSameFile; }
    /// At memcmp speed, and at once for bytes that were compared as part of their files.
    bool sameBytes(ByteView first, ByteView second) const;
    /// Where the files first differ, if they do.
    std::optional<ByteRange> firstDifferingByte() const;

    /// Whether `second` is `first`, but for the names of things that were renamed.
    bool sameButForNames(const Value& first, const Value& second) const;
    /// Appends a detail for each attribute that differs; those that are a compiler's own go to `internals`.
    void compareAttributes(const Attributes& first, const Attributes& second, Aspects& details,
                           Aspects& internals) const;
    /// Appends details on shape, element type, layout and quantization.
    void compareTypes(const TensorType& first, const TensorType& second, const QString& name, Aspects& details) const;
    void compareTensors(TensorId first, TensorId second, const QString& name, Aspects& details) const;

    /// Of an item that only one side has.
    Difference& reportUnpaired(Difference::Kind kind, int side, const Item& item, const QString& name) const;
    /// Does nothing unless it has details or a new name.
    void report(Difference difference) const;
    /// `details` in place of its own; does nothing if there are none.
    void reportSideEffect(const Difference& subject, Aspects details) const;

private:
    void compareFiles();
    void noteRenames();
    bool sameName(const QString& first, const QString& second) const;
    std::optional<std::size_t> partnerOf(const Attribute& attribute,
                                         const QMultiHash<QString, std::size_t>& free) const;

    Diff& m_diff;
    Progress& m_progress;
    std::shared_ptr<const Plan> m_plans[2];
    bool m_isSameFile = false;
    std::vector<std::pair<ByteView, ByteView>> m_equalStarts; ///< Of each pair of files.
    QMultiHash<QString, QString> m_renames;
};

void compareGraphs(const Comparison& comparison);
void compareWeights(const Comparison& comparison);
/// Properties, metadata, kernels, partitions and totals. It prepares on another thread; call the result last.
std::function<void()> startComparingContents(const Comparison& comparison);

} // namespace tomo
