#pragma once

#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> players_station(const Wake& wake);

}  // namespace undercroft::sandbox
