#include "core/formats/Format.h"

namespace tomo {

Verdict Format::judge(const Model&, const Edit&) const
{
    return {.refusal = Text::tr("Files of this format are read-only.")};
}

Result<Rewrite> Format::rewrite(const Model& model, const Edit& edit, Progress&) const
{
    return failure(Format::judge(model, edit).refusal);
}

} // namespace tomo
