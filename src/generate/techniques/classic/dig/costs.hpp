#pragma once

#include "generate/techniques/classic/carve/cell_map.hpp"

namespace undercroft::classic {

/// What a corridor would rather avoid, per cell or per time.
namespace cost {
inline constexpr int step = 1;
inline constexpr int digging = 3;
inline constexpr int bend = 5;
inline constexpr int beside_a_room = 24;
inline constexpr int beside_a_corridor = 8;
inline constexpr int entrance = 8;
inline constexpr int entrance_in_a_corner = 5;
inline constexpr int crowded_entrance = 30;
inline constexpr int detour = 40;

}  // namespace cost

inline uint8_t crossed_bit(Edge edge) {
    return is_north_south(edge.side) ? CellMap::crossed_north : CellMap::crossed_west;
}

inline int crossing_cost(const CellMap& map, Edge edge) {
    if (map.marks[edge.start()] & crossed_bit(edge)) return 0;
    if (map.crowded(edge)) return cost::crowded_entrance;
    const auto in_corner = [&](Point cell) {
        const int room = map.owner[cell];
        return room >= 0 && (map.owner[cell + along(edge.side)] != room || map.owner[cell - along(edge.side)] != room);
    };
    return cost::entrance + (in_corner(edge.cell) || in_corner(edge.flipped().cell) ? cost::entrance_in_a_corner : 0);
}

/// For what lies to one side of a cell that is dug.
inline int flank_cost(int owner) {
    return owner == CellMap::rock ? 0 : owner == CellMap::dug ? cost::beside_a_corridor : cost::beside_a_room;
}

}  // namespace undercroft::classic
