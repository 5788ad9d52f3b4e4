#pragma once

#include "core/formats/Formats.h"

namespace tomo {

/// A sound model made by our own code. Tests that hold for every model (tiling, damage, saving) run over all of them.
struct Fixture {
    QString name; ///< The main file, or the package's folder.
    std::map<QString, QByteArray> files; ///< By path; those of a package start with its folder.
    QByteArray key;

    /// Held in memory.
    Source source() const;
    /// Aborts the test if it does not open.
    ModelPtr read() const;
    /// Returns the path to open.
    QString writeTo(const QString& folder) const;
};

/// Puts a new file in place as another program would, whatever is there.
bool replaceFromOutside(const QString& path, const QByteArray& content);

Fixture fixtureOf(const QString& name, const QByteArray& content);

std::vector<Fixture> omFixtures();
std::vector<Fixture> mindirFixtures();
std::vector<Fixture> encryptedFixtures();
std::vector<Fixture> circleFixtures();
std::vector<Fixture> packageFixtures();
std::vector<Fixture> msliteFixtures();
std::vector<Fixture> onnxFixtures();

/// The samples and all of the above.
const std::vector<Fixture>& allFixtures();
/// "sample.om", for one.
const Fixture& fixture(const QString& name);

struct CorpusModel {
    QString path;
    QByteArray key;
};

/// The folder of real models named by TOMOGRAPH_CORPUS, or ../shared/corpus. Empty if it is not there.
QString corpusFolder();
/// Those of its models that are expected to open.
std::vector<CorpusModel> corpusModels();

} // namespace tomo
