#include "ui/hex/HexView.h"

#include "core/analysis/ByteSearch.h"
#include "core/edit/EditText.h"
#include "core/jobs/Job.h"
#include "core/text/Readable.h"
#include "ui/hex/ByteReadout.h"
#include "ui/hex/FileChooser.h"
#include "ui/hex/HexGrid.h"
#include "ui/hex/Regions.h"
#include "ui/view/ItemMenus.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace tomo {
namespace {

constexpr std::uint64_t maxBytesCopied = 4 << 20;

} // namespace

HexView::HexView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_files(new FileChooser(workspace, this))
    , m_grid(new HexGrid)
    , m_offset(new QLineEdit)
    , m_pattern(new QLineEdit)
    , m_patternForm(new QComboBox)
    , m_message(new QLabel)
    , m_search(new Job(this))
{
    auto* readout = new ByteReadout;
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setContentsMargins(8, 0, 8, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(m_message);
    layout->addWidget(m_grid, 1);
    layout->addWidget(readout);
    setFocusProxy(m_grid);
    tell({});

    m_rangeActions = {
        addViewAction(*this, tr("Copy as Hex"), QKeySequence::Copy, [this] { copy(false); }),
        addViewAction(*this, tr("Copy as Text"), {}, [this] { copy(true); }),
        addViewAction(*this, tr("Save Selected Bytes…"), {},
                      [this] { saveRange(this, m_workspace, pickedRange(), offsetText(pickedRange().offset)); }),
    };
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &HexView::showMenu);
    connect(m_grid, &HexGrid::cursorMoved, readout, [this, readout] { readout->present(m_grid->state()); });
    connect(m_grid, &HexGrid::picked, this, &HexView::selectPicked);
    connect(m_grid, &HexGrid::overwritten, this, [this](std::uint64_t offset, const QByteArray& typed) {
        const Bytes bytes(typed);
        emit m_workspace.editRequested(edits::OverwriteBytes{{m_files->file(), offset, bytes.size()}, bytes});
    });
    connect(m_files, &FileChooser::fileChanged, this, [this](bool isSameFile) {
        m_search->cancel();
        m_grid->setBytes(m_files->bytes(), isSameFile);
        for (QAction* action : std::as_const(m_rangeActions))
            action->setEnabled(!m_files->bytes().empty());
    });
    connect(m_files, &FileChooser::mapReady, this, [this] { m_grid->setMap(m_files->map()); });
    connect(&workspace.selection(), &Selection::changed, this, &HexView::followSelection);
    m_files->follow();
    followSelection();
}

