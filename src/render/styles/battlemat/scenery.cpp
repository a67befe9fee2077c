#include "render/styles/battlemat/scenery.hpp"

#include "render/styles/battlemat/noise.hpp"
#include "render/styles/battlemat/shine.hpp"
#include "render/styles/battlemat/textures.hpp"
#include "render/styles/terrain/contours.hpp"

namespace undercroft::battlemat {
namespace {

struct Evening {
    Rect sheet;
    double horizon = 0;
    /// The size of what is far off. It grows with the world.
    double unit = 1;
    uint32_t seed = 0;
    bool at_sea = false;
    Colour sky;
    Colour haze;
    Colour ground;

    void operator()(const Band& band, const Viewport& frame) const {
        const Plate plate = Plate::of(band, frame).within(sheet);
        const auto between = [&](double top, double bottom) {
            return plate.within({1.0 * sheet.x, top}, {1.0 * sheet.right(), bottom});
        };
        paint_sky(between(sheet.y, horizon));
        if (at_sea) return paint_sea(between(horizon - 2, sheet.bottom()));
        paint_ridge(plate, 14, 3.4, mixed(mixed(haze, sky, 0.6), rgb(0x4c5580), 0.35), 1);
        paint_ridge(plate, 7.5, 2, mixed(mixed(haze, sky, 0.7), rgb(0x2c4a52), 0.65), 2);
        paint_ridge(plate, 2.6, 0.9, mixed(sky, rgb(0x3b5c32), 0.88), 3);
        paint_earth(between(horizon, sheet.bottom()));
    }

    Vec sun() const {
        return {sheet.right() - 9 * unit, std::max(sheet.y + 5 * unit, horizon - (at_sea ? 7 : 22) * unit)};
    }

    /// Noise that lies level across the page, stretched over this many cells.
    Noise drift(Noise::Kind kind, const Plate& plate, Vec period, uint32_t number) const {
        return {kind, period, plate.scale, scramble(uint64_t{seed} << 8 | number)};
    }

    void paint_sky(const Plate& plate) const {
        const Noise clouds = drift(Noise::Kind::swell, plate, Vec{130, 42} * unit, 0);
        const Noise billows = drift(Noise::Kind::relief, plate, Vec{260, 90} * unit, 1);
        const auto per_unit = static_cast<float>(1 / (unit * plate.scale));
        const Point sun_pixel = plate.pixel_from(sun());
        const int top = plate.pixel_from(vec(sheet.corner())).y;
        const auto height = static_cast<float>((horizon - sheet.y) * plate.scale);
        const Paint cloud = paint_of(mixed(haze, rgb(0xfff0e4), 0.4));
        plate.repaint_all([&](Words, int x, int y) {
            const Paint clear =
                paint_of(sky).towards(paint_of(haze), eased(every(static_cast<float>(y - top) / height), 0.05F, 1.05F));
            const float down = static_cast<float>(y - sun_pixel.y) * per_unit;
            const Floats across = counting_from(x - sun_pixel.x) * per_unit;
            const Floats squared = across * across + down * down;
            const Floats thick = clouds.at(x, y);
            const Paint paint = all_true(thick < 0)
                                    ? clear
                                    : clear.towards(cloud.toned(1.08F + 0.06F * billows.at(x, y) - 0.13F * thick),
                                                    0.6F * eased(thick, 0, 1.1F));
            const Floats disc = clamped((4.4F - squared) / (4.2F * per_unit));
            return paint.towards(paint_of(rgb(0xffe9b8)), most(disc, 0.75F / (1 + squared / 26))).pixels();
        });
    }

    /// It fades into the haze at its foot.
    void paint_ridge(const Plate& whole, double height, double swell, Colour colour, uint32_t number) const {
        const Plate plate =
            whole.within({1.0 * sheet.x, horizon - (height + 3 * swell) * unit}, {1.0 * sheet.right(), horizon});
        const Noise skyline = drift(Noise::Kind::swell, plate, Vec{120, 120} * unit, 10 + number);
        const Noise crags = drift(Noise::Kind::relief, plate, Vec{70, 70} * unit, 20 + number);
        const auto pixels = static_cast<float>(unit * plate.scale);
        const int level = plate.pixel_from({0, horizon - height * unit}).y;
        const Paint mist = paint_of(mixed(colour, haze, 0.9 / (1 + number)));
        plate.repaint_all([&](Words under, int x, int y) {
            const Floats rise = clamped(skyline.at(x, 0), -2.9F, 2.9F) * static_cast<float>(swell) * pixels;
            const Floats below = rise + static_cast<float>(y - level);
            if (all_true(below <= 0)) return under;
            const Paint paint =
                paint_of(colour).toned(1 + 0.07F * crags.at(x, y)).towards(mist, eased(below / pixels, 1, 10));
            return blended(under, paint.pixels(), clamped(below));
        });
    }

