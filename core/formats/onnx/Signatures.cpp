#include "core/formats/onnx/Signatures.h"

#include "core/formats/EditChecks.h"
#include "core/formats/onnx/AttributeEncoding.h"

#include <QHash>

namespace tomo::onnx {
namespace {

// A row has a type, the first operator set for which it holds, and then "-" if that set withdraws the operator, or:
// - each operand as LEADER=TYPES (see Signature::Operand), with "?" if it is optional and "*" if it repeats;
// - each attribute as NAME:LETTER, with "!" if it is required. The letters are f, i, s and t for a float, an integer, a
//   string and a tensor, and capitals for lists.
#include "core/formats/onnx/operators/Signatures.inc"

using SignaturesBySet = std::map<std::int64_t, Signature, std::greater<>>;

std::map<QString, SignaturesBySet> allSignatures()
{
    const QString letters = "fist-FIS"; // In the order of AttributeType, from 1.
    std::map<QString, SignaturesBySet> all;
    for (const char* row : signatureRows) {
        const QStringList words = QString::fromLatin1(row).split(' ');
        Signature& signature = all[words[0]][words[1].toLongLong()];
        for (const QString& word : words.mid(2)) {
            if (word == u"-") {
                signature.isWithdrawn = true;
            } else if (word.contains('=')) {
                signature.operands.push_back({word.section('=', 0, 0).toUInt(),
                                              word.section('=', 1).remove('?').remove('*').toULongLong(nullptr, 16),
                                              word.endsWith('?'), word.endsWith('*')});
            } else {
                signature.attributes[word.section(':', 0, 0)] = {
                    static_cast<AttributeProto::AttributeType>(letters.indexOf(word.section(':', 1)[0]) + 1),
                    word.endsWith('!')};
            }
        }
    }
    return all;
}

const std::map<QString, SignaturesBySet>& knownSignatures()
{
    static const auto all = allSignatures();
    return all;
}

/// The words that a text attribute of a standard operator may be; empty if it is free.
QStringList wordsOf(const QString& type, const QString& attribute)
{
    static const QHash<QString, QString> words{
        {"auto_pad", "NOTSET SAME_UPPER SAME_LOWER VALID"},
        {"nearest_mode", "round_prefer_floor round_prefer_ceil floor ceil"},
        {"keep_aspect_ratio_policy", "stretch not_larger not_smaller"},
        {"BitShift.direction", "LEFT RIGHT"},
        {"direction", "forward reverse bidirectional"},
        {"DepthToSpace.mode", "DCR CRD"},
        {"Gelu.approximate", "none tanh"},
        {"GridSample.padding_mode", "zeros border reflection"},
        {"Pad.mode", "constant reflect edge wrap"},
        {"Resize.mode", "nearest linear cubic"},
        {"Resize.coordinate_transformation_mode",
         "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners asymmetric tf_half_pixel_for_nn "
         "tf_crop_and_resize"},
    };
    return words.value(type + '.' + attribute, words.value(attribute)).split(' ', Qt::SkipEmptyParts);
}

} // namespace

const Signature* signatureOf(const QString& type, std::int64_t operatorSet)
{
    const auto& all = knownSignatures();
    const auto versions = all.find(type);
    if (versions == all.end())
        return nullptr;
    const auto found = versions->second.lower_bound(operatorSet);
    return found == versions->second.end() || found->second.isWithdrawn ? nullptr : &found->second;
}

QString standardType(const QString& typed, std::int64_t operatorSet)
{
    for (const auto& [type, versions] : knownSignatures()) {
        if (type.compare(typed, Qt::CaseInsensitive) == 0 && signatureOf(type, operatorSet))
            return type;
    }
    return {};
}

bool isKnownOperatorSet(std::int64_t operatorSet)
{
    return operatorSet <= newestKnownSet;
}

Result<AttributeProto::AttributeType> demandedType(const QString& type, std::int64_t operatorSet, const QString& name,
                                                   const std::optional<Value>& value)
{
    const Signature* signature = signatureOf(type, operatorSet);
    if (!signature)
        return AttributeProto::UNDEFINED;
    const auto entry = signature->attributes.find(name);
    if (entry == signature->attributes.end()) {
        if (!value || !isKnownOperatorSet(operatorSet))
            return AttributeProto::UNDEFINED;
        QStringList names;
        for (const auto& [known, demands] : signature->attributes)
            names.append(known);
        return noSuchOption(type, name, names);
    }
    if (!value && entry->second.isRequired)
        return failure(Text::tr("%1 needs the attribute \"%2\".").arg(type, name));
    if (value && entry->second.type == AttributeProto::UNDEFINED)
        return failure(Text::tr("\"%1\" cannot be changed.").arg(name));
    const QStringList words = wordsOf(type, name);
    if (value && !words.isEmpty() && !(value->get<QString>() && words.contains(*value->get<QString>())))
        return failure(
            Text::tr("%1 is not a value of \"%2\", which takes: %3.").arg(value->text(60), name, words.join(", ")));
    return entry->second.type;
}

QString whyNotTaken(const Signature& signature, const std::vector<std::optional<ElementType>>& operands)
{
    const std::vector<Signature::Operand>& defined = signature.operands;
    if (operands.size() > defined.size() && (defined.empty() || !defined.back().repeats))
        return Text::tr("In the model's operator set, the number of its inputs is at most %1.").arg(defined.size());
    for (std::size_t position = 0; position < std::max(operands.size(), defined.size()); ++position) {
        const Signature::Operand& demands = defined[std::min(position, defined.size() - 1)];
        const auto element = position < operands.size() ? operands[position] : std::nullopt;
        if (!element && !demands.isOptional)
            return Text::tr("Input %1 cannot be left out.").arg(position);
        if (element.value_or(ElementType::Unknown) == ElementType::Unknown)
            continue;
        if (((demands.dataTypes >> dataTypeNamed(nameOf(*element)).value_or(0)) & 1) == 0)
            return Text::tr("In the model's operator set, input %1 cannot be %2.").arg(position).arg(nameOf(*element));
        const ElementType leading = operands[demands.leader].value_or(ElementType::Unknown);
        if (leading != ElementType::Unknown && leading != element)
            return Text::tr("Inputs %1 and %2 must have one type, but are %3 and %4.")
                .arg(demands.leader)
                .arg(position)
                .arg(nameOf(leading), nameOf(*element));
    }
    return {};
}

} // namespace tomo::onnx
