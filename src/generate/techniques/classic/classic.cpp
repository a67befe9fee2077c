#include "generate/techniques/classic/classic.hpp"

#include "base/error.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/techniques/classic/dig/dig.hpp"
#include "generate/techniques/classic/doors/doors.hpp"
#include "generate/techniques/classic/doors/entrances.hpp"
#include "generate/techniques/classic/passages.hpp"
#include "generate/techniques/classic/place/keep_pins.hpp"
#include "generate/techniques/classic/check/check.hpp"
#include "generate/techniques/classic/dig/routes.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::classic {
namespace {

/// Builds one level on its plots.
class Works {
public:
    Works(std::vector<Plot> plots, const Settings& settings, int index, const RunContext& run)
        : plots_(std::move(plots)),
          settings_(settings),
          index_(index),
          stop_(run.stop),
          recording_(run.recording && run.recording->level == index ? run.recording : nullptr),
          level_{.width = settings.width, .height = settings.height},
          ground_(settings.extent()) {}

    void build_rooms() {
        double area = 0;
        level_.rooms.reserve(2 * plots_.size());
        first_rooms_.reserve(plots_.size());
        for (int i = 0; i < std::ssize(plots_); ++i) {
            first_rooms_.push_back(static_cast<RoomId>(level_.rooms.size()));
            if (plots_[i].suite) {
                build_suite(plots_[i]);
            } else {
                build_room(plots_[i]);
            }
            area += plots_[i].area();
            if (records(i, plots_.size()))
                recording_->add(fmt::format("Place rooms: {:.0f}% of the map", settings_.share_of(area)), level_);
        }
        for (const Feature& feature : level_.features) ground_.mark(feature.rect(), Ground::furnished);
        if (!settings_.meets_share(area))
            level_.notes.push_back(share_note(index_, settings_.share_of(area), settings_.room_area));
    }

    /// In the first room: under the stairs above, if it lies there.
    Landing place_way_in(std::optional<Point> above, Random random) {
        const bool below = above && ground_.owner[*above] == 0 && !(ground_.marks[*above] & Ground::furnished);
        return landing(0, below ? *above : free_corner(0, random));
    }

    /// At the foot of the stairs from the surface.
    void mark_entrance(const Landing& way_in) {
        const Point foot = way_in.at + Point{0, way_in.at.y == level_.rooms[0].largest_rect().y ? 1 : -1};
        const bool free = ground_.owner[foot] == 0 && !(ground_.marks[foot] & Ground::furnished);
        level_.features.push_back({.kind = "entrance", .at = free ? foot : way_in.at});
    }

    /// In the ordinary room furthest from the first.
    Landing place_way_down(Random random) {
        const Point start = plots_[0].centre();
        const auto furthest = std::ranges::max_element(plots_, {}, [&](const Plot& plot) {
            return plot.suite ? -2 : plot.room.drawn ? -1 : manhattan(plot.centre(), start);
        });
        const RoomId room = first_rooms_[furthest - plots_.begin()];
        return landing(room, free_corner(room, random));
    }

    void dig_corridors(Random random) {
        const std::vector<Route> routes = settings_.routing == Routing::chain
                                              ? chain_routes(plots_)
                                              : neighbour_routes(plots_, settings_.loops, random);
        for (int i = 0; i < std::ssize(routes); ++i) {
            throw_if_stopped(stop_);
            const Route route = routes[i];
            const RoomId from = first_rooms_[route.from];
            const RoomId to = first_rooms_[route.to];
            dig(ground_, {plots_[route.from], from}, {plots_[route.to], to}, random.fork(route.from, route.to));
            if (records(i, routes.size()))
                recording_->add(fmt::format("Dig from room {} to room {}", from + 1, to + 1), half_dug());
        }
    }

