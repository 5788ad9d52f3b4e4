#pragma once

#include "core/commands/Command.h"
#include "core/edit/Recipe.h"

namespace tomo {

/// A model on its way through the edits that flags name.
class Editing {
public:
    /// `workingFolder` is as for a Revision.
    Editing(const ModelPtr& model, const QString& workingFolder, bool keepsRecipe);

    const ModelPtr& model() const { return m_revision.model(); }
    /// Makes all edits among the options, or none.
    Result<void> apply(Invocation& invocation);
    /// To --output, and the recipe to --save-recipe.
    Result<Outcome> save(Invocation& invocation);
    Result<void> saveRecipe(const Invocation& invocation) const;

private:
    Revision m_revision;
    ModelPtr m_stored; ///< As it is on disk.
    std::optional<Recipe> m_recipe;
};

} // namespace tomo
