#pragma once

#include "core/formats/mindir/MindirDetails.h"
#include "core/formats/mindir/StoredAttribute.h"
#include "core/formats/protobuf/Reading.h"

#include <unordered_map>

namespace tomo::mindir {

/// What a primitive, or in old files the node itself, says about the nodes that use it.
struct Signature {
    QString type;
    NodeRole role = NodeRole::Operator;
    QStringList inputNames;
    QStringList outputNames;
    QString layout;
    ByteView resultQuantization; ///< TensorProtos.
    ByteView inputQuantization;
    std::vector<GraphId> graphs;
};

NodeRole roleOfType(QStringView type);

/// Reads signatures, and adds the graphs that their attributes hold to the model.
class Signatures {
public:
    Signatures(wire::Reading& reading, MindirDetails& details);

    void readPrimitives();
    std::optional<std::uint32_t> primitiveNamed(std::string_view name) const;
    /// The signature for one more node of this primitive, which is valid until the next call.
    const Signature& use(std::uint32_t primitive);
    /// `holder` is the graph of the attribute's node, or None for a primitive's attribute.
    void note(Signature& signature, const StoredAttribute& attribute, GraphId holder);

private:
    void readPrimitive(ByteView message);
    QStringList textsOf(const StoredAttribute& attribute) const;
    void addNestedGraph(Signature& signature, ByteView field, int depth);

    wire::Reading& m_reading;
    MindirDetails& m_details;
    std::vector<int> m_depths; ///< By GraphId.
    std::unordered_map<std::string_view, std::uint32_t> m_primitives;
    std::vector<Signature> m_signatures;
};

} // namespace tomo::mindir
