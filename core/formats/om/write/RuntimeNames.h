#pragma once

#include "core/formats/om/write/Patch.h"

#include <functional>
#include <optional>
#include <string_view>

/// The names by which an application asks the runtime for a model's inputs and outputs.
namespace tomo::om {

inline constexpr std::string_view outputNamesKey = "attr_model_out_nodes_name";

/// Whether the runtime's own headers define this node's name, so that every application asks for it.
bool hasFixedName(const Node& node);

/// For a node of a sub-model's main graph that is being renamed: says what that means for applications.
void warnOfRuntimeName(Patch& patch, NodeId node);

/// `renamed` gives the new form of a name, or nothing if it stays.
void renameInIoTables(Patch& patch, const SubModel& subModel,
                      const std::function<std::optional<QByteArray>(std::string_view name, bool isOutput)>& renamed);

/// Has the I/O table follow a new value of the property that names the outputs.
Result<void> followOutputNames(Patch& patch, const Value& names);

} // namespace tomo::om
