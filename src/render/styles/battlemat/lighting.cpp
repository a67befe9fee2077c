#include "base/random.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/light_grid.hpp"
#include "render/styles/battlemat/noise.hpp"
#include "render/styles/battlemat/textures.hpp"

namespace undercroft::battlemat {
namespace {

/// A wall as a lamp sees it: the lamp is at the origin, and `away` points from it to the wall's line.
struct LightBlocker {
    Vec from;
    Vec to;
    Vec away;
    double distance;
};

/// The share of a flame that can be seen from a place. Each wall hides a part of its width, so shadows have soft
/// edges.
float flame_seen(Vec place, double distance, const std::vector<const LightBlocker*>& blockers) {
    constexpr double half_flame = 0.3;
    const Vec back = place * (-1 / distance);
    double hidden = 0;
    for (const LightBlocker* blocker : blockers) {
        if (place.dot(blocker->away) <= blocker->distance) continue;
        const Vec a = blocker->from - place;
        const Vec b = blocker->to - place;
        const Vec seen_a{a.dot(back.turned()), a.dot(back)};
        const Vec seen_b{b.dot(back.turned()), b.dot(back)};
        if (seen_a.y <= 0 && seen_b.y <= 0) continue;
        const auto across = [&](Vec end, Vec other) {
            if (end.y <= 0) return std::copysign(half_flame, end.x * other.y - other.x * end.y);
            return std::clamp(end.x * distance / end.y, -half_flame, half_flame);
        };
        hidden += std::abs(across(seen_a, seen_b) - across(seen_b, seen_a));
        if (hidden >= 2 * half_flame) return 0;
    }
    return static_cast<float>(1 - hidden / (2 * half_flame));
}

/// The light on one band. Each cell has its own lattice of samples, all on its own floor, and pixels are blended
/// only between those: so no light crosses a wall, however coarse the lattice.
class BandLighting {
public:
    BandLighting(const GroundPlan& ground, const PixelWindow& window)
        : ground_(ground),
          window_(window),
          steps_(std::clamp(static_cast<int>(window.scale / 7), 1, LightGrid::most_steps)),
          first_(intersection(window.cells(), ground.cells.area()), none),
          rock_(paving_of(ground.view.wall_style.value_or(WallStyle::rock)), ground.seed, window.scale),
          stains_(Noise::Pattern::swell, {23, 23}, steps_, scramble(ground.seed)) {
        int count = 0;
        for (const Point cell : first_.area()) {
            if (!ground.shows_rock(cell) || window.within(cell_rect(cell)).clip.empty()) continue;
            first_[cell] = count;
            count += (steps_ + 1) * (steps_ + 1);
        }
        samples_.resize(count);
    }

    void paint() {
        if (ground_.view.shadow > 0) {
            for (const WallLine& wall : ground_.walls) add_shadow(wall);
        }
        for (const GroundPlan::ShadowedLight& lamp : ground_.lamps) add_lamp(lamp);
        for (const Point cell : first_.area()) {
            if (first_[cell] != none) paint_cell(cell);
        }
    }

private:
    static constexpr int none = -1;

    struct LightSample {
        std::array<float, 3> flames{};
        /// How much of the light the walls leave.
        float unshaded = 1;
    };

    template <class Visit>
    void each_sample(Point cell, Visit visit) {
        LightSample* sample = &samples_[first_[cell]];
        const double stride = 1.0 / steps_;
        for (int y = 0; y <= steps_; ++y) {
            for (int x = 0; x <= steps_; ++x) visit(*sample++, Vec{x * stride, y * stride}, y * (steps_ + 1) + x);
        }
    }

    /// From the diagonal of a half cell on to its floor.
    static Vec inward_of(CellCut cut) {
        return Vec{touches(cut, Side::east) ? 1.0 : -1, touches(cut, Side::south) ? 1.0 : -1} * std::sqrt(0.5);
    }

    /// The nearest place that is clearly on the cell's floor.
    static Vec on_floor(CellCut cut, Vec within) {
        if (cut != CellCut::whole) {
            const Vec inward = inward_of(cut);
            const double past = (within - Vec{0.5, 0.5}).dot(inward);
            if (past < 0.06) within = within + inward * (0.06 - past);
        }
        return {std::clamp(within.x, 0.01, 0.99), std::clamp(within.y, 0.01, 0.99)};
    }

