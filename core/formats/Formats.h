#pragma once

#include "core/formats/Format.h"

#include <span>

namespace tomo {

/// Containers inside containers. Real files reach two: an encrypted model in a zip.
inline constexpr int maxContainerDepth = 8;

/// In the order in which they are tried.
std::span<const Format* const> formats();
const Format* formatOf(const Source& source);
std::vector<FormatDialect> dialects();
FormatDialect dialectOf(const Model& model);
/// Null if no tool can cut this model into pieces.
const Partitioner* partitionerOf(const Model& model);
QString noPartitionerText();

/// For a container's reader, which goes on to change the result.
Result<Model> decodeModel(const Source& source, Progress& progress);
Result<ModelPtr> readModel(const Source& source, Progress& progress);
/// A file or a package folder.
Result<ModelPtr> openModel(const QString& path, const QByteArray& key = {});

std::vector<Sample> samples();

} // namespace tomo
