#pragma once

#include "core/edit/Revision.h"

namespace tomo {

/// Edits by names in the place of ids, so that they can be made again on the next build of a model.
class Recipe {
public:
    static Result<Recipe> parse(const Bytes& json);
    static Result<Recipe> read(const QString& path);
    /// A step on each line.
    QByteArray json() const;

    /// `model` is the one that the edit is applied to.
    void add(const Model& model, const Edit& edit);
    void add(const Recipe& later);
    void addCaveat(const QString& sentence);

    const Value::List& steps() const { return m_steps; }
    /// What it leaves out, or can find again only by position.
    const QStringList& caveats() const { return m_caveats; }

private:
    Value::List m_steps;
    QStringList m_caveats;
};

struct Replay {
    Revision revision;
    std::vector<Edit> edits; ///< As Revision::after() takes them.
    QStringList warnings;
};
/// All steps or none. An error names its step.
Result<Replay> replay(const Recipe& recipe, const Revision& start, Progress& progress);

} // namespace tomo
