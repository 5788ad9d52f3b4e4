#pragma once

#include "core/model/Model.h"

#include <array>

namespace tomo::om {

/// Row by row, in units of 1/256.
using ColourMatrix = std::array<std::array<double, 3>, 3>;

/// A way to write colours as Y, U and V.
struct YuvStandard {
    const char* name;
    double red; ///< The shares of red and blue in Y.
    double blue;
    bool isFullRange;

    ColourMatrix toRgb() const;
    ColourMatrix fromRgb() const;
    double blackLevel() const { return isFullRange ? 0 : 16; }
    QString title() const;
};
/// The usual one first.
inline constexpr std::array<YuvStandard, 4> yuvStandards{{{"BT.601", 0.299, 0.114, false},
                                                          {"BT.601", 0.299, 0.114, true},
                                                          {"BT.709", 0.2126, 0.0722, false},
                                                          {"BT.709", 0.2126, 0.0722, true}}};

/// What the stored parameters of AIPP mean. A missing parameter is 0.
class AippSettings {
public:
    /// What the colour matrix is recognized as.
    struct Conversion {
        const YuvStandard* standard = nullptr;
        bool isBlueFirst = false;
        bool isGrey = false;
    };

    explicit AippSettings(const Attributes& stored)
        : m_stored(stored)
    {
    }

    double number(const QString& name) const;
    std::int64_t integer(const QString& name) const;
    bool isOn(const QString& name) const { return integer(name) != 0; }
    bool isDynamic() const { return integer("aipp_mode") == 2; }
    QString imageFormat() const;
    bool takesYuv() const { return imageFormat().contains("YU"); }
    /// Only HiAI can switch this step off.
    bool normalizes() const { return !findAttribute(m_stored, u"dtc_switch") || isOn("dtc_switch"); }
    ColourMatrix matrix() const;
    Conversion conversion() const;

    /// "NV12 to RGB, BT.601"
    QString summary() const;
    /// Of all images of a batch. Nothing if the application chooses the format.
    std::optional<std::uint64_t> bufferBytes(const TensorType& input) const;

private:
    QString colourWords() const;

    const Attributes& m_stored;
};

/// The node whose attribute a section of AIPP shows.
NodeId aippNodeOf(const Section& section);

} // namespace tomo::om
