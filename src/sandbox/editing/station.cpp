#include "sandbox/editing/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> editing_station(const Wake&) {
    return std::make_unique<Station>();
}

}  // namespace undercroft::sandbox
