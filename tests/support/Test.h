#pragma once

#include "core/bytes/Result.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <functional>

namespace tomo {

bool registerTest(const char* name, std::function<QObject*()> make);
/// Runs the class named by the first argument, with the other arguments going to Qt Test; with none, all classes.
int runTests(int count, char** words);

/// Waits until no Job below `root` is running.
bool waitForJobs(const QObject& root, int milliseconds = 60000);

} // namespace tomo

/// Ends a test file, in namespace tomo and before its .moc is included. The class is named as the file.
#define TOMO_TEST(Class)                                                                                               \
    [[maybe_unused]] const bool registered##Class = registerTest(#Class, []() -> QObject* { return new (Class); });

/// Fails with the error's text unless a Result, which is evaluated once, holds a value.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& verified = (result);                                                                               \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().text()));                           \
    } while (false)
