#include <fmt/core.h>
#include <set>

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "render/symbols/key_symbols.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/passing_signs.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::symbols {

std::string lock_caption(const Dungeon& dungeon, const Opening& lock) {
    if (lock.passing.spends)
        return lock.barrier == Barrier::door ? "Small lock"
                                             : fmt::format("{}, small lock", as_title(describe(lock.barrier)));
    const bool is_gate = lock.barrier == Barrier::portcullis && lock.key && is_switched(dungeon, *lock.key);
    return is_gate ? "Gate of a switch" : as_title(describe(lock.barrier));
}

void add_symbols_to_legend(const Scene& scene, Legend& legend, const LegendSymbols& symbols) {
    // Each group is sorted, so that the legend holds still while the map changes.
    auto sort_group = [&legend, first = std::ssize(legend.entries)]() mutable {
        std::ranges::sort(legend.entries.begin() + first, legend.entries.end(), {}, &LegendEntry::caption);
        first = std::ssize(legend.entries);
    };
    for (const Opening& opening : scene.level.openings) {
        const bool unlisted = opening.kind == OpeningKind::doorway && !symbols.lists_doorways;
        if (opening.kind == OpeningKind::open || opening.width() == 0 || unlisted) continue;
        const bool is_lock = opening.key || (opening.barrier != Barrier::door && !opening.keyless_lock);
        legend.add(is_lock ? lock_caption(scene.dungeon, opening) : as_title(describe(opening)),
                   [&scene, &opening, draw = symbols.opening](const Canvas& canvas) { draw(canvas, scene, opening); });
    }
    sort_group();
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        const Barrier barrier = is_foot_of_drop(*end.stairs, end.direction) ? Barrier::door : end.stairs->barrier;
        legend.add(as_title(barrier == Barrier::door
                                ? describe(*end.stairs, end.direction)
                                : fmt::format("{} on {}", describe(barrier),
                                              is_drop(*end.stairs) ? "a drop" : describe(Stairs{}, end.direction))),
                   [&scene, end, draw = symbols.stairs](const Canvas& canvas) { draw(canvas, scene, end); });
    }
    sort_group();
    for (const Feature& feature : scene.level.features) {
        if (!is_drawn(scene, feature)) continue;
        if (feature.location != FeatureLocation::here) continue;
        // Stocked furniture speaks for itself, and would fill the legend. A user's picture or a mere name may not.
        if (feature.stocked && feature.label.empty() && feature.kind->has_art() && feature.kind->picture.empty())
            continue;
        legend.add(as_title(feature.key_kind == KeyKind::plain ? shortened(feature.kind->name)
                                                               : std::string(describe(feature.key_kind))),
                   [&scene, &feature, draw = symbols.feature](const Canvas& canvas) { draw(canvas, scene, feature); });
    }
    sort_group();
    add_passing_signs_to_legend(scene, legend);
}

void add_locks_to_legend(const Scene& scene, Legend& legend) {
    constexpr size_t most_listed = 16;
    const std::map<int, Obstacle> obstacles = obstacles_on(scene.level);
    if (obstacles.size() > most_listed) return;
    const size_t first = legend.entries.size();
    // A key that is called only what it is has its own entry already, and so has its lock.
    std::set<int> listed;
    for (const Feature& feature : scene.level.features) {
        if (feature.key && feature.key_kind != KeyKind::plain &&
            ascii_lower(feature.label) == describe(feature.key_kind))
            listed.insert(*feature.key);
    }
    for (const auto& [number, names] : obstacles) {
        if ((names.lock.empty() && names.key.empty()) || listed.contains(number)) continue;
        const std::string caption = names.lock + (names.lock.empty() || names.key.empty() ? "" : " / ") + names.key;
        const auto is_small = [key = number](const Feature& feature) {
            return feature.key == key && feature.key_kind == KeyKind::small;
        };
        const PassingRules passing{.spends = std::ranges::any_of(scene.level.features, is_small)};
        legend.entries.push_back({capitalised(caption), [key = number, passing](const Canvas& canvas) {
                                      draw_lock_badge(canvas, key, passing, 0.7);
                                      if (passing.spends) draw_key_number(canvas.at({0.75, 0.6}), key, 0.4);
                                  }});
    }
    MonochromeFilter::for_symbols(scene).tone(std::span(legend.entries).subspan(first));
}

}  // namespace undercroft::symbols
