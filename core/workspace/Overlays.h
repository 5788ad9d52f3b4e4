#pragma once

#include "core/model/Colouring.h"
#include "core/model/Item.h"
#include "core/runs/names/Counterparts.h"

#include <QObject>
#include <memory>

namespace tomo {

/// What other views ask the canvas to mark.
class Overlays : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Search results or counterparts.
    const std::vector<NodeId>& hits() const { return m_hits; }
    void setHits(std::vector<NodeId> hits)
    {
        m_hits = std::move(hits);
        emit hitsChanged();
    }

    /// Null means by operator category.
    const std::shared_ptr<const Colouring>& colouring() const { return m_colouring; }
    void setColouring(std::shared_ptr<const Colouring> colouring)
    {
        m_colouring = m_given = std::move(colouring);
        m_givenFor = nullptr;
        emit colouringChanged();
    }

    /// To a new revision. It starts from the colouring as it was set, so that an undo brings a node's colour back.
    void carryColouring(const ModelPtr& previous, const Model& model)
    {
        if (!m_given)
            return;
        m_givenFor = m_givenFor ? m_givenFor : previous;
        m_colouring = std::make_shared<const Colouring>(carried(*m_given, *m_givenFor, model));
    }

signals:
    void hitsChanged();
    void colouringChanged();

private:
    std::vector<NodeId> m_hits;
    std::shared_ptr<const Colouring> m_colouring;
    std::shared_ptr<const Colouring> m_given;
    ModelPtr m_givenFor; ///< Null while it is the present model.
};

} // namespace tomo