QLayout* HexView::makeBar()
{
    const auto focus = [](QLineEdit* field) {
        return [field] {
            field->setFocus();
            field->selectAll();
        };
    };
    addViewAction(*this, tr("Go to Offset"), Qt::CTRL | Qt::Key_G, focus(m_offset));
    addViewAction(*this, tr("Find Bytes"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, focus(m_pattern));
    QAction* next = addViewAction(*this, tr("Find Next Bytes"), Qt::CTRL | Qt::Key_Period, [this] { find(false); });
    QAction* previous =
        addViewAction(*this, tr("Find Previous Bytes"), Qt::CTRL | Qt::Key_Comma, [this] { find(true); });
    QAction* overwrite = addViewAction(*this, tr("Overwrite"), Qt::Key_Insert, [this] { m_grid->setFocus(); });
    overwrite->setCheckable(true);
    connect(overwrite, &QAction::toggled, this, [this](bool isOn) {
        m_grid->setOverwriting(isOn);
        tell(isOn ? tr("Type over digits or characters. Enter applies the change, and Esc drops it.") : QString());
    });

    m_offset->setObjectName("offset");
    m_offset->setAccessibleName(tr("Go to Offset"));
    m_offset->setPlaceholderText(tr("Go to Offset"));
    m_offset->setToolTip(tr("Decimal, or hexadecimal after 0x. With + or - before it, from the cursor."));
    m_offset->setMaximumWidth(fontMetrics().averageCharWidth() * 20);
    connect(m_offset, &QLineEdit::returnPressed, this, &HexView::goToOffset);
    m_pattern->setObjectName("pattern");
    m_pattern->setAccessibleName(tr("Find Bytes"));
    m_pattern->setPlaceholderText(tr("Find Bytes"));
    connect(m_pattern, &QLineEdit::returnPressed, this,
            [this] { find(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    m_patternForm->setObjectName("patternForm");
    m_patternForm->setAccessibleName(tr("Find as"));
    m_patternForm->addItems({tr("Text"), tr("Hex")});

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(4);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_files, m_offset, m_pattern, m_patternForm, buttonFor(previous, "up"),
                                         buttonFor(next, "down"), buttonFor(overwrite)})
        bar->addWidget(widget);
    return bar;
}

ByteRange HexView::pickedRange() const
{
    const HexState& state = m_grid->state();
    return {m_files->file(), state.first(), state.last() - state.first() + 1};
}

void HexView::followSelection()
{
    const Model& model = *m_workspace.model();
    const auto located = model.locate(model.bytesOf(m_workspace.selection().current()));
    if (std::exchange(m_followed, located) == located || m_isSelecting)
        return;
    if (const auto range = m_files->turnToSelection())
        m_grid->pick(range->offset, range->size);
}

void HexView::select(const Item& item)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_workspace.selection().select(item);
}

void HexView::selectPicked()
{
    const ByteRange range = pickedRange();
    const auto& map = m_files->map();
    if (!map) {
        select(range);
        return;
    }
    const MappedRegion& owner = map->ownerOf(range.offset, range.size);
    const Item item = map->itemOf(owner);
    const bool meansOwner = range.size == 1 || range.size == owner.size;
    select(meansOwner && item != Item() && m_workspace.model()->has(item) ? item : Item(range));
}

void HexView::goToOffset()
{
    const QString text = m_offset->text().trimmed();
    const bool isRelative = text.startsWith('+') || text.startsWith('-');
    const auto number = parseNumber(text.mid(isRelative ? 1 : 0));
    if (!number) {
        tell(number.error().message);
        return;
    }
    const HexState& state = m_grid->state();
    const std::uint64_t offset =
        text.startsWith('-') ? state.cursor - *number : *number + (isRelative ? state.cursor : 0);
    if (offset >= state.bytes.size() || *number >= state.bytes.size()) {
        tell(tr("That offset is outside the file, which has %1 bytes.").arg(state.bytes.size()));
        return;
    }
    tell({});
    m_grid->pick(offset, 1);
    m_grid->setFocus();
    selectPicked();
}

void HexView::find(bool backwards)
{
    const QString text = m_pattern->text();
    const Result<QByteArray> pattern = m_patternForm->currentIndex() == 1 ? parseHexBytes(text) : text.toUtf8();
    tell(pattern ? QString() : pattern.error().message);
    if (!pattern || pattern->isEmpty())
        return;
    const HexState& state = m_grid->state();
    const bool isOnMatch = state.bytes.mid(state.first(), pickedRange().size).chars() == ByteView(*pattern).chars();
    const std::uint64_t from = state.first() + (isOnMatch && !backwards ? 1 : 0);
    m_search->restart([bytes = state.bytes, pattern, from,
                       backwards](Progress& progress) { return findBytes(bytes, *pattern, from, backwards, progress); },
                      [this, size = pattern->size(), from, backwards](std::optional<std::uint64_t> found) {
                          if (!found) {
                              tell(tr("These bytes are not in the file."));
                              return;
                          }
                          if ((*found >= from) == backwards)
                              tell(tr("The search went on from the other end of the file."));
                          m_grid->pick(*found, size);
                          select(pickedRange());
                      });
}

void HexView::copy(bool asText)
{
    const ByteView bytes = m_workspace.model()->bytesOf(pickedRange());
    if (bytes.size() > maxBytesCopied) {
        tell(tr("At most %1 can be copied. Save the bytes to a file instead.").arg(sizeText(maxBytesCopied)));
        return;
    }
    QGuiApplication::clipboard()->setText(asText ? bytes.text()
                                                 : QString::fromLatin1(bytes.copy().toHex(' ').toUpper()));
}

void HexView::showMenu(const QPoint& point)
{
    if (m_files->bytes().empty())
        return;
    selectPicked();
    QMenu menu(this);
    menu.addActions(m_rangeActions);
    if (const auto& map = m_files->map()) {
        const MappedRegion& owner = map->ownerOf(m_grid->state().cursor);
        menu.addAction(tr("Save Region…"), this,
                       [this, range = ByteRange{m_files->file(), owner.offset, owner.size}, name = owner.name()] {
                           saveRange(this, m_workspace, range, name);
                       });
    }
    emit ItemMenus::of(m_workspace).requested(&menu, m_workspace.selection().current());
    menu.exec(m_grid->viewport()->mapToGlobal(point));
}

void HexView::tell(const QString& text)
{
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
}

} // namespace tomo
