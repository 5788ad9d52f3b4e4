#include "core/model/Details.h"

#include "core/model/Deployment.h"

namespace tomo {

Deployment Details::deployment(const Model&) const
{
    return {};
}

} // namespace tomo