    Level finish(Random random) && {
        const std::vector<Entrance> entrances = open_entrances(level_, ground_);
        throw_if_stopped(stop_);
        if (recording_) {
            Level bare = level_;
            hang_doors(bare, entrances, {.doors = false}, random);
            recording_->add("Open the entrances, and fill in what leads nowhere", std::move(bare));
        }
        hang_doors(level_, entrances, settings_, random);
        if (recording_ && settings_.doors) recording_->add("Hang the doors", level_);
        return std::move(level_);
    }

private:
    /// Every step holds a whole level, so a huge one records only a few.
    bool records(int item, size_t count) const {
        if (!recording_) return false;
        const size_t most = std::clamp<size_t>(100'000 / plots_.size(), 2, Recording::most_steps_in_a_stage);
        return (count - 1 - item) % ((count + most - 1) / most) == 0;
    }

    void build_room(const Plot& plot) {
        const auto id = static_cast<RoomId>(level_.rooms.size());
        level_.rooms.push_back(plot.room);
        for (const Rect& rect : plot.room.rects) ground_.owner.fill(rect, id);
        for (const HalfCell& half : plot.room.halves) ground_.owner[half.at] = Ground::sealed;
        if (!plot.room.halves.empty()) ground_.mark(plot.box.grown(1), Ground::skirt);
        if (plot.pin) add_features(plot.pin->features, id);
    }

    void build_suite(const Plot& plot) {
        const auto first = static_cast<RoomId>(level_.rooms.size());
        Level plan = plot.suite->plan;
        plan.move_content(plot.box.corner());
        for (Room& room : plan.rooms) level_.rooms.push_back(std::move(room));
        for (Opening& opening : plan.openings) {
            opening.room += first;
            *opening.other += first;
            if (opening.barred_side) *opening.barred_side += first;
            level_.openings.push_back(std::move(opening));
        }
        add_features(plan.features, first);
        ground_.owner.fill(plot.box, Ground::sealed);
        ground_.mark(plot.box.grown(1), Ground::skirt);
    }

    void add_features(const std::vector<Feature>& features, RoomId first_room) {
        for (const Feature& feature : features) level_.features.emplace_back(feature).room += first_room;
    }

    /// Corridors aim for the centre, so stairs keep to a corner.
    Point free_corner(RoomId room, Random& random) const {
        const Rect heart = level_.rooms[room].largest_rect();
        std::array<Point, 4> corners{{heart.corner(),
                                      {heart.right() - 1, heart.y},
                                      {heart.x, heart.bottom() - 1},
                                      {heart.right() - 1, heart.bottom() - 1}}};
        random.shuffle(corners);
        return std::ranges::min(corners, {}, [&](Point at) { return ground_.marks[at] & Ground::furnished; });
    }

    Landing landing(RoomId room, Point at) {
        ground_.marks[at] |= Ground::furnished;
        return {{index_, room}, at};
    }

    Level half_dug() const {
        Level state = level_;
        if (!ground_.corridor.empty())
            state.rooms.push_back({.kind = RoomKind::corridor, .rects = as_rects(ground_.corridor)});
        return state;
    }

    std::vector<Plot> plots_;
    const Settings& settings_;
    int index_;
    std::stop_token stop_;
    Recording* recording_;
    Level level_;
    Ground ground_;
    std::vector<RoomId> first_rooms_;
};

/// The middle of one of the map's sides.
Point edge_of(const Settings& settings, Random random) {
    const Point out = step(random.pick(all_sides));
    return {(out.x + 1) * (settings.width - 1) / 2, (out.y + 1) * (settings.height - 1) / 2};
}

/// Each far room costs a corridor across the map. Past a few thousand they only take time: no rock is left to dig.
int bearable_scatter(const Settings& settings, int64_t plots, int level, std::vector<Note>& notes) {
    if (!settings.corridors || settings.routing != Routing::chain) return 0;
    const int64_t most_far_rooms = 16'000'000 / (settings.width + settings.height);
    const int64_t most = std::max<int64_t>(1, 100 * most_far_rooms / plots);
    if (settings.scatter <= most) return settings.scatter;
    notes.push_back({fmt::format(
        "Level {} has so many rooms that scatter was held to {}. Set routing to neighbours for a map this large.",
        level + 1, most)});
    return static_cast<int>(most);
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const Settings settings = settings_of(recipe);
    const auto specials = specials_of(recipe);
    Dungeon dungeon{.name = dungeon_name(Random(recipe.seed, "classic name")), .start = RoomRef{}};
    const std::vector<std::vector<Pin>> pins = fitting_pins(recipe, settings, dungeon.notes);

    std::optional<Landing> way_down;
    for (int index = 0; index < settings.levels; ++index) {
        const auto stream = [&](std::string_view stage) { return Random(recipe.seed, stage).fork(index); };
        std::optional<Point> above;
        if (way_down) above = way_down->at;
        std::vector<Plot> plots =
            mark_out_around_pins({settings, *specials, pins[index], above, run.stop}, stream("plots"));
        const Point start = above.value_or(edge_of(settings, stream("start")));
        const int scatter = bearable_scatter(settings, std::ssize(plots), index, dungeon.notes);
        Works works(in_building_order(std::move(plots), start, scatter, stream("order")), settings, index, run);
        works.build_rooms();

        const Landing way_in = works.place_way_in(above, stream("way in"));
        if (way_down) {
            dungeon.stairs.push_back({.from = *way_down, .to = way_in});
        } else {
            dungeon.stairs.push_back({.direction = Climb::up, .from = way_in});
            works.mark_entrance(way_in);
        }
        if (index + 1 < settings.levels) way_down = works.place_way_down(stream("way down"));

        if (settings.corridors) works.dig_corridors(stream("corridors"));
        dungeon.add_level(std::move(works).finish(stream("doors")));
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
            .generate = generate,
            .check = check_promises,
            .validate_tables =
                [](const Recipe& recipe, std::vector<std::string>& warnings) {
                    specials_of(recipe, &warnings);
                    pins_of(recipe, &warnings);
                },
            .from_format_1 = from_format_1};
}

}  // namespace undercroft::classic
