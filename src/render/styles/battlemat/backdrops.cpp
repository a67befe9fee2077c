#include "render/styles/battlemat/backdrops.hpp"

#include "render/styles/battlemat/light_grid.hpp"
#include "render/styles/battlemat/noise.hpp"
#include "render/styles/battlemat/textures.hpp"
#include "render/styles/terrain/borders.hpp"

namespace undercroft::battlemat {
namespace {

struct EveningBackdrop {
    Rect sheet;
    double horizon = 0;
    /// The size of what is far off.
    double unit = 1;
    uint32_t seed = 0;
    bool at_sea = false;
    Colour sky;
    Colour haze;
    Colour ground;

    void operator()(const PixelBand& band, const Viewport& viewport) const {
        const PixelWindow window = PixelWindow::of(band, viewport).within(sheet);
        const auto between = [&](double top, double bottom) {
            return window.within({1.0 * sheet.x, top}, {1.0 * sheet.right(), bottom});
        };
        paint_sky(between(sheet.y, horizon));
        if (at_sea) return paint_sea(between(horizon - 2, sheet.bottom()));
        paint_ridge(window, 14, 3.4, mixed(mixed(haze, sky, 0.6), rgb(0x4c5580), 0.35), 1);
        paint_ridge(window, 7.5, 2, mixed(mixed(haze, sky, 0.7), rgb(0x2c4a52), 0.65), 2);
        paint_ridge(window, 2.6, 0.9, mixed(sky, rgb(0x3b5c32), 0.88), 3);
        paint_earth(between(horizon, sheet.bottom()));
    }

    Vec sun() const {
        return {sheet.right() - 9 * unit, std::max(sheet.y + 5 * unit, horizon - (at_sea ? 7 : 22) * unit)};
    }

    /// Noise that lies level across the page, stretched over this many cells.
    Noise drift(Noise::Pattern kind, const PixelWindow& window, Vec period, uint32_t number) const {
        return {kind, period, window.scale, scramble(uint64_t{seed} << 8 | number)};
    }

    void paint_sky(const PixelWindow& window) const {
        const Noise clouds = drift(Noise::Pattern::swell, window, Vec{130, 42} * unit, 0);
        const Noise billows = drift(Noise::Pattern::relief, window, Vec{260, 90} * unit, 1);
        const auto per_unit = static_cast<float>(1 / (unit * window.scale));
        const Point sun_pixel = window.pixel_from(sun());
        const int top = window.pixel_from(vec(sheet.corner())).y;
        const auto height = static_cast<float>((horizon - sheet.y) * window.scale);
        const Colour4 cloud = colour4_of(mixed(haze, rgb(0xfff0e4), 0.4));
        window.repaint_all([&](Uint4, int x, int y) {
            const Colour4 clear = colour4_of(sky).towards(
                colour4_of(haze), eased(splat(static_cast<float>(y - top) / height), 0.05F, 1.05F));
            const float down = static_cast<float>(y - sun_pixel.y) * per_unit;
            const Float4 across = counting_from(x - sun_pixel.x) * per_unit;
            const Float4 squared = across * across + down * down;
            const Float4 thick = clouds.at(x, y);
            const Colour4 paint = all_true(thick < 0)
                                      ? clear
                                      : clear.towards(cloud.toned(1.08F + 0.06F * billows.at(x, y) - 0.13F * thick),
                                                      0.6F * eased(thick, 0, 1.1F));
            const Float4 disc = clamped((4.4F - squared) / (4.2F * per_unit));
            return paint.towards(colour4_of(rgb(0xffe9b8)), max4(disc, 0.75F / (1 + squared / 26))).pixels();
        });
    }

    /// It fades into the haze at its foot.
    void paint_ridge(const PixelWindow& whole, double height, double swell, Colour colour, uint32_t number) const {
        const PixelWindow window =
            whole.within({1.0 * sheet.x, horizon - (height + 3 * swell) * unit}, {1.0 * sheet.right(), horizon});
        const Noise skyline = drift(Noise::Pattern::swell, window, Vec{120, 120} * unit, 10 + number);
        const Noise crags = drift(Noise::Pattern::relief, window, Vec{70, 70} * unit, 20 + number);
        const auto pixels = static_cast<float>(unit * window.scale);
        const int level = window.pixel_from({0, horizon - height * unit}).y;
        const Colour4 mist = colour4_of(mixed(colour, haze, 0.9 / (1 + number)));
        window.repaint_all([&](Uint4 under, int x, int y) {
            const Float4 rise = clamped(skyline.at(x, 0), -2.9F, 2.9F) * static_cast<float>(swell) * pixels;
            const Float4 below = rise + static_cast<float>(y - level);
            if (all_true(below <= 0)) return under;
            const Colour4 paint =
                colour4_of(colour).toned(1 + 0.07F * crags.at(x, y)).towards(mist, eased(below / pixels, 1, 10));
            return blended(under, paint.pixels(), clamped(below));
        });
    }

