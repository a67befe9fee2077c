#include "sandbox/stocking/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> stocking_station(const Wake&) {
    return std::make_unique<Station>();
}

}  // namespace undercroft::sandbox