    void add_shadow(const WallLine& wall) {
        const double depth = ground_.view.shadow / 100.0;
        const double half = wall_thickness(ground_.view) / 2;
        const auto reach = static_cast<float>(half + 2.1 * depth);
        const Vec from = wall.from + setback_of(wall, ground_.view) + Vec{0.5, 0.62} * depth;
        const Vec run = wall.to - wall.from;
        const Vec per_length = run * (1 / run.dot(run));
        const BoundingBox box = box_of(Segment{from, from + run}).grown(reach);
        if (box.high.y < first_.area().y || box.low.y > first_.area().bottom()) return;
        for (const Point cell : intersection(box.cells(), first_.area())) {
            if (first_[cell] == none) continue;
            each_sample(cell, [&](LightSample& sample, Vec within, int) {
                const Vec off = vec(cell) + within - from;
                const auto distance =
                    static_cast<float>((off - run * std::clamp(off.dot(per_length), 0.0, 1.0)).length());
                sample.unshaded = std::min(sample.unshaded, 0.42F + 0.58F * eased(distance, reach * 0.1F, reach));
            });
        }
    }

    void add_lamp(const GroundPlan::ShadowedLight& lamp) {
        const Light& light = lamp.light;
        const Rect cells =
            intersection(cell_rect(cell_at(light.at)).grown(static_cast<int>(light.range) + 1), first_.area());
        if (cells.empty()) return;
        blockers_.clear();
        for (const WallLine& wall : lamp.blockers) {
            const Vec from = wall.from - light.at;
            const Vec run = wall.to - wall.from;
            const Vec normal = run.turned() * (1 / run.length());
            const double side = from.dot(normal) < 0 ? -1 : 1;
            blockers_.push_back({from, from + run, normal * side, from.dot(normal) * side});
        }
        const std::array<float, 3> colour{light.colour.red / 255.0F, light.colour.green / 255.0F,
                                          light.colour.blue / 255.0F};
        for (const Point cell : cells) {
            const GroundPlan::FloorSample spot = ground_.cells[cell];
            const Vec middle = centre_of(cell_rect(cell)) - light.at;
            if (first_[cell] == none || spot.surface == GroundPlan::CellSurface::rock ||
                middle.length() > light.range + 0.71)
                continue;
            choose_blockers(middle);
            each_sample(cell, [&](LightSample& sample, Vec within, int) {
                const Vec place = vec(cell) + on_floor(spot.cut, within) - light.at;
                const double distance = place.length() + 1e-6;
                if (distance >= light.range) return;
                float strength = flame_strength(distance / light.range);
                if (!between_.empty()) strength *= flame_seen(place, distance, between_);
                for (size_t i = 0; i < 3; ++i) sample.flames[i] += strength * colour[i];
            });
        }
    }

    /// Those that may stand between the lamp and some of the cell with this middle.
    void choose_blockers(Vec middle) {
        constexpr double margin = 0.51;
        between_.clear();
        const Vec low{std::min(0.0, middle.x) - margin, std::min(0.0, middle.y) - margin};
        const Vec high{std::max(0.0, middle.x) + margin, std::max(0.0, middle.y) + margin};
        for (const LightBlocker& blocker : blockers_) {
            const double farthest =
                middle.dot(blocker.away) + 0.495 * (std::abs(blocker.away.x) + std::abs(blocker.away.y));
            if (farthest > blocker.distance && blocker.to.y >= low.y && blocker.from.y <= high.y &&
                std::max(blocker.from.x, blocker.to.x) >= low.x && std::min(blocker.from.x, blocker.to.x) <= high.x)
                between_.push_back(&blocker);
        }
    }

    /// The noise has a pixel for each sample.
    float stain_at(Point cell, int index) const {
        return stains_.at(cell.x * steps_ + index % (steps_ + 1), cell.y * steps_ + index / (steps_ + 1))[0];
    }

