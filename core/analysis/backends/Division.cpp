#include "core/analysis/backends/Division.h"

#include "core/analysis/Colourings.h"
#include "core/formats/Formats.h"

#include <cmath>

namespace tomo {
namespace {

DivisionPtr divided(const ModelPtr& model, Division::Basis basis, Colouring colouring, std::vector<Piece> pieces = {},
                    Cut cut = Cut::Vendors, std::vector<Island> islands = {})
{
    Division division{model,
                      nullptr,
                      basis,
                      std::move(pieces),
                      membersOf(colouring),
                      crossingsOf(*model, colouring, cut == Cut::Compact),
                      0,
                      cut,
                      std::move(islands)};
    for (std::uint32_t index = 0; index < model->nodes.size(); ++index)
        division.unstated += model->nodes[index].role() == NodeRole::Operator && !classOf(colouring, NodeId{index});
    division.colouring = std::make_shared<const Colouring>(std::move(colouring));
    return std::make_shared<const Division>(std::move(division));
}

} // namespace

DivisionPtr divideAsRecorded(const ModelPtr& model, bool isByStream, Progress& progress)
{
    return divided(model, isByStream ? Division::Basis::RecordedStreams : Division::Basis::RecordedBackends,
                   *makeColouring(*model, isByStream ? Measure::Stream : Measure::Backend, progress));
}

DivisionPtr divideByRules(const ModelPtr& model, const PartRules& rules, std::optional<Cut> cut, Progress& progress)
{
    const Partitioner& partitioner = *partitionerOf(*model);
    const Dataflow flow(*model);
    if (!cut) {
        const bool unpacks =
            std::ranges::any_of(model->graphs[0].nodes, [&](NodeId node) { return flow.isFollower(node); });
        cut = partitioner.isMadeFor(*model) && !unpacks ? Cut::Vendors : Cut::Compact;
    }
    cut = partitioner.formsPiecesOf(*model) ? *cut : Cut::Compact;
    Colouring backends = partitioner.backendsOf(*model, rules);
    std::vector<Piece> pieces =
        cut == Cut::Vendors ? partitioner.formPieces(*model, rules) : cutIntoRuns(*model, flow, partitioner, backends);
    std::vector<Island> islands = islandsOf(*model, flow, pieces, progress);
    return divided(model, Division::Basis::Rules, std::move(backends), std::move(pieces), *cut, std::move(islands));
}

Result<DivisionPtr> divideIntoPieces(const ModelPtr& model, std::vector<Piece> pieces)
{
    const Partitioner& partitioner = *partitionerOf(*model);
    return partitioner.locatePieces(*model, pieces).map([&] {
        return divided(model, Division::Basis::Pieces, partitioner.backendsOf(*model, pieces), pieces);
    });
}

DivisionPtr divisionOfGraph(const DivisionPtr& division, GraphId graph)
{
    if (graph == GraphId::None)
        return division;
    const Model& model = *division->model;
    Colouring colouring = *division->colouring;
    for (std::size_t index = 0; index < colouring.values.size(); ++index) {
        if (model.nodes[index].graph() != graph)
            colouring.values[index] = NAN;
    }
    std::vector<Piece> pieces = division->pieces;
    std::erase_if(pieces,
                  [&](const Piece& piece) { return !piece.nodes.empty() && model[piece.nodes[0]].graph() != graph; });
    return divided(division->model, division->basis, std::move(colouring), std::move(pieces), division->cut,
                   graph == GraphId{0} ? division->islands : std::vector<Island>());
}

} // namespace tomo
