#include "generate/techniques/cave/network/network.hpp"

#include "base/error.hpp"
#include "geometry/directions.hpp"
#include "geometry/grid.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::cave {
namespace {

constexpr int no_chamber = -1;

/// Poisson-disc sampling, in which each new chamber is joined to the one that it grew from.
class NetworkPlanner {
public:
    NetworkPlanner(const CaveSettings& settings, Random random)
        : settings_(settings),
          random_(random),
          usual_radius_(settings.chamber_size * (62 + settings.openness) * 10 / 200),
          largest_radius_(std::clamp(usual_radius_ * 19 / 100, 2, std::min(settings.width, settings.height) / 3)),
          gap_(std::max(0, 4 - settings.openness / 20) + settings.passage_width / 2 + 1),
          spread_(random_.between(35, 75)),
          persistence_(random_.between(35, 95)),
          hard_rock_(random_.bits(), 3 * usual_radius_ / 10 + 3 * gap_),
          hardest_(random_.between(-15, 25) + settings.openness / 2),
          square_(2 * largest_radius_ + gap_),
          first_in_square_(tiles_under(settings.extent(), {square_, square_}), no_chamber) {
        network_.grain = direction(random_.below(direction_count));
    }

    CaveNetwork plan(std::optional<Point> stairs, const std::stop_token& stop) && {
        start(stairs);
        // Hard rock gives each cave its own outline. It softens until the cave has taken enough of the map.
        for (; hardest_ < 2 * ValueNoise::highest && 100 * covered_ < 52 * settings_.interior().area(); hardest_ += 25)
            grow(stop);
        const auto count = static_cast<int>(network_.chambers.size());
        for (int chamber = 0; chamber < count; ++chamber) {
            add_loops(chamber);
            add_dead_end(chamber);
        }
        return std::move(network_);
    }

private:
    /// Most are modest, and a few are great halls.
    int draw_radius() {
        const int luck = random_.below(100);
        const int percent = 100 - spread_ / 2 + spread_ * luck / 100 * luck / 100 * (luck > 88 ? 2 : 1);
        return std::clamp((usual_radius_ * percent + 500) / 1000, 2, largest_radius_);
    }

    void start(std::optional<Point> stairs) {
        const int radius = std::min(draw_radius(), std::max(2, usual_radius_ / 10));
        const Rect inside = settings_.interior().grown(-1);
        if (stairs) return add({nearest_in(inside, *stairs + Point{1, 1}), radius}, no_chamber);
        const Side side = random_.pick(all_sides);
        network_.mouth = side;
        const int across = random_.between(-inside.w / 3, inside.w / 3);
        const int down = random_.between(-inside.h / 3, inside.h / 3);
        const Point rim =
            nearest_in(inside, inside.centre() + Point{across, down} + step(side) * (inside.w + inside.h));
        add({nearest_in(inside, rim - step(side) * radius), radius}, no_chamber);
    }

    void add(Chamber chamber, int parent) {
        const auto index = static_cast<int>(network_.chambers.size());
        network_.chambers.push_back(chamber);
        parents_.push_back(parent);
        next_in_square_.push_back(std::exchange(first_in_square_[tile_at(chamber.centre, {square_, square_})], index));
        if (parent != no_chamber) network_.passages.push_back({parent, index, chamber.centre});
        covered_ += int64_t{2 * chamber.radius + gap_} * (2 * chamber.radius + gap_);
    }

    /// Every chamber whose centre is within `reach` of a place, and some others.
    template <class Visit>
    void for_each_near(Point place, int reach, const Visit& visit) const {
        for (const Point square :
             intersection(tiles_under(cell_rect(place).grown(reach), {square_, square_}), first_in_square_.area())) {
            for (int i = first_in_square_[square]; i != no_chamber; i = next_in_square_[i])
                visit(i, network_.chambers[i]);
        }
    }

