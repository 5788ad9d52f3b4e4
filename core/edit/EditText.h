#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

namespace tomo {

/// For the history: "Rename conv1 to stem". `model` is the one that the edit is applied to.
QString describeEdit(const Model& model, const Edit& edit);

// What users type, on the command line and in dialogs alike.
/// Decimal, or hexadecimal after 0x.
Result<std::uint64_t> parseNumber(const QString& text);
Result<std::uint32_t> parseIndex(const QString& text);
/// Whole numbers between commas or spaces.
Result<std::vector<std::int64_t>> parseNumbers(const QString& text);
/// "1,224,224,3" or "1x224x224x3", with ? or -1 for an unknown dimension.
Result<Shape> parseShape(const QString& text);
/// Pairs of hexadecimal digits, with any spaces.
Result<QByteArray> parseHexBytes(const QString& text);

} // namespace tomo
