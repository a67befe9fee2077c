#include "render/styles/terrain/standing_things.hpp"

#include "model/object_catalog.hpp"
#include "render/styles/terrain/place_names.hpp"
#include "render/symbols/world_symbols.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include "render/symbols/symbols.hpp"

namespace undercroft::terrain {
namespace {

/// Peaks tower over woods, and only they need to keep back from a frontier.
bool is_great(const ObjectKind& kind) {
    return kind->width > 2;
}

class ThingPlacer {
public:
    ThingPlacer(const WorldScene& world, const CountryBorders& borders)
        : world_(world),
          borders_(borders),
          objects_(world.scene.dungeon.recipe),
          terrain_(world.scene.level,
                   intersection(terrain_bounds(world.scene.level), world.lattice.cells_of(world.slots))),
          rivers_(world.slots.grown(1)),
          features_(world.slots) {
        for (const Region& region : world.scene.level.regions) {
            for (const Vec point : course_of(region, world, borders)) {
                const Vec bent = borders.bent(point);
                if (const Point slot = world.lattice.slot_at(cell_at(bent)); rivers_.contains(slot))
                    rivers_[slot].push_back(bent);
            }
        }
    }

    std::vector<StandingThing> run() && {
        for (const auto& [room, entrance] : world_.entrances) {
            if (!world_.slots.contains(world_.lattice.slot_at(entrance.cells.corner()))) continue;
            things_.push_back({.foot = foot_of_entrance(world_, room), .landmark = true});
            mouths_.push_back(things_.back().box());
        }
        for (const Feature& feature : world_.scene.level.features) {
            if (symbols::is_drawn(world_.scene, feature)) add_feature(feature);
        }
        for (const Point slot : world_.slots) {
            if (world_.is_room(slot) && world_.setting().scenery) add_scenery(slot);
        }
        return std::move(things_);
    }

private:
    bool is_on_river(const StandingThing& thing, bool great) const {
        BoundingBox box = thing.box().grown(great ? 0.45 : 0.2);
        // A tree may stand before a river, but a peak would seem to dam it.
        if (!great) box.low.y = thing.foot.y - 0.5;
        for (const Point slot : intersection(world_.lattice.slots_of(box.cells()), rivers_.area())) {
            if (std::ranges::any_of(rivers_[slot], [&](Vec point) { return box.meets({point, point}); })) return true;
        }
        return false;
    }

    bool hides_a_mouth(const StandingThing& thing) const {
        return std::ranges::any_of(mouths_,
                                   [&](const BoundingBox& mouth) { return mouth.meets(thing.box().grown(-0.4)); });
    }

    void add_feature(const Feature& feature) {
        const Rect cells = feature.rect();
        const Point slot = world_.lattice.slot_at(feature.at);
        if (!features_.contains(slot)) return;
        features_[slot].push_back(cells);
        const bool landmark = feature.key || feature.is(ObjectRole::entrance) || feature.is(ObjectRole::reward);
        StandingThing thing{{centre_of(cells).x, 1.0 * cells.bottom()}, landmark ? 1.5 : 1.15, {}, &feature, landmark};
        if (landmark && world_.entrances.contains(feature.room)) {
            // The prize that lies inside stands to the east of the mouth, and anything else to the west.
            const double side = feature.location == FeatureLocation::inside ? 1 : -1;
            thing.foot = foot_of_entrance(world_, feature.room) + Vec{side * (cave_mouth_size.x / 2 + 1.1), -0.5};
            thing.scale = 1.25;
        }
        if (feature.kind->is_scenery() && !find_footing(thing, slot)) return;
        things_.push_back(thing);
    }

    /// Moves a piece off a river or a mouth, within its slot. False if it is better left out.
    bool find_footing(StandingThing& thing, Point slot) const {
        const bool great = is_great(thing.feature->kind);
        const auto will_do = [&] { return !hides_a_mouth(thing) && !is_on_river(thing, great); };
        if (will_do()) return true;
        const Vec own = thing.foot;
        const Rect cells = world_.cells(slot);
        for (const Point place : Rect{0, 0, 3, 3}) {
            thing.foot = {cells.x + cells.w * (0.2 + 0.3 * place.x), cells.y + cells.h * (0.9 - 0.3 * place.y)};
            if (will_do()) return true;
        }
        thing.foot = own;
        return !great && !hides_a_mouth(thing);
    }

