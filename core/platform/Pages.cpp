#include "core/platform/Pages.h"

#include <csignal>
#include <cstring>
#include <mutex>
#include <sys/mman.h>
#include <unistd.h>

namespace tomo::platform {
namespace {

std::uintptr_t pageSize = 0;

// Touching a mapped page past a file's new end raises SIGBUS. Put zeros there, and the read is retried.
void replaceLostPage(int number, siginfo_t* info, void*)
{
    char* page = static_cast<char*>(info->si_addr) - reinterpret_cast<std::uintptr_t>(info->si_addr) % pageSize;
    if (info->si_code == BUS_ADRERR
        && mmap(page, pageSize, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED)
        return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

void surviveShrinkingFiles()
{
    static std::once_flag once;
    std::call_once(once, [] {
        pageSize = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
        struct sigaction action = {};
        action.sa_sigaction = replaceLostPage;
        action.sa_flags = SA_SIGINFO;
        sigaction(SIGBUS, &action, nullptr);
    });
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
