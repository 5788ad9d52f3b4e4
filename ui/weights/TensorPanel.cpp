#include "ui/weights/TensorPanel.h"

#include "core/export/WeightArchive.h"
#include "core/formats/Formats.h"
#include "core/saving/StoredFiles.h"
#include "core/tensor/Elements.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/StoredTensor.h"
#include "ui/theme/Look.h"
#include "ui/view/ItemMenus.h"
#include "ui/weights/FormChooser.h"
#include "ui/weights/Labels.h"
#include "ui/weights/TensorTabs.h"
#include "ui/weights/ValueGrid.h"
#include "ui/weights/WeightFiles.h"

#include "core/text/ItemText.h"
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QToolButton>

namespace tomo {
namespace {

constexpr qsizetype maxNotesShown = 3;

QString shareText(std::int64_t part, std::int64_t whole)
{
    return QString::number(whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole), 'g', 3)
        + '%';
}

} // namespace

TensorPanel::TensorPanel(Workspace& workspace, WeightFiles& files, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_files(files)
    , m_figureJob(new Job(this))
    , m_findJob(new Job(this))
    , m_title(new ElidedLabel)
    , m_figures(newLinkLabel())
    , m_notes(new QLabel)
    , m_current(new ElidedLabel)
    , m_bytesLink(newLinkLabel())
    , m_form(new FormChooser)
    , m_tabs(new TensorTabs)
{
    addActions();
    layOut();
    ValueGrid* grid = &m_tabs->grid();
    grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(grid, &ValueGrid::customContextMenuRequested, this, &TensorPanel::showMenu);
    connect(grid, &ValueGrid::currentChanged, this, &TensorPanel::showCurrent);
    connect(grid, &ValueGrid::editAsked, m_editAction, &QAction::trigger);
    connect(grid, &ValueGrid::valueEntered, this, &TensorPanel::enterValue);
    connect(m_form, &FormChooser::changed, this, [this] {
        m_fileNotes.clear();
        showForm();
    });
    connect(m_bytesLink, &QLabel::linkActivated, m_bytesAction, &QAction::trigger);
    connect(m_figures, &QLabel::linkActivated, this,
            [this](const QString& link) { find(link == "nan" ? Fault::Nan : Fault::Infinity, false); });
    connect(&files, &WeightFiles::noted, this, [this](const QStringList& notes) {
        m_fileNotes = notes;
        showNotes(m_formNotes);
    });
}

void TensorPanel::addActions()
{
    m_openAction = addAction(icon("open"), tr("Open as Model"), this,
                             [this] { emit m_workspace.openRequested(embeddedSource()); });
    m_exportAction = addAction(icon("export"), tr("Export Tensor…"), this, [this] {
        // The grid falls back on the stored values, but a file must not pass them for real ones.
        TensorForm form = m_shownForm;
        form.real = m_form->form().real;
        m_files.exportOne(m_weight, form);
    });
    m_replaceAction = addAction(icon("weights"), tr("Replace from .npy…"), this, [this] { m_files.replace(m_weight); });

    ValueGrid* grid = &m_tabs->grid();
    m_editAction = grid->addAction(tr("Edit Value"), Qt::Key_F2, this, [this, grid] {
        if (const QString refusal = m_files.editRefusal(m_weight); refusal.isEmpty())
            grid->editCurrent();
        else
            emit m_workspace.statusMessage(refusal);
    });
    m_copyAction = grid->addAction(tr("Copy Value"), QKeySequence::Copy, this, [this, grid] {
        const std::int64_t index = grid->currentIndex();
        QApplication::clipboard()->setText(m_values ? m_values->text(index) : grid->cellText(index));
    });
    m_bytesAction = grid->addAction(icon("hex"), tr("Show Bytes"), this, [this] {
        m_workspace.selection().select(m_workspace.model()->itemAt(currentBytes()));
        emit m_workspace.viewRequested(View::Hex);
    });
    for (QAction* action : grid->actions())
        action->setShortcutContext(Qt::WidgetShortcut);
}

void TensorPanel::layOut()
{
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    m_title->setFont(bold);
    m_title->setObjectName("title");
    m_figures->setObjectName("figures");
    m_notes->setObjectName("notes");
    m_current->setObjectName("current");
    m_figures->setWordWrap(true);
    m_notes->setWordWrap(true);
    m_notes->setTextFormat(Qt::PlainText);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notes->setMargin(4);
    m_notes->setFrameShape(QFrame::StyledPanel);
    m_notes->setBackgroundRole(QPalette::AlternateBase);
    m_notes->setAutoFillBackground(true);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    for (QAction* action : actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
        heading->addWidget(button);
    }
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_current, 1);
    footer->addWidget(m_bytesLink);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 4);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(m_form);
    layout->addWidget(m_figures);
    layout->addWidget(m_notes);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(footer);
}

