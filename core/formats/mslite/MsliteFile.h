#pragma once

#include "core/formats/flatbuffer/Schema.h"
#include "core/model/Details.h"

#include <numbers/msliteCurrent.h>

namespace tomo::mslite {

// The slots that are generated from schema/Current.fbs, under shorter names. Early.fbs agrees on those that it has.
struct RootSlot : numbers::msliteCurrent::MetaGraphSlot {
    static constexpr int Framework = FmkType, Inputs = InputIndex, Outputs = OutputIndex, Tensors = AllTensors,
                         Graphs = SubGraph, Obfuscated = Obfuscate;
};
struct GraphSlot : numbers::msliteCurrent::SubGraphSlot {
    static constexpr int Inputs = InputIndices, Outputs = OutputIndices, Nodes = NodeIndices, Tensors = TensorIndices;
};
struct NodeSlot : numbers::msliteCurrent::CNodeSlot {
    static constexpr int Inputs = InputIndex, Outputs = OutputIndex;
};
struct PrimitiveSlot : numbers::msliteCurrent::PrimitiveSlot {
    static constexpr int Tag = ValueType, Options = Value;
};
struct TensorSlot : numbers::msliteCurrent::TensorSlot {
    static constexpr int Element = DataType, Shape = Dims, Layout = Format, Quantization = QuantParams,
                         Clusters = QuantClusters, Huffman = EnableHuffmanCode, Compression = WeightQuantCompressType,
                         External = ExternalData;
};
struct QuantizationSlot : numbers::msliteCurrent::QuantParamSlot {
    static constexpr int Bits = NumBits, IsSet = Inited, Variance = VarCorr, Mean = MeanCorr;
};
using ExternalSlot = numbers::msliteCurrent::ExternalDataSlot;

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
    std::uint64_t headerSize() const;
    const flat::Schema& schema() const;
    /// Whether the version text names a release from 1.`first` to 1.`last`.
    bool isFromRelease1(int first, int last) const { return m_release1 >= first && m_release1 <= last; }
    QString operatorName(std::uint8_t tag) const;
    /// Null where the schema does not describe the options.
    const flat::TableType* optionsType(std::uint8_t tag) const;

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
