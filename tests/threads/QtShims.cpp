// Debian's Qt is not built for ThreadSanitizer, which therefore misses the locks behind the two hand-overs of a Job: to
// the pool, and back to the event loop. The linker sends both calls through here, where they are declared to it.
// This file itself is not instrumented.

#include <QCoreApplication>
#include <QThreadPool>
#include <functional>

extern "C" {
void __tsan_acquire(void* address);
void __tsan_release(void* address);
}

namespace {

using Call = QtPrivate::QSlotObjectBase;

char toWorker;
char toEventLoop;

class Receiver : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(&toEventLoop);
        return false;
    }
};

/// Qt frees a posted call on whichever thread lets go last, by a count that is invisible too. This lets go last.
class Keeper : public QEvent {
public:
    explicit Keeper(Call* call)
        : QEvent(User)
        , m_call(call)
    {
        call->ref();
    }
    ~Keeper() override
    {
        __tsan_acquire(&toEventLoop);
        m_call->destroyIfLastRef();
    }

private:
    Call* m_call;
};

void installReceiver()
{
    qApp->installEventFilter(new Receiver(qApp));
}
Q_COREAPP_STARTUP_FUNCTION(installReceiver)

} // namespace

#define POOL_START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

void realStart(QThreadPool* pool, std::function<void()> work, int priority) asm("__real_" POOL_START);
void declaredStart(QThreadPool* pool, std::function<void()> work, int priority) asm("__wrap_" POOL_START);
bool realInvoke(QObject* receiver, Call* call, Qt::ConnectionType type, void* result) asm("__real_" INVOKE);
bool declaredInvoke(QObject* receiver, Call* call, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE);

void declaredStart(QThreadPool* pool, std::function<void()> work, int priority)
{
    std::function<void()> declared = [work = std::move(work)] {
        __tsan_acquire(&toWorker);
        work();
    };
    __tsan_release(&toWorker);
    realStart(pool, std::move(declared), priority);
}

bool declaredInvoke(QObject* receiver, Call* call, Qt::ConnectionType type, void* result)
{
    auto* keeper = new Keeper(call);
    __tsan_release(&toEventLoop);
    const bool isInvoked = realInvoke(receiver, call, type, result);
    QCoreApplication::postEvent(qApp, keeper);
    return isInvoked;
}

// ThreadSanitizer aborts in the clone() with which QProcess starts a program, so that call goes straight to the C
// library.
int libraryClone(int (*run)(void*), void* stack, int flags, void* argument, void* parent, void* local,
                 void* child) asm("__clone");
int directClone(int (*run)(void*), void* stack, int flags, void* argument, void* parent, void* local,
                void* child) asm("clone");

int directClone(int (*run)(void*), void* stack, int flags, void* argument, void* parent, void* local, void* child)
{
    return libraryClone(run, stack, flags, argument, parent, local, child);
}
