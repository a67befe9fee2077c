#include "drawing/battlemat/scenery.hpp"

#include "drawing/battlemat/noise.hpp"
#include "drawing/battlemat/shine.hpp"
#include "drawing/battlemat/textures.hpp"
#include "drawing/terrain/contours.hpp"

namespace undercroft::battlemat {
namespace {

struct Paint {
    float red, green, blue;

    static Paint of(Colour colour) { return {1.0F * colour.red, 1.0F * colour.green, 1.0F * colour.blue}; }
    Paint towards(Paint other, float share) const {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share};
    }
    Paint toned(float tone) const { return {red * tone, green * tone, blue * tone}; }
    uint32_t pixel() const { return pixel_of(red, green, blue); }
};

/// Noise that lies level across the page, stretched over this many cells.
class Drift {
public:
    Drift(Noise::Kind kind, const Plate& plate, Vec period, uint32_t seed)
        : noise_(kind, std::min(period.x, period.y) * plate.scale),
          per_x_(Noise::phase(1 / (period.x * plate.scale))),
          per_y_(Noise::phase(1 / (period.y * plate.scale))),
          start_(static_cast<uint32_t>(scramble(seed))) {}

    float at(int x, int y) const {
        return noise_.at(start_ + per_x_ * static_cast<uint32_t>(x), start_ * 7 + per_y_ * static_cast<uint32_t>(y));
    }

private:
    Noise noise_;
    uint32_t per_x_;
    uint32_t per_y_;
    uint32_t start_;
};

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

    void operator()(const Band& band, const Frame& frame) const {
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

    void paint_sky(const Plate& plate) const {
        const Drift clouds(Noise::Kind::swell, plate, Vec{130, 42} * unit, seed);
        const Drift billows(Noise::Kind::relief, plate, Vec{260, 90} * unit, seed + 1);
        const Paint sunlight = Paint::of(rgb(0xffe9b8));
        const Vec centre = sun();
        const auto per_unit = static_cast<float>(1 / (unit * plate.scale));
        const Point sun_pixel = plate.pixel_from(centre);
        for (int y = plate.clip.y; y < plate.clip.bottom(); ++y) {
            const auto low = static_cast<float>((plate.place_of(0, y).y - sheet.y) / (horizon - sheet.y));
            const Paint clear = Paint::of(sky).towards(Paint::of(haze), eased(low, 0.05F, 1.05F));
            const Paint cloud = clear.towards(Paint::of(haze), 0.55F).towards(Paint::of(rgb(0xfff0e4)), 0.3F);
            const float down = static_cast<float>(y - sun_pixel.y) * per_unit;
            for (int x = plate.clip.x; x < plate.clip.right(); ++x) {
                const float across = static_cast<float>(x - sun_pixel.x) * per_unit;
                const float squared = across * across + down * down;
                const float thick = clouds.at(x, y);
                Paint paint = clear;
                if (thick > 0)
                    paint = paint.towards(cloud.toned(1.04F + 0.05F * billows.at(x, y) - 0.06F * thick),
                                          0.85F * eased(thick, 0, 1.2F));
                const float disc = squared < 6 ? std::clamp((4.4F - squared) / (4.2F * per_unit), 0.0F, 1.0F) : 0;
                *plate.at(x, y) = paint.towards(sunlight, std::max(disc, 0.75F / (1 + squared / 26))).pixel();
            }
        }
    }

    /// It fades into the haze at its foot.
    void paint_ridge(const Plate& whole, double height, double swell, Colour colour, uint32_t number) const {
        const Plate plate =
            whole.within({1.0 * sheet.x, horizon - (height + 4 * swell) * unit}, {1.0 * sheet.right(), horizon});
        const Drift skyline(Noise::Kind::swell, plate, Vec{120, 120} * unit, seed + 10 * number);
        const Drift crags(Noise::Kind::relief, plate, Vec{70, 70} * unit, seed + number);
        const auto per_unit = static_cast<float>(1 / (unit * plate.scale));
        const Paint mist = Paint::of(mixed(colour, haze, 0.9 / (1 + number)));
        for (int x = plate.clip.x; x < plate.clip.right(); ++x) {
            const double top = (horizon - (height + swell * skyline.at(x, 0)) * unit) * plate.scale - plate.centre.y;
            for (int y = std::max(plate.clip.y, static_cast<int>(std::floor(top))); y < plate.clip.bottom(); ++y) {
                const auto below = static_cast<float>(y - top);
                const Paint paint =
                    Paint::of(colour).toned(1 + 0.07F * crags.at(x, y)).towards(mist, eased(below * per_unit, 1, 10));
                *plate.at(x, y) =
                    blended(*plate.at(x, y), paint.pixel(), static_cast<int>(256 * std::clamp(below, 0.0F, 1.0F)));
            }
        }
    }

    void paint_earth(const Plate& plate) const {
        // The soil of a plan, seen at four times the size.
        Plate enlarged = plate;
        enlarged.scale *= 4;
        const Texture soil(paving_of(WallStyle::earth), seed, enlarged.scale);
        for (const Point cell : plate.clip.empty() ? Rect() : enlarged.cells())
            soil.lay(enlarged.within(cell_rect(cell)), cell);
        Shine shine;
        const Tint tint{ground.red / 95.0F, ground.green / 70.0F, ground.blue / 50.0F, 0};
        const Tint deep{tint[0] * 0.4F, tint[1] * 0.4F, tint[2] * 0.5F, 0};
        std::ranges::copy(std::array{tint, tint, deep, deep}, shine.tints.begin());
        shine.apply(plate, {1.0 * sheet.x, horizon}, {1.0 * sheet.w, sheet.bottom() - horizon}, 1, {});
        const Plate turf = plate.within({1.0 * sheet.x, horizon}, {1.0 * sheet.right(), horizon + 2});
        const Drift blades(Noise::Kind::relief, plate, {5, 20}, seed);
        for (const Point at : turf.clip) {
            const auto depth = static_cast<float>(turf.place_of(at.x, at.y).y - horizon);
            const float blade = blades.at(at.x, at.y);
            const float cover = 1 - eased(depth + 0.12F * blade, 0.65F, 0.8F);
            const uint32_t green = Paint::of(rgb(0x587f38)).toned(1.05F + 0.12F * blade - 0.55F * depth).pixel();
            *turf.at(at.x, at.y) = blended(*turf.at(at.x, at.y), green, static_cast<int>(256 * cover));
        }
    }

    void paint_sea(const Plate& plate) const {
        const Drift waves(Noise::Kind::relief, plate, Vec{70, 13} * unit, seed);
        const Drift swell(Noise::Kind::swell, plate, {14, 14}, seed);
        for (int y = plate.clip.y; y < plate.clip.bottom(); ++y) {
            const double depth = plate.place_of(0, y).y - horizon + 1.1;
            const auto share = static_cast<float>(std::max(0.0, depth) / (sheet.bottom() - horizon + 1.1));
            const Paint water = Paint::of(ground).towards(Paint::of(sky), 0.25F).toned(1.05F - 0.68F * share);
            for (int x = plate.clip.x; x < plate.clip.right(); ++x) {
                const double below = depth > 2 ? 1e3 : (depth + 0.22 * swell.at(x, 0)) * plate.scale;
                if (below <= 0) continue;
                const float wave = waves.at(x, y);
                const auto aside = static_cast<float>((plate.place_of(x, y).x - sun().x) / unit);
                const float glint = eased(wave, 0.3F, 2) * (0.4F + 0.6F / (1 + aside * aside / 20)) * (1 - share);
                const Paint paint = water.toned(1 + 0.09F * wave).towards(Paint::of(haze), glint);
                *plate.at(x, y) = blended(*plate.at(x, y), paint.pixel(), static_cast<int>(256 * std::min(1.0, below)));
            }
        }
    }
};

}  // namespace

