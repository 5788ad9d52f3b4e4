#pragma once

#include "core/commands/Command.h"

namespace tomo {

struct Arguments {
    const Command* command = nullptr;
    QStringList models;
    std::vector<Invocation::Given> options;
};

/// An exit status instead, if help or a complaint has been printed and there is nothing more to do.
tl::expected<Arguments, int> parseArguments(const std::vector<Command>& commands, int count, char** words);

} // namespace tomo
