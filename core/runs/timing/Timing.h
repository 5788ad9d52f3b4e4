#pragma once

#include "core/formats/Recordings.h"
#include "core/model/Colouring.h"

namespace tomo {

/// The time of one node in one run.
struct NodeTime {
    NodeId node = NodeId::None;
    double microseconds = 0;
    double own = 0; ///< Without the timed nodes of the graphs that it calls. These add up to the run.
    double calls = 0;
    QString engine;
    QString timedAs; ///< The profile's name for it, where the match is inferred.
};

struct TimeTotal {
    QString name; ///< Of a type or an engine.
    double microseconds = 0;
    std::size_t count = 0;
};

/// A profile laid over a model.
struct Timing {
    struct Match {
        NodeId node = NodeId::None;
        bool isInferred = false;
    };

    ModelPtr model;
    std::shared_ptr<const Profile> profile;
    std::vector<Match> matches; ///< By the profile's steps.
    std::vector<NodeTime> nodes; ///< Those that have a time, ascending.
    std::vector<TimedStep> unmatched;
    double total = 0; ///< Of one run, with what is unmatched.

    /// Null for a node that has no time.
    const NodeTime* of(NodeId node) const;
    // With what is unmatched, and the largest first.
    std::vector<TimeTotal> byType() const;
    std::vector<TimeTotal> byEngine() const;
    /// Sentences on the time of a run, and on what matches no node.
    QString summary() const;
    Colouring colouring() const;
};

using TimingPtr = std::shared_ptr<const Timing>;

TimingPtr matchProfile(const ModelPtr& model, Profile profile);
Result<TimingPtr> readTiming(const ModelPtr& model, const QString& path, Progress& progress);
/// For a later revision of the model. The time of a node that is gone becomes unmatched.
TimingPtr carried(const Timing& timing, const ModelPtr& model);

/// "12.5 µs" or "3.21 ms".
QString timeText(double microseconds);

} // namespace tomo
