#pragma once

#include "core/bytes/ByteView.h"

#include <memory>

namespace tomo {

/// A view that shares ownership of its mapping or buffer, so a running job outlives a closed tab safely.
class Bytes : public ByteView {
public:
    Bytes() = default;
    Bytes(std::shared_ptr<const void> owner, ByteView view)
        : ByteView(view)
        , m_owner(std::move(owner))
    {
    }
    explicit Bytes(QByteArray buffer)
    {
        auto owner = std::make_shared<const QByteArray>(std::move(buffer));
        *this = Bytes(owner, ByteView(*owner));
    }

    /// `part`, which must lie inside, with the same owner.
    Bytes share(ByteView part) const { return {m_owner, part}; }
    ByteView view() const { return {data(), size()}; }

private:
    std::shared_ptr<const void> m_owner;
};

} // namespace tomo
