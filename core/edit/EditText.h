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
/// Likewise, and between commas a name such as "batch" stands for an unknown dimension.
Result<edits::SetInputShape> parseInputShape(TensorId input, const QString& text);
/// For all inputs of the graph that begin with the same size as its first. `size` is one dimension of a shape.
Result<edits::SetInputShapes> parseBatch(const Model& model, GraphId graph, const QString& size);
/// Both are lists between commas.
Result<edits::SetQuantization> parseScales(TensorId tensor, const QString& scales, const QString& zeroPoints);
Result<ElementType> parseElementType(const QString& text);
/// The shape of an input as parseInputShape() takes it.
QString inputShapeText(const Model& model, TensorId input);
/// Pairs of hexadecimal digits, with any spaces.
Result<QByteArray> parseHexBytes(const QString& text);

} // namespace tomo
