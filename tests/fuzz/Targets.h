#pragma once

#include "tests/support/Fixtures.h"

namespace tomo {

struct FuzzTarget {
    QByteArrayList seeds;
    std::function<void(const QByteArray&)> run;
};

/// Each is made only when it is chosen.
using FuzzTargets = std::map<QString, std::function<FuzzTarget()>>;

FuzzTargets modelTargets();
FuzzTargets textTargets();

inline const ModelPtr& sampleModel()
{
    static const ModelPtr model = fixture("sample.circle").read();
    return model;
}

} // namespace tomo
