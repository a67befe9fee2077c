#pragma once

#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> regions_station(const Wake& wake);

}  // namespace undercroft::sandbox
