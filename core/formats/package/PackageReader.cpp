#include "core/formats/package/PackageReader.h"

#include "core/formats/Formats.h"
#include "core/formats/package/Overview.h"
#include "core/formats/package/PackageFormat.h"

#include <QDir>
#include <QSet>

namespace tomo::package {
namespace {

/// Larger stored entries are not summed, so that opening reads no weights.
constexpr std::uint64_t maxSummedBytes = 64 << 20;
/// Enough for any format's magic number.
constexpr std::uint64_t sniffedBytes = 4096;

/// A member sees its own folder, as it would if it were opened alone.
class MemberFiles final : public FileSet {
public:
    MemberFiles(std::shared_ptr<const FileSet> files, QString folder)
        : m_files(std::move(files))
        , m_folder(std::move(folder))
    {
    }

    Result<Bytes> open(const QString& path) const override
    {
        return containedPath(path).and_then([&](const QString& clean) { return m_files->open(m_folder + clean); });
    }

    QStringList list(const QString& folder) const override
    {
        const auto clean = containedPath(folder);
        QStringList paths = clean ? m_files->list(QDir::cleanPath(m_folder + *clean)) : QStringList();
        for (QString& path : paths)
            path.remove(0, m_folder.size());
        return paths;
    }

private:
    std::shared_ptr<const FileSet> m_files;
    QString m_folder;
};

bool stopsOpening(const Error& error)
{
    return error.code == errors::cancelled || error.code == errors::keyNeeded || error.code == errors::wrongKey
        || error.code == "limit";
}

bool hasModelSuffix(const QString& path)
{
    return std::ranges::any_of(formats(), [&](const Format* format) {
        return format != &packageFormat() && format->suffixes().contains(path.section('.', -1), Qt::CaseInsensitive);
    });
}

class PackageReader {
public:
    PackageReader(const Source& source, Progress& progress)
        : m_source(source)
        , m_progress(progress)
    {
        m_package->files = source.files;
    }

    Result<Model> read()
    {
        const auto done = m_source.isFolder() ? readListed() : readZip();
        if (!done && m_package->zip && m_package->zip->zip().directory().isNull() && !stopsOpening(done.error()))
            return failureAt(m_source.bytes.size(), m_model.problems[0].message, m_model.problems[0].code);
        if (!done)
            return failure(done.error());
        describe();
        m_model.details = m_package;
        return std::move(m_model);
    }

private:
    Result<void> readZip()
    {
        auto zip = Zip::open(m_source.bytes);
        if (!zip && !stopsOpening(zip.error())) {
            m_model.problems.push_back(
                {Severity::Error, zip.error().code, zip.error().message, ByteRange{0, m_source.bytes.size(), 0}});
            zip = Zip::salvage(m_source.bytes);
        }
        if (!zip)
            return failure(zip.error());
        m_package->files = m_package->zip = std::make_shared<ZipFiles>(std::move(*zip));
        m_model.files.push_back({m_source.name, m_source.bytes});
        QStringList paths = m_package->files->list({});
        // What macOS adds to a zip has the names of the real files.
        paths.removeIf([](const QString& path) { return path.section('/', -1).startsWith("._"); });
        QStringList manifests = paths;
        manifests.removeIf([](const QString& path) { return !('/' + path).endsWith('/' + manifestPath); });
        if (!manifests.isEmpty())
            m_package->root = std::ranges::min(manifests, {}, &QString::size).chopped(manifestPath.size());
        return (manifests.isEmpty() ? readLoose(paths) : readListed()).map([&] { checkZip(); });
    }

    Result<Bytes> open(const QString& path) const
    {
        return m_package->zip ? m_package->zip->open(path, &m_progress) : m_package->files->open(path);
    }

    Result<void> addMember(const QString& path)
    {
        const auto bytes = open(path);
        if (!bytes)
            return failure(bytes.error());
        const QString folder = path.left(path.lastIndexOf('/') + 1);
        const Source source{{},           path.mid(folder.size()),
                            *bytes,       std::make_shared<MemberFiles>(m_package->files, folder),
                            m_source.key, m_source.depth + 1};
        // Packages inside packages could multiply each other's limits.
        if (m_package->manifest && packageFormat().recognizes(source))
            return failure(Text::tr("A package cannot be a model of another package."));
        return readModel(source, m_progress).map([&](const ModelPtr& model) {
            m_package->members.emplace_back(m_model, model, folder);
            for (const ModelFile& file : model->files)
                m_known.insert(folder + file.path);
        });
    }

