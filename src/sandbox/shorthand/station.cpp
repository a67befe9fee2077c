#include "sandbox/shorthand/station.hpp"

namespace undercroft::sandbox {

std::unique_ptr<Station> shorthand_station(const Wake&) {
    return std::make_unique<Station>();
}

}  // namespace undercroft::sandbox
