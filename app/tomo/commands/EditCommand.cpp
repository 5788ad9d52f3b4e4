#include "app/tomo/Command.h"

namespace tomo {

Command editCommand()
{
    return {.name = "edit", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
