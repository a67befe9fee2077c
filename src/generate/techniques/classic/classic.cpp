#include "generate/techniques/classic/classic.hpp"

#include "base/error.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/techniques/classic/check/check.hpp"
#include "generate/techniques/classic/dig/dig.hpp"
#include "generate/techniques/classic/dig/routes.hpp"
#include "generate/techniques/classic/doors/doors.hpp"
#include "generate/techniques/classic/doors/entrances.hpp"
#include "generate/techniques/classic/passages.hpp"
#include "generate/techniques/classic/place/keep_pins.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::classic {
namespace {

/// Builds one level from its planned rooms.
class LevelBuilder {
public:
    LevelBuilder(std::vector<PlannedRoom> rooms, const ClassicSettings& settings, int index, const RunContext& run)
        : rooms_(std::move(rooms)),
          settings_(settings),
          index_(index),
          stop_(run.stop),
          recording_(run.recording && run.recording->level == index ? run.recording : nullptr),
          level_{.width = settings.width, .height = settings.height},
          map_(settings.extent()) {}

    void build_rooms() {
        double area = 0;
        level_.rooms.reserve(2 * rooms_.size());
        first_rooms_.reserve(rooms_.size());
        for (int i = 0; i < std::ssize(rooms_); ++i) {
            first_rooms_.push_back(static_cast<RoomId>(level_.rooms.size()));
            if (rooms_[i].special) {
                build_special(rooms_[i]);
            } else {
                build_room(rooms_[i]);
            }
            area += rooms_[i].area();
            if (records(i, rooms_.size()))
                recording_->add(fmt::format("Place rooms: {:.0f}% of the map", settings_.share_of(area)), level_);
        }
        for (const Feature& feature : level_.features) map_.mark(feature.rect(), CellMap::furnished);
        if (!settings_.meets_share(area))
            level_.notes.push_back(share_note(index_, settings_.share_of(area), settings_.room_area));
    }

    /// In the first room: under the stairs above, if it lies there.
    Landing place_way_in(std::optional<Point> above, Random random) {
        const bool below = above && map_.owner[*above] == 0 && !(map_.marks[*above] & CellMap::furnished);
        return landing(0, below ? *above : free_corner(0, random));
    }

    /// At the foot of the stairs from the surface.
    void mark_entrance(const Landing& way_in) {
        const Point foot = way_in.at + Point{0, way_in.at.y == level_.rooms[0].largest_rect().y ? 1 : -1};
        const bool free = map_.owner[foot] == 0 && !(map_.marks[foot] & CellMap::furnished);
        level_.features.push_back({.kind = "entrance", .at = free ? foot : way_in.at});
    }

    /// In the ordinary room furthest from the first.
    Landing place_way_down(Random random) {
        const Point start = rooms_[0].centre();
        const auto furthest = std::ranges::max_element(rooms_, {}, [&](const PlannedRoom& planned) {
            return planned.special ? -2 : planned.room.drawn ? -1 : manhattan(planned.centre(), start);
        });
        const RoomId room = first_rooms_[furthest - rooms_.begin()];
        return landing(room, free_corner(room, random));
    }

    void dig_corridors(Random random) {
        const std::vector<RoomPair> routes = settings_.routing == CorridorRouting::chain
                                                 ? chain_routes(rooms_)
                                                 : neighbour_routes(rooms_, settings_.loops, random);
        for (int i = 0; i < std::ssize(routes); ++i) {
            throw_if_stopped(stop_);
            const RoomPair route = routes[i];
            const RoomId from = first_rooms_[route.from];
            const RoomId to = first_rooms_[route.to];
            dig(map_, {rooms_[route.from], from}, {rooms_[route.to], to}, random.fork(route.from, route.to));
            if (records(i, routes.size()))
                recording_->add(fmt::format("Dig from room {} to room {}", from + 1, to + 1), half_dug());
        }
    }

