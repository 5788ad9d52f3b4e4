#include "core/analysis/Origins.h"

#include <QHash>

namespace tomo {
namespace {

SourceOperator::Fate fateOfSource(const Model& model, const SourceOperator& source, bool anyRecorded)
{
    using Fate = SourceOperator::Fate;
    if (source.nodes.empty())
        return anyRecorded ? Fate::Gone : Fate::Unrecorded;
    if (source.nodes.size() > 1)
        return Fate::Spread;
    return model[source.nodes[0]].origins().size() > 1 ? Fate::Fused : Fate::Kept;
}

} // namespace

std::vector<SourceOperator> sourceOperatorsOf(const Model& model)
{
    std::vector<SourceOperator> sources;
    QHash<QString, std::size_t> positions;
    const auto named = [&](const QString& name) -> SourceOperator& {
        std::size_t& position = positions[name];
        if (position == 0) {
            sources.push_back({name});
            position = sources.size();
        }
        return sources[position - 1];
    };
    for (const QString& name : model.sourceOperators)
        named(name);
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        for (const QString& name : model.nodes[index].origins()) {
            std::vector<NodeId>& nodes = named(name).nodes;
            if (nodes.empty() || nodes.back() != NodeId{index})
                nodes.push_back(NodeId{index});
        }
    }
    const bool anyRecorded = recordsOrigins(model);
    for (SourceOperator& source : sources)
        source.fate = fateOfSource(model, source, anyRecorded);
    return sources;
}

bool recordsOrigins(const Model& model)
{
    return model.mayHave(Model::Feature::Origins)
        && std::ranges::any_of(model.nodes, [](const Node& node) { return !node.origins().isEmpty(); });
}

QString originsNoteOf(const Model& model)
{
    if (!model.originsNote.isEmpty() || recordsOrigins(model))
        return model.originsNote;
    return Text::tr("This file does not record where its nodes came from.");
}

QString fateCode(SourceOperator::Fate fate)
{
    static constexpr const char* codes[] = {"kept", "fused", "spread", "gone", "unrecorded"};
    return codes[indexOf(fate)];
}

QString fateText(const SourceOperator& source)
{
    switch (source.fate) {
    case SourceOperator::Fate::Kept:
        return Text::tr("Kept");
    case SourceOperator::Fate::Fused:
        return Text::tr("Fused");
    case SourceOperator::Fate::Spread:
        return Text::tr("In %1 nodes").arg(source.nodes.size());
    case SourceOperator::Fate::Gone:
        return Text::tr("Folded or dropped");
    case SourceOperator::Fate::Unrecorded:
        break;
    }
    return Text::tr("Not recorded");
}

QString provenanceText(const Node& node)
{
    if (node.origins().size() > 1)
        return Text::tr("%1 fused").arg(node.origins().size());
    if (node.inserted())
        return Text::tr("Added by the compiler");
    return node.origins().isEmpty() ? Text::tr("Not recorded") : Text::tr("Kept");
}

} // namespace tomo
