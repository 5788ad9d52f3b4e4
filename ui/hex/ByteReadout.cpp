#include "ui/hex/ByteReadout.h"

#include "core/drawing/Theme.h"
#include "core/text/Readable.h"
#include "ui/hex/Regions.h"

#include <QCheckBox>
#include <QFloat16>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <array>
#include <bit>

namespace tomo {
namespace {

struct NumberReading {
    const char* name;
    std::uint64_t size;
    Value (*decode)(std::uint64_t bits);
};

template <typename Number>
Value asInteger(std::uint64_t bits)
{
    return static_cast<Number>(bits);
}

Value asFloat32(std::uint64_t bits)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

// Four to a row.
constexpr std::array<NumberReading, 12> numberReadings = {{
    {"int8", 1, asInteger<std::int8_t>},
    {"int16", 2, asInteger<std::int16_t>},
    {"int32", 4, asInteger<std::int32_t>},
    {"int64", 8, asInteger<std::int64_t>},
    {"uint8", 1, asInteger<std::uint8_t>},
    {"uint16", 2, asInteger<std::uint16_t>},
    {"uint32", 4, asInteger<std::uint32_t>},
    {"uint64", 8, asInteger<std::uint64_t>},
    {"float16", 2,
     [](std::uint64_t bits) -> Value {
         return static_cast<float>(std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits)));
     }},
    {"bfloat16", 2, [](std::uint64_t bits) { return asFloat32(bits << 16); }},
    {"float32", 4, asFloat32},
    {"float64", 8, [](std::uint64_t bits) -> Value { return std::bit_cast<double>(bits); }},
}};

// A line edit keeps its text plain and copyable, and never widens the window.
QLineEdit* addReading(QGridLayout& grid, const QString& title, const char* name, int row, int column, int span = 1)
{
    auto* label = new QLabel(title);
    label->setForegroundRole(QPalette::PlaceholderText);
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setReadOnly(true);
    field->setFrame(false);
    field->setStyleSheet("QLineEdit { background: transparent; border: none; padding: 0; }");
    grid.addWidget(label, row, column * 2);
    grid.addWidget(field, row, column * 2 + 1, 1, span * 2 - 1);
    return field;
}

void showFromStart(QLineEdit* field, const QString& text)
{
    field->setText(text);
    field->setCursorPosition(0);
}

} // namespace

ByteReadout::ByteReadout(QWidget* parent)
    : QWidget(parent)
    , m_bigEndian(new QCheckBox(tr("Big-endian")))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 6, 8, 6);
    grid->setVerticalSpacing(2);
    m_owner = addReading(*grid, tr("Owner"), "owner", 0, 0, 4);
    for (const NumberReading& reading : numberReadings) {
        const auto index = static_cast<int>(m_numbers.size());
        m_numbers.push_back(addReading(*grid, reading.name, reading.name, 1 + index / 4, index % 4));
        grid->setColumnStretch(index % 4 * 2 + 1, index % 4 == 3 ? 5 : 3);
    }
    m_text = addReading(*grid, tr("Text"), "text", 4, 0, 3);
    grid->addWidget(m_bigEndian, 4, 6, 1, 2);
    connect(m_bigEndian, &QCheckBox::toggled, this, &ByteReadout::decode);
}

void ByteReadout::present(const HexState& state)
{
    m_bytes = state.bytes.share(state.bytes.mid(state.cursor));
    decode();
    if (state.bytes.empty()) {
        m_owner->clear();
        return;
    }
    QStringList parts{offsetText(state.cursor) + " = " + QString::number(state.cursor)};
    if (state.anchor != state.cursor)
        parts.append(tr("%1 bytes selected").arg(state.last() - state.first() + 1));
    if (state.map) {
        const MappedRegion& owner = state.map->ownerOf(state.cursor);
        parts.append(state.map->pathOf(owner) + " + " + QString::number(state.cursor - owner.offset));
        parts.append({owner.faultText(), owner.detail()});
        parts.removeAll(QString());
    }
    showFromStart(m_owner, printable(parts.join("  ·  ")));
}

void ByteReadout::decode()
{
    for (std::size_t index = 0; index < numberReadings.size(); ++index) {
        const NumberReading& reading = numberReadings[index];
        const ByteView bytes = m_bytes.mid(0, reading.size);
        std::uint64_t bits = 0;
        for (std::uint64_t at = 0; at < bytes.size(); ++at)
            bits = bits << 8 | bytes.data()[m_bigEndian->isChecked() ? at : bytes.size() - 1 - at];
        showFromStart(m_numbers[index], bytes.size() < reading.size ? "–" : reading.decode(bits).text());
    }
    const ByteView start = m_bytes.mid(0, 200);
    showFromStart(m_text, printable(start.mid(0, start.chars().find('\0')).text()));
}

} // namespace tomo
