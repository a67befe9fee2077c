#include "sandbox/lab/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> lab_station(const Wake&) {
    return std::make_unique<Station>();
}

}  // namespace undercroft::sandbox
