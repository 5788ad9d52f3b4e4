#pragma once

#include "core/model/Edit.h"

#include <tuple>

/// The name of each edit in a recipe, and the key of each of its members. They are a stored format: see
/// docs/recipes.md.
namespace tomo::edits::keys {

template <typename Holder, typename Member>
struct Key {
    const char* name;
    Member Holder::* member;
    bool isOptional;
};

template <typename Holder, typename Member>
constexpr Key<Holder, Member> key(const char* name, Member Holder::* member)
{
    return {name, member, false};
}

/// Left out where it is null, false or empty.
template <typename Holder, typename Member>
constexpr Key<Holder, Member> optionalKey(const char* name, Member Holder::* member)
{
    return {name, member, true};
}

template <typename... Keys>
constexpr auto step(const char* name, Keys... keys)
{
    return std::pair(name, std::tuple(keys...));
}

/// An edit with an empty name is never recorded. One that is missing here does not compile.
template <typename T>
inline constexpr std::nullptr_t of = nullptr;

template <>
inline constexpr auto of<Constant> =
    step("", key("dtype", &Constant::element), key("shape", &Constant::shape), key("data", &Constant::data));
template <>
inline constexpr auto of<Operand> =
    step("", optionalKey("tensor", &Operand::tensor), optionalKey("constant", &Operand::constant));
template <>
inline constexpr auto of<ByteRange> =
    step("", key("file", &ByteRange::file), key("offset", &ByteRange::offset), key("size", &ByteRange::size));

template <>
inline constexpr auto of<Rename> = step("rename", key("item", &Rename::item), key("to", &Rename::name));
template <>
inline constexpr auto of<SetAttribute> = step("set-attr", key("item", &SetAttribute::item),
                                              key("key", &SetAttribute::name), key("value", &SetAttribute::value));
template <>
inline constexpr auto of<SetMetadata> =
    step("set-metadata", key("name", &SetMetadata::name), key("content", &SetMetadata::content));
template <>
inline constexpr auto of<SetWeight> = step("set-weight", key("weight", &SetWeight::weight),
                                           key("offset", &SetWeight::offset), key("data", &SetWeight::data));
template <>
inline constexpr auto of<ReplaceWeight> =
    step("replace-weight", key("weight", &ReplaceWeight::weight), key("values", &ReplaceWeight::values));
template <>
inline constexpr auto of<OverwriteBytes> =
    step("overwrite", key("range", &OverwriteBytes::range), key("data", &OverwriteBytes::data));

template <>
inline constexpr auto of<ReplacePartition> =
    step("replace-partition", key("index", &ReplacePartition::index), key("content", &ReplacePartition::content));
template <>
inline constexpr auto of<AddPartition> =
    step("add-partition", key("type", &AddPartition::type), key("content", &AddPartition::content));
template <>
inline constexpr auto of<RemovePartition> = step("remove-partition", key("index", &RemovePartition::index));
template <>
inline constexpr auto of<MovePartition> =
    step("move-partition", key("from", &MovePartition::from), key("to", &MovePartition::to));
template <>
inline constexpr auto of<ReplaceKernel> =
    step("replace-kernel", key("kernel", &ReplaceKernel::kernel), key("code", &ReplaceKernel::code));
template <>
inline constexpr auto of<Repair> = step("repair", optionalKey("code", &Repair::code));

template <>
inline constexpr auto of<RemoveNode> =
    step("remove-node", key("node", &RemoveNode::node), optionalKey("others", &RemoveNode::others));
template <>
inline constexpr auto of<BypassNode> =
    step("bypass", key("node", &BypassNode::node), optionalKey("others", &BypassNode::others));
template <>
inline constexpr auto of<InsertNode> =
    step("insert", key("after", &InsertNode::after), key("type", &InsertNode::type), key("name", &InsertNode::name),
         optionalKey("operands", &InsertNode::operands), optionalKey("attributes", &InsertNode::attributes));
template <>
inline constexpr auto of<ReplaceNode> =
    step("replace-node", key("node", &ReplaceNode::node), key("type", &ReplaceNode::type),
         optionalKey("operands", &ReplaceNode::operands), optionalKey("attributes", &ReplaceNode::attributes));
template <>
inline constexpr auto of<Rewire> =
    step("rewire", key("node", &Rewire::node), key("input", &Rewire::input), key("tensor", &Rewire::tensor));
template <>
inline constexpr auto of<ExposeOutput> = step("expose", key("tensor", &ExposeOutput::tensor));
template <>
inline constexpr auto of<SetInputShape> =
    step("set-shape", key("input", &SetInputShape::tensor), key("shape", &SetInputShape::shape),
         optionalKey("names", &SetInputShape::dimensionNames));
template <>
inline constexpr auto of<SetInputShapes> = step("set-shapes", key("shapes", &SetInputShapes::shapes));
template <>
inline constexpr auto of<SetInterface> =
    step("set-interface", optionalKey("inputs", &SetInterface::inputs), optionalKey("outputs", &SetInterface::outputs));
template <>
inline constexpr auto of<SetPortType> =
    step("set-port-type", key("tensor", &SetPortType::tensor), key("dtype", &SetPortType::element));
template <>
inline constexpr auto of<SetQuantization> =
    step("set-quantization", key("tensor", &SetQuantization::tensor), key("scales", &SetQuantization::scales),
         optionalKey("zero_points", &SetQuantization::zeroPoints),
         optionalKey("keep_codes", &SetQuantization::keepsCodes));
template <>
inline constexpr auto of<SetSignatureKey> =
    step("set-signature-key", key("item", &SetSignatureKey::item), key("key", &SetSignatureKey::key));
template <>
inline constexpr auto of<DropUnused> = step("drop-unused");
template <>
inline constexpr auto of<Extract> =
    step("extract", optionalKey("inputs", &Extract::inputs), optionalKey("outputs", &Extract::outputs));

template <>
inline constexpr auto of<SetOrigins> =
    step("set-origins", key("node", &SetOrigins::node), key("origins", &SetOrigins::origins));
template <>
inline constexpr auto of<SetPlanOffsets> =
    step("set-plan", key("node", &SetPlanOffsets::node), key("offsets", &SetPlanOffsets::offsets));
template <>
inline constexpr auto of<Replan> =
    step("replan", optionalKey("target", &Replan::target), optionalKey("reorder", &Replan::reorders));
template <>
inline constexpr auto of<StripOrigins> = step("strip-origins");
template <>
inline constexpr auto of<StripPlan> = step("strip-plan");

template <>
inline constexpr auto of<Convert> = step("convert", key("to", &Convert::formatId));
template <>
inline constexpr auto of<Split> = step("split");
template <>
inline constexpr auto of<Join> = step("join");
template <>
inline constexpr auto of<Decrypt> = step("decrypt");
template <>
inline constexpr auto of<Encrypt> = step("");
template <>
inline constexpr auto of<Relocate> = step("");
template <>
inline constexpr auto of<Repackage> = step("");

} // namespace tomo::edits::keys
