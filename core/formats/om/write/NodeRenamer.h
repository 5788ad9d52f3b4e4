#pragma once

#include "core/formats/om/Op.h"
#include "core/formats/om/write/Patch.h"

#include <QSet>
#include <set>
#include <unordered_map>

namespace tomo::om {

/// Follows new names of nodes through everything in their sub-model that repeats them, in one pass for all.
class NodeRenamer {
public:
    NodeRenamer(Patch& patch, const SubModel& subModel);

    /// Changes what is the node's own: its name, kernels and keys.
    Result<void> add(NodeId node, const QString& name);
    /// Changes what refers to the nodes.
    void finish();

private:
    /// How a stored string holds a node's name.
    enum class Form : std::uint8_t {
        Whole,
        Edge, ///< "name:index"
        Output, ///< "name", or "name:index" with anything after it
        Joined, ///< Among others, with colons between
        AippInput, ///< "format:type:name:..."
    };

    struct Change {
        NodeId node;
        QByteArray name;
        bool isVariable = false;
        bool renamesKernel = false;
    };
    /// Which changes count for a string.
    using Filter = std::function<bool(const Change&)>;

    const Change* changeOf(std::string_view old, const Filter& counts) const;
    std::string_view producerIn(std::string_view output) const;
    std::optional<QByteArray> renamedBetweenColons(std::string_view text, Form form, const Filter& counts) const;
    std::optional<QByteArray> renamed(std::string_view text, Form form, const Filter& counts) const;
    bool renameInField(const wire::Field& field, Form form, const Filter& counts);
    void renameInAttr(std::uint32_t number, const Attr& attr, Form form, const Dictionary* dictionary,
                      const Filter& counts);

    Result<void> renameKernels(const Op& op, Change& change);
    void renameKeys(const Op& op, const QByteArray& name);
    void renameKey(const Attr& attr, const QByteArray& key);
    void renameInNode(NodeId node);
    void renameInNodeAttr(const Attr& attr);
    void renameInTasks();

    Patch& m_patch;
    const Model& m_model;
    const Contents& m_contents;
    const SubModel& m_subModel;
    const Dictionary* m_dictionary;
    std::unordered_map<std::string_view, Change> m_changes; ///< By the old name.
    QSet<QString> m_newNames;
    std::set<std::pair<NodeId, NodeId>> m_producers; ///< A renamed node, and one that it reads or waits for.
    std::size_t m_longestName = 0;
    bool m_hasVariable = false;
    bool m_hasKernel = false;
};

/// Replaces a name, or adds it if there is none.
void setNameField(Patch& patch, ByteView message, std::uint32_t number, const QString& name);

} // namespace tomo::om
