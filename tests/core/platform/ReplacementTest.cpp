#include "core/platform/Replacement.h"
#include "tests/core/edit/Editing.h"

#include <QSet>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace tomo {

class ReplacementTest : public QObject {
    Q_OBJECT

    static constexpr int fileCount = 400;

    static void put(const QString& path, const QByteArray& content)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }
    QString pathOf(int file) const { return m_folder->filePath(QString::number(file)); }
    QString mainPath() const { return pathOf(fileCount - 1); }

    QSet<QByteArray> contents() const
    {
        QSet<QByteArray> seen;
        for (const auto& [name, content] : filesBelow(m_folder->path())) {
            if (!name.startsWith('.'))
                seen.insert(content);
        }
        return seen;
    }

    /// Kills a replacement once the file `watched` has stepped aside.
    void interruptAt(int watched)
    {
        m_folder.emplace();
        put(m_folder->filePath("stale"), "old");
        std::vector<platform::Replacement> replacements{{{}, m_folder->filePath("stale")}};
        for (int file = 0; file < fileCount; ++file) {
            replacements.push_back({m_folder->filePath(QString(".staged%1").arg(file)), pathOf(file)});
            put(replacements.back().staged, "new");
            put(pathOf(file), "old");
        }
        const pid_t child = fork();
        if (child == 0)
            _exit(platform::replaceTogether(replacements, mainPath()).value());
        pid_t ended = 0;
        while (ended == 0 && QFile::exists(pathOf(watched)))
            ended = waitpid(child, nullptr, WNOHANG);
        if (ended == 0) {
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
        }
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void aKillLeavesNoMixAndOpeningCompletesTheSave()
    {
        for (const int watched : {fileCount - 1, fileCount / 2, 0}) {
            interruptAt(watched);
            QVERIFY(contents().size() <= 1);
            VERIFY_OK(sourceAt(mainPath()));
            QCOMPARE(contents(), QSet<QByteArray>{"new"});
            QCOMPARE(filesBelow(m_folder->path()).size(), std::size_t{fileCount});
        }
    }

    void aJournalThatWasCopiedElsewhereIsNotFollowed()
    {
        interruptAt(fileCount - 1);
        const FileContents interrupted = filesBelow(m_folder->path());
        const QTemporaryDir copy;
        for (const auto& [name, content] : interrupted)
            put(copy.filePath(name), content);
        platform::finishReplacement(copy.filePath(QFileInfo(mainPath()).fileName()));
        QVERIFY(filesBelow(m_folder->path()) == interrupted);
        QVERIFY(filesBelow(copy.path()) == interrupted);
    }
};

TOMO_TEST(ReplacementTest)

} // namespace tomo

#include "ReplacementTest.moc"
