#include "app/tomo/Command.h"

namespace tomo {

Command partitionsCommand()
{
    return {.name = "partitions", .run = [](Invocation&) -> Result<Outcome> { return failure("SKELETON"); }};
}

} // namespace tomo
