#pragma once

#include "tests/support/Fixtures.h"

#include <QFile>

namespace tomo::testing {

/// A file of tests/cases. Aborts the test if it is missing.
inline Fixture caseFile(const QString& name)
{
    QFile file("tests/cases/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s cannot be read; run the test from the checkout's root", qPrintable(file.fileName()));
    return fixtureOf(name, file.readAll());
}

/// The model of the corpus whose path ends so; null if there is no corpus.
inline ModelPtr corpusModel(const QString& ending)
{
    for (const CorpusModel& each : corpusModels()) {
        QFile file(each.path);
        if (each.path.endsWith(ending) && file.open(QIODevice::ReadOnly))
            return fixtureOf(ending.section('/', -1), file.readAll()).read();
    }
    return nullptr;
}

} // namespace tomo::testing