Source TensorPanel::embeddedSource() const
{
    const Model& model = *m_workspace.model();
    Source source = sourceOf(safeFileName(model.nameOf(m_weight)), model[m_weight].data());
    source.depth = model.source.depth + 1;
    source.secret = isSecret(model);
    return source;
}

void TensorPanel::showWeight(WeightId weight, bool isSameWeight)
{
    const Model& model = *m_workspace.model();
    m_weight = weight;
    m_values.reset();
    if (!isSameWeight)
        m_fileNotes.clear();
    m_form->setWeight(model, weight, isSameWeight);
    m_openAction->setVisible(!model[weight].data().empty() && formatOf(embeddedSource()));
    m_exportAction->setEnabled(!model[weight].data().isNull());
    const QString refusal = m_files.editRefusal(weight);
    m_replaceAction->setEnabled(refusal.isEmpty());
    m_replaceAction->setToolTip(refusal.isEmpty() ? QString() : plainToolTip(refusal));
    showForm();
    if (!isSameWeight)
        m_tabs->grid().setCurrentCell({});
}

void TensorPanel::showForm()
{
    const ModelPtr model = m_workspace.model();
    m_findJob->cancel();
    m_figureJob->cancel();
    // After a bad slice or bad scales, the values stay in sight as far as they can.
    TensorForm form = m_form->form();
    auto values = TensorValues::of(*model, m_weight, form);
    QStringList notes = values ? QStringList() : QStringList{values.error().message};
    if (!values && values.error().code == "bad-slice") {
        form.slice.clear();
        values = TensorValues::of(*model, m_weight, form);
    }
    if (!values) {
        values = TensorValues::of(*model, m_weight, form = {});
        if (values)
            notes.first() = Text::tr("%1 The values are shown as stored.").arg(notes.first());
    }
    m_shownForm = form;
    m_values = values ? std::optional(*values) : std::nullopt;
    showNotes(values ? notes + values->notes() : notes);
    const QString type =
        values ? shapeText(values->shape()) + ' ' + nameOf(values->element()) : (*model)[m_weight].type().text();
    m_title->setText(itemTitle(*model, m_weight) + "  ·  " + type);
    m_figures->setVisible(values && values->isNumeric());
    if (!values)
        return m_tabs->setBytes((*model)[m_weight].data());
    m_tabs->setValues(*values);
    if (!values->isNumeric())
        return;

    m_figures->setText(tr("Reading the values…"));
    m_figureJob->restart(
        [model, weight = m_weight, values = *values, form](Progress& progress) mutable {
            std::optional<Clipping> clipping;
            form.real = false;
            const Quantization* quantization = quantizationOf(*model, weight);
            if (quantization && !quantization->packing && isInteger(values.stored().element)) {
                if (const auto found = clippingOf(*TensorValues::of(*model, weight, form), *quantization, progress))
                    clipping = *found;
            }
            return std::pair(statisticsOf(values, progress).value_or(Statistics()), clipping);
        },
        [this](const std::pair<Statistics, std::optional<Clipping>>& figures) {
            showFigures(figures.first, figures.second);
            m_tabs->setStatistics(figures.first);
        });
}

