#pragma once

#include "core/model/Item.h"

#include <QString>

namespace tomo {

enum class Severity : std::uint8_t { Error, Warning, Note };

struct Problem {
    Severity severity = Severity::Error;
    QString code; ///< Stable and never translated, such as "om-length-mismatch"; listed in docs/problems.md.
    QString message; ///< A translated, plain sentence.
    Item item; ///< The node, weight or bytes at fault.
    bool repairable = false; ///< The format's writer takes a Repair edit with this code.
};

} // namespace tomo
