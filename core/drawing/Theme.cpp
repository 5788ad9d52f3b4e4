#include "core/drawing/Theme.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPalette>
#include <array>

namespace tomo {

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](float a, float b) { return a + (b - a) * static_cast<float>(share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

const Theme& Theme::light()
{
    static const Theme theme{false,    0xF1F3F6, 0xF9FAFC, 0xFFFFFF, 0xD5DAE1, 0x1C2330,
                             0x606B7B, 0x2563C9, 0xC62F3A, 0xA86400, 0x1E7F4F};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{true,     0x22262E, 0x16191F, 0x1C2027, 0x3A414D, 0xE3E7EE,
                             0x98A2B3, 0x6EA8FF, 0xFF7B83, 0xF0B34E, 0x5CCB8F};
    return theme;
}

const Theme& Theme::current()
{
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

const Theme& Theme::named(const QString& name)
{
    static const Theme& system = current();
    return name == "light" ? light() : name == "dark" ? dark() : system;
}

QColor Theme::series(std::size_t index) const
{
    static constexpr std::array<QRgb, 12> colours = {0x3B74C9, 0xD9822B, 0x2F9465, 0x8D5BC4, 0xC9506B, 0x1F94A3,
                                                     0x9A8420, 0x6672D6, 0xA9643F, 0x679A2E, 0xB955A6, 0x66778C};
    const QColor colour(colours[index % colours.size()]);
    return isDark ? mixed(colour, Qt::white, 0.1) : colour;
}

QColor Theme::heat(double fraction) const
{
    // Lightness changes one way throughout, so the scale also reads without colour vision.
    static constexpr std::array<QRgb, 4> onLight = {0xFCF3CF, 0xF6B352, 0xDB5A3C, 0x7A1B46};
    static constexpr std::array<QRgb, 4> onDark = {0x2B2A55, 0x8C3269, 0xE2633D, 0xFAD96B};
    const auto& stops = isDark ? onDark : onLight;
    const double position = fraction > 0 ? std::min(fraction, 1.0) * 3 : 0;
    const auto stop = std::min<std::size_t>(static_cast<std::size_t>(position), 2);
    return mixed(stops[stop], stops[stop + 1], position - static_cast<double>(stop));
}

QColor Theme::tint(const QColor& colour, double strength) const
{
    return mixed(surface, colour, strength);
}

QColor Theme::textOn(const QColor& background)
{
    return qGray(background.rgb()) > 150 ? QColor(0x14181F) : QColor(Qt::white);
}

QFont Theme::monospace()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QGuiApplication::font().pointSizeF());
    return font;
}

} // namespace tomo
