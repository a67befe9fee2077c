#pragma once

#include "analysis/players/discovery.hpp"
#include "params/schema.hpp"

namespace undercroft {

const Schema<players::DiscoverySettings>& discovery_schema();

}  // namespace undercroft
