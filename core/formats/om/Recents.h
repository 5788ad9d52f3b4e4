#pragma once

#include "core/formats/om/Reading.h"
#include "core/formats/protobuf/RecentlyDecoded.h"

namespace tomo::om {

/// What the nodes of one sub-model have had lately, decoded. Each result is valid until the next call of the same
/// function.
class Recents {
public:
    explicit Recents(Reading& reading)
        : m_reading(reading)
    {
    }

    const TensorType& typeOf(ByteView stored);
    /// The names of the `count` input or output slots; empty where there is none.
    const std::vector<QString>& portNames(const Op& op, bool ofInputs, std::size_t count);

private:
    struct PortNames {
        Attr keys;
        Attr positions;
        std::vector<QString> bySlot;
    };

    Reading& m_reading;
    wire::RecentlyDecoded<TensorType> m_types;
    std::array<PortNames, 64> m_portNames;
};

} // namespace tomo::om
