#include "ui/backends/BackendsView.h"

#include "core/analysis/Colourings.h"
#include "core/bytes/MappedFile.h"
#include "core/export/WriteFile.h"
#include "core/formats/Formats.h"
#include "core/jobs/Job.h"
#include "core/pieces/PieceFiles.h"
#include "ui/backends/AssignBar.h"
#include "ui/backends/BackendTables.h"
#include "ui/canvas/GraphView.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"
#include "ui/view/ExportPath.h"
#include "ui/view/Prompts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHideEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace tomo {
namespace {

// Beside these two, a source of backends is the id of one of the model's colourings.
constexpr QLatin1StringView rulesSource("rules");
constexpr QLatin1StringView piecesSource("pieces");

Result<DivisionPtr> divisionOf(const ModelPtr& model, const QString& source, const PartRules& rules,
                               std::optional<Cut> cut, const ConnFile* conn, Progress& progress)
{
    if (source == rulesSource)
        return divideByRules(model, rules, cut, progress);
    if (source == piecesSource)
        return divideIntoPieces(model, conn->pieces);
    return divideAsRecorded(model, source == u"stream", progress);
}

} // namespace

BackendsView::BackendsView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_job(new Job(this))
    , m_fileJob(new Job(this))
    , m_writeJob(new Job(this))
    , m_sources(new QComboBox)
    , m_cutsAsVendor(new QCheckBox(tr("Cut as ONE does")))
    , m_assignBar(new AssignBar(workspace))
    , m_whyEmpty(makePlainLabel("whyEmpty", true))
    , m_warnings(new QPlainTextEdit)
    , m_body(new QSplitter)
    , m_tables(new BackendTables(workspace))
{
    m_sources->setObjectName("source");
    m_sources->setAccessibleName(tr("Divide the graph by"));
    m_sources->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_cutsAsVendor->setToolTip(
        tr("Otherwise the pieces are as few as can run in turn, and each unpacks its own weights."));
    m_whyEmpty->setAlignment(Qt::AlignCenter);
    m_whyEmpty->setText(tr("This file names no backends or streams.") + ' ' + noPartitionerText());
    m_warnings->setAccessibleName(tr("Warnings"));
    m_warnings->setReadOnly(true);
    m_warnings->setTabChangesFocus(true);
    m_warnings->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
    m_warnings->hide();
    m_body->addWidget(m_tables);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeBar());
    layout->addWidget(m_assignBar);
    m_assignBar->layout()->addWidget(m_cutsAsVendor);
    layout->addWidget(m_warnings);
    layout->addWidget(m_whyEmpty, 1);
    layout->addWidget(m_body, 1);

    connect(m_sources, &QComboBox::currentIndexChanged, this, &BackendsView::divide);
    connect(m_assignBar, &AssignBar::rulesChanged, this, [this] { offerSources(rulesSource); });
    connect(m_cutsAsVendor, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_cut = isChecked ? Cut::Vendors : Cut::Compact;
        divide();
    });
    connect(m_tables, &BackendTables::mergeRequested, this, [this](const std::vector<Island>& islands) {
        if (m_division)
            m_assignBar->setRules(withIslandsMerged(*m_division->model, m_assignBar->rules(), islands));
    });
    connect(m_tables, &BackendTables::pieceActivated, this, &BackendsView::openPiece);
    connect(&workspace, &Workspace::modelChanged, this, &BackendsView::followModel);
    followModel();

    // What the partitioner left beside the model is most likely what the user came to see.
    for (const char* ending : {".part", ".conn.json", ".conn.ini"}) {
        if (partitionerOf(*workspace.model()) && !workspace.model()->source.path.isEmpty()
            && QFileInfo(pathWithoutEnding() + ending).isFile()) {
            openFile(pathWithoutEnding() + ending);
            break;
        }
    }
}

