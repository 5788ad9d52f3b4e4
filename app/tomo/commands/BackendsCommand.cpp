#include "app/tomo/Command.h"

namespace tomo {

Command backendsCommand()
{
    return {.name = "backends", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
