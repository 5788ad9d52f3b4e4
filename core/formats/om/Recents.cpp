#include "core/formats/om/Recents.h"

namespace tomo::om {

const TensorType& Recents::typeOf(ByteView stored)
{
    return m_types.of(stored, [&](TensorType& type) {
        Desc& desc = m_reading.desc;
        desc.read(stored, m_reading.subModel().dictionary.get());
        type = om::typeOf(desc, &m_reading.texts);
        // HiAI leaves both empty where it has not inferred a shape.
        if (m_reading.hasLogicalShapes && desc.shape.empty() && desc.size == 0)
            type.shape.reset();
    });
}

const std::vector<QString>& Recents::portNames(const Op& op, bool ofInputs, std::size_t count)
{
    const bool isIndexed = ofInputs && !op.attrs.find("_input_name_key");
    const Attr& keys = op.attrs[isIndexed ? "_input_name_idx_key" : ofInputs ? "_input_name_key" : "_output_name_key"];
    const Attr& positions = op.attrs[isIndexed      ? "_input_name_idx_value"
                                         : ofInputs ? "_input_name_value"
                                                    : "_output_name_value"];
    PortNames& known = m_portNames[(hashOfName(keys.definition.chars()) + count) % m_portNames.size()];
    if (known.bySlot.size() == count && known.keys.definition.chars() == keys.definition.chars()
        && known.keys.strings == keys.strings && known.positions.definition.chars() == positions.definition.chars())
        return known.bySlot;

    known = {keys, positions, std::vector<QString>(count)};
    const auto names = keys.texts();
    const auto places = positions.integers();
    for (std::size_t index = 0; index < std::min(names.size(), places.size()); ++index) {
        if (const auto slot = static_cast<std::uint64_t>(places[index]); slot < count)
            known.bySlot[slot] = m_reading.texts(names[index]);
    }
    return known.bySlot;
}

} // namespace tomo::om