void draw_evening(Drawing& drawing, const regions::Landscape& land) {
    const Rect sheet = land.scene.level.sheet();
    const regions::Setting& setting = land.setting();
    const double horizon = std::clamp(land.cells({0, land.lattice.ground}).bottom(), sheet.y, sheet.bottom());
    const double lateness = land.scene.view.torchlight / 100.0;
    drawing.add(Wash{Evening{.sheet = sheet,
                             .horizon = horizon,
                             .unit = std::max(1.0, std::min(sheet.w / 100.0, (horizon - sheet.y) / 45)),
                             .seed = land.scene.dungeon.recipe.seed,
                             .at_sea = setting.footing != regions::Footing::earth,
                             .sky = mixed(rgb(setting.sky), rgb(0x0e1238), std::sqrt(lateness) * 0.95),
                             .haze = mixed(rgb(setting.horizon), rgb(0xe8703a), lateness),
                             .ground = rgb(setting.ground)}});
}

void draw_ocean(Drawing& drawing, const regions::Landscape& land) {
    const Rect sheet = land.scene.level.sheet();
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
    drawing.add(Wash{
        [=, seed = land.scene.dungeon.recipe.seed, shoals = std::move(shoals)](const Band& band, const Frame& frame) {
            const Plate plate = Plate::of(band, frame).within(sheet);
            paint_solid(plate, {.stuff = {deep}});
            for (const Solid& shoal : shoals) paint_solid(plate, shoal);
            const Drift waves(Noise::Kind::relief, plate, {60, 24}, seed);
            for (const Point at : plate.clip) {
                uint32_t& pixel = *plate.at(at.x, at.y);
                const float wave = waves.at(at.x, at.y);
                pixel = blended(pixel, wave > 0 ? 0xffd8f4ffU : 0xff02142aU,
                                static_cast<int>(wave > 0 ? 3.6F * wave * wave : -20 * wave));
            }
        }});
}

}  // namespace undercroft::battlemat