    void add_scenery(Point slot) {
        const RoomLook look = world_.look_of(world_.room(slot));
        if (!look.scenery) return;
        const Rect cells = world_.cells(slot);
        Random random = world_.random("scenery").fork(slot.x, slot.y);
        std::array<Point, 9> places{{{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}};
        random.shuffle(places);
        for (size_t i = 0; i < std::min(places.size(), look.scenery->size()); ++i) {
            const Point place = places[i];
            const Point beyond = place - Point{1, 1};
            const Vec foot{cells.x + cells.w * (place.x + random.real(0.25, 0.75)) / 3,
                           cells.y + cells.h * (place.y + random.real(0.6, 1.1)) / 3};
            const ObjectKind kind = objects_[(*look.scenery)[i]];
            const bool great = is_great(kind);
            const StandingThing thing{foot, random.real(0.95, 1.25) * (great ? 1.3 : 1), kind};
            const auto is_hidden = [&](Rect rect) {
                return Rect{rect.x - great, rect.y + 1, rect.w + 2 * great, rect.h + great}.contains(cell_at(foot));
            };
            const auto is_foreign = [&](Point by) {
                return great ? borders_.country(slot + by) != borders_.country(slot) : !world_.is_room(slot + by);
            };
            const bool on_border =
                is_foreign({beyond.x, 0}) || is_foreign({0, beyond.y}) || (great && is_foreign(beyond));
            const bool in_water = (look.water && (beyond.x == 0 || beyond.y == 0)) ||
                                  terrain_.at(cell_at(foot - Vec{0, 0.3})).kind || is_on_river(thing, great);
            if (!on_border && !in_water && std::ranges::none_of(features_[slot], is_hidden) && !hides_a_mouth(thing))
                things_.push_back(thing);
        }
    }

    const WorldScene& world_;
    const CountryBorders& borders_;
    ObjectCatalog objects_;
    TerrainPlan terrain_;
    /// By the slot.
    Grid<std::vector<Vec>> rivers_;
    Grid<std::vector<Rect>> features_;
    std::vector<BoundingBox> mouths_;
    std::vector<StandingThing> things_;
};

}  // namespace

std::vector<Vec> course_of(const Region& region, const WorldScene& world, const CountryBorders& borders) {
    const regions::KeywordRule* rule = leading_rule(region, *world.rules);
    if (!rule || !rule->water || rule->spread != regions::PatchSpread::trail || region.parts.size() == 1) return {};
    std::vector<Vec> course;
    const Point mouth = world.lattice.slot_at(region.parts[0].rect.centre());
    for (const Side side : all_sides) {
        if (!course.empty() || !world.is_room(mouth) || world.is_room(mouth + step(side))) continue;
        const std::vector<Vec> coast = borders.edge(mouth, side);
        course.push_back(coast[coast.size() / 2] + vec(step(side)) * 0.5);
    }
    for (const RegionPart& part : region.parts) course.push_back(centre_of(part.rect));
    // Chaikin's corner cutting.
    for (int round = 0; round < 3; ++round) {
        std::vector<Vec> smooth{course.front()};
        for (size_t i = 1; i < course.size(); ++i)
            smooth.insert(smooth.end(),
                          {course[i - 1] * 0.75 + course[i] * 0.25, course[i - 1] * 0.25 + course[i] * 0.75});
        smooth.push_back(course.back());
        course = std::move(smooth);
    }
    return course;
}

BoundingBox StandingThing::box() const {
    Vec size = cave_mouth_size;
    if (feature || scenery) {
        const ObjectKind& kind = feature ? feature->kind : *scenery;
        size = landmark ? Vec{1.9, 1.5} : vec({kind->width, kind->height});
    }
    return {foot - Vec{size.x / 2, size.y} * scale, foot + Vec{size.x / 2 * scale, 0}};
}

std::vector<StandingThing> standing_things(const WorldScene& world, const CountryBorders& borders) {
    std::vector<StandingThing> things = ThingPlacer(world, borders).run();
    const Viewpoint viewpoint = world.scene.viewpoint;
    for (StandingThing& thing : things) {
        // From a corner, a thing stands in the middle of its cell and not on its southern edge.
        if (viewpoint.isometric) thing.foot = viewpoint.to_page(thing.foot - Vec{0, 0.5});
    }
    std::ranges::stable_sort(things, {}, [](const StandingThing& thing) {
        return std::tuple(thing.landmark, thing.landmark && thing.feature, thing.foot.y);
    });
    return things;
}

}  // namespace undercroft::terrain
