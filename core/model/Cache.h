#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace tomo {

/// One value of each type, made when it is first asked for. A copy starts empty, since its owner may then change.
class Cache {
public:
    Cache() = default;
    Cache(const Cache&) {}
    Cache& operator=(const Cache& other);
    ~Cache() = default;

    std::shared_ptr<const void> get(std::type_index type,
                                    const std::function<std::shared_ptr<const void>()>& make) const;

private:
    struct Entry {
        std::mutex making;
        std::shared_ptr<const void> value;
    };

    mutable std::mutex m_mutex;
    mutable std::map<std::type_index, Entry> m_entries;
};

} // namespace tomo
