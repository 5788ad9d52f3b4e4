#pragma once

#include "core/formats/om/Contents.h"

#include <QHash>

namespace tomo::om {

/// Maps inside attributes. Real files reach two.
inline constexpr int maxAttributeDepth = 16;

/// Stands among the attributes of a node for its id, its offsets and any unknown fields.
inline constexpr const char* storedFieldsName = "OpDef";

/// The set of schema/codes.proto that names element types in this file's attributes.
const char* elementCodeSet(const Container& container);

/// The member of an AttrDef that is like one element of this member of a list.
std::uint32_t singleMemberFor(std::uint32_t listMember);

/// Decodes attributes for people.
class AttrDecoder {
public:
    explicit AttrDecoder(const Contents& contents)
        : m_contents(contents)
    {
    }

    Attribute attribute(const Attr& attr, int depth = 0);
    Attributes attributes(const AttrMap& map, int depth = 0);
    /// A message of the schema, with its attribute maps.
    Attributes message(const char* type, ByteView bytes, const Dictionary* dictionary, int depth = 0);

private:
    Value member(const wire::Field& field, int depth);
    Value list(ByteView stored, int depth);
    Value codedStrings(const Attr& attr);
    const QString& dictionaryText(std::string_view chars);

    const Contents& m_contents;
    QHash<const char*, QString> m_texts;
};

Attributes modelProperties(const Contents& contents, const SubModel& subModel);

} // namespace tomo::om
