#include "ui/view/Prompts.h"

#include "core/export/WriteFile.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace tomo {
namespace {

constexpr int momentMilliseconds = 400;

void fillPlainly(QMessageBox& box, const QString& headline, const QString& explanation)
{
    box.setIcon(QMessageBox::Warning);
    box.setWindowTitle(QGuiApplication::applicationDisplayName());
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(headline + "\n\n" + explanation);
}

} // namespace

bool confirm(QWidget* parent, const QString& question, const QString& explanation, const QString& acceptText)
{
    QMessageBox box(parent);
    fillPlainly(box, question, explanation);
    const QPushButton* accept = box.addButton(acceptText, QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == accept;
}

void warn(QWidget* parent, const QString& headline, const QString& explanation)
{
    QMessageBox box(parent);
    fillPlainly(box, headline, explanation);
    box.exec();
}

bool confirmStoppingExports(QWidget* parent)
{
    const QStringList paths = filesBeingWritten();
    return paths.isEmpty()
        || confirm(parent, Text::tr("These files are still being written, and closing may lose them."),
                   paths.join('\n'), Text::tr("Close Anyway"));
}

QString sentenceList(const QStringList& sentences)
{
    constexpr qsizetype maxSentencesShown = 8;
    return sentences.mid(0, maxSentencesShown).join('\n') + (sentences.size() > maxSentencesShown ? "\n…" : "");
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion)
{
    return QFileDialog::getSaveFileName(parent, title, suggestion);
}

void showProgress(QWidget* parent, Job& job, const QString& label)
{
    constexpr int steps = 1000;
    auto* timer = new QTimer(&job);
    QObject::connect(&job, &Job::runningChanged, timer, [timer] {
        timer->stop();
        timer->deleteLater();
    });
    QObject::connect(timer, &QTimer::timeout, parent, [parent, timer, &job, label] {
        timer->disconnect(parent);
        auto* dialog = new QProgressDialog(label, Text::tr("Cancel"), 0, steps, parent);
        dialog->setAutoReset(false);
        dialog->setWindowModality(Qt::WindowModal);
        QObject::connect(dialog, &QProgressDialog::canceled, &job, &Job::cancel);
        QObject::connect(&job, &Job::runningChanged, dialog, &QProgressDialog::reset);
        QObject::connect(&job, &Job::runningChanged, dialog, &QWidget::hide);
        QObject::connect(timer, &QObject::destroyed, dialog, &QObject::deleteLater);
        // QProgressDialog::setValue() would run the event loop from within this handler.
        auto* bar = dialog->findChild<QProgressBar*>();
        QObject::connect(timer, &QTimer::timeout, bar, [bar, &job] { bar->setValue(qRound(job.fraction() * steps)); });
        timer->setInterval(50);
        dialog->show();
    });
    timer->start(momentMilliseconds);
}

void waitUntilIdle(Job& job)
{
    QEventLoop loop;
    QObject::connect(&job, &Job::runningChanged, &loop, &QEventLoop::quit);
    // Input stays queued until the progress dialog is there to shield the window from it.
    QTimer::singleShot(momentMilliseconds + 100, &loop, &QEventLoop::quit);
    if (job.isRunning())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    while (job.isRunning())
        loop.exec();
}

} // namespace tomo
