#pragma once

#include "core/formats/Partitioning.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace tomo {

/// Changes the rules of a partition: gives a backend to the selected nodes, to a type, or to all the rest.
class AssignBar : public QWidget {
    Q_OBJECT

public:
    explicit AssignBar(Workspace& workspace);

    const PartRules& rules() const { return m_rules; }
    void setRules(PartRules rules);
    /// The choices of types.
    void setOpcodes(const QStringList& opcodes);

signals:
    void rulesChanged();

private:
    void assign();
    void announceRules();
    void followSelection();

    Workspace& m_workspace;
    PartRules m_rules;
    std::vector<PartRules> m_earlierRules;
    QComboBox* m_subject;
    QComboBox* m_backend;
    QPushButton* m_assign;
    QPushButton* m_takeBack;
};

} // namespace tomo
