#pragma once

#include "core/bytes/Result.h"
#include "core/model/Value.h"

class QJsonValue;

namespace tomo {

/// Strict JSON with keys in order and exact integers. NaN and infinities become "nan", "inf" and "-inf";
/// bytes become {"bytes": size, "hex": the first 256 of them}.
QByteArray toJson(const Value& value);
void appendJson(QByteArray& json, const Value& value);
void appendJsonString(QByteArray& json, const QString& text);
/// Any JSON value, a bare number or string included.
Result<Value> fromJson(const QByteArray& json);
Value valueOfJson(const QJsonValue& json);

} // namespace tomo
