#include "app/tomo/Command.h"

namespace tomo {

Command diffCommand()
{
    return {.name = "diff", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
