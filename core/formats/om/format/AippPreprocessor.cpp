#include "core/formats/om/format/AippPreprocessor.h"

#include "core/formats/om/AippWords.h"
#include "core/formats/om/Contents.h"
#include "core/formats/om/Schema.h"
#include "core/model/Deployment.h"

#include <QRegularExpression>

namespace tomo::om {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_=/.,:+-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// One block of the configuration, with only what takes effect: ATC refuses sizes of a step that is off.
QStringList aippBlock(const Attributes& parameters, const std::vector<Preprocessor::FormRow>& form)
{
    const AippSettings aipp(parameters);
    QStringList lines{QStringLiteral("aipp_mode: ") + (aipp.isDynamic() ? "dynamic" : "static"),
                      "related_input_rank: " + QString::number(aipp.integer("related_input_rank"))};
    const auto isIdle = [&](const QString& name) {
        const auto needs = [&](const char* step, const QRegularExpression& names) {
            return !aipp.isOn(step) && names.match(name).hasMatch();
        };
        static const QRegularExpression crop("^(load_start|crop_size)");
        static const QRegularExpression resize("^resize_output");
        static const QRegularExpression colours("^matrix_|_bias_");
        static const QRegularExpression border("_padding_size$|^padding_value");
        return needs("crop", crop) || needs("resize", resize) || needs("csc_switch", colours)
            || needs("padding", border) || (!aipp.normalizes() && name.contains("_chn_"));
    };
    for (const Preprocessor::FormRow& row : form) {
        for (const Attribute& field : row.fields) {
            if (!isIdle(field.name) && !field.isDefault)
                lines.append(field.name + ": " + field.value.text());
        }
    }
    return lines;
}

} // namespace

QString AippPreprocessor::summary(const Attributes& parameters) const
{
    return AippSettings(parameters).summary();
}

std::vector<Preprocessor::FormRow> AippPreprocessor::form(const Attributes& parameters) const
{
    const AippSettings aipp(parameters);
    const auto fields = [&](const char* names, auto valueOf) {
        Attributes made;
        for (const QString& name : QString(names).split(' '))
            made.push_back({.name = name, .value = valueOf(name), .isDefault = !findAttribute(parameters, name)});
        return made;
    };
    const auto flag = [&](const char* name) {
        return fields(name, [&](const QString& key) { return aipp.isOn(key); });
    };
    const auto integers = [&](const char* names) {
        return fields(names, [&](const QString& key) { return aipp.integer(key); });
    };
    const auto reals = [&](const char* names) {
        return fields(names, [&](const QString& key) { return static_cast<float>(aipp.number(key)); });
    };
    if (aipp.isDynamic()) {
        return {{Text::tr("Largest image, in bytes"), integers("max_src_image_size")},
                {Text::tr("Rotation allowed"), flag("support_rotation")}};
    }
    return {
        {Text::tr("Image format"),
         {{.name = "input_format", .value = aipp.imageFormat(), .choices = codeNames("ImageFormat")}}},
        {Text::tr("Image width, height"), integers("src_image_size_w src_image_size_h")},
        {Text::tr("Crop"), flag("crop")},
        {Text::tr("Left, top, width, height"), integers("load_start_pos_w load_start_pos_h crop_size_w crop_size_h")},
        {Text::tr("Swap R and B, or U and V"), flag("rbuv_swap_switch")},
        {Text::tr("Move alpha to the back"), flag("ax_swap_switch")},
        {Text::tr("First row only"), flag("single_line_mode")},
        {Text::tr("Resize"), flag("resize")},
        {Text::tr("New width, height"), integers("resize_output_w resize_output_h")},
        {Text::tr("Colour conversion"), flag("csc_switch")},
        {Text::tr("Matrix, in 1/256"), integers("matrix_r0c0 matrix_r0c1 matrix_r0c2")},
        {{}, integers("matrix_r1c0 matrix_r1c1 matrix_r1c2")},
        {{}, integers("matrix_r2c0 matrix_r2c1 matrix_r2c2")},
        {Text::tr("Bias"),
         integers(aipp.takesYuv() ? "input_bias_0 input_bias_1 input_bias_2"
                                  : "output_bias_0 output_bias_1 output_bias_2")},
        {Text::tr("Mean"), integers("mean_chn_0 mean_chn_1 mean_chn_2 mean_chn_3")},
        {Text::tr("Minimum"), reals("min_chn_0 min_chn_1 min_chn_2 min_chn_3")},
        {Text::tr("Scale"), reals("var_reci_chn_0 var_reci_chn_1 var_reci_chn_2 var_reci_chn_3")},
        {Text::tr("Padding"), flag("padding")},
        {Text::tr("Left, right, top, bottom"),
         integers("left_padding_size right_padding_size top_padding_size bottom_padding_size")},
        {Text::tr("Fill for border, extra channels"), reals("padding_value cpadding_value")}};
}

