#pragma once

#include "core/commands/Command.h"
#include "core/model/Edit.h"

namespace tomo {

/// What follows one use of an edit's flag, and the model as the edits before it have left it.
struct EditWords {
    Invocation& invocation;
    const Model& model;
    GraphId graph;
    QStringList words;
};

struct EditFlag {
    Option option;
    std::function<Result<Edit>(const EditWords&)> read;
    bool joins = false; ///< Uses that follow each other make one edit.
};

std::vector<EditFlag> editFlags();

} // namespace tomo
