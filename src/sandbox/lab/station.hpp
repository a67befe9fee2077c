#pragma once

#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> lab_station(const Wake& wake);

}  // namespace undercroft::sandbox
