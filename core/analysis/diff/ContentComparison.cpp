#include "core/analysis/diff/Comparison.h"
#include "core/analysis/diff/Fingerprints.h"
#include "core/analysis/diff/Wiring.h"
#include "core/analysis/plan/PlanAnalysis.h"

#include <future>
#include <map>

namespace tomo {
namespace {

enum class PartitionId : std::uint32_t { None = UINT32_MAX };

struct PartitionOfFile {
    QString name;
    ByteView bytes;
    bool isDecoded = false; ///< What it holds is compared as nodes, weights, kernels and so on.
};

std::vector<PartitionOfFile> partitionsOfFiles(const Model& model)
{
    std::vector<PartitionOfFile> found;
    for (std::uint32_t file = 0; model.details && model.details->mayHavePartitions() && file < model.files.size();
         ++file) {
        const auto note = [&](const Region& region, const QString& prefix) {
            if (region.kind == RegionKind::Partition)
                found.push_back({prefix + region.name, model.files[file].bytes.mid(region.offset, region.size),
                                 !region.children.empty() || region.item != Item()});
        };
        for (const Region& region : model.details->regions(model, file)) {
            note(region, {});
            for (std::size_t child = 0; region.kind == RegionKind::Model && child < region.children.size(); ++child)
                note(region.children[child], region.name + '/');
        }
    }
    return found;
}

/// What is slow to find out about one model, and does not depend on the other.
struct Survey {
    std::uint64_t memoryPeak = 0;
    bool isPeakEstimated = false;
    std::vector<PartitionOfFile> partitions;
};

std::array<Survey, 2> surveyBoth(const Comparison& comparison)
{
    std::array<Survey, 2> surveys;
    for (int side = 0; side < (comparison.isSameFile() ? 1 : 2); ++side) {
        const auto& stored = comparison.storedPlan(side);
        const PlanAnalysis analysis = analysePlan(
            stored ? stored : planOf(comparison.model(side), {}, comparison.progress()), comparison.progress());
        surveys[side] = {analysis.arenas.empty() ? 0 : analysis.arenas[0].peakLive, analysis.plan->estimated};
        if (!comparison.isSameFile() && comparison.pairs().sameFormat)
            surveys[side].partitions = partitionsOfFiles(comparison.model(side));
    }
    return surveys;
}

class ContentComparison {
public:
    using Kind = Difference::Kind;

    ContentComparison(const Comparison& comparison, const std::array<Survey, 2>& surveys)
        : m_comparison(comparison)
        , m_surveys(surveys)
        , m_diff(comparison.diff())
        , m_sameFormat(comparison.pairs().sameFormat)
    {
    }

    void run()
    {
        addTotals();
        if (m_comparison.isSameFile())
            return;
        compareProperties();
        if (!m_sameFormat) {
            m_diff.notes.append(Text::tr("The formats differ, so only what both have is compared."));
            return;
        }
        compareIdentity();
        compareKernels();
        compareSections();
        comparePartitions();
        if (m_diff.differences.empty())
            m_diff.differences = std::exchange(m_diff.sideEffects, {});
        if (m_diff.differences.empty())
            m_diff.differences = std::move(m_changedPartitions);
        if (m_diff.differences.empty())
            reportBytes();
    }

private:
    const Model& model(int side) const { return m_comparison.model(side); }

    template <typename Measure>
    void addTotal(const QString& key, const QString& title, bool isBytes, Measure measure)
    {
        const std::uint64_t before = measure(model(0));
        const std::uint64_t after = m_comparison.isSameFile() ? before : measure(model(1));
        if (m_sameFormat ? before + after > 0 : before > 0 && after > 0)
            m_diff.totals.push_back({key, title, before, after, isBytes});
    }

