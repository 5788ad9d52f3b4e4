#include "app/tomo/Command.h"

namespace tomo {

Command renderCommand()
{
    return {.name = "render", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