void TensorPanel::showFigures(const Statistics& statistics, const std::optional<Clipping>& clipping)
{
    QStringList parts;
    const auto add = [&](QString name, const QString& figure) {
        parts.append(name.replace(' ', "&nbsp;") + "&nbsp;<b>" + figure + "</b>");
    };
    if (statistics.finite() > 0) {
        add(tr("Min"), figureText(statistics.min));
        add(tr("Max"), figureText(statistics.max));
        add(tr("Mean"), figureText(statistics.mean));
        add(tr("Std. dev."), figureText(statistics.deviation));
    }
    add(tr("Zeros"), shareText(statistics.zeros, statistics.count));
    if (statistics.nans > 0)
        add(tr("NaNs"), linkText("nan", QLocale().toString(statistics.nans)));
    if (statistics.infinities > 0)
        add(tr("Infinities"), linkText("inf", QLocale().toString(statistics.infinities)));
    if (clipping) {
        add(tr("At the limit %1:").arg(clipping->lowLimit, 0, 'f', 0), shareText(clipping->atLow, clipping->count));
        add(tr("At the limit %1:").arg(clipping->highLimit, 0, 'f', 0), shareText(clipping->atHigh, clipping->count));
    }
    m_figures->setText(parts.join(" &nbsp;&nbsp; "));
}

void TensorPanel::showNotes(const QStringList& notes)
{
    m_formNotes = notes;
    QStringList all = notes + m_fileNotes;
    all.removeDuplicates();
    QStringList shown = all.mid(0, maxNotesShown);
    if (all.size() > maxNotesShown)
        shown.append(Text::tr("%1 more notes are not shown.").arg(all.size() - maxNotesShown));
    m_notes->setText(shown.join(' '));
    m_notes->setToolTip(all.size() > maxNotesShown ? plainToolTip(all.mid(0, 40).join('\n')) : QString());
    m_notes->setVisible(!all.isEmpty());
}

ByteView TensorPanel::currentBytes() const
{
    const std::int64_t index = m_tabs->grid().currentIndex();
    if (index == noIndex)
        return {};
    return m_values ? m_values->bytesAt(index) : (*m_workspace.model())[m_weight].data().mid(index, 1);
}

void TensorPanel::showCurrent()
{
    ValueGrid& grid = m_tabs->grid();
    const std::int64_t index = grid.currentIndex();
    QString text;
    if (index != noIndex)
        text = (m_values ? m_values->placeText(index) : coordinatesText({index})) + " = " + grid.cellText(index);
    m_current->setText(text);
    grid.setAccessibleDescription(text);
    const auto range = m_workspace.model()->locate(currentBytes());
    m_bytesLink->setText(range ? linkText("bytes", tr("Bytes %1").arg(m_workspace.model()->nameOf(*range)))
                             : index != noIndex && currentBytes().isNull() ? tr("Not stored")
                                                                           : QString());
    m_bytesAction->setEnabled(range.has_value());
    m_copyAction->setEnabled(index != noIndex);
    m_editAction->setEnabled(index != noIndex);
}

void TensorPanel::enterValue(std::int64_t index, const QString& text)
{
    if (const auto change = encodeValue(*m_workspace.model(), m_weight, m_shownForm, index, text))
        emit m_workspace.editRequested(change->edit);
    else
        emit m_workspace.failed(change.error());
}

void TensorPanel::find(Fault fault, bool fromStart)
{
    if (!m_values)
        return;
    const auto matches = [fault](double value) {
        return (fault != Fault::Infinity && std::isnan(value)) || (fault != Fault::Nan && std::isinf(value));
    };
    const std::int64_t from = fromStart ? 0 : m_tabs->grid().currentIndex() + 1;
    m_findJob->restart(
        [values = *m_values, from, matches](Progress& progress) { return findValue(values, from, matches, progress); },
        [this, fault, fromStart](std::optional<std::int64_t> index) {
            if (index) {
                m_tabs->goTo(*index);
            } else if (fromStart && (m_shownForm.logical || !m_shownForm.slice.isEmpty())) {
                // It lies outside the slice, or in the padding of a blocked layout.
                m_form->chooseStored();
                find(fault, true);
            }
        });
}

void TensorPanel::showMenu(const QPoint& position)
{
    QMenu menu(this);
    menu.addActions(m_tabs->grid().actions());
    menu.addSeparator();
    menu.addActions(actions());
    emit ItemMenus::of(m_workspace).requested(&menu, m_weight);
    menu.exec(m_tabs->grid().viewport()->mapToGlobal(position));
}

} // namespace tomo
