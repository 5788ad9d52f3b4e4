#include "core/formats/mindir/Sections.h"

#include "core/text/Json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tomo::mindir {
namespace {

/// Real pipelines take a few kilobytes.
constexpr std::uint64_t maxPreprocessorBytes = 16 << 20;

/// Undefined if `text` is no JSON. The brackets let a bare string through.
QJsonValue parsedJson(ByteView text)
{
    return QJsonDocument::fromJson('[' + text.copy() + ']').array().at(0);
}

/// From 1.6 on: a message for each Map step, whose every text field is JSON.
QJsonArray stepsOfMessage(ByteView preprocessor)
{
    QJsonArray steps;
    for (const wire::Field& field : wire::fieldsAt(preprocessor, PreprocessorField::Op)) {
        QJsonObject step;
        for (wire::Reader fields(field.payload); fields.next();) {
            if (fields->number == StepField::Offload) {
                step["offload"] = fields->value != 0;
            } else if (fields->number < StepField::Offload) {
                const QJsonValue value = parsedJson(fields->payload);
                step[StepField::nameOf(fields->number)] = value.isUndefined() ? fields->text() : value;
            }
        }
        steps.append(step);
    }
    return steps;
}

/// In 1.5: one JSON tree whose root is the last step.
QJsonArray stepsOfTree(const QJsonObject& root)
{
    std::vector<QJsonObject> reversed;
    for (std::vector<QJsonObject> pending{root}; !pending.empty();) {
        QJsonObject step = std::move(pending.back());
        pending.pop_back();
        for (const auto& child : step.take("children").toArray())
            pending.push_back(child.toObject());
        reversed.push_back(std::move(step));
    }
    QJsonArray steps;
    std::copy(reversed.rbegin(), reversed.rend(), std::back_inserter(steps));
    return steps;
}

/// A row for each transform of a Map step, and one for any other step.
Attributes readableSteps(const QJsonArray& steps)
{
    Attributes rows;
    const auto add = [&](const QString& name, const QJsonValue& parameters) {
        rows.push_back({QString::number(rows.size() + 1) + ". " + name, valueOfJson(parameters)});
    };
    for (const auto& entry : steps) {
        QJsonObject step = entry.toObject();
        const QString type = step.take("op_type").toString();
        const QJsonArray operations = step.value("operations").toArray();
        if (operations.isEmpty())
            add(type, step);
        const QString columns = valueOfJson(step.value("input_columns")).text(60);
        for (const auto& operation : operations) {
            const QJsonObject fields = operation.toObject();
            const bool isNamed = fields.contains("tensor_op_name");
            add((isNamed ? fields["tensor_op_name"].toString() : type.left(60)) + ' ' + columns,
                isNamed ? fields["tensor_op_params"].toObject() : fields);
        }
    }
    return rows;
}

} // namespace

void readPreprocessor(wire::Reading& reading, const wire::Field& field)
{
    Section section{.kind = Section::Kind::Preprocessing, .name = "dataset", .bytes = field.whole};
    const auto warn = [&](const QString& message) {
        reading.report(Severity::Warning, "preprocessor", message, reading.model.itemAt(field.whole));
    };
    if (field.payload.size() > maxPreprocessorBytes) {
        warn(Text::tr("The preprocessor is larger than %1 bytes, and is not decoded.").arg(maxPreprocessorBytes));
    } else if (!field.payload.startsWith("{")) {
        const QJsonArray steps = stepsOfMessage(field.payload);
        section.stored = Attributes{{"op", valueOfJson(steps)}};
        section.readable = readableSteps(steps);
    } else if (const QJsonValue tree = parsedJson(field.payload); tree.isObject()) {
        section.stored = valueOfJson(tree);
        section.readable = readableSteps(stepsOfTree(tree.toObject()));
    } else {
        section.stored = field.text();
        warn(Text::tr("The preprocessor is not valid JSON."));
    }
    reading.model.sections.push_back(std::move(section));
}

Attributes layoutFields(ByteView layout)
{
    const ByteView message = wire::contentOf(layout);
    Attributes fields;
    for (const std::uint32_t number : {LayoutField::DeviceArrangement, LayoutField::TensorMap, LayoutField::SliceShape,
                                       LayoutField::OptShardSliceShape}) {
        if (const auto list = wire::integersAt(message, number); !list.empty())
            fields.push_back({LayoutField::nameOf(number), Value::listOf(list)});
    }
    for (const std::uint32_t number : {LayoutField::FieldSize, LayoutField::PeerRank, LayoutField::SrTag}) {
        if (const auto value = wire::integerAt(message, number))
            fields.push_back({LayoutField::nameOf(number), *value});
    }
    for (const std::uint32_t number : {LayoutField::UniformSplit, LayoutField::PipelineShared, LayoutField::IsSend}) {
        if (const auto value = wire::integerAt(message, number))
            fields.push_back({LayoutField::nameOf(number), *value != 0});
    }
    if (const ByteView group = wire::payloadAt(message, LayoutField::OptShardGroup); !group.isNull())
        fields.push_back({"opt_shard_group", group.text()});
    return fields;
}

} // namespace tomo::mindir