    Result<void> readLoose(const QStringList& paths)
    {
        const auto sniffed = [&](const QString& path) -> const Format* {
            const auto head = m_package->zip->zip().read(*m_package->zip->entry(path), sniffedBytes);
            return head && !m_progress.isCancelled() ? formatOf(sourceOf(path.section('/', -1), *head)) : nullptr;
        };
        QStringList candidates;
        std::ranges::copy_if(paths, std::back_inserter(candidates), hasModelSuffix);
        QString innerZip;
        for (const QString& path : candidates.isEmpty() ? paths : QStringList()) {
            const Format* format = sniffed(path);
            if (format && format != &packageFormat())
                candidates.append(path);
            else if (format && innerZip.isEmpty())
                innerZip = path;
        }
        if (candidates.isEmpty() && innerZip.isEmpty())
            return failure(Text::tr("This zip holds no model of a known format."), "unknown-format");
        if (static_cast<std::size_t>(candidates.size()) > maxLooseModels)
            return failure(Text::tr("This zip holds more than %1 models. Unpack it first.").arg(maxLooseModels),
                           "limit");
        // Zips inside zips could multiply each other's limits, so only one is followed, and only as a last resort.
        candidates.removeIf([&](const QString& path) { return sniffed(path) == &packageFormat(); });
        return addLoose(candidates.isEmpty() && !innerZip.isEmpty() ? QStringList{innerZip} : candidates);
    }

    Result<void> addLoose(const QStringList& paths)
    {
        std::vector<std::pair<QString, Error>> failures;
        for (const QString& path : paths) {
            const auto added = m_known.contains(path) ? Result<void>() : addMember(path);
            if (!added && stopsOpening(added.error()))
                return added;
            if (!added)
                failures.emplace_back(path, added.error());
        }
        if (m_package->members.empty())
            return failures.empty() ? failure(Text::tr("This zip holds no model of a known format."), "unknown-format")
                                    : failure(failures[0].second);
        for (const auto& [path, error] : failures) {
            if (!m_known.contains(path))
                reportUnreadable(Severity::Warning, path, error, {});
        }
        return {};
    }

    Result<void> readListed()
    {
        const QString path = m_package->root + manifestPath;
        const auto bytes = open(path);
        auto manifest = bytes.and_then(readManifest);
        if (!manifest)
            return failure(manifest.error());
        m_package->manifest = std::move(*manifest);
        std::map<qsizetype, Error> failures;
        if (const auto added = addListed(failures); !added)
            return added;

        addFile(path, *bytes);
        const Item item = m_model.itemAt(*bytes);
        m_model.sections.push_back({.name = "MANIFEST", .readable = m_package->manifest->fields, .bytes = *bytes});
        for (const QString& fault : std::as_const(m_package->manifest->faults))
            m_model.problems.push_back({Severity::Error, "package-manifest", fault, item});
        for (const auto& [index, error] : failures)
            reportUnreadable(error.code == "opaque" ? Severity::Note : Severity::Error,
                             m_package->manifest->models[index], error, item);
        checkTypes(item);
        addConfigs(item);
        addOverview(m_model, *m_package, item);
        return m_package->zip ? Result<void>() : addOtherFiles();
    }

    Result<void> addListed(std::map<qsizetype, Error>& failures)
    {
        const Manifest& manifest = *m_package->manifest;
        std::map<QString, std::optional<std::size_t>> places;
        for (qsizetype index = 0; index < manifest.models.size(); ++index) {
            const auto path = containedPath(manifest.models[index]);
            const auto [place, isNew] = places.emplace(path.value_or(manifest.models[index]), std::nullopt);
            if (isNew) {
                const auto added = path.and_then([&](const QString& clean) {
                    return manifest.types[index] == "tvn" ? addOpaque(m_package->root + clean)
                                                          : addMember(m_package->root + clean);
                });
                if (added)
                    place->second = m_package->members.size() - 1;
                else if (stopsOpening(added.error()))
                    return added;
                else
                    failures[index] = added.error();
            }
            m_package->listed.push_back(place->second);
        }
        return {};
    }

    Result<void> addOpaque(const QString& path)
    {
        return open(path).and_then([&](const Bytes& bytes) -> Result<void> {
            addFile(path, bytes);
            return failure(Text::tr("It is a binary for an NPU, whose layout is not public."), "opaque");
        });
    }

    void addFile(const QString& path, const Bytes& bytes)
    {
        if (!m_known.contains(path))
            m_model.files.push_back({path, bytes});
        m_known.insert(path);
    }

