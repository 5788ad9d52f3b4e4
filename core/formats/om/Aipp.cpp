#include "core/formats/om/AttrValues.h"
#include "core/formats/om/Schema.h"
#include "core/formats/om/Sections.h"

#include "core/formats/om/AippWords.h"
#include <QSet>

namespace tomo::om {
namespace {

/// Builds the steps in the order in which the hardware applies them, and notes which parameters they use.
class AippPipeline {
public:
    explicit AippPipeline(const Attributes& stored)
        : m_stored(stored)
    {
    }

    Attributes describe()
    {
        const std::int64_t mode = integer("aipp_mode");
        const bool isDynamic = mode == 2;
        m_steps.push_back({Text::tr("In short"), AippSettings(m_stored).summary()});
        m_steps.push_back({Text::tr("Mode"),
                           isDynamic       ? Text::tr("Dynamic: the application sets each step at run time")
                               : mode == 1 ? Text::tr("Static")
                                           : Text::tr("Not stated")});
        m_steps.push_back({Text::tr("Model input"), integer("related_input_rank")});
        if (isDynamic) {
            m_steps.push_back({Text::tr("Largest image"), Text::tr("%1 bytes").arg(integer("max_src_image_size"))});
            m_steps.push_back({Text::tr("Rotation allowed"), integer("support_rotation") != 0});
        } else {
            describeGeometry();
            describeColours();
            describeBorder();
        }
        Attributes unused;
        std::ranges::copy_if(m_stored, std::back_inserter(unused),
                             [&](const Attribute& each) { return !m_used.contains(each.name); });
        std::ranges::sort(unused, {}, &Attribute::name);
        if (!unused.empty())
            m_steps.push_back(
                {.name = Text::tr("Parameters without effect"), .value = std::move(unused), .internal = true});
        return std::move(m_steps);
    }

private:
    /// A missing parameter is 0.
    Value parameter(const QString& name)
    {
        m_used << name << name + "_fp16";
        const Attribute* found = findAttribute(m_stored, name);
        return found ? found->value : Value(0);
    }
    std::int64_t integer(const QString& name) { return parameter(name).toInteger().value_or(0); }
    QString size(const QString& prefix)
    {
        return parameter(prefix + "_w").text() + "×" + parameter(prefix + "_h").text();
    }
    Value numbered(const QString& prefix, int count)
    {
        Value::List values;
        for (int index = 0; index < count; ++index)
            values.push_back(parameter(prefix + QString::number(index)));
        return values;
    }
    void step(const QString& name, const Value& value)
    {
        m_steps.push_back({QString::number(++m_count) + ". " + name, value});
    }
    /// Adds the step as switched off, unless it is on.
    bool isOn(const QString& name, const QString& key)
    {
        const bool on = integer(key) != 0;
        if (!on)
            step(name, Text::tr("Off"));
        return on;
    }

    void describeGeometry()
    {
        m_format = codeName("ImageFormat", integer("input_format"));
        step(Text::tr("Image"), m_format + ", " + size("src_image_size"));
        if (const QString name = Text::tr("Crop"); isOn(name, "crop")) {
            const bool hasSize = integer("crop_size_w") != 0 || integer("crop_size_h") != 0;
            step(name,
                 (hasSize ? Text::tr("%3 from (%1, %2)") : Text::tr("From (%1, %2), with no size given (%3)"))
                     .arg(integer("load_start_pos_w"))
                     .arg(integer("load_start_pos_h"))
                     .arg(size("crop_size")));
        }
        QStringList swaps;
        if (integer("rbuv_swap_switch") != 0)
            swaps << (m_format.contains("YU") ? Text::tr("swap U and V") : Text::tr("swap R and B"));
        if (integer("ax_swap_switch") != 0)
            swaps << Text::tr("move alpha to the back");
        if (integer("single_line_mode") != 0)
            swaps << Text::tr("first row only");
        step(Text::tr("Channels"), swaps.isEmpty() ? Text::tr("Unchanged") : swaps.join(", "));
        if (const QString name = Text::tr("Resize"); isOn(name, "resize"))
            step(name, size("resize_output"));
    }

    void describeColours()
    {
        if (const QString name = Text::tr("Colour conversion"); isOn(name, "csc_switch")) {
            const Value matrix =
                Value::List{numbered("matrix_r0c", 3), numbered("matrix_r1c", 3), numbered("matrix_r2c", 3)};
            // Files store both biases, whichever is used.
            const bool fromYuv = m_format.contains("YU");
            step(name,
                 Attributes{
                     {Text::tr("Formula"),
                      fromYuv ? Text::tr("matrix × (pixel − bias) / 256") : Text::tr("matrix × pixel / 256 + bias")},
                     {Text::tr("Matrix"), matrix},
                     {Text::tr("Bias"), numbered(fromYuv ? "input_bias_" : "output_bias_", 3)}});
        }
        // Only HiAI can switch this step off.
        if (const QString name = Text::tr("Mean and scale");
            !findAttribute(m_stored, u"dtc_switch") || isOn(name, "dtc_switch")) {
            const bool hasFourth = m_format.startsWith('X') || m_format.startsWith('A') || m_format.endsWith("_IR");
            const int channels = hasFourth ? 4 : m_format == "YUV400_U8" ? 1 : 3;
            step(name,
                 Attributes{{Text::tr("Formula"), Text::tr("(pixel − mean − minimum) × scale")},
                            {Text::tr("Mean"), numbered("mean_chn_", channels)},
                            {Text::tr("Minimum"), numbered("min_chn_", channels)},
                            {Text::tr("Scale"), numbered("var_reci_chn_", channels)}});
        }
    }

    void describeBorder()
    {
        if (const QString name = Text::tr("Padding"); isOn(name, "padding")) {
            step(name,
                 Text::tr("left %1, right %2, top %3, bottom %4, filled with %5")
                     .arg(integer("left_padding_size"))
                     .arg(integer("right_padding_size"))
                     .arg(integer("top_padding_size"))
                     .arg(integer("bottom_padding_size"))
                     .arg(parameter("padding_value").text()));
        }
        step(Text::tr("Fill for extra channels"), parameter("cpadding_value"));
    }

    const Attributes& m_stored;
    Attributes m_steps;
    QSet<QString> m_used;
    QString m_format;
    int m_count = 0;
};

} // namespace

Section aippSection(const Contents& contents, const Attr& aipp, const QString& nodeName, NodeId node)
{
    const Attributes stored = AttrDecoder(contents).attributes(AttrMap(aipp.payload(AttrField::Map), MapField::Attr));
    Attributes readable = AippPipeline(stored).describe();
    readable.insert(readable.begin(), {.name = Text::tr("Node"), .value = nodeName, .link = node});
    return {Section::Kind::Preprocessing, "aipp", std::move(readable), stored, aipp.whole};
}

} // namespace tomo::om
