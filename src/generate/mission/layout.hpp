#pragma once

#include <stop_token>

#include "generate/mission/plan.hpp"

namespace undercroft::mission {

/// Whether to lay a plan several times and keep the handsomest, or to take the first.
enum class Care : uint8_t { handsomest, first };

/// Places the stretch of the critical path from one node to another, and all that grows from it. It never fails.
Plan lay_out(const Quest& quest, NodeId first, NodeId last, const Settings& settings, Care care, Random random,
             const std::stop_token& stop);

}  // namespace undercroft::mission