    Level finish(Random random) && {
        const std::vector<EntranceKind> entrances = open_entrances(level_, map_);
        throw_if_stopped(stop_);
        if (recording_) {
            Level bare = level_;
            place_doors(bare, entrances, {.doors = false}, random);
            recording_->add("Open the entrances, and fill in what leads nowhere", std::move(bare));
        }
        place_doors(level_, entrances, settings_, random);
        if (recording_ && settings_.doors) recording_->add("Hang the doors", level_);
        return std::move(level_);
    }

private:
    /// Every step holds a whole level, so a huge one records only a few.
    bool records(int item, size_t count) const {
        if (!recording_) return false;
        const size_t most = std::clamp<size_t>(100'000 / rooms_.size(), 2, Recording::most_steps_in_a_stage);
        return (count - 1 - item) % ((count + most - 1) / most) == 0;
    }

    void build_room(const PlannedRoom& planned) {
        const auto id = static_cast<RoomId>(level_.rooms.size());
        level_.rooms.push_back(planned.room);
        for (const Rect& rect : planned.room.rects) map_.owner.fill(rect, id);
        for (const HalfCell& half : planned.room.halves) map_.owner[half.at] = CellMap::sealed;
        if (!planned.room.halves.empty()) map_.mark(planned.box.grown(1), CellMap::bypass);
        if (planned.pin) add_features(planned.pin->features, id);
    }

    void build_special(const PlannedRoom& planned) {
        const auto first = static_cast<RoomId>(level_.rooms.size());
        Level plan = planned.special->plan;
        plan.move_content(planned.box.corner());
        for (Room& room : plan.rooms) level_.rooms.push_back(std::move(room));
        for (Opening& opening : plan.openings) {
            opening.room += first;
            *opening.other += first;
            if (opening.barred_side) *opening.barred_side += first;
            level_.openings.push_back(std::move(opening));
        }
        add_features(plan.features, first);
        map_.owner.fill(planned.box, CellMap::sealed);
        map_.mark(planned.box.grown(1), CellMap::bypass);
    }

    void add_features(const std::vector<Feature>& features, RoomId first_room) {
        for (const Feature& feature : features) level_.features.emplace_back(feature).room += first_room;
    }

    /// Corridors aim for the centre, so stairs keep to a corner.
    Point free_corner(RoomId room, Random& random) const {
        const Rect largest = level_.rooms[room].largest_rect();
        std::array<Point, 4> corners{{largest.corner(),
                                      {largest.right() - 1, largest.y},
                                      {largest.x, largest.bottom() - 1},
                                      {largest.right() - 1, largest.bottom() - 1}}};
        random.shuffle(corners);
        return std::ranges::min(corners, {}, [&](Point at) { return map_.marks[at] & CellMap::furnished; });
    }

    Landing landing(RoomId room, Point at) {
        map_.marks[at] |= CellMap::furnished;
        return {{index_, room}, at};
    }

    Level half_dug() const {
        Level state = level_;
        if (!map_.corridor.empty())
            state.rooms.push_back({.kind = RoomKind::corridor, .rects = as_rects(map_.corridor)});
        return state;
    }

    std::vector<PlannedRoom> rooms_;
    const ClassicSettings& settings_;
    int index_;
    std::stop_token stop_;
    Recording* recording_;
    Level level_;
    CellMap map_;
    std::vector<RoomId> first_rooms_;
};

/// The middle of one of the map's sides.
Point edge_of(const ClassicSettings& settings, Random random) {
    const Point out = step(random.pick(all_sides));
    return {(out.x + 1) * (settings.width - 1) / 2, (out.y + 1) * (settings.height - 1) / 2};
}

/// Each far room costs a corridor across the map. Past a few thousand they only take time: no rock is left to dig.
int limited_scatter(const ClassicSettings& settings, int64_t rooms, int level, std::vector<Note>& notes) {
    if (!settings.corridors || settings.routing != CorridorRouting::chain) return 0;
    const int64_t most_far_rooms = 16'000'000 / (settings.width + settings.height);
    const int64_t most = std::max<int64_t>(1, 100 * most_far_rooms / rooms);
    if (settings.scatter <= most) return settings.scatter;
    notes.push_back({fmt::format(
        "Level {} has so many rooms that scatter was held to {}. Set routing to neighbours for a map this large.",
        level + 1, most)});
    return static_cast<int>(most);
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const ClassicSettings settings = settings_of(recipe);
    const auto specials = specials_of(recipe);
    Dungeon dungeon{.name = dungeon_name(Random(recipe.seed, "classic name")), .start = RoomRef{}};
    const std::vector<std::vector<Pin>> pins = fitting_pins(recipe, settings, dungeon.notes);

    std::optional<Landing> way_down;
    for (int index = 0; index < settings.levels; ++index) {
        const auto stream = [&](std::string_view stage) { return Random(recipe.seed, stage).fork(index); };
        std::optional<Point> above;
        if (way_down) above = way_down->at;
        std::vector<PlannedRoom> rooms =
            place_rooms_around_pins({settings, *specials, pins[index], above, run.stop}, stream("plots"));
        const Point start = above.value_or(edge_of(settings, stream("start")));
        const int scatter = limited_scatter(settings, std::ssize(rooms), index, dungeon.notes);
        LevelBuilder builder(in_building_order(std::move(rooms), start, scatter, stream("order")), settings, index,
                             run);
        builder.build_rooms();

        const Landing way_in = builder.place_way_in(above, stream("way in"));
        if (way_down) {
            dungeon.stairs.push_back({.from = *way_down, .to = way_in});
        } else {
            dungeon.stairs.push_back({.direction = Climb::up, .from = way_in});
            builder.mark_entrance(way_in);
        }
        if (index + 1 < settings.levels) way_down = builder.place_way_down(stream("way down"));

        if (settings.corridors) builder.dig_corridors(stream("corridors"));
        dungeon.add_level(std::move(builder).finish(stream("doors")));
    }
    return dungeon;
}

}  // namespace

Technique technique() {
    return {.name = "classic",
            .summary = "Scatters rooms until they cover a share of the map, then joins them with corridors and doors.",
            .revision = 2,
            .params = schema().params(),
            .tables = {{std::string(special_table), built_in_specials()}, {std::string(pin_table), parse_json("[]")}},
            .capabilities = {Capability::pins},
            .generate = generate,
            .check = check_dungeon,
            .validate_tables =
                [](const Recipe& recipe, std::vector<std::string>& warnings) {
                    specials_of(recipe, &warnings);
                    pins_of(recipe, &warnings);
                },
            .from_format_1 = from_format_1};
}

}  // namespace undercroft::classic
