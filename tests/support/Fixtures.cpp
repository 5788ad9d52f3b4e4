#include "tests/support/Fixtures.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

namespace tomo {

bool replaceFromOutside(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.commit();
}

Source Fixture::source() const
{
    const bool isFolder = !files.contains(name);
    std::map<QString, Bytes> held;
    for (const auto& [path, content] : files)
        held[isFolder ? path.mid(name.size() + 1) : path] = Bytes(content);
    return {
        {}, isFolder ? QString() : name, isFolder ? Bytes() : held[name], std::make_shared<OverlayFiles>(held), key};
}

ModelPtr Fixture::read() const
{
    Progress progress;
    const auto model = readModel(source(), progress);
    if (!model)
        qFatal("%s", qPrintable(model.error().text()));
    return *model;
}

QString Fixture::writeTo(const QString& folder) const
{
    for (const auto& [path, content] : files) {
        const QFileInfo target(folder + '/' + path);
        if (!QDir().mkpath(target.path()) || !replaceFromOutside(target.filePath(), content))
            qFatal("Cannot write %s", qPrintable(target.filePath()));
    }
    return folder + '/' + name;
}

Fixture fixtureOf(const QString& name, const QByteArray& content)
{
    return {name, {{name, content}}};
}

const std::vector<Fixture>& allFixtures()
{
    static const std::vector<Fixture> all = [] {
        std::vector<Fixture> fixtures;
        for (const Sample& sample : samples())
            fixtures.push_back(fixtureOf(sample.fileName, sample.make()));
        for (const auto make : {omFixtures, mindirFixtures, encryptedFixtures, circleFixtures, packageFixtures,
                                msliteFixtures, onnxFixtures})
            std::ranges::move(make(), std::back_inserter(fixtures));
        return fixtures;
    }();
    return all;
}

const Fixture& fixture(const QString& name)
{
    const auto found = std::ranges::find(allFixtures(), name, &Fixture::name);
    if (found == allFixtures().end())
        qFatal("There is no fixture %s", qPrintable(name));
    return *found;
}

QString corpusFolder()
{
    return QDir(qEnvironmentVariable("TOMOGRAPH_CORPUS", "../shared/corpus")).canonicalPath();
}

std::vector<CorpusModel> corpusModels()
{
    if (corpusFolder().isEmpty())
        return {};
    const QString ending = ".expected.json";
    std::vector<CorpusModel> models;
    for (QDirIterator files(corpusFolder(), {'*' + ending}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        const QJsonObject expected =
            file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
        if (expected.contains("graphs"))
            models.push_back({file.fileName().chopped(ending.size()),
                              QByteArray::fromHex(expected["key_hex"].toString().toLatin1())});
    }
    std::ranges::sort(models, {}, &CorpusModel::path);
    return models;
}

} // namespace tomo