    void addTotals()
    {
        addTotal("file_bytes", Text::tr("File size"), true, [](const Model& own) {
            std::uint64_t size = 0;
            for (const ModelFile& file : own.files)
                size += file.unpacked ? 0 : file.bytes.size();
            return size;
        });
        addTotal("operators", Text::tr("Operators"), false, [](const Model& own) {
            std::uint64_t count = 0;
            for (std::uint32_t node = 0; node < own.nodes.size(); ++node)
                count += isOperator(own, NodeId{node}) ? 1 : 0;
            return count;
        });
        addTotal("weight_bytes", Text::tr("Size of weights"), true, [](const Model& own) {
            std::uint64_t size = 0;
            for (const Weight& weight : own.weights)
                size += weight.data().size();
            return size;
        });
        const bool estimated = m_surveys[0].isPeakEstimated || m_surveys[1].isPeakEstimated;
        addTotal(estimated ? "estimated_memory_peak" : "memory_peak",
                 estimated ? Text::tr("Memory peak (estimated)") : Text::tr("Memory peak"), true,
                 [&](const Model& own) { return m_surveys[&own == &model(0) ? 0 : 1].memoryPeak; });
        addTotal("kernels", Text::tr("Kernels"), false, [](const Model& own) {
            return static_cast<std::uint64_t>(std::ranges::count(own.kernels, false, &Kernel::isLibrary));
        });
        addTotal("tasks", Text::tr("Tasks"), false, [](const Model& own) { return own.tasks.size(); });
        std::map<QString, std::array<std::uint64_t, 2>> tasks;
        for (const int side : {0, 1}) {
            for (const Task& task : model(side).tasks)
                ++tasks[task.type][side];
        }
        for (const auto& [type, counts] : tasks) {
            if (m_sameFormat && counts[0] != counts[1])
                m_diff.totals.push_back(
                    {"tasks:" + type, Text::tr("Tasks of type %1").arg(type), counts[0], counts[1]});
        }
    }

    void compareIdentity()
    {
        Difference difference{.kind = Kind::Model, .name = model(0).name, .newName = model(1).name};
        const auto bearsGraphName = [](const Model& own) {
            return !own.graphs.empty() && own.graphs[0].name == own.name;
        };
        if (bearsGraphName(model(0)) && bearsGraphName(model(1)))
            difference.newName.reset();
        if (model(0).variant != model(1).variant)
            difference.details.push_back({Difference::Aspect::Type, {}, model(0).variant, model(1).variant});
        m_comparison.report(std::move(difference));
    }

    void compareProperties()
    {
        Comparison::Aspects details;
        Comparison::Aspects internals;
        m_comparison.compareAttributes(model(0).properties, model(1).properties, details, internals);
        for (Difference::Detail& detail : internals) {
            const Difference subject{.kind = Kind::Property, .name = std::exchange(detail.name, {})};
            m_comparison.reportSideEffect(subject, {detail});
        }
        for (Difference::Detail& detail : details) {
            const bool isPaired = !detail.before.isNull() && !detail.after.isNull();
            Difference difference{.kind = Kind::Property, .name = std::exchange(detail.name, {})};
            if (!isPaired)
                difference.change = detail.after.isNull() ? Difference::Change::Removed : Difference::Change::Added;
            difference.details.push_back(std::move(detail));
            m_diff.differences.push_back(std::move(difference));
        }
    }

    void compareBytes(ByteView first, ByteView second, Comparison::Aspects& details) const
    {
        if (first.size() != second.size())
            details.push_back({Difference::Aspect::Size, {}, first.size(), second.size()});
        else if (!m_comparison.sameBytes(first, second))
            details.push_back({Difference::Aspect::Content});
    }

    template <typename Id>
    void reportUnpaired(Kind kind, const Pairing<Id>& pairing) const
    {
        for (const int side : {0, 1}) {
            for (const Id id : pairing.unpaired(side))
                m_comparison.reportUnpaired(kind, side, id, model(side).nameOf(id));
        }
    }

    void compareKernels()
    {
        reportUnpaired(Kind::Kernel, m_diff.pairs.kernels);
        for (const auto& [a, b] : m_diff.pairs.kernels.pairs()) {
            const Kernel& first = model(0)[a];
            const Kernel& second = model(1)[b];
            Difference difference{.kind = Kind::Kernel, .name = first.name, .newName = second.name, .items = {a, b}};
            if (!first.nodes.empty() && !second.nodes.empty()
                && model(0)[first.nodes[0]].name() != model(1)[second.nodes[0]].name())
                difference.newName.reset();
            compareBytes(first.code, second.code, difference.details);
            m_comparison.report(std::move(difference));
        }
    }

    /// Whether a difference so far explains a change in the tables that refer to nodes, inputs and outputs.
    bool hasGraphChanged() const
    {
        return std::ranges::any_of(m_diff.differences, [](const Difference& each) {
            const bool cameOrWent =
                each.change == Difference::Change::Added || each.change == Difference::Change::Removed;
            const bool isPart = each.kind == Kind::Node || each.kind == Kind::Input || each.kind == Kind::Output
                || each.kind == Kind::Graph;
            return isPart && (cameOrWent || std::ranges::any_of(each.details, [](const Difference::Detail& detail) {
                                  return detail.aspect == Difference::Aspect::Origins
                                      || detail.aspect == Difference::Aspect::Plan;
                              }));
        });
    }

    /// A header or an index holds lengths, counts and positions of what is compared elsewhere, and the model's name.
    bool restatesOtherThings(const Difference::Detail& detail) const
    {
        const auto* text = detail.after.get<QString>();
        if (!text)
            return !detail.before.get<QString>();
        return model(0).name != model(1).name && !text->isEmpty() && model(1).name.startsWith(*text);
    }

