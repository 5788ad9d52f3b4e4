#pragma once

#include "core/model/Cache.h"
#include "core/model/Details.h"
#include "core/model/Graph.h"
#include "core/model/Node.h"
#include "core/model/Problem.h"
#include "core/model/Region.h"
#include "core/model/Source.h"
#include "core/model/Task.h"
#include "core/model/Tensor.h"
#include "core/model/Weight.h"

namespace tomo {

class Format;
struct Records;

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
/// A ModelBuilder makes one. A copy shares the nodes, tensors and weights.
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
    std::span<const Node> nodes;
    std::span<const Tensor> tensors;
    std::span<const Weight> weights;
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
    /// The name of anything but a task as it is stored, which may be empty. Valid while the model lives.
    template <typename Id>
    QStringView storedName(Id id) const
    {
        if constexpr (requires { (*this)[id].nameView(); })
            return (*this)[id].nameView();
        else
            return (*this)[id].name;
    }
    /// Its name, or "#INDEX" if it has none.
    QString nameOf(const Item& item) const;
    /// `tensor` followed back through Forward nodes.
    TensorId resolved(TensorId tensor) const;
    bool isDamaged() const;

    enum class Feature : std::uint8_t {
        Backends,
        Streams,
        Origins,
        Quantization,
        SeveralProducers, ///< Of one tensor.
        LateDependencies, ///< A node depends on itself, or on one that is stored after it.
    };
    /// False only if it is known to have none, which spares a search through all its nodes or tensors.
    bool mayHave(Feature feature) const;

    /// The one `T` of this model: `make` runs at the first call, while other threads that want a `T` wait. If it gives
    /// null, as after a cancel, the next call tries again. A `T` must not own the model, or neither is ever freed.
    template <typename T, typename Make>
    std::shared_ptr<const T> cached(const Make& make) const
    {
        return std::static_pointer_cast<const T>(m_cache.get(typeid(T), make));
    }

private:
    friend class ModelBuilder;

    std::shared_ptr<Records> m_records;
    Cache m_cache;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace tomo
