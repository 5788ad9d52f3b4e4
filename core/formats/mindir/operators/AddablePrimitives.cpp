#include "core/formats/mindir/operators/AddablePrimitives.h"

#include <algorithm>

namespace tomo::mindir {
namespace {

const std::vector<AddablePrimitive>& addablePrimitives()
{
    using enum Argument::Form;
    using enum Argument::Place;
    using List = Value::List;
    const auto off = [](const char* name) { return Argument{name, Flag, Setting, false}; };
    const auto mask = [](const char* name) { return Argument{name, Integer, Setting, 0}; };
    const auto pool = [](Argument::Place place) {
        return std::vector<Argument>{{"kernel_size", Window, place},
                                     {"strides", Window, place, 1},
                                     {"pad_mode", Word, place, List{"VALID", "SAME"}},
                                     {"format", Word, place, List{"NCHW"}}};
    };
    const Argument axes{"axis", Integers, Operand};
    // clang-format off
    static const std::vector<AddablePrimitive> all = {
        {"ReLU ReLU6 Sigmoid Tanh GeLU SiLU HSwish HSigmoid Softplus Softsign Mish SeLU Exp Expm1 Log Log1p Sqrt Rsqrt "
         "Sin Cos Erf Floor Ceil Reciprocal", "f"},
        {"Abs Neg Square Sign", "n"},
        {"Add Sub Mul Maximum Minimum FloorDiv FloorMod Equal NotEqual Less LessEqual Greater GreaterEqual", "nn"},
        {"Div RealDiv Pow SquaredDifference PReLU", "ff"},
        {"LogicalNot", "b"},
        {"LogicalAnd LogicalOr", "bb"},
        {"Select", "bnn"},
        {"Flatten ZerosLike", "a"},
        {"Elu CeLU", "f", {{"alpha", Real, Setting, 1.0}}},
        {"Softmax", "f", {{"axis", Integers, Setting, -1}}},
        {"LogSoftmax", "f", {{"axis", Integer, Setting, -1}}},
        {"L2Normalize", "f", {{"axis", Integers, Attribute, 0}, {"epsilon", Real, Attribute, 1e-4}}},
        {"ReduceMean", "f", {axes, off("keep_dims")}},
        {"ReduceMax ReduceMin ReduceProd", "n", {axes, off("keep_dims")}},
        {"ReduceSum", "n", {axes, off("keep_dims"), off("skip_mode")}},
        {"MatMul BatchMatMul", "ff", {off("transpose_a"), off("transpose_b")}},
        {"BiasAdd", "ff", {{"format", Word, Setting, List{"NCHW"}}}},
        {"Conv2D", "ff", {{"stride", Window, Attribute, 1}, {"dilation", Window, Attribute, 1},
                          {"pad_mode", Word, Attribute, List{"valid", "same", "pad"}},
                          {"pad", Integers, Attribute, List{0, 0, 0, 0}}, {"group", Integer, Attribute, 1},
                          {"format", Word, Attribute, List{"NCHW"}}}},
        {"MaxPool", "f", pool(Attribute)},
        {"AvgPool", "f", pool(Setting)},
        {"ResizeNearestNeighbor", "f", {{"size", Integers, Setting}, off("align_corners"), off("half_pixel_centers")}},
        {"ResizeBilinearV2", "f", {{"size", Integers, Operand}, off("align_corners"), off("half_pixel_centers")}},
        {"DepthToSpace SpaceToDepth", "n", {{"block_size", Integer, Attribute}, {"format", Word, Attribute, List{"NCHW"}}}},
        {"Pad", "n", {{"paddings", Pairs, Attribute}}},
        {"Reshape", "a", {{"shape", Integers, Operand}}},
        {"Transpose", "a", {{"perm", Integers, Operand}}},
        {"Tile", "a", {{"multiples", Integers, Operand}}},
        {"ExpandDims", "a", {{"axis", Integer, Operand}}},
        {"Squeeze", "a", {{"axis", Integers, Setting, List{}}}},
        {"BroadcastTo", "a", {{"shape", Integers, Setting}}},
        {"Gather", "ai", {{"axis", Integer, Operand}, mask("batch_dims")}},
        {"Slice", "a", {{"begin", Integers, Operand}, {"size", Integers, Operand}}},
        {"StridedSlice", "a", {{"begin", Integers, Operand}, {"end", Integers, Operand}, {"strides", Integers, Operand},
                               mask("begin_mask"), mask("end_mask"), mask("ellipsis_mask"), mask("new_axis_mask"),
                               mask("shrink_axis_mask")}},
        {"Cat", "a*", {{"axis", Integer, Setting, 0}}},
        {"Cast", "a", {{"dst_type", Element, Operand}}},
    };
    // clang-format on
    return all;
}

QStringList typesIn(const AddablePrimitive& primitive)
{
    return QString::fromLatin1(QByteArrayView(primitive.types)).split(' ');
}

bool isWholeList(const Value& value, std::size_t size = 0)
{
    const auto* list = value.get<Value::List>();
    return list && (size == 0 || list->size() == size)
        && std::ranges::all_of(*list, [](const Value& each) { return each.get<std::int64_t>(); });
}

/// Null if it does not fit.
Value inForm(const Argument& argument, const Value& value)
{
    using enum Argument::Form;
    const auto* list = value.get<Value::List>();
    const Value listed = list ? value : Value(Value::List{value});
    const Value::List& items = *listed.get<Value::List>();
    switch (argument.form) {
    case Integer:
        return isWholeList(listed, 1) ? items[0] : Value();
    case Real:
        return value.toNumber() ? Value(static_cast<float>(*value.toNumber())) : Value();
    case Flag:
        return value.toInteger() ? Value(*value.toInteger() != 0) : Value();
    case Integers:
        return isWholeList(listed) ? listed : Value();
    case Pairs:
        return std::ranges::all_of(items, [](const Value& pair) { return isWholeList(pair, 2); }) ? value : Value();
    case Window:
        if (!isWholeList(listed) || items.empty() || items.size() == 3 || items.size() > 4)
            return {};
        return Value::List{1, 1, items[items.size() < 2 ? 0 : items.size() - 2], items.back()};
    case Word:
        for (const Value& word : *argument.fallback.get<Value::List>()) {
            if (word.text().compare(value.text(), Qt::CaseInsensitive) == 0
                || numberOfWord(word.text()) == value.toInteger())
                return word;
        }
        return {};
    case Element:
        return numberOfWord(value.text()) > 2 ? value : Value();
    }
    return {};
}

} // namespace

QStringList addableTypes()
{
    QStringList types;
    for (const AddablePrimitive& primitive : addablePrimitives())
        types += typesIn(primitive);
    types[types.indexOf(listingConcat)] = "Concat";
    return types;
}

QString addableType(const QString& typed)
{
    const QString plain = QString(typed).remove('_');
    for (const QString& type : addableTypes() + QStringList{listingConcat}) {
        if (type.compare(plain, Qt::CaseInsensitive) == 0)
            return type == u"Concat" ? listingConcat : type;
    }
    return {};
}

const AddablePrimitive& addablePrimitive(const QString& type)
{
    return *std::ranges::find_if(addablePrimitives(),
                                 [&](const AddablePrimitive& each) { return typesIn(each).contains(type); });
}

Result<Value> fitted(const Argument& argument, const Value& value)
{
    if (Value stored = inForm(argument, value); !stored.isNull())
        return stored;
    const QString reason = Text::tr("%1 is no value for \"%2\".").arg(value.text(60), argument.name);
    return failure(argument.form == Argument::Form::Word
                       ? reason + ' ' + Text::tr("The choices are: %1.").arg(argument.fallback.text())
                       : reason);
}

Result<Attributes> completeAttributes(const QString& type, const Attributes& given)
{
    // A replaced node brings these along, and they follow from the others.
    static const QStringList derived = {"transpose_x1", "transpose_x2", "data_format", "groups", "pad_list", "mode",
                                        "out_channel",  "kernel_size",  "checkpoint",  "DstT",   "SrcT"};
    Attributes all;
    QStringList names;
    for (const Argument& argument : addablePrimitive(type).arguments) {
        if (argument.place == Argument::Place::Operand && argument.form != Argument::Form::Element)
            continue;
        names << argument.name;
        const Attribute* own = findAttribute(given, names.last());
        if (!own && argument.fallback.isNull())
            return failure(Text::tr("It needs the attribute \"%1\".").arg(argument.name));
        const bool isWord = argument.form == Argument::Form::Word;
        const auto value = fitted(argument,
                                  own          ? own->value
                                      : isWord ? argument.fallback.get<Value::List>()->front()
                                               : argument.fallback);
        if (!value)
            return failure(value.error());
        all.push_back({.name = argument.name, .value = *value, .isDefault = !own});
    }
    for (const Attribute& each : given) {
        if (!names.contains(each.name) && !derived.contains(each.name))
            return failure(Text::tr("It has no attribute \"%1\". It takes: %2.")
                               .arg(each.name, names.isEmpty() ? QStringLiteral("-") : names.join(", ")));
    }
    return all;
}

std::optional<std::int64_t> numberOfWord(const QString& word)
{
    static const std::map<QString, std::int64_t> numbers = {
        {"nchw", 0},   {"pad", 0},    {"same", 1},   {"valid", 2},    {"bool", 30},    {"int8", 32},   {"int16", 33},
        {"int32", 34}, {"int64", 35}, {"uint8", 37}, {"float16", 42}, {"float32", 43}, {"float64", 44}};
    const auto found = numbers.find(word.toLower());
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tomo::mindir
