#include "sandbox/players/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> players_station(const Wake&) {
    return std::make_unique<Station>();
}

}  // namespace undercroft::sandbox
