#pragma once

#include "core/formats/om/Contents.h"
#include "core/formats/om/write/Assemble.h"
#include "core/formats/protobuf/NestedSplices.h"
#include "core/model/Edit.h"

#include <QHash>
#include <functional>

namespace tomo::om {

/// Gathers changes to the partitions of one file, and keeps in step all that repeats or measures them: lengths of
/// messages, the dictionary, the model's copy of its tasks and of its sizes, the tables and the headers.
class Patch {
public:
    Patch(const Model& model, const Contents& contents);

    const Model& model() const { return m_model; }
    const Contents& contents() const { return m_contents; }

    // In the graph and task partitions.
    void replace(ByteView fields, const QByteArray& replacement);
    void insert(ByteView message, const std::uint8_t* position, const QByteArray& fields);
    void append(ByteView message, const QByteArray& fields) { insert(message, message.end(), fields); }
    /// An entry of a map that `dictionary`, if there is one, codes. `old` is the entry that it replaces, if any.
    QByteArray entry(std::uint32_t number, const QByteArray& name, const QByteArray& definition,
                     const Dictionary* dictionary, const Attr* old);
    /// Keeps the entry's name and place.
    void setValue(std::uint32_t number, const Attr& old, const QByteArray& definition,
                  const Dictionary* dictionary = nullptr);

    /// In any other partition. `range` is not empty.
    void splice(ByteView range, Pieces replacement);
    /// Changes the list of a table's partitions. It also has the table written anew if `change` does nothing.
    void changeTable(const Table& table, std::function<void(TableDraft&)> change);
    QByteArray& headerOf(const Container& container);
    void dropTrailingBytes() { m_keepsTrailingBytes = false; }
    void warn(const QString& sentence);

    Result<Rewrite> finish();

private:
    /// What is known of a dictionary, and what has been appended to it.
    struct Codes {
        QMultiHash<QByteArray, std::size_t> keys;
        QHash<QByteArray, std::int64_t> strings;
        std::size_t keyCount = 0;
        std::int64_t stringCount = 0;
    };

    Codes& codesOf(const Dictionary& dictionary);
    QByteArray codedStrings(const Dictionary& dictionary, const Attr& plain);
    const Partition* partitionAt(ByteView bytes) const;
    Result<Pieces> contentOf(const Partition& partition);
    void updateMeasures(const Table& table, const TableDraft& draft);
    Result<TableDraft> draftOf(const Table& table);
    Result<Pieces> contentOf(const Container& container);

    const Model& m_model;
    const Contents& m_contents;
    std::map<const std::uint8_t*, const Partition*> m_partitions; ///< By their start; not those that hold files.
    std::map<const Partition*, std::vector<wire::Change>> m_changes;
    std::map<const Partition*, std::vector<Splice>> m_splices;
    std::map<const Table*, std::function<void(TableDraft&)>> m_tableChanges;
    std::map<const Container*, QByteArray> m_headers;
    std::map<const Dictionary*, Codes> m_codes;
    QStringList m_warnings;
    bool m_keepsTrailingBytes = true;
};

/// The graph itself, and its other copy in a file with several models.
std::vector<GraphId> copiesOf(const Model& model, const Contents& contents, GraphId graph);
std::vector<NodeId> copiesOf(const Model& model, const Contents& contents, NodeId node);

} // namespace tomo::om
