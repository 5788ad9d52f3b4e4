#pragma once

#include "core/model/Details.h"
#include "core/model/Graph.h"
#include "core/model/Problem.h"
#include "core/model/Region.h"
#include "core/model/Source.h"
#include "core/model/Task.h"
#include "core/model/Weight.h"

namespace tomo {

class Format;

/// Something that a model holds besides its graphs: an I/O table, a metadata entry, a preprocessing pipeline.
struct Section {
    enum class Kind : std::uint8_t { Metadata, Preprocessing, Other };

    Kind kind = Kind::Other;
    QString name; ///< Metadata: as stored. Preprocessing: "aipp" or "dataset". Other: a title.
    Attributes readable; ///< Decoded for people.
    Value stored; ///< Preprocessing: the parameters as stored.
    ByteView bytes;
    bool followsGraph = false; ///< Refers to nodes, inputs or outputs, and so changes when they do.
};

/// A decoded model, the same for every format. It never changes once read, so workers share it without locks.
/// Every id in it is valid or None, and every ByteView in it lies in one of `files` or is null.
struct Model {
    const Format* format = nullptr; ///< What read it, and writes it.
    QString formatId; ///< "om", "mindir", "circle", "tflite", "nnpackage", "mslite" or "onnx".
    QString variant; ///< For people: "Ascend v2, 64-bit table".
    QString name;
    Source source;
    std::vector<ModelFile> files; ///< The main one first.
    std::shared_ptr<const Details> details;

    Attributes properties;
    std::vector<Graph> graphs; ///< The main one first.
    std::vector<Node> nodes;
    std::vector<Tensor> tensors;
    std::vector<Weight> weights;
    std::vector<Task> tasks;
    std::vector<Kernel> kernels;
    std::vector<Section> sections;
    QStringList sourceOperators; ///< All operators of the source model, where the file lists them.
    QString originsNote; ///< Why origins are absent or uncertain, as a sentence.
    std::vector<Problem> problems; ///< What the reader met; analysis/Checks.h finds the rest.

    const Graph& operator[](GraphId id) const { return graphs[indexOf(id)]; }
    const Node& operator[](NodeId id) const { return nodes[indexOf(id)]; }
    const Tensor& operator[](TensorId id) const { return tensors[indexOf(id)]; }
    const Weight& operator[](WeightId id) const { return weights[indexOf(id)]; }
    const Task& operator[](TaskId id) const { return tasks[indexOf(id)]; }
    const Kernel& operator[](KernelId id) const { return kernels[indexOf(id)]; }
    const Section& operator[](SectionId id) const { return sections[indexOf(id)]; }

    Attributes attributes(const Item& item) const;
    /// Whether `item` refers to something in this model.
    bool has(const Item& item) const;
    /// The innermost file that holds `bytes`, and where.
    std::optional<ByteRange> locate(ByteView bytes) const;
    /// A link to `bytes`; the empty item if they are in no file.
    Item itemAt(ByteView bytes) const;
    ByteView bytesOf(const Item& item) const;
    /// Its name, or "#INDEX" if it has none.
    QString nameOf(const Item& item) const;
    /// `tensor` followed back through Forward nodes.
    TensorId resolved(TensorId tensor) const;
    bool isDamaged() const;

    /// Fills producers, consumers and the nodes of kernels. readModel() calls it; calling it again is harmless.
    void link();
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace tomo
