#include "ui/runs/RunLauncher.h"

#include "core/formats/Formats.h"
#include "core/runs/Python.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tomo {
namespace {

using Delivery = std::function<void(Workspace&)>;

Delivery deliveryOf(Values values)
{
    return [shared = std::make_shared<const Values>(std::move(values))](Workspace& workspace) {
        workspace.runs().setValues(shared);
    };
}

Result<ModelPtr> openSide(const QString& path, const Model& beside, Progress& progress)
{
    return sourceAt(path, beside.source.key).and_then([&](const Source& source) {
        return readModel(source, progress);
    });
}

} // namespace

RunLauncher::RunLauncher(Workspace& workspace)
    : m_workspace(workspace)
    , m_message(makePlainLabel("run-message"))
    , m_setUpButton(new QPushButton)
    , m_close(new QPushButton)
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_setUpButton->setObjectName("set-up");
    m_close->setObjectName("cancel-run");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_setUpButton);
    layout->addWidget(m_close);
    hide();
    connect(m_setUpButton, &QPushButton::clicked, this, [this] { std::exchange(m_setUp, [] {})(); });
    connect(m_close, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        hide();
    });
}

void RunLauncher::start(const QString& doing, const Work& work)
{
    m_message->setText(doing);
    m_setUpButton->hide();
    m_close->setText(tr("Cancel"));
    show();
    m_job.restart(work, [this, work](const Result<Delivery>& delivery) {
        if (delivery) {
            hide();
            (*delivery)(m_workspace);
            return;
        }
        m_message->setText(delivery.error().text());
        m_close->setText(tr("Close"));
        offerSetUp(delivery.error(), work);
    });
}

void RunLauncher::offerSetUp(const Error& error, const Work& work)
{
    const auto missing = runtimeToSetUp(error);
    if (!missing)
        return;
    m_setUpButton->setText(tr("Download and Set Up %1").arg(missing->title));
    m_setUpButton->show();
    m_setUp = [this, work, runtime = *missing] {
        start(tr("Setting up %1. This can take some minutes.").arg(runtime.title), [=](Progress& progress) {
            return installRuntimes({runtime}, progress).and_then([&] { return work(progress); });
        });
    };
}

void RunLauncher::ask(bool asksForSides, const std::function<void()>& then)
{
    auto* dialog = new RunDialog(m_workspace.model(), m_choices, asksForSides, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, then);
    dialog->open();
}

void RunLauncher::askToRun()
{
    const auto run = [this] {
        const ModelPtr model = m_workspace.model();
        start(tr("Running the model…"),
              [model, request = m_choices.request(*model, m_workspace.assumptions())](Progress& progress) {
                  return runModel(model, request, progress).map([](Run made) {
                      return deliveryOf(std::move(made.values));
                  });
              });
    };
    // For a model that cannot run, the message comes before any question.
    if (runtimesFor(m_workspace.model()))
        ask(false, run);
    else
        run();
}

void RunLauncher::askToCompare()
{
    ask(true, [this] { compare({.model = m_workspace.model()}, m_choices); });
}

void RunLauncher::compareWith(const QString& reference, const QString& values)
{
    m_choices.reference = reference;
    m_choices.values = values;
    compare({.model = m_workspace.model()}, m_choices);
}

void RunLauncher::checkChanges()
{
    compare({.model = m_workspace.model(), .reference = m_workspace.document().savedModel()}, {});
}

void RunLauncher::compare(const AccuracyRequest& request, const RunChoices& sides)
{
    start(tr("Comparing the values…"),
          [request, sides,
           run = m_choices.request(*request.model, m_workspace.assumptions())](Progress& progress) -> Result<Delivery> {
              AccuracyRequest whole = request;
              whole.run = run;
              ModelPtr reference;
              for (const auto& [path, side] : {std::pair(sides.values, &whole.values),
                                               {sides.referenceValues, &whole.referenceValues},
                                               {sides.reference, &reference}}) {
                  const auto opened = path.isEmpty() ? ModelPtr() : openSide(path, *request.model, progress);
                  if (!opened)
                      return failure(opened.error());
                  *side = *opened;
              }
              if (reference)
                  whole.setReference(reference);
              return measureAccuracy(whole, progress).map([](const AccuracyPtr& accuracy) -> Delivery {
                  return [accuracy](Workspace& workspace) {
                      workspace.noteCompanion(accuracy->reference->model);
                      workspace.runs().setAccuracy(accuracy);
                      workspace.overlays().setColouring(std::make_shared<const Colouring>(
                          carried(accuracy->colouring(), accuracy->model(), *workspace.model())));
                  };
              });
          });
}

void RunLauncher::loadValues(const QString& path)
{
    m_choices.values = path;
    start(tr("Loading the values…"), [path, model = m_workspace.model()](Progress& progress) {
        return openSide(path, *model, progress)
            .and_then([&](const ModelPtr& arrays) { return matchValues(model, arrays); })
            .map(deliveryOf);
    });
}

void RunLauncher::loadProfile(const QString& path, RunResults::Side side)
{
    start(tr("Loading the profile…"), [path, side, model = m_workspace.model()](Progress& progress) {
        return readTiming(model, path, progress).map([side](const TimingPtr& timing) -> Delivery {
            return [timing, side](Workspace& workspace) {
                workspace.runs().setTiming(timing, side);
                if (side == RunResults::Side::First)
                    workspace.overlays().setColouring(
                        std::make_shared<const Colouring>(workspace.runs().timing()->colouring()));
            };
        });
    });
}

} // namespace tomo
