#pragma once

#include "params/param.hpp"

namespace undercroft {

/// For the parameters of a pass that changes no connection, which the lab leaves alone.
inline std::vector<Param> never_tuned(std::vector<Param> params) {
    for (Param& param : params) param.tunable = Tunable::never;
    return params;
}

}  // namespace undercroft
