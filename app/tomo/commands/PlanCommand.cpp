#include "app/tomo/Command.h"

namespace tomo {

Command planCommand()
{
    return {.name = "plan", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