    void paint_earth(const PixelWindow& window) const {
        if (window.clip.empty()) return;
        // The soil of a plan, seen at four times the size.
        PixelWindow enlarged = window;
        enlarged.scale *= 4;
        const PavingTexture soil(paving_of(WallStyle::earth), seed, enlarged.scale);
        for (const Point cell : enlarged.cells()) soil.lay(enlarged.within(cell_rect(cell)), cell);
        LightGrid tint_grid;
        tint_grid.tints[0] = tint_grid.tints[1] =
            Tint{ground.red / 95.0F, ground.green / 70.0F, ground.blue / 50.0F, 0};
        tint_grid.tints[2] = tint_grid.tints[3] = tint_grid.tints[0] * Tint{0.4F, 0.4F, 0.5F, 0};
        tint_grid.apply(window, {1.0 * sheet.x, horizon}, {1.0 * sheet.w, sheet.bottom() - horizon}, 1, {});
        const Noise blades = drift(Noise::Pattern::relief, window, {5, 20}, 2);
        window.within({1.0 * sheet.x, horizon}, {1.0 * sheet.right(), horizon + 2})
            .repaint_all([&](Uint4 under, int x, int y) {
                const auto depth = static_cast<float>(window.place_of(x, y).y - horizon);
                const Float4 blade = blades.at(x, y);
                const Colour4 turf = colour4_of(rgb(0x4f7236)).toned(1.05F + 0.12F * blade - 0.55F * depth);
                return blended(under, turf.pixels(), 1 - eased(depth + 0.12F * blade, 0.65F, 0.8F));
            });
    }

    void paint_sea(const PixelWindow& window) const {
        const Noise waves = drift(Noise::Pattern::relief, window, Vec{70, 13} * unit, 3);
        const Noise swell = drift(Noise::Pattern::swell, window, {14, 14}, 4);
        const Colour4 water = colour4_of(mixed(ground, sky, 0.25));
        const int sun_column = window.pixel_from(sun()).x;
        const auto scale = static_cast<float>(window.scale);
        window.repaint_all([&](Uint4 under, int x, int y) {
            const auto depth = static_cast<float>(window.place_of(0, y).y - horizon + 1.1);
            const float share = std::max(0.0F, depth) / static_cast<float>(sheet.bottom() - horizon + 1.1);
            const Float4 wave = waves.at(x, y);
            const Float4 aside = counting_from(x - sun_column) / (static_cast<float>(unit) * scale);
            const Float4 glint = eased(wave, 0.3F, 2) * (0.4F + 0.6F / (1 + aside * aside / 20)) * (1 - share);
            const Uint4 over =
                water.toned((1.05F - 0.68F * share) * (1 + 0.09F * wave)).towards(colour4_of(haze), glint).pixels();
            return depth > 2 ? over : blended(under, over, clamped((depth + 0.22F * swell.at(x, 0)) * scale));
        });
    }
};

}  // namespace

void draw_evening(Drawing& drawing, const WorldScene& world) {
    const regions::WorldSettings& setting = world.setting();
    const double lateness = world.scene.view.torchlight / 100.0;
    drawing.add(RasterLayer{EveningBackdrop{.sheet = world.scene.level.extent(),
                                            .horizon = 1.0 * world.horizon(),
                                            .unit = world.backdrop_scale(),
                                            .seed = world.scene.dungeon.recipe.seed,
                                            .at_sea = setting.footing != regions::GroundKind::earth,
                                            .sky = mixed(rgb(setting.sky), rgb(0x0e1238), std::sqrt(lateness) * 0.95),
                                            .haze = mixed(rgb(setting.horizon), rgb(0xe8703a), lateness),
                                            .ground = rgb(setting.ground)}});
}

void draw_ocean(Drawing& drawing, const WorldScene& world) {
    const Rect sheet = world.scene.level.extent();
    const Colour shallow = mixed(rgb(world.setting().ground), rgb(0x4fc2b8), 0.5);
    const Colour deep = mixed(rgb(world.setting().ground), rgb(0x082a4a), 0.72);
    const double reach =
        std::min({3.2, world.setting().margin / 2.2, world.setting().headroom / 2.2, world.setting().footroom / 2.2});
    std::vector<ReliefShape> shoals;
    for (const std::vector<Vec>& coast : terrain::CountryBorders(world).coasts()) {
        shoals.push_back({{coast.front(), coast[coast.size() / 2], coast.back()},
                          reach * 0.7,
                          {shallow.faded(0.62)},
                          0,
                          reach * 0.75 + 0.1});
    }
    drawing.add(RasterLayer{[=, seed = world.scene.dungeon.recipe.seed, shoals = std::move(shoals)](
                                const PixelBand& band, const Viewport& viewport) {
        const PixelWindow window = PixelWindow::of(band, viewport).within(sheet);
        paint_relief(window, {.material = {deep}});
        for (const ReliefShape& shoal : shoals) paint_relief(window, shoal);
        const Noise waves(Noise::Pattern::relief, {60, 24}, window.scale, scramble(seed));
        window.repaint_all([&](Uint4 water, int x, int y) {
            const Float4 wave = waves.at(x, y);
            const Uint4 shade = wave > 0 ? Uint4{} + 0xffd8f4ffU : Uint4{} + 0xff02142aU;
            return blended(water, shade, wave > 0 ? 0.014F * wave * wave : -0.08F * wave);
        });
    }});
}

}  // namespace undercroft::battlemat
