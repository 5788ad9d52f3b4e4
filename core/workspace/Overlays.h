#pragma once

#include "core/model/Colouring.h"
#include "core/model/Item.h"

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
        m_colouring = std::move(colouring);
        emit colouringChanged();
    }

signals:
    void hitsChanged();
    void colouringChanged();

private:
    std::vector<NodeId> m_hits;
    std::shared_ptr<const Colouring> m_colouring;
};

} // namespace tomo
