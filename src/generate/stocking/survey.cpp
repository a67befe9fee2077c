#include "generate/stocking/survey.hpp"

#include <fmt/core.h>

#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "dungeon/floor_plan.hpp"

namespace undercroft::stocking {
namespace {

/// Walks the floor of rooms, round their furniture.
class Walker {
public:
    explicit Walker(const Level& level) : plan_(level), marks_(plan_.area()) {
        for (const Feature& feature : level.features) {
            if (is_solid(feature)) marks_.fill(feature.rect(), Mark::solid);
        }
    }

    bool joins(RoomId room, std::span<const Approach> ways) {
        bool first = true;
        for (const Approach& way : ways) {
            for (const Point cell : way.cells) {
                if (plan_.room_at(cell) != room) continue;
                if (std::exchange(first, false)) flood(room, cell);
                if (marks_[cell] != Mark::reached) return false;
                break;
            }
        }
        return true;
    }

private:
    enum class Mark : uint8_t { none, solid, reached };

    void flood(RoomId room, Point from) {
        marks_[from] = Mark::reached;
        for (pending_ = {from}; !pending_.empty();) {
            const Point cell = pending_.back();
            pending_.pop_back();
            for (const Side side : all_sides) {
                const Edge edge{cell, side};
                const Edge beyond = edge.flipped();
                if (marks_[beyond.cell] != Mark::none || plan_.room_along(beyond) != room ||
                    plan_.room_along(edge) != room)
                    continue;
                marks_[beyond.cell] = Mark::reached;
                pending_.push_back(beyond.cell);
            }
        }
    }

    FloorPlan plan_;
    Grid<Mark> marks_;
    std::vector<Point> pending_;
};

}  // namespace

std::vector<std::vector<Landing>> landings_of(const Dungeon& dungeon) {
    std::vector<std::vector<Landing>> landings(dungeon.storeys.size());
    for (const Stairs& stairs : dungeon.stairs) {
        landings[stairs.from.room.level].push_back(stairs.from);
        if (stairs.to) landings[stairs.to->room.level].push_back(*stairs.to);
    }
    return landings;
}

ByRoom<Approach> approaches_of(const Level& level, const std::vector<Landing>& landings) {
    const auto each = [&](const auto& add) {
        for (const Opening& opening : level.openings) {
            const Rect cells =
                united(cell_rect(opening.edge(0).flipped().cell), cell_rect(opening.edge(opening.width() - 1).cell));
            add(opening.room, Approach{cells, &opening});
            if (opening.other) add(*opening.other, Approach{cells, &opening});
        }
        for (const Landing& landing : landings) add(landing.room.room, Approach{landing.rect()});
    };
    return {level.rooms.size(), each};
}

std::vector<Blockage> blockages_in(const Level& level, const std::vector<Landing>& landings) {
    if (std::ranges::none_of(level.features, is_solid)) return {};
    const ByRoom<Approach> ways = approaches_of(level, landings);
    std::vector<Blockage> found;
    std::vector<bool> furnished(level.rooms.size());
    std::vector<bool> blocked(level.rooms.size());
    for (int index = 0; index < std::ssize(level.features); ++index) {
        const Feature& feature = level.features[index];
        if (!is_solid(feature)) continue;
        furnished[feature.room] = true;
        const auto covered = [&](const Approach& way) { return way.cells.overlaps(feature.rect()); };
        if (std::ranges::none_of(ways[feature.room], covered)) continue;
        blocked[feature.room] = true;
        found.push_back({feature.room, index});
    }
    if (level.view == Projection::side) return found;
    Walker walker(level);
    for (RoomId room = 0; room < std::ssize(level.rooms); ++room) {
        if (furnished[room] && !blocked[room] && ways[room].size() > 1 && !walker.joins(room, ways[room]))
            found.push_back({room});
    }
    return found;
}

void check_ways_are_clear(const Dungeon& dungeon, const Links&, Faults& faults) {
    const auto furnished = [](const Storey& storey) { return std::ranges::any_of(storey.level->features, is_solid); };
    if (std::ranges::none_of(dungeon.storeys, furnished)) return;
    const auto landings = landings_of(dungeon);
    std::vector<std::vector<Blockage>> found(dungeon.storeys.size());
    parallel_for(dungeon.level_count(),
                 [&](int level) { found[level] = blockages_in(dungeon.level(level), landings[level]); });
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Blockage& blockage : found[level]) {
            const RoomRef ref{level, blockage.room};
            const std::string what = blockage.feature
                                         ? fmt::format("the {} blocks a door or stairs",
                                                       shortened(dungeon.level(level).features[*blockage.feature].kind))
                                         : "furniture cuts one way out off from another";
            faults.push_back({"furniture", fmt::format("In {} {}.", place_of(dungeon, ref), what), ref});
        }
    }
}

}  // namespace undercroft::stocking
