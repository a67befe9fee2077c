#pragma once

#include "lab/sweep.hpp"

namespace undercroft::lab {

/// Every choice of a parameter, or up to `most` numbers from one end of its range to the other. A range that is long
/// beside its default is spread by ratio. None for a text.
std::vector<Value> values_across(const Param& param, int most);

/// The metrics at one value of a parameter.
struct ResponsePoint {
    Value value;
    SweepSummary summary;
};

/// How the metrics answer as one parameter moves, on the same samples at each value. `take` gets each point as it is
/// finished, in the order of the values. A value that makes huge maps gets fewer seeds. A stop throws Cancelled.
void trace_response(const Recipe& recipe, const Variation& variation, Samples samples, int jobs,
                    const std::stop_token& stop, const std::function<void(ResponsePoint)>& take);

}  // namespace undercroft::lab
