#include "app/tomo/Command.h"

namespace tomo {

Command checkCommand()
{
    return {.name = "check", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
