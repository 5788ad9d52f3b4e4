#include "core/edit/Document.h"

namespace tomo {

Document::Document(ModelPtr model, QObject* parent)
    : QObject(parent)
    , m_model(std::move(model))
    , m_saved(m_model)
{
}

void Document::reset(ModelPtr model)
{
    m_saved = model;
    emit modelChanged(std::exchange(m_model, std::move(model)));
}

} // namespace tomo
