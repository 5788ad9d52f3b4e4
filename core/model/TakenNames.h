#pragma once

#include "core/model/Lookup.h"

namespace tomo {

/// Whether a node or tensor other than `own` has this name, by the model's index of names. `find` is findNode() or
/// findTensor().
template <typename Id>
bool isNameTaken(const Model& model, Result<Id> (*find)(const Model&, const QString&, GraphId), const QString& name,
                 GraphId graph = GraphId::None, Id own = Id::None)
{
    const Result<Id> found = find(model, name, graph);
    // "#3" also finds what is at that position.
    return found ? *found != own && model[*found].nameView() == name : found.error().code == errors::ambiguousName;
}

} // namespace tomo
