#pragma once

#include "core/formats/circle/CircleFile.h"
#include "core/formats/flatbuffer/Draft.h"
#include "core/model/Edit.h"

#include <set>

namespace tomo::circle {

/// A draft of a whole file, which turns into its next content: the tables written anew, then the data that lies after
/// them, any bytes there that nothing claims, and the zip.
class Rewriter {
public:
    explicit Rewriter(const Model& model);

    // By the ids of `model`, so only until their list is rearranged.
    flat::Draft& graph(GraphId id) { return root.tables(ModelSlot::Subgraphs)[indexOf(id)]; }
    flat::Draft& op(NodeId id);
    flat::Draft& tensor(TensorId id);

    /// The index of such an operator code, which is added if need be.
    std::uint32_t codeIndex(std::int32_t code, std::int32_t version, const QString& customName = {});
    /// The index of a buffer that nothing else uses.
    std::uint32_t addBuffer(Pieces content, bool isOutside = false);
    /// Its data goes, unless something still uses it at the end.
    void releaseBuffer(std::uint32_t index) { m_released.insert(index); }
    /// By buffer. With `countsBareList`, the old list of nameless metadata counts too.
    std::vector<std::uint32_t> bufferUses(bool countsBareList);
    /// Changes the last entry of this name, or adds one.
    void setMetadata(const QString& name, Pieces content);
    /// All entries of this name. Returns whether there was one.
    bool removeMetadata(const QString& name);

    /// Empties the released buffers that are not used.
    void emptyReleased();
    Result<Rewrite> finish();

    const Model& model;
    const CircleFile& file;
    flat::Draft root;
    Dialect dialect = file.dialect; ///< Of the result.
    QStringList warnings;

private:
    void fillBuffer(std::uint32_t index, Pieces content, bool isOutside);
    Pieces placeOutsideData();

    std::set<std::uint32_t> m_released;
    std::vector<ByteView> m_dropped;
    std::vector<ByteView> m_storedOutside; ///< In file order.
};

} // namespace tomo::circle
