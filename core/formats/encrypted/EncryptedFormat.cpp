#include "core/formats/encrypted/EncryptedFormat.h"

#include "core/formats/Formats.h"
#include "core/formats/encrypted/EncryptedDetails.h"
#include "core/formats/mindir/MindirFormat.h"
#include "core/formats/mslite/MsliteFormat.h"
#include "core/model/ProblemLimit.h"

namespace tomo {
namespace {

constexpr std::size_t maxDamagedBlocksListed = 100;

using encrypted::EncryptedDetails;

bool isWrittenByMindSpore(const Bytes& plaintext)
{
    const Source source = sourceOf({}, plaintext);
    return mindirFormat().recognizes(source) || msliteFormat().recognizes(source);
}

/// Lets the inner reader open its other files as if none were encrypted. Each file is a container of its own, or plain.
class DecryptingFiles final : public FileSet {
public:
    DecryptingFiles(const Source& source, Progress& progress)
        : m_source(source)
        , m_progress(progress)
    {
    }

    QStringList list(const QString& folder) const override { return m_source.files->list(folder); }
    bool hasFolder(const QString& folder) const override { return m_source.files->hasFolder(folder); }
    Result<Bytes> open(const QString& path) const override
    {
        if (const auto known = decrypted.find(path); known != decrypted.end())
            return known->second.opened.plaintext;
        auto bytes = path == m_source.name ? m_source.bytes : m_source.files->open(path);
        if (!bytes || !encrypted::isContainer(*bytes))
            return bytes;
        const auto main = decrypted.find(m_source.name);
        return encrypted::open(*bytes, main == decrypted.end() ? m_source.key : main->second.opened.key,
                               isWrittenByMindSpore, m_progress)
            .map([&](const encrypted::Opened& opened) {
                decrypted[path] = {.container = *bytes, .opened = opened};
                return opened.plaintext;
            });
    }

    mutable std::map<QString, EncryptedDetails::Sealed> decrypted;

private:
    const Source& m_source;
    Progress& m_progress;
};

void addContainers(Model& model, const EncryptedDetails& details)
{
    for (const EncryptedDetails::Sealed& sealed : details.sealed) {
        const auto index = static_cast<std::uint32_t>(model.files.size());
        ModelFile& plain = model.files[sealed.plainFile];
        const QString path = std::exchange(plain.path, Text::tr("%1 (decrypted)").arg(plain.path));
        plain.unpacked = plain.secret = true;
        model.files.push_back({path, sealed.container});
        ProblemLimit limit(maxDamagedBlocksListed);
        for (const Error& damage : sealed.opened.damage)
            limit.add(model.problems,
                      {Severity::Error, damage.code, damage.message, ByteRange{index, damage.offset.value_or(0), 4}});
        limit.finish(model.problems);
    }
    const encrypted::Scheme scheme = details.sealed[0].opened.scheme;
    const QString cipher = nameOf(scheme.cipher);
    model.properties.push_back({"cipher", cipher});
    model.variant =
        (scheme.isLegacy ? Text::tr("%1, encrypted with %2 in the old layout") : Text::tr("%1, encrypted with %2"))
            .arg(model.variant, cipher);
}

/// Encrypts all that the inner format wrote, except what was plain on disk before.
Result<Rewrite> sealedAgain(Rewrite rewrite, const Model& model, Progress& progress)
{
    const auto& details = EncryptedDetails::of(model);
    std::map<const void*, std::uint32_t> fileAtAddress;
    std::map<QString, std::uint32_t> fileAtPath;
    for (std::uint32_t file = 0; file < details.inner->files.size(); ++file)
        fileAtAddress[model.files[file].bytes.data()] = fileAtPath[details.inner->files[file].path] = file;
    for (auto& [path, content] : rewrite.files) {
        const auto moved = content.size() == 1 ? fileAtAddress.find(content[0].data()) : fileAtAddress.end();
        if (moved != fileAtAddress.end() && content[0].size() == model.files[moved->second].bytes.size()) {
            const auto sealed = std::ranges::find(details.sealed, moved->second, &EncryptedDetails::Sealed::plainFile);
            if (sealed != details.sealed.end())
                content = {sealed->container};
        } else if (!fileAtPath.contains(path) || model.files[fileAtPath[path]].secret) {
            auto container =
                encrypted::seal(content, details.sealed[0].opened.scheme, details.sealed[0].opened.key, progress);
            if (!container)
                return failure(container.error());
            content = std::move(*container);
        }
    }
    return rewrite;
}

class EncryptedFormat final : public Format {
public:
    bool recognizes(const Source& source) const override { return encrypted::isContainer(source.bytes); }

