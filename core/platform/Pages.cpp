#include "core/platform/Pages.h"

#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace tomo::platform {

/// Slots are reused and never freed, so that a signal handler can walk them without a lock.
struct ShrinkGuard::Slot {
    Slot* next = nullptr;
    Slot* nextFree = nullptr;
    std::atomic<std::uintptr_t> start = 0;
    std::atomic<std::uint64_t> size = 0;
};

namespace {

const auto pageSize = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
std::mutex slotsMutex;
std::atomic<ShrinkGuard::Slot*> allSlots = nullptr;
ShrinkGuard::Slot* freeSlots = nullptr;
struct sigaction earlierAction;

char* pageOf(const void* address)
{
    return const_cast<char*>(static_cast<const char*>(address)) - reinterpret_cast<std::uintptr_t>(address) % pageSize;
}

bool isGuarded(const void* address)
{
    for (const ShrinkGuard::Slot* slot = allSlots; slot; slot = slot->next) {
        if (reinterpret_cast<std::uintptr_t>(address) - slot->start < slot->size)
            return true;
    }
    return false;
}

// Touching a mapped page past a file's new end raises SIGBUS. Put zeros there, and the read is retried.
void replaceLostPage(int number, siginfo_t* info, void*)
{
    if (info->si_code == BUS_ADRERR && isGuarded(info->si_addr)
        && mmap(pageOf(info->si_addr), pageSize, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0)
            != MAP_FAILED)
        return;
    sigaction(number, &earlierAction, nullptr);
    std::raise(number);
}

} // namespace

ShrinkGuard::ShrinkGuard(const void* mapping, std::uint64_t size)
{
    const std::scoped_lock lock(slotsMutex);
    if (!allSlots) {
        struct sigaction action = {};
        action.sa_sigaction = replaceLostPage;
        action.sa_flags = SA_SIGINFO;
        sigaction(SIGBUS, &action, &earlierAction);
    }
    if (!freeSlots)
        allSlots = freeSlots = new Slot{allSlots};
    m_slot = std::exchange(freeSlots, freeSlots->nextFree);
    m_slot->start = reinterpret_cast<std::uintptr_t>(mapping);
    m_slot->size = size;
}

ShrinkGuard::~ShrinkGuard()
{
    const std::scoped_lock lock(slotsMutex);
    m_slot->size = 0;
    m_slot->nextFree = std::exchange(freeSlots, m_slot);
}

void dropPages(const void* bytes, std::uint64_t size)
{
    madvise(pageOf(bytes), size + reinterpret_cast<std::uintptr_t>(bytes) % pageSize, MADV_DONTNEED);
}

bool detachFromFile([[maybe_unused]] const void* mapping, [[maybe_unused]] std::uint64_t size)
{
#ifdef __linux__
    void* copy = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (copy == MAP_FAILED)
        return false;
    std::memcpy(copy, mapping, size);
    if (mprotect(copy, size, PROT_READ) == 0
        && mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, const_cast<void*>(mapping)) != MAP_FAILED)
        return true;
    munmap(copy, size);
#endif
    return false;
}

} // namespace tomo::platform