    void paint_earth(const Plate& plate) const {
        if (plate.clip.empty()) return;
        // The soil of a plan, seen at four times the size.
        Plate enlarged = plate;
        enlarged.scale *= 4;
        const Texture soil(paving_of(WallStyle::earth), seed, enlarged.scale);
        for (const Point cell : enlarged.cells()) soil.lay(enlarged.within(cell_rect(cell)), cell);
        Shine shine;
        shine.tints[0] = shine.tints[1] = Tint{ground.red / 95.0F, ground.green / 70.0F, ground.blue / 50.0F, 0};
        shine.tints[2] = shine.tints[3] = shine.tints[0] * Tint{0.4F, 0.4F, 0.5F, 0};
        shine.apply(plate, {1.0 * sheet.x, horizon}, {1.0 * sheet.w, sheet.bottom() - horizon}, 1, {});
        const Noise blades = drift(Noise::Kind::relief, plate, {5, 20}, 2);
        plate.within({1.0 * sheet.x, horizon}, {1.0 * sheet.right(), horizon + 2})
            .repaint_all([&](Words under, int x, int y) {
                const auto depth = static_cast<float>(plate.place_of(x, y).y - horizon);
                const Floats blade = blades.at(x, y);
                const Paint turf = paint_of(rgb(0x4f7236)).toned(1.05F + 0.12F * blade - 0.55F * depth);
                return blended(under, turf.pixels(), 1 - eased(depth + 0.12F * blade, 0.65F, 0.8F));
            });
    }

    void paint_sea(const Plate& plate) const {
        const Noise waves = drift(Noise::Kind::relief, plate, Vec{70, 13} * unit, 3);
        const Noise swell = drift(Noise::Kind::swell, plate, {14, 14}, 4);
        const Paint water = paint_of(mixed(ground, sky, 0.25));
        const int sun_column = plate.pixel_from(sun()).x;
        const auto scale = static_cast<float>(plate.scale);
        plate.repaint_all([&](Words under, int x, int y) {
            const auto depth = static_cast<float>(plate.place_of(0, y).y - horizon + 1.1);
            const float share = std::max(0.0F, depth) / static_cast<float>(sheet.bottom() - horizon + 1.1);
            const Floats wave = waves.at(x, y);
            const Floats aside = counting_from(x - sun_column) / (static_cast<float>(unit) * scale);
            const Floats glint = eased(wave, 0.3F, 2) * (0.4F + 0.6F / (1 + aside * aside / 20)) * (1 - share);
            const Words over =
                water.toned((1.05F - 0.68F * share) * (1 + 0.09F * wave)).towards(paint_of(haze), glint).pixels();
            return depth > 2 ? over : blended(under, over, clamped((depth + 0.22F * swell.at(x, 0)) * scale));
        });
    }
};

}  // namespace

void draw_evening(Drawing& drawing, const regions::Landscape& land) {
    const Rect sheet = land.scene.level.extent();
    const regions::WorldSettings& setting = land.setting();
    const double horizon = std::clamp(land.cells({0, land.lattice.ground}).bottom(), sheet.y, sheet.bottom());
    const double lateness = land.scene.view.torchlight / 100.0;
    drawing.add(RasterLayer{Evening{.sheet = sheet,
                                    .horizon = horizon,
                                    .unit = std::max(1.0, std::min(sheet.w / 100.0, (horizon - sheet.y) / 45)),
                                    .seed = land.scene.dungeon.recipe.seed,
                                    .at_sea = setting.footing != regions::GroundKind::earth,
                                    .sky = mixed(rgb(setting.sky), rgb(0x0e1238), std::sqrt(lateness) * 0.95),
                                    .haze = mixed(rgb(setting.horizon), rgb(0xe8703a), lateness),
                                    .ground = rgb(setting.ground)}});
}

void draw_ocean(Drawing& drawing, const regions::Landscape& land) {
    const Rect sheet = land.scene.level.extent();
    const Colour shallow = mixed(rgb(land.setting().ground), rgb(0x4fc2b8), 0.5);
    const Colour deep = mixed(rgb(land.setting().ground), rgb(0x082a4a), 0.72);
    const double reach =
        std::min({3.2, land.setting().margin / 2.2, land.setting().headroom / 2.2, land.setting().footroom / 2.2});
    const terrain::Contours contours(land);
    std::vector<Solid> shoals;
    for (const Point slot : land.slots) {
        for (const Side side : all_sides) {
            if (!land.is_room(slot) || land.is_room(slot + step(side))) continue;
            const std::vector<Vec> coast = contours.edge(slot, side);
            shoals.push_back({{coast.front(), coast[coast.size() / 2], coast.back()},
                              reach * 0.7,
                              {shallow.faded(0.62)},
                              0,
                              reach * 0.75 + 0.1});
        }
    }
    drawing.add(RasterLayer{[=, seed = land.scene.dungeon.recipe.seed, shoals = std::move(shoals)](
                                const Band& band, const Viewport& frame) {
        const Plate plate = Plate::of(band, frame).within(sheet);
        paint_solid(plate, {.stuff = {deep}});
        for (const Solid& shoal : shoals) paint_solid(plate, shoal);
        const Noise waves(Noise::Kind::relief, {60, 24}, plate.scale, scramble(seed));
        plate.repaint_all([&](Words water, int x, int y) {
            const Floats wave = waves.at(x, y);
            const Words shade = wave > 0 ? Words{} + 0xffd8f4ffU : Words{} + 0xff02142aU;
            return blended(water, shade, wave > 0 ? 0.014F * wave * wave : -0.08F * wave);
        });
    }});
}

}  // namespace undercroft::battlemat