    Result<Model> read(const Source& source, Progress& progress) const override
    {
        const auto files = std::make_shared<DecryptingFiles>(source, progress);
        const auto plaintext = files->open(source.name);
        if (!plaintext)
            return failure(plaintext.error());
        auto inner = decodeModel({source.path, source.name, *plaintext, files, {}, source.depth + 1}, progress);
        if (!inner)
            return inner;

        const auto details = std::make_shared<EncryptedDetails>();
        std::map<QString, Bytes> plainFiles;
        for (std::uint32_t file = 0; file < inner->files.size(); ++file) {
            plainFiles[inner->files[file].path] = inner->files[file].bytes;
            if (auto found = files->decrypted.extract(inner->files[file].path)) {
                found.mapped().plainFile = file;
                details->sealed.push_back(std::move(found.mapped()));
            }
        }
        if (details->sealed.empty() || !inner->details)
            return failure(Text::tr("The encrypted file holds neither a MindIR nor a MindSpore Lite model."),
                           "unknown-format");
        // `files` must not outlive this call.
        inner->source.files = std::make_shared<OverlayFiles>(std::move(plainFiles));
        details->inner = std::make_shared<const Model>(*inner);
        addContainers(*inner, *details);
        inner->details = details;
        return inner;
    }

    Verdict judge(const Model& model, const Edit& edit) const override
    {
        const auto& details = EncryptedDetails::of(model);
        const Model& inner = *details.inner;
        if (std::holds_alternative<edits::Decrypt>(edit)) {
            return {inner.format->judge(inner, edits::Encrypt()).refusal,
                    Text::tr("Once saved, the model lies on disk unprotected.")};
        }
        const bool isDamaged =
            std::ranges::any_of(details.sealed, [](const auto& file) { return !file.opened.damage.empty(); });
        if (isDamaged && !std::holds_alternative<edits::Relocate>(edit))
            return {.refusal = Text::tr("The encrypted file is damaged, and encrypting it again would hide that.")};
        return std::holds_alternative<edits::OverwriteBytes>(edit) ? Verdict() : inner.format->judge(inner, edit);
    }

    Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress) const override
    {
        const auto& details = EncryptedDetails::of(model);
        const Model& inner = *details.inner;
        if (const auto* encrypt = std::get_if<edits::Encrypt>(&edit)) {
            const edits::Encrypt keyed{encrypt->cipher,
                                       encrypt->key.isEmpty() ? details.sealed[0].opened.key : encrypt->key};
            return encrypted::sealModel(inner, keyed, details.sealed[0].opened.scheme, progress);
        }
        Rewrite plain;
        if (std::holds_alternative<edits::Decrypt>(edit)) {
            for (const EncryptedDetails::Sealed& sealed : details.sealed)
                plain.files[inner.files[sealed.plainFile].path] = {sealed.opened.plaintext};
            plain.key = QByteArray();
            return plain;
        }
        if (const auto* overwrite = std::get_if<edits::OverwriteBytes>(&edit);
            overwrite && inner.has(overwrite->range)) {
            const ModelFile& file = inner.files[overwrite->range.file];
            plain.files[file.path] = spliced(file.bytes, {{inner.bytesOf(overwrite->range), {overwrite->data}}});
            return sealedAgain(std::move(plain), model, progress);
        }
        return inner.format->rewrite(inner, edit, progress).and_then([&](const Rewrite& rewrite) {
            return sealedAgain(rewrite, model, progress);
        });
    }

    Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run, Progress& progress) const override
    {
        const Model& inner = *EncryptedDetails::of(model).inner;
        return inner.format->rewriteTogether(inner, run, progress).and_then([&](const Rewrite& rewrite) {
            return sealedAgain(rewrite, model, progress);
        });
    }

    QStringList neededFolders(const Model& model) const override
    {
        const Model& inner = *EncryptedDetails::of(model).inner;
        return inner.format->neededFolders(inner);
    }

    QStringList suffixesOf(const Model& model) const override
    {
        const Model& inner = *EncryptedDetails::of(model).inner;
        return inner.format->suffixesOf(inner);
    }
};

} // namespace

const Format& encryptedFormat()
{
    static const EncryptedFormat format;
    return format;
}

} // namespace tomo
