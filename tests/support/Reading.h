#pragma once

#include "core/edit/Revision.h"
#include "tests/support/Fixtures.h"

/// For tests of readers and writers.
namespace tomo::testing {

/// Unlike Fixture::read(), it may fail.
Result<ModelPtr> tryToRead(const Fixture& fixture);
/// Aborts the test if the edit fails.
ModelPtr edited(const ModelPtr& model, const Edit& edit);
/// Why the edit is refused or fails; empty if it succeeds.
QString whyNot(const ModelPtr& model, const Edit& edit);

/// The `skipped + 1`th node of this type.
NodeId nodeOfType(const Model& model, const QString& type, int skipped = 0);
/// Null if the item has no such attribute.
Value attributeOf(const Model& model, const Item& item, QStringView name);
/// The codes of the errors that checkModel() finds.
QStringList errorCodes(const Model& model);
/// The stored bytes of each weight, by name.
std::map<QString, QByteArray> weightBytes(const Model& model);
/// The regions that are unclaimed, overlap or are not as declared, in all files.
QStringList flawedRegions(const Model& model);

} // namespace tomo::testing