QLayout* BackendsView::makeBar()
{
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_sources, 1);
    const auto command = [&](const QString& iconName, const QString& text, const std::function<void()>& run) {
        QAction* action = addAction(icon(iconName), text, this, run);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        bar->addWidget(button);
        return action;
    };
    command("open", tr("Open Partition File…"), [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open Partition File"), QFileInfo(pathWithoutEnding()).path(),
                                         tr("Partition files (*.part *.json *.ini)"));
        if (!path.isEmpty())
            openFile(path);
    });
    m_saveAction = command("save", tr("Save .part File…"), [this] {
        const QString path = askExportPath(*this, m_workspace.model().get(), tr("Save .part File"), pathWithoutEnding(),
                                           {tr("Partition rules (*.part)")});
        if (!path.isEmpty())
            savePart(path);
    });
    m_writeAction = command("export", tr("Write Pieces…"), [this] { askWhereToSavePieces(); });
    return bar;
}

QString BackendsView::pathWithoutEnding() const
{
    const Source& source = m_workspace.model()->source;
    const QFileInfo file(source.path.isEmpty() ? source.name : source.path);
    return file.dir().filePath(file.completeBaseName());
}

void BackendsView::followModel()
{
    const Model& model = *m_workspace.model();
    if (const Partitioner* partitioner = partitionerOf(model))
        m_assignBar->setOpcodes(partitioner->typesOf(model));
    offerSources(m_sources->currentData().toString());
}

void BackendsView::offerSources(const QString& wanted)
{
    const Model& model = *m_workspace.model();
    const bool isPartitionable = partitionerOf(model) != nullptr;
    const QSignalBlocker blocker(m_sources);
    m_sources->clear();
    for (const Measure measure : measuresOf(model)) {
        if (measure == Measure::Backend || measure == Measure::Stream)
            m_sources->addItem(measure == Measure::Backend ? tr("Engines and devices in the file")
                                                           : tr("Streams in the file"),
                               idOf(measure));
    }
    if (isPartitionable)
        m_sources->addItem(tr("Assigned backends and their pieces"), QString(rulesSource));
    if (isPartitionable && m_conn)
        m_sources->addItem(tr("Pieces in %1").arg(QFileInfo(m_connPath).fileName()), QString(piecesSource));
    m_sources->setCurrentIndex(std::max(0, m_sources->findData(wanted)));

    const bool isEmpty = m_sources->count() == 0;
    m_whyEmpty->setVisible(isEmpty);
    m_sources->setVisible(!isEmpty);
    m_body->setVisible(!isEmpty);
    for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
        button->setVisible(isPartitionable);
        button->defaultAction()->setEnabled(isPartitionable);
    }
    // Made only when needed, because it lays the graph out.
    if (!isEmpty && m_body->count() == 1) {
        m_body->insertWidget(0, new GraphView(m_workspace));
        m_body->setSizes({6000, 4000});
    }
    divide();
}

void BackendsView::divide()
{
    const QString source = m_sources->currentData().toString();
    m_assignBar->setVisible(source == rulesSource);
    m_saveAction->setEnabled(source == rulesSource);
    m_writeAction->setEnabled(false);
    m_division.reset();
    m_job->cancel();
    if (source.isEmpty())
        return;
    m_job->restart(
        [model = m_workspace.model(), source, rules = m_assignBar->rules(), cut = m_cut,
         conn = m_conn](Progress& progress) { return divisionOf(model, source, rules, cut, conn.get(), progress); },
        [this](const Result<DivisionPtr>& division) {
            if (!division) {
                showWarnings(m_connPath, {division.error().message});
                m_conn.reset();
                offerSources(rulesSource);
                return;
            }
            m_division = *division;
            m_tables->present(m_division);
            const bool isByRules = m_division->basis == Division::Basis::Rules;
            m_writeAction->setEnabled(isByRules);
            m_cutsAsVendor->setChecked(m_division->cut == Cut::Vendors);
            m_cutsAsVendor->setVisible(isByRules
                                       && partitionerOf(*m_division->model)->formsPiecesOf(*m_division->model));
            Overlays& overlays = m_workspace.overlays();
            const auto previous = std::exchange(m_colouring, (*division)->colouring);
            if (isVisible() || (previous && overlays.colouring() && overlays.colouring()->title == previous->title))
                overlays.setColouring(m_colouring);
        });
}

void BackendsView::showEvent(QShowEvent*)
{
    if (m_colouring && !m_job->isRunning() && m_workspace.overlays().colouring() != m_colouring)
        m_workspace.overlays().setColouring(m_colouring);
}

