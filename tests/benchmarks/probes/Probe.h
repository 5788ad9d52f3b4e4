#pragma once

#include "core/model/Value.h"

namespace tomo {

/// A measurement made inside the process. `tomograph_probe NAME ARGUMENT...` prints its figures as JSON.
using Probe = Attributes (*)(const QStringList& arguments);

bool registerProbe(const char* name, Probe probe);

} // namespace tomo

#define TOMO_PROBE(name, function) [[maybe_unused]] const bool function##Registered = registerProbe(name, function);
