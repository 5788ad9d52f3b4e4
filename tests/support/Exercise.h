#pragma once

#include "core/model/Model.h"

namespace tomo {

/// The first promise of Model.h that the model breaks, or nothing.
QString brokenPromise(const Model& model);

/// Takes a model, however damaged, through all that the window and the commands do with one: descriptions, byte
/// maps, checks, plan, costs, values, layout, a diff and an edit that `seed` picks, up to the bytes that Save would
/// write. Returns what went wrong, or nothing.
QString exercise(const ModelPtr& model, std::uint32_t seed);

} // namespace tomo
