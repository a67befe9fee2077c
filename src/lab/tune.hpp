#pragma once

#include "lab/metric_target.hpp"
#include "lab/sweep.hpp"

namespace undercroft::lab {

/// Whether tuning could move it: it is no text, does not merely re-roll or stock, and has an effect on this recipe
/// as it is or with one choice changed.
bool is_tunable(const Param& param, const Recipe& recipe);
/// The parameters to move when the user has ticked none: the tunable numbers and choices, but not `levels`.
std::vector<std::string> usually_moved(const Recipe& recipe);

struct TuningRequest {
    Recipe recipe;
    std::vector<MetricTarget> targets;
    /// The names of the parameters that may move.
    std::vector<std::string> movable;
    /// The means are over levels rather than whole dungeons. The window sets it where ranges_over_levels.
    bool by_level = false;
    /// Threads. 0 is one for each core. The result does not depend on it.
    int jobs = 0;
};

/// Where tuning has got to.
struct TuningResult {
    /// Complete, and changed only in the movable parameters.
    Recipe recipe;
    /// One for each target. In the result, these are measured on seeds that the search never saw.
    std::vector<double> means;
    /// Dungeons generated so far.
    int64_t tried = 0;
    /// Roughly, from 0 to 100.
    int percent = 0;

    // Only the result has the rest.
    bool reached = false;
    /// A few sentences: the means beside their targets, what they were judged on, and what is out of reach.
    std::string verdict;
};

/// Moves parameters until the means meet the targets, or no move helps. `report` gets each better recipe, on the
/// caller's thread. Throws a UsageError for a request that makes no sense, and Cancelled on a stop.
TuningResult tune(const TuningRequest& asked, const std::stop_token& stop = {},
                  const std::function<void(const TuningResult&)>& report = {});

}  // namespace undercroft::lab
