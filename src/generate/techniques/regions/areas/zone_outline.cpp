#include "generate/techniques/regions/areas/zone_outline.hpp"

#include "base/unicode.hpp"

namespace undercroft::regions {
namespace {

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

void stretch_stencil(ZoneMask& mask, const std::vector<std::string>& stencil, char level_mark) {
    const Rect area = mask.area();
    // By characters, since the outside may be drawn with a sign of several bytes.
    std::vector<std::vector<bool>> rows;
    size_t width = 0;
    for (const std::string& text : stencil) {
        std::vector<bool>& row = rows.emplace_back();
        for (size_t at = 0; at < text.size(); at += decode(text, at).length)
            row.push_back(text[at] == '#' || text[at] == level_mark);
        width = std::max(width, row.size());
    }
    for (const Point at : area) {
        const std::vector<bool>& row = rows[(2 * at.y + 1) * rows.size() / (2 * area.h)];
        const size_t x = (2 * at.x + 1) * width / (2 * area.w);
        mask[at] = x < row.size() && row[x];
    }
}

}  // namespace

ZoneMask mask_of(const RegionLayer& zone, const Lattice& lattice, std::optional<int> level, Random random) {
    ZoneMask mask(lattice.slots());
    switch (zone.outline) {
    case ZoneOutline::whole: mask.fill(mask.area(), 1); break;
    case ZoneOutline::keep: fill_keep(mask, lattice, random); break;
    case ZoneOutline::island: fill_island(mask, lattice, random); break;
    case ZoneOutline::stencil:
        stretch_stencil(mask, zone.stencil, level ? static_cast<char>('1' + *level) : '#');
        break;
    }
    return mask;
}

}  // namespace undercroft::regions
