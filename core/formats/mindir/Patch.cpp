#include "core/formats/mindir/Patch.h"

#include "core/model/TakenNames.h"

namespace tomo::mindir {
namespace {

/// Sorts `changes`, and drops each that lies in a field which another replaces.
void dropCoveredChanges(std::vector<wire::Change>& changes)
{
    std::ranges::stable_sort(changes, [](const wire::Change& a, const wire::Change& b) {
        return a.range.begin() != b.range.begin() ? a.range.begin() < b.range.begin() : a.range.size() > b.range.size();
    });
    std::vector<wire::Change> kept;
    ByteView replaced;
    for (wire::Change& change : changes) {
        if (replaced.contains(change.range.empty() ? change.parent : change.range)
            && (!change.range.empty() || change.parent.size() < replaced.size()))
            continue;
        if (!change.range.empty())
            replaced = change.range;
        kept.push_back(std::move(change));
    }
    changes = std::move(kept);
}

} // namespace

Patch::Patch(const Model& model)
    : model(model)
    , details(MindirDetails::of(model))
{
}

void Patch::replace(ByteView field, const QByteArray& replacement)
{
    m_changes.push_back({field, replacement.isEmpty() ? Pieces() : Pieces{Bytes(replacement)}});
}

void Patch::insert(ByteView message, ByteView place, Pieces fields)
{
    m_changes.push_back({place, std::move(fields), message});
}

void Patch::append(ByteView message, std::uint32_t number, Pieces fields)
{
    ByteView place = placeBefore(message);
    for (wire::Reader present(message); present.next();) {
        if (present->number <= number)
            place = placeAfter(present->whole);
    }
    insert(message, place, std::move(fields));
}

void Patch::append(ByteView message, std::uint32_t number, const QByteArray& payload)
{
    append(message, number, Pieces{Bytes(wire::bytesField(number, payload))});
}

void Patch::setText(ByteView message, std::uint32_t number, const QString& text)
{
    if (const auto field = wire::find(message, number))
        replace(field->whole, wire::textField(number, text));
    else
        append(message, number, text.toUtf8());
}

void Patch::setInputs(NodeId node, const QString& name, const std::function<bool(std::size_t)>& isChosen)
{
    const ByteView message = messageOf(model, node);
    const auto fields = wire::fieldsAt(message, NodeField::Input);
    for (std::size_t input = 0; input < model[node].inputs().size(); ++input) {
        if (!isChosen(input))
            continue;
        if (input < fields.size())
            replace(fields[input].whole, wire::textField(NodeField::Input, name));
        else if (details.callees[indexOf(node)].isComputed)
            setText(message, NodeField::OpType, referenceTo(name));
    }
}

QString Patch::freshName(const QString& base)
{
    for (std::size_t number = model.tensors.size() + details.primitives.size();; ++number) {
        if (QString name = base + ':' + QString::number(number); !m_freshNames.contains(name) && checkNameIsFree(name))
            return *m_freshNames.insert(name);
    }
}

bool Patch::isPrimitiveName(const QString& name) const
{
    if (m_primitiveNames.isEmpty()) {
        for (const Primitive& primitive : details.primitives)
            m_primitiveNames.insert(wire::textAt(wire::contentOf(primitive.bytes), PrimitiveField::Name));
    }
    return m_primitiveNames.contains(name);
}

Result<void> Patch::checkNameIsFree(const QString& name) const
{
    if (name.isEmpty())
        return failure(Text::tr("The name is empty."), "bad-name");
    if (isNameTaken(model, findTensor, name) || isNameTaken(model, findNode, name)
        || std::ranges::count(model.graphs, name, &Graph::name) > 0 || isPrimitiveName(name))
        return failure(Text::tr("The name \"%1\" is taken.").arg(name), "name-taken");
    return {};
}

Form Patch::form() const
{
    if (!details.primitives.empty())
        return Form::Typed;
    for (const Node& node : model.nodes) {
        if (const ByteView attribute = wire::payloadAt(wire::contentOf(node.bytes()), NodeField::Attribute);
            !attribute.isNull())
            return StoredAttribute(attribute).isOldForm() ? Form::Old : Form::Typed;
    }
    return wire::payloadAt(model.files[0].bytes, ModelField::IrVersion).chars() == "0.1.0" ? Form::Old : Form::Typed;
}

Result<Rewrite> Patch::finish()
{
    std::map<std::uint32_t, std::vector<wire::Change>> changesByFile;
    for (wire::Change& change : m_changes) {
        const auto place = model.locate(change.range.empty() ? change.parent : change.range);
        if (!place)
            return failure(Text::tr("The file has changed since it was read."));
        changesByFile[place->file].push_back(std::move(change));
    }
    for (auto& [index, changes] : changesByFile) {
        dropCoveredChanges(changes);
        const ModelFile& file = model.files[index];
        auto content = wire::changed(file.bytes, std::move(changes));
        if (!content)
            return failure(content.error());
        if (sizeOf(*content) > std::max(maxMessageSize, file.bytes.size()))
            return failure(Text::tr("The result would be larger than 2 GiB, which MindSpore cannot load as one file."),
                           "limit");
        rewrite.files[index == 0 ? rewrite.mainName.value_or(file.path) : file.path] = std::move(*content);
    }
    return std::move(rewrite);
}

} // namespace tomo::mindir
