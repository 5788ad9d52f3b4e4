#pragma once

#include "core/formats/om/AttrMap.h"
#include "core/model/TensorType.h"

namespace tomo::om {

/// A stored TensorDescriptor. read() reuses the memory of the one before.
struct Desc {
    Desc() = default;
    Desc(ByteView message, const Dictionary* dictionary) { read(message, dictionary); }
    void read(ByteView message, const Dictionary* dictionary);

    std::int64_t element = 0;
    Shape shape;
    std::string_view layout;
    AttrMap attrs;
    std::uint64_t size = 0; ///< Reserved bytes, with spare ones.
    std::uint64_t weightSize = 0;
    std::uint64_t dataOffset = 0;
    bool reusesInput = false;
    std::int64_t reusedInput = 0;
    bool isCompressed = false;
};

/// What a stored input string names.
struct Edge {
    explicit Edge(std::string_view input);

    std::string_view producer;
    std::int64_t index = 0;
    bool isEmpty = false; ///< An unconnected slot.

    bool isControl() const { return index == -1; }
};

/// A stored OpDef. read() reuses the memory of the one before.
struct Op {
    Op() = default;
    Op(ByteView message, const Dictionary* dictionary) { read(message, dictionary); }
    void read(ByteView message, const Dictionary* dictionary);

    std::string_view name;
    std::string_view type;
    std::int64_t id = 0;
    std::int64_t stream = 0;
    std::vector<std::string_view> inputs;
    std::vector<ByteView> inputDescs;
    std::vector<ByteView> outputDescs;
    std::vector<std::string_view> subgraphs;
    AttrMap attrs;
    std::vector<wire::Field> placement; ///< The offsets and sizes, undecoded.
    ByteView unreadable; ///< From a malformed field on.

    /// One of the lists of `placement`.
    std::vector<std::int64_t> integers(std::uint32_t number) const;
    /// The same, in place of what `numbers` holds.
    void readIntegers(std::uint32_t number, std::vector<std::int64_t>& numbers) const;
};

/// All numbers of a repeated field.
std::vector<std::int64_t> integersOf(ByteView message, std::uint32_t number);
/// The payload of a field; null if it is absent.
ByteView payloadOf(ByteView message, std::uint32_t number);
std::int64_t integerOf(ByteView message, std::uint32_t number);

} // namespace tomo::om
