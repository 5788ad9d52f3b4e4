#pragma once

#include "core/formats/om/Fields.h"
#include "core/formats/protobuf/Wire.h"

namespace tomo::om {

inline QString textOf(std::string_view chars)
{
    return ByteView(chars.data(), chars.size()).text();
}

inline ByteView viewOf(std::string_view chars)
{
    return {chars.data(), chars.size()};
}

/// In a file with compressed attributes: what the coded keys and strings of nodes and their tensors stand for.
struct Dictionary {
    struct Key {
        std::string_view name;
        const Dictionary* strings = nullptr; ///< Whose `strings` its values index, if they are coded too.
    };
    std::vector<Key> keys;
    std::vector<std::string_view> strings;
    // The stored lists, which a writer appends to.
    ByteView keyList;
    ByteView flagList;
    ByteView stringList;
};

/// The index that a coded key stands for.
std::optional<std::uint64_t> keyIndex(std::string_view key);
QByteArray codedKey(std::uint64_t index);

/// One entry of an attribute map, undecoded.
struct Attr {
    Attr() = default;
    Attr(const wire::Field& entry, const Dictionary* dictionary);

    std::string_view name; ///< Still coded if the dictionary lacks it.
    ByteView whole;
    ByteView definition; ///< The AttrDef.
    const Dictionary* strings = nullptr;
    bool hasCodedKey = false;

    /// The filled member of the definition; its number is 0 if there is none.
    wire::Field member() const;
    /// The payload of the member, if it has this number.
    ByteView payload(std::uint32_t number) const;
    /// Of an integer, a flag or an element type.
    std::optional<std::int64_t> integer() const;
    std::vector<std::int64_t> integers() const;
    /// One for a string, and any number for a list.
    std::vector<std::string_view> texts() const;
};

/// An attribute map. A missing attribute reads as one without a value.
class AttrMap {
public:
    AttrMap() = default;
    /// The entries that are field `number` of `message`.
    AttrMap(ByteView message, std::uint32_t number, const Dictionary* dictionary = nullptr);

    void clear()
    {
        m_entries.clear();
        m_lengths = 0;
    }
    void add(const wire::Field& entry, const Dictionary* dictionary)
    {
        m_lengths |= lengthBit(m_entries.emplace_back(entry, dictionary).name);
    }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

    /// Of a repeated key the last counts. Inline, so that a literal's length is compared as a constant.
    Q_ALWAYS_INLINE const Attr* find(std::string_view name) const
    {
        if (!(m_lengths & lengthBit(name)))
            return nullptr;
        for (const Attr* entry = m_entries.data() + m_entries.size(); entry != m_entries.data();) {
            if ((--entry)->name == name)
                return entry;
        }
        return nullptr;
    }
    const Attr& operator[](std::string_view name) const;
    std::int64_t integer(std::string_view name) const
    {
        const Attr* found = find(name);
        return found ? found->integer().value_or(0) : 0;
    }
    bool flag(std::string_view name) const { return integer(name) != 0; }
    std::string_view text(std::string_view name) const;

private:
    static std::uint64_t lengthBit(std::string_view name) { return std::uint64_t{1} << name.size() % 64; }

    std::vector<Attr> m_entries;
    std::uint64_t m_lengths = 0; ///< Of the names. Most that are asked for are absent, and this tells at once.
};

/// `outer` is that of the file's first model, by which a later model may have been coded before its own was made.
/// Null if the model has none of its own.
std::unique_ptr<Dictionary> readDictionary(const AttrMap& modelAttrs, const Dictionary* outer);

} // namespace tomo::om
