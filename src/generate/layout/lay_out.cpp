#include "generate/layout/lay_out.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "generate/layout/layout_attempt.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::layout {
namespace {

/// A small layout is laid out many times, about this many rooms in all, and the best is kept.
constexpr int rooms_laid_in_all = 180;
/// A formal layout shows every flaw, so it is worth more attempts.
constexpr int least_formal_symmetry = 85;
constexpr int formal_rooms_laid_in_all = 320;
constexpr int largest_layout_retried = 1500;
constexpr int smallest_layout_worth_threads = 80;
/// Loops take far longer than paths, and each is the best of several already.
constexpr int rooms_laid_among_loops = 90;
/// How many rooms in all may be laid again while every attempt has failed.
constexpr int rooms_laid_after_failures = 300;
constexpr int cost_of_a_room_in_rows = 10'000;

/// The part of a layout's cost that can only grow as rooms are added.
int64_t size_cost(const RoomLayout& layout, const LayoutSettings& settings) {
    int64_t total = layout.bounds.area() * settings.compactness / 70;
    for (const RoomExtension& extension : layout.extensions) total += 40 + 10 * extension.strip.area();
    for (const ConnectorCorridor& connector : layout.connectors) {
        total += connector.penalty * settings.symmetry / 5 + 6 * connector.length();
    }
    return total;
}

/// Lower for a layout that is small, well proportioned and orderly, with its two ends far apart.
int64_t layout_cost(const RoomLayout& layout, NodeId last, const LayoutSettings& settings,
                    std::optional<int> proportion) {
    const Rect bounds = layout.bounds;
    const int longer = std::max(bounds.w, bounds.h);
    int64_t total = size_cost(layout, settings);
    if (proportion) {
        const int ideal = std::min(bounds.w, bounds.h) * (*proportion + 15) / 100;
        total += int64_t{longer} * std::max(0, longer - ideal) / 2;
    }
    const Point end = std::ranges::find(layout.rooms, last, &PlacedRoom::node)->box().centre();
    return total + int64_t{longer} * std::max(0, longer * 4 / 5 - manhattan({}, end));
}

int attempts_for(const LayoutPlan& plan, const LayoutSettings& settings) {
    const auto rooms = static_cast<int>(plan.nodes.size());
    if (!plan.clusters.empty())
        return std::clamp(rooms_laid_among_loops / rooms, rooms > largest_layout_retried ? 1 : 2, 8);
    const int rooms_to_lay = settings.symmetry >= least_formal_symmetry ? formal_rooms_laid_in_all : rooms_laid_in_all;
    return std::clamp(rooms_to_lay / rooms, rooms > largest_layout_retried ? 1 : 4, 16);
}

}  // namespace

std::optional<RoomLayout> lay_out(const LayoutPlan& plan, NodeId first, NodeId last, const LayoutSettings& settings,
                                  Random random, const std::stop_token& stop) {
    const RoomDesigner designer(plan, settings, random.fork(0));
    const int attempts = attempts_for(plan, settings);
    std::optional<int> proportion;
    if (!is_axial(plan, first, last, designer)) proportion = designer.proportion();
    // An attempt is given up only once it is sure to lose, so the winner does not depend on which finish first.
    std::mutex mutex;
    std::optional<RoomLayout> best;
    bool is_all_grown = false;
    std::pair<int64_t, int> least{INT64_MAX, 0};
    const auto has_lost = [&](const RoomLayout& so_far) {
        const int64_t cost = size_cost(so_far, settings);
        const std::scoped_lock lock(mutex);
        return cost > least.first;
    };
    const auto try_layout = [&](int index) {
        LayoutAttempt attempt(plan, settings, designer, random.fork(first + 1, index), stop);
        std::optional<BranchLayout> laid =
            attempt.lay_path(first, last, attempts > 1 ? LayoutAttempt::GiveUpPredicate(has_lost) : nullptr);
        if (!laid || has_lost(laid->layout)) return;
        const std::pair score{layout_cost(laid->layout, last, settings, proportion) +
                                  int64_t{cost_of_a_room_in_rows} * attempt.rooms_in_rows(),
                              index};
        const std::scoped_lock lock(mutex);
        if (score >= least) return;
        best = std::move(laid->layout);
        is_all_grown = attempt.rooms_in_rows() == 0;
        least = score;
    };
    if (rooms_from(plan, first, last) >= smallest_layout_worth_threads || !plan.clusters.empty()) {
        parallel_for(attempts, try_layout);
    } else {
        for (int index = 0; index < attempts; ++index) try_layout(index);
    }
    const bool has_templates =
        std::ranges::any_of(plan.nodes, [](const PlannedRoom& room) { return room.wish.design; });
    const int most_attempts =
        attempts + std::min(has_templates ? 8 : 2, rooms_laid_after_failures / static_cast<int>(plan.nodes.size()));
    for (int index = attempts; index < most_attempts && !is_all_grown; ++index) try_layout(index);
    if ((!best || !is_within_limits(*best)) && plan.has_link_order())
        best = LayoutAttempt(plan, settings, designer, random, stop).lay_in_rows(first);
    return best;
}

bool is_within_limits(const RoomLayout& layout) {
    return layout.bounds.grown(100).area() <= largest_level_cells;
}

}  // namespace undercroft::layout
