#include "generate/common/count_param.hpp"

#include "base/error.hpp"

namespace undercroft {

void require_order(std::span<const Param> params, const Values& values) {
    const auto count_of = [&](const Param& param) {
        const auto found = values.find(param.name);
        return std::get<int>(found == values.end() ? param.initial : accept(param, found->second));
    };
    for (const Param& low : params) {
        if (low.at_most.empty()) continue;
        const Param& high = *find_param(params, low.at_most);
        if (count_of(low) > count_of(high))
            throw UsageError("{0} ({1}) is above {2} ({3}). Lower {0} or raise {2}.", low.name, count_of(low),
                             high.name, count_of(high));
    }
}

}  // namespace undercroft
