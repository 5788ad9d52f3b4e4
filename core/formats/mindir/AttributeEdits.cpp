#include "core/formats/mindir/Writer.h"

namespace tomo::mindir {
namespace {

Failure noSuchAttribute(const QString& name)
{
    return failure(Text::tr("There is no attribute \"%1\".").arg(name), "unknown-name");
}

std::optional<wire::Field> attributeNamed(ByteView message, std::uint32_t number, const QString& name)
{
    for (const wire::Field& field : wire::fieldsAt(message, number)) {
        if (StoredAttribute(field.payload).name.text() == name)
            return field;
    }
    return std::nullopt;
}

/// The whole field that takes the place of `present`; empty if the edit removes it.
Result<QByteArray> editedAttribute(const Patch& patch, std::uint32_t number, const std::optional<wire::Field>& present,
                                   const edits::SetAttribute& edit)
{
    if (!edit.value)
        return present ? Result<QByteArray>(QByteArray()) : noSuchAttribute(edit.name);
    if (present && StoredAttribute(present->payload).value(patch.model.files[0].bytes) == *edit.value)
        return present->whole.copy();
    // MindSpore takes a kernel's size as one number or as a list.
    const bool keepsType = present && edit.name != u"kernel_size";
    return encodeAttribute(edit.name, *edit.value, patch.form(), keepsType ? present->payload : ByteView())
        .map([&](const QByteArray& attribute) { return wire::bytesField(number, attribute); });
}

Result<void> setInList(Patch& patch, ByteView message, std::uint32_t number, const edits::SetAttribute& edit)
{
    const auto present = attributeNamed(message, number, edit.name);
    return editedAttribute(patch, number, present, edit).map([&](const QByteArray& field) {
        if (present)
            patch.replace(present->whole, field);
        else
            patch.append(message, number, Pieces{Bytes(field)});
    });
}

/// A field that is shown among the attributes, but is plain text.
Result<void> setTextField(Patch& patch, ByteView message, std::uint32_t number, const edits::SetAttribute& edit)
{
    const auto present = wire::find(message, number);
    if (!edit.value && !present)
        return noSuchAttribute(edit.name);
    if (!edit.value)
        patch.remove(present->whole);
    else if (const auto* text = edit.value->get<QString>())
        patch.setText(message, number, *text);
    else
        return failure(Text::tr("\"%1\" holds text.").arg(edit.name), "wrong-type");
    return {};
}

/// Other nodes keep the shared primitive, and this one gets a changed copy.
Result<void> setInCopy(Patch& patch, NodeId node, ByteView primitive, std::span<const edits::SetAttribute> all)
{
    std::map<const std::uint8_t*, QByteArray> replaced;
    QByteArray added;
    for (const edits::SetAttribute& edit : all) {
        const auto present = attributeNamed(primitive, PrimitiveField::Attribute, edit.name);
        const auto changed = editedAttribute(patch, PrimitiveField::Attribute, present, edit);
        if (!changed)
            return failure(changed.error());
        if (!present)
            added += *changed;
        else if (*changed != present->whole.copy())
            replaced[present->whole.data()] = *changed;
    }
    if (replaced.empty() && added.isEmpty())
        return {};
    const QString name = patch.freshName(patch.model[node].type());
    QByteArray copy = wire::textField(PrimitiveField::Name, name);
    for (wire::Reader fields(primitive); fields.next();) {
        if (fields->number > PrimitiveField::Attribute)
            copy += std::exchange(added, {});
        if (fields->number != PrimitiveField::Name)
            copy += replaced.contains(fields->whole.data()) ? replaced[fields->whole.data()] : fields->whole.copy();
    }
    patch.append(patch.model.files[0].bytes, ModelField::Primitives, copy + added);
    patch.setText(messageOf(patch.model, node), NodeField::OpType, referenceTo(name));
    return {};
}

Result<void> setOnNode(Patch& patch, NodeId node, const edits::SetAttribute& edit)
{
    const ByteView message = messageOf(patch.model, node);
    const auto primitive = patch.details.callees[indexOf(node)].primitive;
    const ByteView shared = primitive ? wire::contentOf(patch.details.primitives[*primitive].bytes) : ByteView();
    if (patch.model[node].role() == NodeRole::Constant && edit.name == u"value" && !edit.value)
        return failure(Text::tr("A constant cannot be without a value."));
    if (!attributeNamed(shared, PrimitiveField::Attribute, edit.name)) {
        for (const std::uint32_t number : {NodeField::Attribute, NodeField::NodeAttr, NodeField::PrimalAttr}) {
            const auto own = attributeNamed(message, number, edit.name);
            if (own && (number != NodeField::Attribute || !StoredAttribute(own->payload).isResultType()))
                return setInList(patch, message, number, edit);
        }
        if (edit.name == u"doc_string")
            return setTextField(patch, message, NodeField::DocString, edit);
    }
    if (primitive && patch.details.primitives[*primitive].users > 1)
        return setInCopy(patch, node, shared, {&edit, 1});
    if (primitive)
        return setInList(patch, shared, PrimitiveField::Attribute, edit);
    if (edit.name == u"shape" && patch.form() == Form::Typed)
        return failure(Text::tr("On this node the name \"shape\" is reserved for the result type."));
    return setInList(patch, message, NodeField::Attribute, edit);
}

Result<void> setOnGraph(Patch& patch, GraphId graph, const edits::SetAttribute& edit)
{
    const ByteView message = messageOf(patch.model, graph);
    for (const std::uint32_t number : {GraphField::DocString, GraphField::BpropHash, GraphField::BpropFilepath}) {
        if (edit.name == GraphField::nameOf(number))
            return setTextField(patch, message, number, edit);
    }
    return setInList(patch, message, GraphField::Attribute, edit);
}

Result<void> setOnModel(Patch& patch, const edits::SetAttribute& edit)
{
    QStringList names;
    for (std::uint32_t number = ModelField::ProducerName; number <= ModelField::DocString; ++number) {
        names.append(ModelField::nameOf(number));
        if (edit.name != names.back())
            continue;
        if (!edit.value && (number == ModelField::ProducerName || number == ModelField::ModelVersion))
            return failure(Text::tr("MindSpore refuses a model without \"%1\".").arg(edit.name));
        return setTextField(patch, patch.model.files[0].bytes, number, edit);
    }
    return failure(Text::tr("The property \"%1\" cannot be changed. These can: %2.").arg(edit.name, names.join(", ")));
}

} // namespace

Result<void> setAttributes(Patch& patch, NodeId node, const Attributes& attributes)
{
    const Attributes present = patch.model.attributes(node);
    std::vector<edits::SetAttribute> all;
    for (const Attribute& attribute : attributes) {
        const Attribute* old = findAttribute(present, attribute.name);
        if (!old || old->value != attribute.value)
            all.push_back({node, attribute.name, attribute.value});
    }
    const auto primitive = patch.details.callees[indexOf(node)].primitive;
    if (primitive && patch.details.primitives[*primitive].users > 1)
        return setInCopy(patch, node, wire::contentOf(patch.details.primitives[*primitive].bytes), all);
    Result<void> done;
    for (auto edit = all.begin(); done && edit != all.end(); ++edit)
        done = setOnNode(patch, node, *edit);
    return done;
}

Result<void> write(Patch& patch, const edits::SetAttribute& edit)
{
    if (edit.name.isEmpty())
        return failure(Text::tr("The name is empty."), "bad-name");
    if (const auto* node = std::get_if<NodeId>(&edit.item))
        return setOnNode(patch, *node, edit);
    const auto* graph = std::get_if<GraphId>(&edit.item);
    return graph ? setOnGraph(patch, *graph, edit) : setOnModel(patch, edit);
}

Result<void> write(Patch& patch, const edits::SetMetadata& edit)
{
    const auto& sections = patch.model.sections;
    const auto present = std::ranges::find_if(sections, [&](const Section& section) {
        return section.kind == Section::Kind::Metadata && section.name == edit.name;
    });
    if (!edit.content) {
        if (present == sections.end())
            return failure(Text::tr("There is no metadata entry \"%1\".").arg(edit.name), "unknown-name");
        patch.remove(present->bytes);
        return {};
    }
    if (edit.name.isEmpty())
        return failure(Text::tr("The name is empty."), "bad-name");
    const QString text = edit.content->text();
    if (text.toUtf8() != edit.content->copy())
        return failure(Text::tr("MindIR's metadata must be UTF-8 text."), "wrong-type");
    if (present != sections.end()) {
        patch.setText(wire::contentOf(present->bytes), EntryField::Value, text);
    } else {
        patch.append(patch.model.files[0].bytes, ModelField::UserInfo,
                     wire::textField(EntryField::Key, edit.name) + wire::textField(EntryField::Value, text));
    }
    return {};
}

} // namespace tomo::mindir
