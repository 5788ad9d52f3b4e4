#pragma once

#include "core/formats/protobuf/Fields.h"
#include "core/model/ModelBuilder.h"

#include <QHash>
#include <QSet>

namespace tomo::wire {

/// Of all graphs together. The largest real models have a few hundred thousand.
inline constexpr std::size_t maxGraphEntries = 8'000'000;
inline constexpr std::size_t maxGraphs = 1'000'000;
/// Of graphs within attributes, and of values within values.
inline constexpr int maxNesting = 64;
/// An ONNX exporter may write a file for each weight.
inline constexpr std::size_t maxDataFiles = 20'000;
inline constexpr int maxProblemsOfAKind = 100;

/// A model being read from a file that is one protobuf message, with its weights inside or in files beside it.
class Reading {
public:
    /// `formatId` also starts the problem codes. The model starts with a main graph that has no bytes yet.
    Reading(const Source& source, const QString& formatId);

    void report(Severity severity, const char* code, const QString& message, const Item& item);
    /// `rest` is what forEachSurviving() returned. Only the first damage of a file is reported, since a cut shows again
    /// in each enclosed message.
    void reportDamage(ByteView rest);
    bool isDamaged(std::uint32_t file) const { return m_damagedFiles.contains(file); }
    /// Counts one more node, tensor or the like, and says whether the model is still within the limits.
    bool admit() { return ++m_entries <= maxGraphEntries && model.graphs.size() <= maxGraphs; }
    std::optional<Error> exceededLimit() const;

    /// Adds the graph that an attribute holds in `field`, unless it lies too deep.
    bool admitNested(int depth, ByteView field);

    // Fields of the file's outermost message.
    void setMainGraph(const Field& field);
    /// A field without a name is one that the schema does not know.
    void addProperty(const QString& name, const Field& field);
    /// An entry whose first field is the key and whose second is the text.
    void addMetadata(const Field& field);
    /// `rest` is what forEachSurviving() returned.
    Failure noGraph(ByteView rest) const;

    /// The position in `model.files` of a file named relative to the main one. A failure is reported once.
    std::optional<std::uint32_t> openBeside(const QString& path);
    /// Gives `weight` its bytes, or else the reason why it has none. No length means the rest of the file.
    void attachExternal(WeightSpec& weight, const QString& path, std::uint64_t offset,
                        std::optional<std::uint64_t> length);

    const Source& source;
    ModelBuilder model;

private:
    QHash<QString, std::optional<std::uint32_t>> m_opened;
    QHash<QString, int> m_reported;
    QSet<std::uint32_t> m_damagedFiles;
    std::size_t m_entries = 0;
};

/// The part of `path` up to and including its last slash.
QString folderPrefixOf(const QString& path);

} // namespace tomo::wire
