#include "app/tomo/Command.h"

namespace tomo {

Command originsCommand()
{
    return {.name = "origins", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