    void addConfigs(const Item& manifestItem)
    {
        for (const QString& name : std::as_const(m_package->manifest->configs)) {
            const auto path = containedPath(name).map(
                [&](const QString& clean) { return QString(m_package->root + "metadata/" + clean); });
            if (path && m_known.contains(*path))
                continue;
            const auto bytes = path.and_then([&](const QString& clean) { return open(clean); });
            if (bytes)
                addFile(*path, *bytes);
            if (const auto settings = bytes.and_then(readConfig))
                m_model.sections.push_back({.name = name, .readable = *settings, .bytes = *bytes});
            else
                m_model.problems.push_back(
                    {Severity::Warning, "package-config",
                     Text::tr("The configuration \"%1\" cannot be read: %2").arg(name, settings.error().message),
                     bytes ? m_model.itemAt(*bytes) : manifestItem});
        }
    }

    /// Test vectors and custom operators belong to the package, and go with it when it is saved.
    Result<void> addOtherFiles()
    {
        const QStringList paths = m_package->files->list({});
        if (paths.size() > maxFolderFiles)
            return failure(Text::tr("The package has more than %1 files.").arg(maxFolderFiles), "limit");
        for (const QString& path : paths) {
            if (m_known.contains(path))
                continue;
            if (const auto bytes = open(path))
                addFile(path, *bytes);
            else
                reportUnreadable(Severity::Warning, path, bytes.error(), {});
        }
        return {};
    }

    void checkTypes(const Item& manifestItem)
    {
        const Manifest& manifest = *m_package->manifest;
        for (qsizetype index = 0; index < manifest.models.size(); ++index) {
            const auto place = m_package->listed[static_cast<std::size_t>(index)];
            const QString actual = place ? m_package->members[*place].model().formatId : manifest.types[index];
            if (actual != manifest.types[index])
                m_model.problems.push_back({Severity::Warning, "package-model-type",
                                            Text::tr("The MANIFEST gives \"%1\" the type \"%2\", but it is \"%3\".")
                                                .arg(manifest.models[index], manifest.types[index], actual),
                                            manifestItem});
        }
    }

    void checkZip()
    {
        for (std::size_t file = 1; file < m_model.files.size(); ++file)
            m_model.files[file].unpacked = true;
        std::uint64_t summed = 0;
        for (const ZipEntry& entry : m_package->zip->zip().entries()) {
            const Item item = m_model.itemAt(entry.header);
            if (const auto path = containedPath(entry.name); !path)
                m_model.problems.push_back({Severity::Warning, "path-outside", path.error().message, item});
            if (!entry.isStored() || entry.encrypted || entry.data.size() > maxSummedBytes - summed)
                continue;
            summed += entry.data.size();
            if (entry.data.isNull() || zipChecksum({m_source.bytes.share(entry.data)}) != entry.crc)
                m_model.problems.push_back({Severity::Error, "zip-damaged",
                                            Text::tr("The zip's entry \"%1\" is damaged.").arg(entry.name), item});
        }
    }

    void reportUnreadable(Severity severity, const QString& path, Error error, const Item& item)
    {
        error.file.clear();
        m_model.problems.push_back(
            {severity, "package-unreadable", Text::tr("\"%1\" cannot be read: %2").arg(path, error.text()), item});
    }

    void describe()
    {
        const auto& members = m_package->members;
        if (!members.empty()) {
            const Model& first = members[0].model();
            m_model.formatId = first.formatId;
            m_model.variant =
                first.variant.isEmpty() ? Text::tr("in a zip") : Text::tr("%1, in a zip").arg(first.variant);
            m_model.name = first.name;
            m_model.properties = members[0].outward(first.properties);
            m_model.originsNote = first.originsNote;
        }
        if (m_package->manifest) {
            const QString& version = m_package->manifest->version;
            m_model.formatId = "nnpackage";
            m_model.variant = (version.isEmpty() ? version : version + ", ")
                + (m_package->zip ? Text::tr("zip") : Text::tr("folder"));
        }
        for (std::size_t index = 0; members.size() > 1 && index < members.size(); ++index) {
            const Model& own = members[index].model();
            Attributes fields{{"format", own.formatId}, {"variant", own.variant}};
            if (!own.graphs.empty())
                fields.push_back({.name = "graph", .value = own.graphs[0].name, .link = GraphId{0}});
            // The first member's properties are the package's.
            if (index > 0)
                fields.insert(fields.end(), own.properties.begin(), own.properties.end());
            m_model.sections.push_back({.name = members[index].path().mid(m_package->root.size()),
                                        .readable = members[index].outward(fields)});
        }
    }

    const Source& m_source;
    Progress& m_progress;
    std::shared_ptr<Package> m_package = std::make_shared<Package>();
    ModelBuilder m_model;
    QSet<QString> m_known; ///< The paths of the files that the model has.
};

} // namespace

Result<Model> readPackage(const Source& source, Progress& progress)
{
    return PackageReader(source, progress).read();
}

} // namespace tomo::package
