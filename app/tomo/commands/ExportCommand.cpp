#include "app/tomo/Command.h"

namespace tomo {

Command exportCommand()
{
    return {.name = "export", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
