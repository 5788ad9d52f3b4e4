#pragma once

#include "core/formats/onnx/OnnxDetails.h"
#include "core/formats/protobuf/Fields.h"
#include "core/formats/protobuf/NestedSplices.h"
#include "core/model/Edit.h"

namespace tomo::onnx {

/// Collects changes to the fields of a model's main file. Every other byte stays, and no weight is copied.
class Patch {
public:
    explicit Patch(const Model& model);

    /// Changes inside a replaced or removed field are dropped.
    void replace(ByteView field, const QByteArray& replacement);
    void remove(ByteView field) { replace(field, {}); }
    /// Puts `fields` where the first field with one of these numbers is, and removes all of those.
    void set(ByteView message, std::initializer_list<std::uint32_t> numbers, const QByteArray& fields);
    void setText(ByteView message, std::uint32_t number, const QString& text);
    void append(ByteView message, const QByteArray& fields);
    /// `place` is an empty range between two fields of `message`.
    void insert(ByteView message, ByteView place, Pieces fields);
    /// With the changes that were made in it so far.
    Result<Pieces> asChanged(ByteView field) const;
    Result<void> move(ByteView field, ByteView message, ByteView place);
    /// Whether each of `parts` lies in a field that was replaced or removed so far.
    std::vector<bool> areGone(const std::vector<ByteView>& parts) const;
    /// Changes or adds a key of a repeated StringStringEntryProto. No value removes it. Returns whether it was there.
    bool setEntry(ByteView message, std::uint32_t number, const QString& key, const std::optional<QByteArray>& value);

    template <typename Id>
    ByteView messageOf(Id id) const
    {
        return wire::contentOf(model.bytesOf(id));
    }

    Result<Rewrite> finish();

    const Model& model;
    const OnnxDetails& details;
    Rewrite rewrite; ///< Data files and warnings.
    std::map<const std::uint8_t*, Bytes> newExternalData; ///< By the start of its TensorProto.

private:
    std::vector<wire::Change> outermost(std::vector<wire::Change> changes) const;

    std::vector<wire::Change> m_changes;
};

} // namespace tomo::onnx
