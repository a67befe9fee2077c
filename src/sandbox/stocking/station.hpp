#pragma once

#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> stocking_station(const Wake& wake);

}  // namespace undercroft::sandbox