void BackendsView::hideEvent(QHideEvent* event)
{
    // One backend for everything says nothing, so the other views get their own colours back.
    Overlays& overlays = m_workspace.overlays();
    if (!event->spontaneous() && m_colouring && m_colouring->classes.size() <= 1 && overlays.colouring() == m_colouring)
        overlays.setColouring(nullptr);
}

void BackendsView::openFile(const QString& path)
{
    const Partitioner* partitioner = partitionerOf(*m_workspace.model());
    if (!partitioner) {
        showWarnings(path, {noPartitionerText()});
        return;
    }
    const auto accept = [this, path](const auto& file) {
        showWarnings(path, file ? file->warnings : QStringList{file.error().message});
        if (file)
            emit m_workspace.statusMessage(tr("Read %1.").arg(QFileInfo(path).fileName()));
        return file.has_value();
    };
    if (path.endsWith(".part", Qt::CaseInsensitive)) {
        m_fileJob->restart(
            [path, partitioner, model = m_workspace.model()](Progress&) {
                return mapFile(path).and_then(
                    [&](const Bytes& bytes) { return partitioner->readRules(bytes, *model); });
            },
            [this, accept](const Result<PartFile>& part) {
                if (accept(part))
                    m_assignBar->setRules(part->rules);
            });
        return;
    }
    m_fileJob->restart(
        [path, partitioner](Progress&) {
            return mapFile(path).and_then([&](const Bytes& bytes) { return partitioner->readPieces(bytes); });
        },
        [this, accept, path](const Result<ConnFile>& conn) {
            if (!accept(conn))
                return;
            m_conn = std::make_shared<const ConnFile>(*conn);
            m_connPath = path;
            offerSources(piecesSource);
        });
}

void BackendsView::showWarnings(const QString& path, const QStringList& warnings)
{
    QStringList lines;
    for (const QString& warning : warnings)
        lines.append("⚠ " + QFileInfo(path).fileName() + ": " + warning);
    m_warnings->setPlainText(lines.join('\n'));
    m_warnings->setVisible(!lines.isEmpty());
}

void BackendsView::savePart(const QString& path)
{
    const auto saved =
        partitionerOf(*m_workspace.model())->writeRules(m_assignBar->rules()).and_then([&](const QByteArray& text) {
            return writeFile(path, text, m_workspace.model().get());
        });
    if (!saved) {
        emit m_workspace.failed(saved.error());
        return;
    }
    showWarnings(path, {});
    emit m_workspace.statusMessage(tr("Saved %1.").arg(QFileInfo(path).fileName()));
}

void BackendsView::askWhereToSavePieces()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Write Pieces"), QFileInfo(pathWithoutEnding()).path());
    if (folder.isEmpty() || !m_division)
        return;
    const auto present = std::ranges::count_if(filesOfPieces(*m_division),
                                               [&](const QString& name) { return QDir(folder).exists(name); });
    if (present == 0
        || confirm(this, tr("Replace the files of earlier pieces?"),
                   tr("Files with these names in the folder: %1.").arg(present), tr("Replace")))
        savePieces(folder);
}

void BackendsView::savePieces(const QString& folder)
{
    if (!m_division)
        return;
    m_writeJob->restart(
        [division = m_division, folder](Progress& progress) { return writePieces(*division, folder, progress); },
        [this, count = m_division->pieces.size()](const Result<WrittenPieces>& written) {
            if (!written) {
                emit m_workspace.failed(written.error());
                return;
            }
            showWarnings(written->connPath, written->warnings);
            emit m_workspace.statusMessage(tr("Pieces written: %1, with %2.").arg(count).arg(written->connPath));
        });
}

void BackendsView::openPiece(const QString& file)
{
    // A piece that only the rules give has no file yet.
    if (m_sources->currentData().toString() != piecesSource)
        return;
    const QDir folder = QFileInfo(m_connPath).dir();
    const auto source =
        FolderFiles(folder.path()).open(file).and_then([&](const Bytes&) { return sourceAt(folder.filePath(file)); });
    if (source)
        emit m_workspace.openRequested(*source);
    else
        emit m_workspace.failed(source.error());
}

} // namespace tomo
