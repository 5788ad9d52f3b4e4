#include "core/text/Json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>

namespace tomo {
namespace {

constexpr std::uint64_t maxJsonBytes = 256;

} // namespace

void appendJsonString(QByteArray& json, const QString& text)
{
    json += '"';
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\')
            json.append('\\').append(byte);
        else if (static_cast<unsigned char>(byte) < 0x20)
            json += "\\u00" + QByteArray(1, byte).toHex();
        else
            json += byte;
    }
    json += '"';
}

// QJsonDocument would sort the keys, round large integers and write NaN as null.
void appendJson(QByteArray& json, const Value& value)
{
    const auto separate = [&](char opening) { json += json.endsWith(opening) ? "" : ", "; };
    if (const auto* list = value.get<Value::List>()) {
        json += '[';
        for (const Value& element : *list) {
            separate('[');
            appendJson(json, element);
        }
        json += ']';
    } else if (const auto* map = value.get<Attributes>()) {
        json += '{';
        for (const Attribute& entry : *map) {
            separate('{');
            appendJsonString(json, entry.name);
            json += ": ";
            appendJson(json, entry.value);
        }
        json += '}';
    } else if (const auto* text = value.get<QString>()) {
        appendJsonString(json, *text);
    } else if (const auto* bytes = value.get<Bytes>()) {
        const QString hex = QString::fromLatin1(bytes->mid(0, maxJsonBytes).copy().toHex());
        appendJson(json, Attributes{{"bytes", bytes->size()}, {"hex", hex}});
    } else if (value.isNull()) {
        json += "null";
    } else if (std::isfinite(*value.toNumber())) {
        json += value.text().toLatin1();
    } else {
        appendJsonString(json, value.text());
    }
}

// Qt's parser bounds the depth.
Value valueOfJson(const QJsonValue& json)
{
    if (json.isArray()) {
        Value::List list;
        for (const QJsonValue element : json.toArray())
            list.push_back(valueOfJson(element));
        return list;
    }
    if (json.isObject()) {
        Attributes map;
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            map.push_back({entry.key(), valueOfJson(entry.value())});
        return map;
    }
    if (json.isString())
        return json.toString();
    if (json.isBool())
        return json.toBool();
    if (json.isDouble())
        return json.toVariant().typeId() == QMetaType::Double ? Value(json.toDouble()) : Value(json.toInteger());
    return {};
}

QByteArray toJson(const Value& value)
{
    QByteArray json;
    appendJson(json, value);
    return json;
}

Result<Value> fromJson(const QByteArray& json)
{
    QJsonParseError error;
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + json + ']', &error).array();
    if (error.error != QJsonParseError::NoError)
        return failure(Text::tr("This is not JSON: %1. Text needs double quotes.").arg(error.errorString()));
    if (wrapped.size() != 1)
        return failure(Text::tr("Exactly one JSON value is needed."));
    return valueOfJson(wrapped.first());
}

} // namespace tomo
