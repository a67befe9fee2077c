#include "render/styles/indoors/surroundings.hpp"

#include "render/styles/indoors/space.hpp"
#include "render/symbols/monochrome.hpp"

#include <algorithm>
#include <array>

namespace undercroft::indoors {
namespace {

using namespace regions;

class SurroundingsPainter {
public:
    explicit SurroundingsPainter(const BuildingSite& site) : site_(site) {}

    void draw_surroundings() const {
        const auto ring_of = [](Rect rect) {
            return Ring{vec(rect.corner()), vec({rect.right(), rect.y}), far_corner(rect),
                        vec({rect.x, rect.bottom()})};
        };
        const Rect sheet = site_.scene.level.extent();
        if (site_.setting.footing != GroundKind::space) {
            site_.fill_round_floors({ring_of(sheet)}, site_.colours.ground);
            if (site_.setting.scenery && site_.scene.pixels_per_cell >= 3) draw_grass_or_waves(sheet);
            return;
        }
        // Space has no floor to be seen from a corner, so it is drawn for the page.
        const Viewpoint viewpoint = site_.scene.viewpoint;
        const Rect page = sheet_of(site_.scene.level, viewpoint);
        Ring corners = ring_of(page);
        for (Vec& corner : corners) corner = viewpoint.to_floor(corner);
        site_.fill_round_floors({corners}, site_.colours.ground);
        if (!site_.setting.scenery) return;
        Drawing stars;
        draw_stars(Canvas(stars), site_.scene, page, viewpoint.isometric ? page : site_.scene.area,
                   [&](Rect cells) { return !viewpoint.isometric && site_.footprint.meets(cells); });
        add_transformed(site_.drawing, std::move(stars.marks), [&](Vec place) { return viewpoint.to_floor(place); });
    }

    /// Solar wings stand north and south of the lattice's first and last columns.
    void draw_fittings() const {
        const Lattice& lattice = site_.footprint.lattice();
        const Rect sheet = site_.scene.level.extent().grown(-1);
        const size_t first = site_.drawing.marks.size();
        for (const int x : {0, lattice.columns - 1}) {
            for (const Side side : {Side::north, Side::south}) {
                Point slot{x, side == Side::north ? site_.footprint.slots().y : site_.footprint.slots().bottom() - 1};
                while (site_.footprint.slots().contains(slot) && !site_.footprint.is_built(slot))
                    slot += step(opposite(side));
                if (!site_.footprint.is_built(slot)) continue;
                const Rect cells = site_.footprint.cells(slot);
                const int length = intersection(beyond(cells, side, 2 * cells.h), sheet).h;
                const Vec root = centre_of(cells) + vec(step(side)) * (cells.h / 2.0);
                if (length >= 5 && !has_way_out(cells, side))
                    draw_solar_wing(site_.canvas.at(root, across_when_facing(side)), length, cells.w * 0.8,
                                    rgb(0xa9b2c0), site_.scene.palette.ink);
            }
        }
        for (const Opening& opening : site_.scene.level.openings) {
            const std::optional<Canvas> outside = site_.frame_outside(opening);
            if (!outside || site_.scene.level.rooms[opening.room].kind != RoomKind::corridor) continue;
            const Rect berth = cells_around(std::array{outside->place({-4, -0.9}), outside->place({4, -4.6})});
            // On the players' map, other doors lead on to rooms that they have not seen.
            if (sheet.contains(berth) && !site_.footprint.meets(berth) && is_entrance(opening))
                draw_shuttle(outside->at({0, -0.7}), site_.colours.trim, site_.scene.palette.ink);
        }
        MonochromeFilter(site_.scene).tone(site_.drawing, first);
    }

private:
    void draw_grass_or_waves(Rect sheet) const {
        constexpr int spacing = 3;
        const Random all(site_.scene.dungeon.recipe.seed, "ground");
        const Rect area = intersection(sheet.grown(-1), site_.scene.area);
        const Pen pen{site_.scene.style.monochrome ? site_.scene.palette.grid : darker(site_.colours.ground, 0.25),
                      0.07};
        for (const Point patch : Rect{area.x / spacing, area.y / spacing, area.w / spacing + 2, area.h / spacing + 2}) {
            Random random = all.fork(patch.x, patch.y);
            const Vec at{(patch.x + random.real(0, 1)) * spacing, (patch.y + random.real(0, 1)) * spacing};
            const Rect cell = cell_rect(cell_at(at));
            if (!area.contains(cell) || site_.footprint.meets(cell.grown(1))) continue;
            const Canvas spot = site_.canvas.at(at);
            if (site_.setting.footing == GroundKind::water) {
                spot.polyline({{-0.9, 0}, {-0.45, -0.25}, {0, 0}, {0.45, -0.25}, {0.9, 0}}, pen);
            } else if (random.chance(22) && !site_.scene.style.monochrome && sheet.contains(cell.grown(2)) &&
                       !site_.footprint.meets(cell.grown(2))) {
                draw_treetop(spot, random);
            } else {
                for (const double lean : {-0.25, 0.0, 0.25}) spot.line({lean * 0.4, 0}, {lean, -0.35}, pen);
            }
        }
    }

    void draw_treetop(const Canvas& canvas, Random& random) const {
        constexpr int boughs = 7;
        const Colour leaves = mixed(site_.colours.ground, rgb(0x2f6135), 0.7);
        const double turn = random.real(0, full_turn);
        const double size = random.real(0.45, 0.7);
        for (const auto& [colour, rim] : {std::pair(darker(leaves, 0.6), 0.08), std::pair(leaves, 0.0)}) {
            for (int i = 0; i < boughs; ++i)
                canvas.disc(heading(turn + full_turn * i / boughs) * (1.4 * size), size + rim, colour);
        }
        canvas.disc(Vec{-0.2, -0.2} * size, 1.2 * size, lighter(leaves, 0.12));
    }

    bool has_way_out(Rect cells, Side side) const {
        return std::ranges::any_of(site_.scene.level.openings, [&](const Opening& opening) {
            return !opening.other && opening.cells().overlaps(beyond(cells, side));
        });
    }

    bool is_entrance(const Opening& opening) const {
        const Lattice& lattice = site_.footprint.lattice();
        return std::ranges::any_of(site_.scene.level.features, [&](const Feature& feature) {
            return feature.is(ObjectRole::entrance) &&
                   lattice.slots_of(opening.cells()).contains(lattice.slot_at(feature.at));
        });
    }

    const BuildingSite& site_;
};

}  // namespace

void draw_surroundings(const BuildingSite& site) {
    SurroundingsPainter(site).draw_surroundings();
}

void draw_fittings(const BuildingSite& site) {
    SurroundingsPainter(site).draw_fittings();
}

}  // namespace undercroft::indoors
