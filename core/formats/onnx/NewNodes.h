#pragma once

#include "core/bytes/Result.h"
#include "core/model/Value.h"

namespace tomo::onnx {

/// The attributes of a new standard operator as the reader would give them. Fails for one that the operator set does
/// not define, and if a required one is missing.
Result<Attributes> checkedAttributes(const QString& type, std::int64_t operatorSet, const Attributes& given);
/// A NodeProto without attributes.
QByteArray nodeFields(const QString& type, const QString& name, const QStringList& operands,
                      const QStringList& results);
/// The fields of a NodeProto that hold these attributes.
Result<QByteArray> attributeFieldsOfNode(const QString& type, std::int64_t operatorSet, const Attributes& attributes);

} // namespace tomo::onnx
