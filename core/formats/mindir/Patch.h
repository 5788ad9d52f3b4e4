#pragma once

#include "core/formats/mindir/Encoding.h"
#include "core/formats/mindir/MindirDetails.h"
#include "core/formats/protobuf/NestedSplices.h"
#include "core/model/Edit.h"

#include <QSet>
#include <functional>

namespace tomo::mindir {

/// Collects changes to the fields of a model's messages, in whichever of its files they lie.
class Patch {
public:
    explicit Patch(const Model& model);

    /// Changes inside a replaced or removed field are dropped.
    void replace(ByteView field, const QByteArray& replacement);
    void remove(ByteView field) { replace(field, {}); }
    /// `place` is an empty range between two fields of `message`.
    void insert(ByteView message, ByteView place, Pieces fields);
    /// Puts fields of one number where ascending order wants them, after those that are there.
    void append(ByteView message, std::uint32_t number, Pieces fields);
    void append(ByteView message, std::uint32_t number, const QByteArray& payload);
    void setText(ByteView message, std::uint32_t number, const QString& text);

    /// Points input ports of a node, of which the last may be the function that it calls, at another name.
    void setInputs(NodeId node, const QString& name, const std::function<bool(std::size_t)>& isChosen);
    /// A name that no value, node, graph or primitive has.
    QString freshName(const QString& base);
    Result<void> checkNameIsFree(const QString& name) const;
    /// The form of attribute that the file uses.
    Form form() const;

    Result<Rewrite> finish();

    const Model& model;
    const MindirDetails& details;
    Rewrite rewrite; ///< Further files and warnings.

private:
    bool isPrimitiveName(const QString& name) const;

    QSet<QString> m_freshNames;
    mutable QSet<QString> m_primitiveNames; ///< Filled at the first question.
    std::vector<wire::Change> m_changes;
};

/// The message of a graph, node or tensor.
template <typename Id>
ByteView messageOf(const Model& model, Id id)
{
    return wire::contentOf(model.bytesOf(id));
}

inline ByteView placeBefore(ByteView field)
{
    return field.mid(0, 0);
}

inline ByteView placeAfter(ByteView field)
{
    return field.mid(field.size());
}

} // namespace tomo::mindir
