#include "generate/techniques/regions/areas/zone.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/flood_fill.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::regions {
namespace {

using ZoneMask = Grid<uint8_t>;

/// Towers and lower halls by turns, rising to one tower of full height, over cellars that narrow as they go down.
void fill_keep(ZoneMask& mask, const Lattice& lattice, Random& random) {
    const int storeys = lattice.ground + 1;
    const int unit = std::max(1, lattice.columns / 12);
    const int summit = lattice.columns * random.between(35, 65) / 100;
    const auto build = [&](int x, int width, int percent) {
        const int height = std::clamp((storeys * percent + 50) / 100, 1, storeys);
        mask.fill({x, storeys - height, width, height}, 1);
    };
    build(summit - unit + 1, unit * 2, 100);
    for (const int direction : {-1, 1}) {
        const int first = direction < 0 ? summit - unit : summit + unit + 1;
        const int space = direction < 0 ? first + 1 : lattice.columns - first;
        bool tower = false;
        for (int done = 0; done < space; tower = !tower) {
            const int left = space - done;
            const int wanted = tower ? unit : unit * random.between(2, 3);
            // The wall ends in a tower.
            const int width = tower || left <= unit      ? std::min(wanted, left)
                              : left - wanted < 3 * unit ? left - unit
                                                         : wanted;
            const int percent = tower ? random.between(66, 88) : random.between(42, 60);
            build(direction < 0 ? first - done - width + 1 : first + done, width, percent);
            done += width;
        }
    }
    int west = 0;
    int east = lattice.columns;
    const int stride = std::max(1, lattice.columns / (2 * std::max(2, lattice.floors - storeys)));
    for (int y = storeys; y < lattice.floors; ++y) {
        west = std::min(west + random.between(0, stride), summit);
        east = std::max(east - random.between(0, stride), summit + 1);
        mask.fill({west, y, east - west, 1}, 1);
    }
}

/// Smooth noise from 0 to 1000, which changes over `period` slots.
int noise_at(Point at, int period, const Random& random) {
    const Point corner{at.x / period, at.y / period};
    const Point past{at.x % period, at.y % period};
    const auto row = [&](int y) {
        return random.fork(corner.x, y).below(1001) * (period - past.x) +
               random.fork(corner.x + 1, y).below(1001) * past.x;
    };
    return (row(corner.y) * (period - past.y) + row(corner.y + 1) * past.y) / (period * period);
}

void fill_island(ZoneMask& mask, const Lattice& lattice, const Random& random) {
    const int broad = std::max(3, std::min(lattice.columns, lattice.floors) / 4);
    for (const Point at : lattice.slots()) {
        // Thousandths of the way from the middle to the edge.
        const int x = (2 * at.x + 1 - lattice.columns) * 1000 / lattice.columns;
        const int y = (2 * at.y + 1 - lattice.floors) * 1000 / lattice.floors;
        const int bays = noise_at(at, broad, random.fork(0));
        const int coves = noise_at(at, std::max(1, broad / 3), random.fork(1));
        const int shore = 430 + bays * 6 / 10 + coves / 4;
        mask[at] = x * x + y * y < shore * shore;
    }
}

void stretch_stencil(ZoneMask& mask, const std::vector<std::string>& stencil) {
    const Rect area = mask.area();
    // By characters, since the outside may be drawn with a sign of several bytes.
    std::vector<std::vector<bool>> rows;
    size_t width = 0;
    for (const std::string& text : stencil) {
        std::vector<bool>& row = rows.emplace_back();
        for (size_t at = 0; at < text.size(); at += decode(text, at).length) row.push_back(text[at] == '#');
        width = std::max(width, row.size());
    }
    for (const Point at : area) {
        const std::vector<bool>& row = rows[(2 * at.y + 1) * rows.size() / (2 * area.h)];
        const size_t x = (2 * at.x + 1) * width / (2 * area.w);
        mask[at] = x < row.size() && row[x];
    }
}

/// Row by row. At least one slot, so that there is always a world.
std::vector<Point> largest_piece(ZoneMask unvisited) {
    const auto visit = [&](Point at) { return unvisited.at(at) != 0 && std::exchange(unvisited[at], 0) != 0; };
    std::vector<Point> largest;
    for (const Point at : unvisited.area()) {
        if (std::vector<Point> piece = connected_cells(at, visit); piece.size() > largest.size())
            largest = std::move(piece);
    }
    if (largest.empty()) largest.push_back(unvisited.area().corner());
    std::ranges::sort(largest, {}, [](Point at) { return std::pair(at.y, at.x); });
    return largest;
}

void find_neighbours(RegionLayout& layout) {
    CoverableRooms& rooms = layout.rooms;
    std::vector<int> on_the_edge;
    for (int room = 0; room < std::ssize(rooms); ++room) {
        std::vector<int>& neighbours = rooms[room].neighbours;
        neighbours.reserve(all_sides.size());
        for (const Side side : all_sides) {
            if (const int other = layout.beside(room, side); other != RegionLayout::outside)
                neighbours.push_back(other);
        }
        if (neighbours.size() < all_sides.size()) on_the_edge.push_back(room);
    }
    const auto search = search_from(
        on_the_edge, rooms.size(), [&](int room) -> auto& { return rooms[room].neighbours; });
    for (const int room : search.order()) rooms[room].edge_distance = search.distance(room);
}

Point entrance_of(const RegionLayout& layout, EntranceSide entrance) {
    const auto unsuitability = [&](Point at) {
        const int off_centre = std::abs(2 * at.x + 1 - layout.lattice.columns);
        if (entrance == EntranceSide::west) return std::pair(std::abs(at.y - layout.lattice.ground), at.x);
        return std::pair(off_centre, entrance == EntranceSide::top ? at.y : -at.y);
    };
    return *std::ranges::min_element(layout.slot_of, {}, unsuitability);
}

}  // namespace

