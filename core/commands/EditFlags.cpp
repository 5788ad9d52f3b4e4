#include "core/commands/EditFlags.h"

#include "core/bytes/Key.h"
#include "core/edit/AttributeEdits.h"
#include "core/edit/Boundary.h"
#include "core/edit/EditText.h"
#include "core/edit/OperatorText.h"
#include "core/edit/Revision.h"
#include "core/edit/WeightEdits.h"
#include "core/formats/Formats.h"
#include "core/names/Called.h"
#include "core/text/Json.h"

namespace tomo {
namespace {

using Words = const EditWords&;

/// The edit made of `parts`, or the first of their errors.
template <typename Made, typename... Parts>
Result<Edit> editOf(const Result<Parts>&... parts)
{
    std::optional<Error> error;
    ((error = error || parts ? error : parts.error()), ...);
    if (error)
        return failure(*error);
    return Made{*parts...};
}

Result<QString> wordAt(Words given, int index)
{
    return given.words[index];
}

Result<NodeId> nodeNamed(Words given, int index)
{
    return nodeCalled(given.model, given.words[index], given.graph);
}

Result<TensorId> tensorNamed(Words given, const QString& name)
{
    return tensorOrResultNamed(given.model, name, given.graph);
}

// Names may hold commas themselves; a JSON list tells them apart.
QStringList namesIn(const QString& text)
{
    const Value json = fromJson(text.toUtf8()).value_or(Value());
    if (!json.get<Value::List>())
        return text.split(',', Qt::SkipEmptyParts);
    QStringList names;
    for (const Value& name : *json.get<Value::List>())
        names.append(name.text(text.size()));
    return names;
}

Result<std::vector<TensorId>> tensorsNamed(Words given, int index)
{
    const QString& text = given.words[index];
    if (const auto one = text.isEmpty() ? cancelled() : tensorNamed(given, text))
        return std::vector{*one};
    std::vector<TensorId> tensors;
    for (const QString& name : namesIn(text)) {
        const auto tensor = tensorNamed(given, name);
        if (!tensor)
            return failure(tensor.error());
        tensors.push_back(*tensor);
    }
    return tensors;
}

template <typename Id, typename List>
Result<Id> entryNamed(const List& list, const QString& name, const QString& absent)
{
    const auto count = std::ranges::count(list, name, &List::value_type::name);
    if (count > 1)
        return failure(Text::tr("The name \"%1\" is ambiguous. Give a position instead, such as #0.").arg(name));
    if (count == 1)
        return static_cast<Id>(std::ranges::find(list, name, &List::value_type::name) - list.begin());
    if (const auto index = parseIndex(name.mid(1)); name.startsWith('#') && index && *index < list.size())
        return Id{*index};
    return failure(absent.arg(name));
}

Result<Value> jsonAt(Words given, int index)
{
    auto value = fromJson(given.words[index].toUtf8());
    if (!value)
        value.error().message += ' ' + Text::tr("In a shell, write '\"SAME\"'.");
    return value;
}

/// The name is word `index`, and the value, if there is one, follows it.
Result<Edit> changeAttribute(Words given, const Result<Item>& item, int index)
{
    const auto value = given.words.size() > index + 1 ? jsonAt(given, index + 1) : Value();
    if (!item || !value)
        return failure(item ? value.error() : item.error());
    return attributeChange(given.model, *item, given.words[index],
                           given.words.size() > index + 1 ? std::optional(*value) : std::nullopt);
}

std::optional<bool> eitherFlag(Words given, const char* yes, const char* no)
{
    if (given.invocation.has(yes))
        return true;
    return given.invocation.has(no) ? std::optional(false) : std::nullopt;
}

Result<Edit> changeWeight(Words given)
{
    for (const auto& [one, other] : {std::pair("--logical", "--stored-layout"), {"--real", "--stored-values"}}) {
        if (given.invocation.has(one) && given.invocation.has(other))
            return failure(Text::tr("%1 and %2 exclude each other.").arg(one, other));
    }
    const ArrayMeaning meaning{eitherFlag(given, "--logical", "--stored-layout"),
                               eitherFlag(given, "--real", "--stored-values")};
    const auto encode = [&](WeightId weight) {
        if (given.words.size() == 2)
            return given.invocation.array(given.words[1]).and_then([&](const StoredTensor& array) {
                return weightFromArray(given.model, weight, array, meaning, given.invocation.progress());
            });
        const TensorForm form{meaning.logical.value_or(false), meaning.real.value_or(false)};
        return weightWithValue(given.model, weight, form, given.words[1], given.words[2]);
    };
    return weightCalled(given.model, given.words[0], given.graph).and_then(encode).map([&](const WeightEdit& change) {
        given.invocation.tell(change.notes);
        return change.edit;
    });
}

Result<Edit> overwriteBytes(Words given)
{
    const auto path = given.invocation.value("--file");
    const auto& files = given.model.files;
    const auto file = path ? std::ranges::find(files, *path, &ModelFile::path) : files.begin();
    if (file == files.end())
        return failure(Text::tr("The model has no file named \"%1\".").arg(path.value_or(QString())));
    return parseNumber(given.words[0]).and_then([&](std::uint64_t offset) {
        return parseHexBytes(given.words[1]).map([&](const QByteArray& typed) -> Edit {
            const Bytes bytes(typed);
            return edits::OverwriteBytes{{static_cast<std::uint32_t>(file - files.begin()), offset, bytes.size()},
                                         bytes};
        });
    });
}

Result<QByteArray> newKey(Words given)
{
    const Invocation& invocation = given.invocation;
    const auto path = invocation.value(invocation.has("--new-key-file") ? "--new-key-file" : "--key-file");
    if (!path)
        return invocation.key();
    if (invocation.heldFiles().contains(*path))
        return invocation.heldFiles().at(*path).copy();
    const auto stated = invocation.value("--key-encoding");
    if (stated && *stated != u"raw" && *stated != u"hex")
        return failure(Text::tr("--key-encoding is raw or hex."));
    const KeyEncoding encoding = !stated ? KeyEncoding::Unstated
        : *stated == u"raw"              ? KeyEncoding::Raw
                                         : KeyEncoding::Hex;
    auto key = newKeyFromFile(*path, cipherNamed(given.words.value(0)).value_or(Cipher::AesGcm), encoding);
    if (!key && key.error().code == u"key-ambiguous")
        key.error().message += ' ' + Text::tr("Say which with --key-encoding raw or --key-encoding hex.");
    return key;
}

Result<Edit> encryptWith(Words given)
{
    if (const Verdict verdict = judgeEdit(given.model, edits::Encrypt{given.words.value(0)});
        !verdict.refusal.isEmpty())
        return failure(verdict.refusal);
    if (given.words.isEmpty() && !given.invocation.has("--new-key-file"))
        return failure(Text::tr("Give the new key with --new-key-file."));
    if (!given.invocation.has("--new-key-file") && isEncrypted(given.model))
        return edits::Encrypt{given.words.value(0)};
    const auto key = newKey(given);
    if (key && key->isEmpty())
        return failure(Text::tr("Give the key with --new-key-file, --key-file or TOMOGRAPH_KEY_HEX."));
    return editOf<edits::Encrypt>(Result<QString>(given.words.value(0)), key);
}

Result<Edit> newPlan(Words given)
{
    edits::Replan edit{given.invocation.value("--target").value_or(QString()), given.invocation.has("--reorder")};
    const QString refusal = judgeEdit(given.model, edit).refusal;
    if (refusal.isEmpty())
        return edit;
    if (!given.model.tasks.empty())
        return failure(refusal + ' ' + Text::tr("\"tomo plan\" shows what a better plan would save."));
    return failure(dialectOf(given.model).planTargets.empty() ? Text::tr("This format has no place for a memory plan.")
                                                              : refusal);
}

Result<OperatorCall> operatorAt(Words given, TensorId subject)
{
    return parseOperator(given.model, given.words[1], subject, std::bind_front(&Invocation::array, &given.invocation));
}

Result<Edit> insertOperator(Words given)
{
    return tensorNamed(given, given.words[0]).and_then([&](TensorId after) {
        return operatorAt(given, after).map([&](const OperatorCall& call) -> Edit {
            return edits::InsertNode{after, call.type, given.words[2], call.operands, call.attributes};
        });
    });
}

Result<Edit> replaceOperator(Words given)
{
    return nodeNamed(given, 0).and_then([&](NodeId node) {
        return operatorAt(given, mainOperandOf(given.model, node)).map([&](const OperatorCall& call) -> Edit {
            return edits::ReplaceNode{node, call.type, call.operands, call.attributes};
        });
    });
}

Result<std::vector<TensorId>> portsNamed(Words given)
{
    const auto ports = tensorsNamed(given, 0);
    return ports && ports->empty() ? failure(Text::tr("Name at least one tensor.")) : ports;
}

GraphId chosenGraph(Words given)
{
    return given.graph == GraphId::None ? GraphId{0} : given.graph;
}

EditFlag bareFlag(const char* name, const QString& help, const Edit& edit)
{
    return {{name, {}, help}, [edit](Words) { return edit; }};
}

std::vector<EditFlag> contentFlags()
{
    using edits::Rename, edits::SetMetadata;
    const Result<Item> whole;
    return {
        {{"--rename", {"OLD", "NEW"}, Text::tr("Rename a node, or else a weight, tensor or graph")},
         [](Words given) {
             return editOf<Rename>(itemCalled(given.model, given.words[0], given.graph), wordAt(given, 1));
         }},
        {{"--rename-tensor", {"OLD", "NEW"}, Text::tr("Rename a tensor, input or output")},
         [](Words given) { return editOf<Rename>(tensorNamed(given, given.words[0]), wordAt(given, 1)); }},
        {{"--rename-graph", {"OLD", "NEW"}, Text::tr("Rename a graph")},
         [](Words given) {
             const QString absent = Text::tr("No graph is named \"%1\".");
             return editOf<Rename>(entryNamed<GraphId>(given.model.graphs, given.words[0], absent), wordAt(given, 1));
         }},
        {{"--rename-model", {"NEW"}, Text::tr("Rename the model")},
         [=](Words given) { return editOf<Rename>(whole, wordAt(given, 0)); }},
        {{"--set-attr", {"NODE", "KEY", "JSON"}, Text::tr("Change or add an attribute or option")},
         [](Words given) { return changeAttribute(given, nodeNamed(given, 0), 1); }},
        {{"--remove-attr", {"NODE", "KEY"}, Text::tr("Remove an attribute")},
         [](Words given) { return changeAttribute(given, nodeNamed(given, 0), 1); }},
        {{"--set-property", {"KEY", "JSON"}, Text::tr("Change or add a property of the model")},
         [=](Words given) { return changeAttribute(given, whole, 0); }},
        {{"--remove-property", {"KEY"}, Text::tr("Remove a property of the model")},
         [=](Words given) { return changeAttribute(given, whole, 0); }},
        {{"--set-metadata", {"NAME", "FILE"}, Text::tr("Change or add a metadata entry")},
         [](Words given) { return editOf<SetMetadata>(wordAt(given, 0), given.invocation.file(given.words[1])); }},
        {{"--remove-metadata", {"NAME"}, Text::tr("Remove a metadata entry")},
         [](Words given) { return editOf<SetMetadata>(wordAt(given, 0)); }},
        {{"--set-weight", {"NAME", "FILE.npy"}, Text::tr("Replace the values of a weight")}, changeWeight},
        {{"--replace-weight", {"NAME", "FILE.npy"}, Text::tr("Give a weight other real values, of any shape")},
         [](Words given) {
             return editOf<edits::ReplaceWeight>(weightCalled(given.model, given.words[0], given.graph),
                                                 given.invocation.array(given.words[1]).map(constantFromArray));
         }},
        {{"--set-value", {"NAME", "POSITION", "VALUE"}, Text::tr("Change one value of a weight")}, changeWeight},
        {{"--overwrite", {"OFFSET", "HEX"}, Text::tr("Overwrite bytes")}, overwriteBytes},
    };
}

std::vector<EditFlag> partitionFlags()
{
    return {
        {{"--replace-partition", {"INDEX", "FILE"}, Text::tr("Replace the content of a partition")},
         [](Words given) {
             return editOf<edits::ReplacePartition>(parseIndex(given.words[0]), given.invocation.file(given.words[1]));
         }},
        {{"--add-partition", {"TYPE", "FILE"}, Text::tr("Add a partition with this type number")},
         [](Words given) {
             return editOf<edits::AddPartition>(parseIndex(given.words[0]), given.invocation.file(given.words[1]));
         }},
        {{"--remove-partition", {"INDEX"}, Text::tr("Remove a partition")},
         [](Words given) { return editOf<edits::RemovePartition>(parseIndex(given.words[0])); }},
        {{"--move-partition", {"FROM", "TO"}, Text::tr("Move a partition to another position")},
         [](Words given) {
             return editOf<edits::MovePartition>(parseIndex(given.words[0]), parseIndex(given.words[1]));
         }},
        {{"--replace-kernel", {"NAME", "FILE"}, Text::tr("Replace the code of a kernel")},
         [](Words given) {
             const QString absent = Text::tr("No kernel is named \"%1\".");
             return editOf<edits::ReplaceKernel>(entryNamed<KernelId>(given.model.kernels, given.words[0], absent),
                                                 given.invocation.file(given.words[1]));
         }},
        bareFlag("--repair", Text::tr("Mend all wrong lengths and offsets that can be mended"), edits::Repair{}),
        {{"--repair-only", {"CODE"}, Text::tr("Mend the problems that have this code")},
         [](Words given) { return editOf<edits::Repair>(wordAt(given, 0)); }},
    };
}

std::vector<EditFlag> structureFlags()
{
    return {
        {{"--remove-node", {"NODE"}, Text::tr("Remove a node; results that are still used become inputs")},
         [](Words given) { return editOf<edits::RemoveNode>(nodeNamed(given, 0)); },
         true},
        {{"--bypass", {"NODE"}, Text::tr("Remove a node; its users read its first input")},
         [](Words given) { return editOf<edits::BypassNode>(nodeNamed(given, 0)); },
         true},
        {{"--insert", {"TENSOR", "OPERATOR", "NAME"}, Text::tr("Insert a node after a tensor")}, insertOperator},
        {{"--replace", {"NODE", "OPERATOR"}, Text::tr("Compute the results of a node with another operator")},
         replaceOperator},
        {{"--rewire", {"NODE", "INDEX", "TENSOR"}, Text::tr("Make an input of a node read another tensor")},
         [](Words given) {
             return editOf<edits::Rewire>(nodeNamed(given, 0), parseIndex(given.words[1]),
                                          tensorNamed(given, given.words[2]));
         }},
        bareFlag("--drop-unused", Text::tr("Drop what no output needs"), edits::DropUnused{}),
        {{"--extract", {"INPUTS", "OUTPUTS"}, Text::tr("Keep only the part between two lists of tensors")},
         [](Words given) { return editOf<edits::Extract>(tensorsNamed(given, 0), tensorsNamed(given, 1)); }},
        {{"--keep-to", {"TENSORS"}, Text::tr("Keep everything up to these tensors")},
         [](Words given) { return editOf<edits::Extract>(Result<std::vector<TensorId>>(), tensorsNamed(given, 0)); }},
        {{"--keep-from", {"TENSORS"}, Text::tr("Keep everything from these tensors on")},
         [](Words given) {
             return editOf<Edit>(tensorsNamed(given, 0).map(std::bind_front(partFrom, std::cref(given.model))));
         }},
        {{"--set-origins", {"NODE", "NAMES"}, Text::tr("Change the source operators of a node")},
         [](Words given) {
             return editOf<edits::SetOrigins>(nodeNamed(given, 0), Result<QStringList>(namesIn(given.words[1])));
         }},
        {{"--set-plan", {"NODE", "OFFSETS"}, Text::tr("Change the offsets that the plan gives a node")},
         [](Words given) { return editOf<edits::SetPlanOffsets>(nodeNamed(given, 0), parseNumbers(given.words[1])); }},
        {{"--replan", {}, Text::tr("Compute a memory plan and write it")}, newPlan},
        bareFlag("--strip-origins", Text::tr("Remove the origin tables"), edits::StripOrigins{}),
        bareFlag("--strip-plan", Text::tr("Remove the execution plan"), edits::StripPlan{}),
    };
}

std::vector<EditFlag> interfaceFlags()
{
    const Result<std::vector<TensorId>> unchanged;
    return {
        {{"--expose", {"TENSOR"}, Text::tr("Make a tensor an output")},
         [](Words given) { return editOf<edits::ExposeOutput>(tensorNamed(given, given.words[0])); }},
        {{"--set-inputs", {"TENSORS"}, Text::tr("Keep only these inputs, in this order")},
         [=](Words given) { return editOf<edits::SetInterface>(portsNamed(given), unchanged); }},
        {{"--set-outputs", {"TENSORS"}, Text::tr("Make these the outputs, in this order")},
         [=](Words given) { return editOf<edits::SetInterface>(unchanged, portsNamed(given)); }},
        {{"--set-shape", {"INPUT", "SHAPE"}, Text::tr("Change the shape of an input")},
         [](Words given) {
             return tensorNamed(given, given.words[0])
                 .and_then([&](TensorId input) { return parseInputShape(input, given.words[1]); })
                 .map([](const edits::SetInputShape& shape) -> Edit { return edits::SetInputShapes{{shape}}; });
         },
         true},
        {{"--set-batch", {"SIZE"}, Text::tr("Change the batch of all inputs")},
         [](Words given) { return editOf<Edit>(parseBatch(given.model, chosenGraph(given), given.words[0])); }},
        {{"--set-type",
          {"TENSOR", "TYPE"},
          Text::tr("Make an input or an output of a quantized model float or integer")},
         [](Words given) {
             return editOf<edits::SetPortType>(tensorNamed(given, given.words[0]), parseElementType(given.words[1]));
         }},
        {{"--set-scale",
          {"TENSOR", "SCALES", "ZERO_POINTS"},
          Text::tr("Change the scales and zero points of a tensor")},
         [](Words given) {
             return tensorNamed(given, given.words[0])
                 .and_then([&](TensorId tensor) { return parseScales(tensor, given.words[1], given.words[2]); })
                 .map([&](edits::SetQuantization edit) -> Edit {
                     edit.keepsCodes = given.invocation.has("--keep-codes");
                     return edit;
                 });
         }},
        {{"--set-key", {"TENSOR", "KEY"}, Text::tr("Change the signature key of an input or an output")},
         [](Words given) {
             return editOf<edits::SetSignatureKey>(tensorNamed(given, given.words[0]), wordAt(given, 1));
         }},
        {{"--set-signature", {"KEY"}, Text::tr("Change the signature key of the graph")},
         [](Words given) { return Edit(edits::SetSignatureKey{chosenGraph(given), given.words[0]}); }},
    };
}

std::vector<EditFlag> storageFlags()
{
    return {
        {{"--encrypt", {"CIPHER"}, Text::tr("Encrypt with AES-GCM, AES-CBC or SM4-CBC")}, encryptWith},
        {{"--change-key", {}, Text::tr("Encrypt with the present cipher and a new key")}, encryptWith},
        bareFlag("--decrypt", Text::tr("Write the model without encryption"), edits::Decrypt{}),
        bareFlag("--split", Text::tr("Split into graph and data files"), edits::Split{}),
        bareFlag("--join", Text::tr("Join into one file"), edits::Join{}),
        {{"--convert",
          {"FORMAT"},
          Text::tr("Convert to a related format; its ending in the output's name does so too")},
         [](Words given) { return Edit(edits::Convert{given.words[0].toLower()}); }},
    };
}

} // namespace

std::vector<EditFlag> editFlags()
{
    std::vector<EditFlag> flags;
    for (const auto group : {contentFlags, partitionFlags, structureFlags, interfaceFlags, storageFlags})
        std::ranges::move(group(), std::back_inserter(flags));
    return flags;
}

} // namespace tomo
