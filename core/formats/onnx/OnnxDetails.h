#pragma once

#include "core/model/Model.h"

namespace tomo::onnx {

class OnnxDetails final : public Details {
public:
    Attributes attributes(const Model& model, const Item& item) const override;
    const ops::Vocabulary* vocabulary() const override;
    std::vector<Region> regions(const Model& model, std::uint32_t file) const override;
    bool mayHavePartitions() const override { return false; }

    std::int64_t operatorSet = INT64_MAX; ///< The version of the standard operators.
    std::vector<bool> isFunction; ///< By GraphId: its bytes are a FunctionProto.
    std::vector<ByteView> valueInfos; ///< By TensorId; null where the file states no type.

private:
    Attributes graphAttributes(const Model& model, GraphId id) const;
    Attributes tensorAttributes(const Model& model, TensorId id) const;
};

} // namespace tomo::onnx
