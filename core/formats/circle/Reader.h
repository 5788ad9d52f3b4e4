#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/circle/CircleFile.h"
#include "core/model/ModelBuilder.h"

#include "core/model/ProblemLimit.h"
#include <QHash>

namespace tomo::circle {

/// Operators, tensors, subgraphs and the like in one file. The largest real models have some 100,000.
inline constexpr std::uint64_t maxEntities = 4000000;
/// Elements of all string tensors together.
inline constexpr std::uint64_t maxStrings = 16000000;
/// Of one code.
inline constexpr std::size_t maxListedProblems = 20;

/// Nothing if the file is neither Circle nor TFLite.
std::optional<Dialect> dialectOf(const Source& source);
Result<Model> readCircle(const Source& source, Dialect dialect, Progress& progress);

/// What the parts of the reader share.
struct Reading {
    const Source& source;
    CircleFile& file;
    ModelBuilder& model;
    ProblemLimit problemLimit{maxListedProblems};

    void report(const char* code, const QString& message, const Item& item, Severity severity = Severity::Error);
    /// An error that also keeps the file from being rewritten.
    void reportBroken(const char* code, const QString& message, const Item& item);
};

void readTensors(Reading& reading);
void readMetadata(Reading& reading);

/// A table with those of its strings and vectors that lie right behind it.
ByteView spanOf(const flat::Table& table, std::initializer_list<ByteView> parts);

} // namespace tomo::circle
