#include "tests/support/Test.h"

#include "core/jobs/Job.h"

#include <map>
#include <memory>

namespace tomo {
namespace {

std::map<std::string, std::function<QObject*()>>& registeredTests()
{
    static std::map<std::string, std::function<QObject*()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, std::function<QObject*()> make)
{
    return registeredTests().emplace(name, std::move(make)).second;
}

int runTests(int count, char** words)
{
    QLocale::setDefault(QLocale::c());
    int failures = 0;
    bool ranAny = false;
    for (const auto& [name, make] : registeredTests()) {
        if (count > 1 && name != words[1])
            continue;
        const std::unique_ptr<QObject> test(make());
        failures += count > 1 ? QTest::qExec(test.get(), count - 1, words + 1) : QTest::qExec(test.get());
        ranAny = true;
    }
    if (!ranAny)
        qWarning("No test class has that name.");
    return ranAny && failures == 0 ? 0 : 1;
}

bool waitForJobs(const QObject& root, int milliseconds)
{
    return QTest::qWaitFor(
        [&] {
            QCoreApplication::processEvents();
            return std::ranges::none_of(root.findChildren<Job*>(), &Job::isRunning);
        },
        milliseconds);
}

} // namespace tomo
