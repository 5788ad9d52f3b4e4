#pragma once

#include "app/tomo/Arguments.h"

namespace tomo {

/// A line on standard error.
void tellTerminal(const QString& message);
/// Runs the command with its listing on standard output and its progress as a bar. Returns the exit status.
int runInTerminal(const Arguments& arguments);

} // namespace tomo