    void light_floor(const PixelWindow& part, Point cell) {
        const float torchlight = static_cast<float>(ground_.view.torchlight) / 100;
        const float grime = static_cast<float>(ground_.view.debris) / 100;
        const bool repaired = ground_.cells[cell].repaired;
        each_sample(cell, [&](const LightSample& sample, Vec, int index) {
            const float stain = stain_at(cell, index);
            const float moss = eased(stain + 2.6F * (1 - sample.unshaded), 1.5F, 3) * std::min(1.0F, 2 * grime);
            const float kept = sample.unshaded * (1 - 0.035F * stain);
            const Tint tint = torchlit(sample.flames, torchlight) * kept * (1 - moss * Tint{0.22F, 0.04F, 0.38F, 0});
            tint_grid_.tints[index] = repaired ? tint * Tint{1.55F, 0.95F, 0.45F, 0} : tint;
        });
        tint_grid_.apply(part, vec(cell), {1, 1}, steps_, {});
    }

    void paint_rock(const PixelWindow& part, Point cell) {
        if (ground_.view.transparent) {
            for (int y = part.clip.y; y < part.clip.bottom(); ++y) std::fill_n(part.at(part.clip.x, y), part.clip.w, 0);
            return;
        }
        const auto depth = [&](int x, int y) {
            return ground_.cells.at(cell + Point{x, y}).depth / (1.0 * GroundPlan::FloorSample::steps_per_cell);
        };
        const std::array<double, 4> corners{depth(0, 0), depth(1, 0), depth(0, 1), depth(1, 1)};
        if (std::ranges::min(corners) >= rock_reach) return;
        each_sample(cell, [&](const LightSample& sample, Vec within, int index) {
            const double upper = corners[0] + (corners[1] - corners[0]) * within.x;
            const auto far =
                static_cast<float>(upper + (corners[2] + (corners[3] - corners[2]) * within.x - upper) * within.y);
            const float reach = rock_reach * std::clamp(0.84F + 0.12F * stain_at(cell, index), 0.55F, 1.0F);
            const float shown = 1 - eased(far, 0, reach);
            const float lit = shown * sample.unshaded;
            tint_grid_.tints[index] = Tint{lit, lit, lit, 1 - shown};
        });
        rock_.lay(part, cell);
        tint_grid_.apply(part, vec(cell), {1, 1}, steps_, ground_.paper);
    }

    void paint_cell(Point cell) {
        const PixelWindow part = window_.within(cell_rect(cell));
        const GroundPlan::FloorSample spot = ground_.cells[cell];
        if (spot.surface == GroundPlan::CellSurface::rock) return paint_rock(part, cell);
        light_floor(part, cell);
        if (spot.cut == CellCut::whole) return;
        spare_.resize(part.clip.area() + lanes);
        const PixelWindow rock{spare_.data(), part.clip.w, part.clip, part.scale, part.centre};
        paint_rock(rock, cell);
        const Vec inward = inward_of(spot.cut);
        const Point anchor = part.pixel_from(vec(cell));
        const double first = (part.place_of(anchor.x, anchor.y) - centre_of(cell_rect(cell))).dot(inward) * part.scale;
        part.repaint_all([&](Uint4 floor, int x, int y) {
            Uint4 beyond;
            std::memcpy(&beyond, rock.at(x, y), sizeof beyond);
            const Float4 past = counting_from(x - anchor.x) * static_cast<float>(inward.x) +
                                static_cast<float>(first + (y - anchor.y) * inward.y);
            return blended(floor, beyond, clamped(0.5F - past));
        });
    }

    const GroundPlan& ground_;
    PixelWindow window_;
    /// The sides of a cell's lattice.
    int steps_;
    /// Where each cell's samples start.
    Grid<int> first_;
    std::vector<LightSample> samples_;
    PavingTexture rock_;
    Noise stains_;
    LightGrid tint_grid_;
    std::vector<LightBlocker> blockers_;
    std::vector<const LightBlocker*> between_;
    std::vector<uint32_t> spare_;
};

}  // namespace

void draw_light_and_rock(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground) {
    drawing.add(RasterLayer{[ground](const PixelBand& band, const Viewport& viewport) {
        BandLighting(*ground, PixelWindow::of(band, viewport)).paint();
    }});
}

}  // namespace undercroft::battlemat
