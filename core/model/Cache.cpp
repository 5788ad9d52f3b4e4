#include "core/model/Cache.h"

namespace tomo {

Cache& Cache::operator=(const Cache& other)
{
    if (this != &other)
        m_entries.clear();
    return *this;
}

std::shared_ptr<const void> Cache::get(std::type_index type,
                                       const std::function<std::shared_ptr<const void>()>& make) const
{
    std::unique_lock finding(m_mutex);
    Entry& entry = m_entries[type];
    finding.unlock();
    // Each type has its own lock, so that one value may be made from another.
    const std::lock_guard making(entry.making);
    if (!entry.value)
        entry.value = make();
    return entry.value;
}

} // namespace tomo
