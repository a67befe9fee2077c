#include "sandbox/editing/station.hpp"
#include "sandbox/lab/station.hpp"
#include "sandbox/regions/station.hpp"
#include "sandbox/shorthand/station.hpp"
#include "sandbox/stocking/station.hpp"

namespace undercroft::sandbox {

Stations make_stations(const Wake& wake) {
    Stations stations;
    for (const auto make : {shorthand_station, regions_station, stocking_station, editing_station, lab_station})
        stations.push_back(make(wake));
    return stations;
}

}  // namespace undercroft::sandbox