    bool is_clear(Point place, int margin, int but = no_chamber) const {
        bool clear = true;
        for_each_near(place, margin + largest_radius_, [&](int index, const Chamber& other) {
            clear = clear && (index == but || squared_length(other.centre - place) >=
                                                  (margin + other.radius) * (margin + other.radius));
        });
        return clear;
    }

    bool grow_from(int parent) {
        constexpr int tries = 9;
        const Chamber from = network_.chambers[parent];
        const int first = random_.below(direction_count);
        int radius = draw_radius();
        for (int attempt = 0; attempt < tries; ++attempt) {
            if (attempt == tries - 3) radius = std::max(2, radius * 2 / 3);
            const int passage = gap_ + 1 + (random_.chance(25) ? random_.below(2 * gap_ + 1) : random_.below(3));
            const Point centre = from.centre + towards(first + 5 * attempt, from.radius + radius + passage);
            if (!settings_.interior().grown(-radius).contains(centre) || hard_rock_.at(centre) > hardest_ ||
                !is_clear(centre, radius + gap_))
                continue;
            add({centre, radius, from.depth + 1}, parent);
            return true;
        }
        return false;
    }

    void grow(const std::stop_token& stop) {
        std::vector<int> growing(network_.chambers.size());
        std::iota(growing.begin(), growing.end(), 0);
        while (!growing.empty()) {
            throw_if_stopped(stop);
            if (!random_.chance(persistence_))
                std::swap(growing.back(), growing[random_.below(static_cast<int>(growing.size()))]);
            if (grow_from(growing.back())) {
                growing.push_back(static_cast<int>(network_.chambers.size()) - 1);
            } else {
                growing.pop_back();
            }
        }
    }

    /// Two chambers are neighbours if they lie close, and no third comes between them.
    void add_loops(int index) {
        const Chamber here = network_.chambers[index];
        const int longest = 2 * gap_ + 6;
        for_each_near(here.centre, here.radius + largest_radius_ + longest, [&](int other, const Chamber& there) {
            const int reach = here.radius + there.radius + longest;
            const int apart = squared_length(there.centre - here.centre);
            if (other <= index || parents_[other] == index || apart > reach * reach ||
                !random_.fork(index, other).chance(settings_.loops))
                return;
            bool is_screened = false;
            for_each_near(here.centre, reach, [&](int third, const Chamber& between) {
                const int round =
                    squared_length(between.centre - here.centre) + squared_length(between.centre - there.centre);
                is_screened = is_screened || (third != index && third != other && 4 * round < 5 * apart);
            });
            if (!is_screened) network_.passages.push_back({index, other, there.centre});
        });
    }

    void add_dead_end(int index) {
        Random random = random_.fork(index, -1);
        const Chamber& from = network_.chambers[index];
        for (int attempt = random.chance(settings_.dead_ends) ? 6 : 0; attempt > 0; --attempt) {
            const int number = random.below(direction_count);
            const Point end = from.centre + towards(number, from.radius + random.between(4, 8));
            if (!settings_.interior().contains(end) || !is_clear(end, gap_ + 1, index)) continue;
            return network_.passages.push_back({index, std::nullopt, end});
        }
    }

    const CaveSettings& settings_;
    Random random_;
    /// In tenths of a cell.
    int usual_radius_;
    int largest_radius_;
    /// The least rock between two chambers.
    int gap_;
    /// How far sizes differ, and how often the newest chamber is the next to grow. Each seed has its own, in percent.
    int spread_;
    int persistence_;
    ValueNoise hard_rock_;
    int hardest_;
    /// Chambers are filed by the square of this side that they lie in.
    int square_;
    Grid<int> first_in_square_;
    std::vector<int> next_in_square_;
    std::vector<int> parents_;
    int64_t covered_ = 0;
    CaveNetwork network_;
};

}  // namespace

CaveNetwork plan_network(const CaveSettings& settings, std::optional<Point> stairs, Random random,
                         const std::stop_token& stop) {
    return NetworkPlanner(settings, random).plan(stairs, stop);
}

}  // namespace undercroft::cave
