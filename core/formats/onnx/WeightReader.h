#pragma once

#include "core/formats/protobuf/Reading.h"

namespace tomo::onnx {

/// Reads tensors in any of their storage forms. Values that are stored as varints, or in several fields, are laid out
/// as plain bytes in one buffer, which becomes the model's last file.
class WeightReader {
public:
    explicit WeightReader(wire::Reading& reading);

    /// The weight takes the name of `tensor`, which takes its type.
    WeightId readDense(ByteView tensorProto, TensorId tensor);
    WeightId readSparse(ByteView sparseTensorProto, TensorId tensor);
    void finish();

private:
    struct Unpacked {
        WeightId weight;
        std::uint64_t offset;
        std::uint64_t size;
    };

    /// Returns the values where they had to be unpacked; otherwise `weight` has them.
    std::optional<QByteArray> readValues(ByteView tensorProto, WeightSpec& weight);
    void readExternal(ByteView tensorProto, WeightSpec& weight);
    WeightId add(const WeightSpec& weight, const std::optional<QByteArray>& unpacked);

    wire::Reading& m_reading;
    QByteArray m_buffer;
    std::vector<Unpacked> m_unpacked;
};

} // namespace tomo::onnx