RegionLayout lay_zone(const RegionRules& rules, const RegionsSettings& settings, Random random) {
    const WorldSettings& setting = rules.setting;
    const int below = std::min(settings.floors - 1, (settings.floors * settings.cellars + 50) / 100);
    const int ground = settings.floors - 1 - (setting.view == Projection::side ? below : 0);
    RegionLayout layout{
        .lattice = {{setting.margin, setting.headroom}, setting.slot, settings.columns, settings.floors, ground}};
    const RegionLayer* zone = rules.first_layer(LayerMethod::zone) ? &rules.layers.front() : nullptr;

    ZoneMask mask(layout.lattice.slots());
    switch (zone ? zone->outline : ZoneOutline::whole) {
    case ZoneOutline::whole: mask.fill(mask.area(), 1); break;
    case ZoneOutline::keep: fill_keep(mask, layout.lattice, random); break;
    case ZoneOutline::island: fill_island(mask, layout.lattice, random); break;
    case ZoneOutline::stencil: stretch_stencil(mask, zone->stencil); break;
    }
    layout.slot_of = largest_piece(mask);
    const int64_t dropped = std::ranges::count(mask.cells(), 1) - std::ssize(layout.slot_of);
    if (zone && zone->outline == ZoneOutline::stencil && dropped > 0) {
        layout.notes.push_back({fmt::format(
            "tables.layers[0].stencil is in several pieces at this size. Only the largest is kept, and {} dropped. "
            "Join the pieces side to side, or raise columns and floors.",
            counted(dropped, "slot") + (dropped == 1 ? " is" : " are"))});
    }
    layout.room_at = Grid<int>(mask.area(), RegionLayout::outside);
    for (int room = 0; room < std::ssize(layout.slot_of); ++room) layout.room_at[layout.slot_of[room]] = room;
    layout.rooms.resize(layout.slot_of.size());
    find_neighbours(layout);
    layout.start = entrance_of(layout, setting.entrance);
    if (zone) {
        const Keywords keywords = zone->all_keywords();
        layout.regions.push_back({.keywords = keywords, .slots = as_rects(layout.slot_of)});
        for (CoverableRoom& room : layout.rooms) room.keywords = keywords;
    }
    return layout;
}

}  // namespace undercroft::regions
