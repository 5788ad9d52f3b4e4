#include "app/tomo/OutOfMemory.h"

#include "core/bytes/Result.h"

#include <QException>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <stdexcept>
#include <system_error>

namespace tomo {
namespace {

bool isLackOfMemory(const std::exception_ptr& thrown)
{
    try {
        if (thrown)
            std::rethrow_exception(thrown);
    } catch (const QUnhandledException& ofWorker) {
        return isLackOfMemory(ofWorker.exception());
    } catch (const std::bad_alloc&) {
        return true;
    } catch (const std::length_error&) {
        return true;
    } catch (const std::system_error& error) {
        // There is no room for another thread's stack.
        return error.code() == std::errc::resource_unavailable_try_again;
    } catch (...) {
        return false;
    }
    return false;
}

} // namespace

void exitWhenOutOfMemory()
{
    // Made now, while there is memory for it.
    static const QByteArray message = "tomo: " + Text::tr("There is not enough memory.").toUtf8() + '\n';
    static const std::terminate_handler usual = std::set_terminate([] {
        if (!isLackOfMemory(std::current_exception()))
            usual();
        std::fputs(message.constData(), stderr);
        std::_Exit(2);
    });
}

} // namespace tomo
