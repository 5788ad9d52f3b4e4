#pragma once

#include "core/model/Value.h"

#include <map>

namespace tomo {

/// What a file says to those who load it from an application, beyond its graph.
struct Deployment {
    /// An input or output of the main graph. What is empty is as the tensor says.
    struct Port {
        QString name; ///< As the runtime's API gives it.
        QString title; ///< The part of that name, or the second name, that people use.
        std::optional<std::uint64_t> bufferBytes;
        SectionId preprocessing = SectionId::None; ///< What the device does to it before the first operator.
    };

    std::map<TensorId, Port> ports;
    QString chip; ///< The SoC that it was compiled for.
    /// What a SoC has in common with its close relatives; empty for one that is not known.
    QString (*familyOfChip)(const QString&) = nullptr;
    Attributes compiler; ///< Versions, gears and the like, under titles for people.
    QStringList flags; ///< Those of the compiler's command, each as "--name=value".
};

} // namespace tomo
