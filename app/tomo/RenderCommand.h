#pragma once

#include "core/commands/Command.h"

namespace tomo {

/// It can draw the window's views, and so is not among the commands of the library.
Command renderCommand();

} // namespace tomo
