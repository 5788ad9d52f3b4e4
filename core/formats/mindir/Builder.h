#pragma once

#include "core/formats/mindir/Encoding.h"

#include <QHash>

namespace tomo::mindir {

/// Writes a one-graph model as MindSpore's exporter would. Methods that add a value return its stored name.
class Builder {
public:
    Builder(const QString& graphName, Form form);

    QString input(const QString& name, const TensorType& type);
    /// `moreFields` go at the end of the TensorProto.
    QString parameter(const QString& name, const TensorType& type, const QByteArray& data,
                      const QByteArray& moreFields = {});
    /// A float32 parameter with repeatable, roughly normal values, and the Load that reads it.
    QString load(const QString& name, const Shape& shape, float mean, float spread);
    QString constant(const QString& name, const Value& value);
    QString constant(const QString& name, const TensorType& type, const QByteArray& data);
    /// A type that starts with "REF::" is stored as it is.
    QString node(const QString& scope, const QString& type, const QStringList& inputs, const TensorType& result,
                 const Attributes& attributes = {});
    /// Makes `value` the output, after the nodes that order it behind all Loads.
    void finish(QString value);

    /// The GraphProto.
    QByteArray graph() const;
    /// The whole file. `moreFields` follow the graph.
    QByteArray model(const QByteArray& moreFields = {}) const;

private:
    QString add(const QString& scope, const QString& type, const QStringList& inputs, QByteArrayList stored,
                const Attributes& attributes);
    QString addConstant(const QString& name, const QByteArray& attribute);

    QString m_name;
    Form m_form;
    QByteArray m_nodes;
    QByteArray m_declarations;
    QByteArray m_inputs;
    QByteArray m_output;
    QByteArray m_primitives;
    QHash<QByteArray, QString> m_primitiveNames;
    QHash<QString, TensorType> m_types;
    QStringList m_loads;
    int m_counter = 0;
    std::uint32_t m_random = 1;
};

/// A small residual network that classifies 32×32 pictures.
Builder sampleNetwork(Form form);

} // namespace tomo::mindir
