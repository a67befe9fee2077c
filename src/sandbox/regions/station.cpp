#include "sandbox/regions/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> regions_station(const Wake&) {
    return std::make_unique<Station>();
}

}  // namespace undercroft::sandbox
