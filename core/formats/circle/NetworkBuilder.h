#pragma once

#include "core/formats/circle/CircleFile.h"
#include "core/formats/flatbuffer/Draft.h"

namespace tomo::circle {

/// Makes a Circle or TFLite file from nothing, for the samples and for tests. Types and options go by their names in
/// the schema, which must be right. Tensors and operators are added to the last subgraph.
class NetworkBuilder {
public:
    using Indices = std::vector<std::int32_t>;

    explicit NetworkBuilder(Dialect dialect, const QString& graphName = "main");

    void addSubgraph(const QString& name);
    std::int32_t addTensor(const QString& name, const Indices& shape, const QString& type = "FLOAT32");
    std::int32_t addConstant(const QString& name, const Indices& shape, const QString& type, const QByteArray& data);
    void quantize(std::int32_t tensor, const std::vector<float>& scales, std::int64_t zeroPoint, std::int32_t axis = 0);
    /// A type that is not built in makes a custom operator.
    flat::Draft& addOperator(const QString& type, const Indices& inputs, const Indices& outputs,
                             const Attributes& options = {}, std::int32_t version = 1);
    void setInterface(const Indices& inputs, const Indices& outputs);
    /// Of the last subgraph, with its tensors' names as aliases.
    void addSignature(const QString& key);
    void addMetadata(const QString& name, const QByteArray& content);

    flat::Draft& root() { return m_root; }
    flat::Draft& graph() { return m_root.tables(ModelSlot::Subgraphs).back(); }
    flat::Draft& tensor(std::int32_t index) { return graph().tables(GraphSlot::Tensors)[index]; }
    QByteArray finish() const;

private:
    std::uint32_t addBuffer(const QByteArray& data);

    Dialect m_dialect;
    flat::Draft m_root;
    QStringList m_codes;
};

} // namespace tomo::circle
