#pragma once

#include "core/formats/circle/CircleFile.h"
#include "core/formats/flatbuffer/Draft.h"

namespace tomo::circle {

/// The enum's name, a custom operator's own, or the number of one that is not known.
QString operatorName(const flat::Schema& schema, const flat::Table& code);
std::int32_t builtinCode(const flat::Table& code);
bool isCustom(const CircleFile& file, const flat::Table& op);
flat::Draft newOperatorCode(std::int32_t code, std::int32_t version = 1);

/// Where an operator's options are, or would be put.
struct Options {
    flat::Table table; ///< Null if none is stored.
    const flat::TableType* type = nullptr; ///< Null if it has none, or one that the schema lacks.
    int slot = OperatorSlot::Options;
    std::uint8_t tag = 0;
};
Options storedOptions(const flat::Schema& schema, const flat::Table& op);
/// The options table that goes with a built-in operator.
Options usualOptions(const flat::Schema& schema, const QString& type);
/// The stored options, as the revision that wrote them meant them; failing that, the usual ones.
Options optionsOf(const flat::Schema& schema, const flat::Table& op, const QString& type);
/// Circle 0.0 stored INSTANCE_NORM's options under the tag that is now UNIQUE's.
bool hasOldNormOptions(const flat::Table& op, const QString& type);

/// Whether this field of an options table holds one or more subgraph indices.
bool holdsSubgraphs(const flat::Field& field);
std::vector<std::int32_t> subgraphsIn(const flat::Table& options, const flat::Field& field);

} // namespace tomo::circle
