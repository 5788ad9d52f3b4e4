#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

/// An edit as a map with the keys that docs/recipes.md lists, and back.
namespace tomo {

struct RecordedStep {
    Value step; ///< Null for an edit that has no place in a recipe.
    bool usesPositions = false;
};

RecordedStep recipeStepOf(const Model& model, const Edit& edit);
Result<Edit> editOfRecipeStep(const Model& model, const Value& step);

} // namespace tomo
