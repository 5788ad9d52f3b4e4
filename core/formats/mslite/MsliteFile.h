#pragma once

#include "core/formats/flatbuffer/Schema.h"
#include "core/model/Details.h"

namespace tomo::mslite {

// The slots that the reader uses. Both schemas agree on them.
// clang-format off
namespace rootSlot { enum : int { Name, Version, Framework, Inputs, Outputs, MemoryPool, Nodes, Tensors, Graphs, Obfuscated }; }
namespace graphSlot { enum : int { Name, Inputs, Outputs, Nodes, Tensors }; }
namespace nodeSlot { enum : int { Name, Primitive = 2, Inputs, Outputs }; }
namespace primitiveSlot { enum : int { Tag, Options }; }
namespace tensorSlot {
enum : int { Element = 1, Shape, Layout, Data = 6, Quantization, Clusters, Name, Huffman, Compression, External };
}
namespace quantizationSlot { enum : int { Scale, ZeroPoint, Bits = 5, IsSet, Variance, Mean }; }
namespace externalSlot { enum : int { Location = 1, Offset, Length }; }
// clang-format on

/// Of a file that holds the weights of a model of 2 GiB or more.
inline constexpr std::uint64_t weightFileHeaderSize = 4096;
inline constexpr std::uint32_t weightFileMagic = 0x12345678;

/// A .ms file, and what its generation and release make of its numbers.
class MsliteFile final : public Details {
public:
    /// Nothing if the bytes are of no generation.
    static std::optional<int> generationOf(ByteView bytes);

    MsliteFile(Bytes bytes, int generation);

    const Bytes& bytes() const { return m_bytes; }
    int generation() const { return m_generation; }
    flat::Table root() const { return flat::Table::root(m_bytes); }
    const flat::Schema& schema() const;
    /// Whether the version text names a release from 1.`first` to 1.`last`.
    bool isFromRelease1(int first, int last) const { return m_release1 >= first && m_release1 <= last; }
    QString operatorName(std::uint8_t tag) const;

    Attributes attributes(const Model& model, const Item& item) const override;
    const ops::Vocabulary* vocabulary() const override;
    std::vector<Region> regions(const Model& model, std::uint32_t file) const override;
    bool mayHavePartitions() const override { return false; }

private:
    /// The name of an operator whose number has since gone to another; empty for all others.
    QString retiredName(std::uint8_t tag) const;
    Attributes nodeAttributes(const flat::Table& node) const;

    Bytes m_bytes;
    int m_generation;
    int m_release1 = -1;
};

} // namespace tomo::mslite
