#include "core/formats/package/PackageWriter.h"

#include "core/edit/graph/GraphEditor.h"
#include "core/formats/Formats.h"
#include "core/formats/package/Package.h"

namespace tomo::package {
namespace {

template <typename... Kinds>
bool isOneOf(const Edit& edit)
{
    return (std::holds_alternative<Kinds>(edit) || ...);
}

const Package& packageOf(const Model& model)
{
    return static_cast<const Package&>(*model.details);
}

/// `edit` in the member's numbering; nothing if it names anything that is not the member's.
std::optional<Edit> editWithin(const Member& member, Edit edit)
{
    bool owned = true;
    const auto convert = [&]<typename T>(T& id) {
        if constexpr (std::is_enum_v<T>) {
            if (id == T::None)
                return;
        }
        const auto own = member.inward(id);
        if constexpr (std::is_same_v<T, Item>)
            id = own.value_or(id);
        else
            id = own ? std::get<T>(*own) : id;
        owned = owned && own;
    };
    std::visit(
        [&](auto& change) {
            // clang-format off
            if constexpr (requires { change.item; }) convert(change.item);
            if constexpr (requires { change.weight; }) convert(change.weight);
            if constexpr (requires { change.range; }) convert(change.range);
            if constexpr (requires { change.kernel; }) convert(change.kernel);
            if constexpr (requires { change.node; }) convert(change.node);
            if constexpr (requires { change.after; }) convert(change.after);
            if constexpr (requires { change.tensor; }) convert(change.tensor);
            if constexpr (requires { change.inputs; }) std::ranges::for_each(change.inputs, convert);
            if constexpr (requires { change.outputs; }) std::ranges::for_each(change.outputs, convert);
            if constexpr (requires { change.others; }) std::ranges::for_each(change.others, convert);
            if constexpr (requires { change.operands; }) for (auto& each : change.operands) convert(each.tensor);
            if constexpr (requires { change.shapes; }) for (auto& each : change.shapes) convert(each.tensor);
            // clang-format on
        },
        edit);
    return owned ? std::optional(edit) : std::nullopt;
}

Verdict verdictOf(const Member& member, const Edit& edit)
{
    return member.model().format->judge(member.model(), edit);
}

using MemberEdits = std::vector<std::pair<const Member*, Edit>>;

/// An edit that names nothing goes to the first member, but one that tidies goes to all that take it.
MemberEdits memberEdits(const Package& package, const Edit& edit)
{
    MemberEdits all;
    for (const Member& member : package.members) {
        if (auto own = editWithin(member, edit))
            all.emplace_back(&member, std::move(*own));
    }
    const auto* metadata = std::get_if<edits::SetMetadata>(&edit);
    const bool tidies =
        isOneOf<edits::DropUnused, edits::StripOrigins, edits::StripPlan, edits::Replan, edits::Repair>(edit);
    const auto others = std::ranges::stable_partition(all, [&](const auto& each) {
        const auto& sections = each.first->model().sections;
        if (metadata)
            return std::ranges::find(sections, metadata->name, &Section::name) != sections.end();
        return tidies && verdictOf(*each.first, each.second).refusal.isEmpty();
    });
    all.resize(std::min(all.size(), tidies ? std::max<std::size_t>(1, all.size() - others.size()) : 1));
    return all;
}

Result<ModelPtr> readRewritten(const Member& member, const Rewrite& rewrite, Progress& progress)
{
    Source source = member.model().source;
    std::map<QString, Bytes> files;
    for (const auto& [path, pieces] : rewrite.files)
        files[path] = Bytes(joined(pieces));
    source.files = std::make_shared<OverlayFiles>(files, source.files);
    source.name = rewrite.mainName.value_or(source.name);
    source.key = rewrite.key.value_or(source.key);
    return source.files->open(source.name).and_then([&](const Bytes& bytes) {
        source.bytes = bytes;
        return readModel(source, progress);
    });
}

/// The MANIFEST names inputs and outputs by position, so those that it names must stay where they are. A runtime
/// needs every one connected, so none may be added, and what one model passes to another must keep its type.
Result<void> keepsEndpoints(const Package& package, const Member& member, bool mayMovePorts, const Rewrite& rewrite,
                            Progress& progress)
{
    auto endpoints = package.manifest->endpoints();
    std::erase_if(endpoints, [&](const Endpoint& endpoint) {
        return endpoint.model >= package.listed.size() || !package.listed[endpoint.model]
            || &package.members[*package.listed[endpoint.model]] != &member;
    });
    if (endpoints.empty())
        return {};
    return readRewritten(member, rewrite, progress).and_then([&](const ModelPtr& after) -> Result<void> {
        const Model& before = member.model();
        for (const Endpoint& endpoint : endpoints) {
            const TensorId old = tensorAt(before, endpoint);
            const TensorId next = tensorAt(*after, endpoint);
            if (mayMovePorts && before.nameOf(old) != after->nameOf(next))
                return failure(Text::tr("This edit would move or remove %1, which the MANIFEST names. Open \"%2\" "
                                        "alone to make it.")
                                   .arg(endpoint.text, member.path()));
            const bool isConnected = std::ranges::any_of(package.manifest->connections, [&](const auto& each) {
                return (endpoint.isOutput ? each.first : each.second).text == endpoint.text;
            });
            const auto codingOf = [](const Tensor& tensor) {
                return std::pair(tensor.type(), tensor.quantization() ? *tensor.quantization() : Quantization());
            };
            if (isConnected && before.has(old) && after->has(next) && codingOf(before[old]) != codingOf((*after)[next]))
                return failure(Text::tr("This edit would change the type of %1, which another model shares. Open "
                                        "\"%2\" alone to make it.")
                                   .arg(endpoint.text, member.path()));
        }
        const auto grows = [&](std::vector<TensorId> Graph::* ports) {
            return (after->graphs[0].*ports).size() > (before.graphs[0].*ports).size();
        };
        if (!before.graphs.empty() && !after->graphs.empty() && (grows(&Graph::inputs) || grows(&Graph::outputs)))
            return failure(
                Text::tr("This edit would add an input or an output that the MANIFEST does not connect. Open "
                         "\"%1\" alone to make it.")
                    .arg(member.path()));
        return {};
    });
}

/// New content by path in the package; nothing removes a file.
using Changes = std::map<QString, std::optional<Pieces>>;

Result<void> rewriteMember(const Package& package, const Member& member, const Edit& edit, Progress& progress,
                           Changes& changes, Rewrite& whole)
{
    const auto rewrite = member.model().format->rewrite(member.model(), edit, progress);
    if (!rewrite)
        return failure(rewrite.error());
    if (package.manifest && (isGraphEdit(edit) || isOneOf<edits::SetAttribute>(edit))) {
        const bool mayMovePorts =
            isOneOf<edits::RemoveNode, edits::DropUnused, edits::Extract, edits::SetInterface>(edit);
        if (const auto kept = keepsEndpoints(package, member, mayMovePorts, *rewrite, progress); !kept)
            return kept;
    }
    if (rewrite->mainName || isOneOf<edits::Split, edits::Join>(edit)) {
        const auto after = readRewritten(member, *rewrite, progress);
        if (!after)
            return failure(after.error());
        for (const ModelFile& file : member.model().files) {
            if (std::ranges::find((*after)->files, file.path, &ModelFile::path) == (*after)->files.end())
                changes[member.folder() + file.path] = std::nullopt;
        }
    }
    for (const auto& [path, pieces] : rewrite->files)
        changes[member.folder() + path] = pieces;
    whole.key = rewrite->key;
    whole.warnings += rewrite->warnings;
    return {};
}

/// What is taken out of a zip loses its checksum or gets a fresh one, which would hide any damage.
Result<void> checkEntry(const ZipFiles& files, const ZipEntry* entry)
{
    if (entry && !files.zip().isIntact(*entry))
        return failure(
            Text::tr("The zip's entry \"%1\" is damaged, and writing it anew would hide that.").arg(entry->name),
            "zip-damaged");
    return {};
}

Result<Pieces> rebuiltZip(const ZipFiles& files, Changes changes)
{
    std::vector<ZipMember> members;
    for (const ZipEntry& entry : files.zip().entries()) {
        const auto change =
            files.entry(entry.name) == &entry ? changes.find(*containedPath(entry.name)) : changes.end();
        if (change == changes.end()) {
            members.push_back({entry.name, std::nullopt, &entry});
            continue;
        }
        if (const auto intact = checkEntry(files, &entry); !intact)
            return failure(intact.error());
        if (change->second)
            members.push_back({entry.name, change->second, &entry});
        changes.erase(change);
    }
    for (const auto& [path, content] : changes) {
        if (content)
            members.push_back({path, content});
    }
    return writeZip(members, &files.zip());
}

Result<Rewrite> withChanges(const Model& model, const Changes& changes, Rewrite rewrite)
{
    if (const auto& zip = packageOf(model).zip) {
        return rebuiltZip(*zip, changes).map([&](const Pieces& pieces) {
            rewrite.files[model.source.name] = pieces;
            return rewrite;
        });
    }
    for (const auto& [path, content] : changes) {
        if (content)
            rewrite.files[path] = *content;
    }
    return rewrite;
}

Result<Rewrite> repackaged(const Model& model, const QString& zipName)
{
    const Package& package = packageOf(model);
    Rewrite rewrite{.mainName = zipName};
    if (package.zip && !zipName.isEmpty()) {
        rewrite.files[zipName] = {model.source.bytes};
        return rewrite;
    }
    std::vector<ZipMember> members;
    for (const QString& path : package.files->list({})) {
        if (!path.startsWith(package.root)) {
            rewrite.warnings.append(Text::tr("\"%1\" lies outside the package, and is left out.").arg(path));
            continue;
        }
        const auto intact = package.zip ? checkEntry(*package.zip, package.zip->entry(path)) : Result<void>();
        const auto bytes = intact.and_then([&] { return package.files->open(path); });
        if (!bytes)
            return failure(bytes.error());
        members.push_back({path.mid(package.root.size()), Pieces{*bytes}});
    }
    if (!zipName.isEmpty())
        return writeZip(members).map([&](const Pieces& pieces) { return Rewrite{{{zipName, pieces}}, zipName}; });
    for (const ZipMember& member : members)
        rewrite.files[member.name] = *member.content;
    return rewrite;
}

/// Of the zip itself, or of a file that is no model.
const edits::OverwriteBytes* ownOverwrite(const Model& model, const Edit& edit)
{
    const auto* overwrite = std::get_if<edits::OverwriteBytes>(&edit);
    return overwrite && !packageOf(model).owner(overwrite->range) ? overwrite : nullptr;
}

Result<Rewrite> overwritten(const Model& model, const edits::OverwriteBytes& edit)
{
    const ModelFile* file = model.has(edit.range) ? &model.files[edit.range.file] : nullptr;
    const auto range = file ? file->bytes.slice(edit.range.offset, edit.data.size()) : std::nullopt;
    if (!range)
        return failure(Text::tr("The bytes to overwrite do not lie inside the file."));
    const Pieces pieces = spliced(file->bytes, {{*range, {edit.data}}});
    return file->unpacked ? withChanges(model, {{file->path, pieces}}, {}) : Rewrite{{{file->path, pieces}}};
}

} // namespace

Verdict judgePackageEdit(const Model& model, const Edit& edit)
{
    const Package& package = packageOf(model);
    if (const auto* repackage = std::get_if<edits::Repackage>(&edit);
        repackage && repackage->zipName.isEmpty() && !package.manifest)
        return {Text::tr("This zip has no MANIFEST, so it would not be a package as a folder.")};
    if (isOneOf<edits::Repackage, edits::Relocate>(edit) || ownOverwrite(model, edit))
        return {};
    if (package.zip && package.zip->zip().directory().isNull())
        return {Text::tr("The zip is damaged, so what it holds cannot be edited.")};
    if (isOneOf<edits::Encrypt, edits::Decrypt, edits::Split, edits::Join>(edit)
        && (package.manifest || package.members.size() > 1))
        return {Text::tr("Only a model that is alone in a zip can be encrypted, decrypted, split or joined there.")};
    if (isOneOf<edits::Convert>(edit))
        return {Text::tr("A model in a package cannot be converted. Open its own file.")};
    const MemberEdits all = memberEdits(package, edit);
    if (all.empty())
        return {Text::tr("An edit must stay within one of the package's models.")};
    return verdictOf(*all[0].first, all[0].second);
}

Result<Rewrite> rewritePackage(const Model& model, const Edit& edit, Progress& progress)
{
    const Package& package = packageOf(model);
    if (const auto* repackage = std::get_if<edits::Repackage>(&edit))
        return repackaged(model, repackage->zipName);
    if (const auto* relocate = std::get_if<edits::Relocate>(&edit))
        return package.zip ? repackaged(model, relocate->name) : Rewrite();
    if (const auto* overwrite = ownOverwrite(model, edit))
        return overwritten(model, *overwrite);
    Changes changes;
    Rewrite rewrite;
    for (const auto& [member, own] : memberEdits(package, edit)) {
        if (const auto done = rewriteMember(package, *member, own, progress, changes, rewrite); !done)
            return failure(done.error());
    }
    return withChanges(model, changes, rewrite);
}

Result<Rewrite> rewritePackageTogether(const Model& model, std::span<const Edit> run, Progress& progress)
{
    std::map<const Member*, std::vector<Edit>> runs;
    for (const Edit& edit : run) {
        for (const auto& [member, own] : memberEdits(packageOf(model), edit))
            runs[member].push_back(own);
    }
    Changes changes;
    Rewrite whole;
    for (const auto& [member, own] : runs) {
        const auto rewrite = member->model().format->rewriteTogether(member->model(), own, progress);
        if (!rewrite)
            return failure(rewrite.error());
        for (const auto& [path, pieces] : rewrite->files)
            changes[member->folder() + path] = pieces;
        whole.warnings += rewrite->warnings;
    }
    return withChanges(model, changes, whole);
}

} // namespace tomo::package
