#pragma once

#include "analysis/players/discovery.hpp"
#include "params/schema.hpp"

namespace undercroft::players {

const Schema<DiscoverySettings>& discovery_schema();

}  // namespace undercroft::players