    void compareSections()
    {
        const bool graphChanged = hasGraphChanged();
        Pairing<SectionId> sections(model(0).sections.size(), model(1).sections.size());
        sections.pairBy([&](int side, SectionId id) { return keyOfName(model(side)[id].name) | 1; },
                        Pairing<SectionId>::Repeats::InOrder);
        reportUnpaired(Kind::Metadata, sections);
        for (const auto& [a, b] : sections.pairs()) {
            const Section& first = model(0)[a];
            const Section& second = model(1)[b];
            Difference difference{.kind = Kind::Metadata, .name = first.name, .items = {a, b}};
            Comparison::Aspects effects;
            m_comparison.compareAttributes(first.readable, second.readable, difference.details, effects);
            const auto follow = std::ranges::stable_partition(difference.details, [&](const Difference::Detail& each) {
                return !(first.followsGraph && graphChanged)
                    && !(first.kind == Section::Kind::Other && restatesOtherThings(each));
            });
            effects.insert(effects.end(), follow.begin(), follow.end());
            difference.details.erase(follow.begin(), follow.end());
            m_comparison.reportSideEffect(difference, std::move(effects));
            if (difference.details.empty() && first.kind == Section::Kind::Metadata
                && Value(first.readable) == Value(second.readable))
                compareBytes(first.bytes, second.bytes, difference.details);
            m_comparison.report(std::move(difference));
        }
    }

    void comparePartitions()
    {
        const std::vector<PartitionOfFile> all[] = {m_surveys[0].partitions, m_surveys[1].partitions};
        Pairing<PartitionId> partitions(all[0].size(), all[1].size());
        partitions.pairBy([&](int side, PartitionId id) { return keyOfName(all[side][indexOf(id)].name) | 1; },
                          Pairing<PartitionId>::Repeats::InOrder);

        for (const int side : {0, 1}) {
            for (const PartitionId id : partitions.unpaired(side)) {
                const PartitionOfFile& own = all[side][indexOf(id)];
                m_comparison.reportUnpaired(Kind::Partition, side, model(side).itemAt(own.bytes), own.name);
            }
        }
        const auto pairs = partitions.pairs();
        for (const auto& [from, to] : pairs) {
            const PartitionOfFile& a = all[0][indexOf(from)];
            const PartitionOfFile& b = all[1][indexOf(to)];
            m_diff.totals.push_back(
                {"partition:" + a.name, Text::tr("Partition %1").arg(a.name), a.bytes.size(), b.bytes.size(), true});
            Difference difference{
                .kind = Kind::Partition, .name = a.name, .items = {model(0).itemAt(a.bytes), model(1).itemAt(b.bytes)}};
            if (from != to && pairs.size() == std::max(all[0].size(), all[1].size()))
                difference.details.push_back({Difference::Aspect::Position, {}, indexOf(from), indexOf(to)});
            if (!a.isDecoded || m_diff.differences.empty()) {
                Difference content{
                    .kind = Kind::Partition, .name = a.name, .items = {difference.items[0], difference.items[1]}};
                compareBytes(a.bytes, b.bytes, a.isDecoded ? content.details : difference.details);
                if (!content.details.empty())
                    m_changedPartitions.push_back(std::move(content));
            }
            m_comparison.report(std::move(difference));
        }
    }

    void reportBytes()
    {
        const auto range = m_comparison.firstDifferingByte();
        if (!range)
            return;
        Difference difference{.kind = Kind::Bytes, .name = model(0).nameOf(*range), .items = {*range, *range}};
        const auto shown = [&](int side) {
            const bool hasFile = model(side).has(*range);
            const Bytes file = hasFile ? model(side).files[range->file].bytes : Bytes();
            return Value(file.share(file.mid(range->offset, 8)));
        };
        difference.details.push_back({Difference::Aspect::Content, {}, shown(0), shown(1)});
        m_comparison.report(std::move(difference));
        m_diff.notes.append(Text::tr("The models mean the same as far as they are decoded, but their bytes differ."));
    }

    const Comparison& m_comparison;
    const std::array<Survey, 2>& m_surveys;
    Diff& m_diff;
    bool m_sameFormat;
    std::vector<Difference> m_changedPartitions; ///< Decoded ones, which count only if nothing explains them.
};

} // namespace

std::function<void()> startComparingContents(const Comparison& comparison)
{
    return [&comparison, surveys = std::async(std::launch::async, surveyBoth, std::cref(comparison)).share()] {
        ContentComparison(comparison, surveys.get()).run();
    };
}

} // namespace tomo