Attributes AippPreprocessor::filled(Attributes parameters, const Attribute& field) const
{
    const QString* choice = field.value.get<QString>();
    const Value value = choice ? Value(codeOf("ImageFormat", *choice).value_or(0)) : field.value;
    if (const auto found = std::ranges::find(parameters, field.name, &Attribute::name); found != parameters.end())
        found->value = value;
    else
        parameters.push_back({field.name, value});
    // HiAI repeats each real number as the bits of a float16.
    const auto half = std::ranges::find(parameters, field.name + "_fp16", &Attribute::name);
    if (half != parameters.end())
        half->value = std::bit_cast<std::uint16_t>(qfloat16(static_cast<float>(value.toNumber().value_or(0))));
    return parameters;
}

bool AippPreprocessor::isCompiledIn(const Model& model) const
{
    const auto* contents = dynamic_cast<const Contents*>(model.details.get());
    return !contents || contents->root->kind != Container::Kind::HiaiIr;
}

Edit AippPreprocessor::editOf(const Model& model, SectionId section, const Attributes& parameters) const
{
    const Attributes& stored = *model[section].stored.get<Attributes>();
    Attributes changed;
    std::ranges::copy_if(parameters, std::back_inserter(changed), [&](const Attribute& parameter) {
        const Attribute* old = findAttribute(stored, parameter.name);
        return !old || old->value != parameter.value;
    });
    return edits::SetAttribute{aippNodeOf(model[section]), "aipp", changed};
}

QByteArray AippPreprocessor::configuration(const Model& model, const std::map<SectionId, Attributes>& changed) const
{
    // HiAI repeats the parameters of one input in several nodes.
    std::map<std::int64_t, QStringList> byInput;
    const auto add = [&](const Attributes& parameters) {
        byInput.try_emplace(AippSettings(parameters).integer("related_input_rank"),
                            aippBlock(parameters, form(parameters)));
    };
    for (const auto& [section, parameters] : changed)
        add(parameters);
    for (std::uint32_t index = 0; index < model.sections.size(); ++index) {
        if (preprocessorOf(model, SectionId{index}) && !changed.contains(SectionId{index}))
            add(*model.sections[index].stored.get<Attributes>());
    }
    QString text;
    for (const auto& [input, lines] : byInput)
        text += "aipp_op {\n  " + lines.join("\n  ") + "\n}\n";
    return text.toUtf8();
}

QString AippPreprocessor::command(const Model& model, const QString& configurationPath) const
{
    const Deployment deployment = model.details->deployment(model);
    QStringList flags = deployment.flags;
    flags.removeIf([](const QString& flag) { return flag.startsWith("--insert_op_conf"); });
    if (flags.isEmpty()) {
        flags = {"--model=SOURCE_MODEL", "--framework=NUMBER", "--output=OUTPUT",
                 "--soc_version=" + (deployment.chip.isEmpty() ? "SOC" : deployment.chip)};
    }
    flags.append("--insert_op_conf=" + configurationPath);
    // Not the program that the file names, which could be any.
    QStringList words{"atc"};
    std::ranges::transform(flags, std::back_inserter(words), shellWord);
    return words.join(" \\\n  ");
}

} // namespace tomo::om
