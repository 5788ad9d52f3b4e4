#pragma once

namespace tomo {

/// From now on, running out of memory on any thread ends the program with a message and the exit status 2.
void exitWhenOutOfMemory();

} // namespace tomo
