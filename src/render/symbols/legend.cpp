#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::symbols {

void add_symbols_to_legend(const Scene& scene, Legend& legend, const LegendSymbols& symbols) {
    // Each group is sorted, so that the legend holds still while the map changes.
    auto sort_group = [&legend, first = std::ssize(legend.entries)]() mutable {
        std::ranges::sort(legend.entries.begin() + first, legend.entries.end(), {}, &LegendEntry::caption);
        first = std::ssize(legend.entries);
    };
    for (const Opening& opening : scene.level.openings) {
        const bool unlisted = opening.kind == OpeningKind::doorway && !symbols.lists_doorways;
        if (opening.kind == OpeningKind::open || opening.width() == 0 || unlisted) continue;
        const bool is_lock = opening.key || opening.barrier != Barrier::door;
        legend.add(as_title(is_lock ? std::string(describe(opening.barrier)) : describe(opening)),
                   [&scene, &opening, draw = symbols.opening](const Canvas& canvas) { draw(canvas, scene, opening); });
    }
    sort_group();
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        const Barrier barrier = end.stairs->barrier;
        legend.add(as_title(barrier == Barrier::door
                                ? describe(*end.stairs, end.direction)
                                : fmt::format("{} on stairs {}", describe(barrier), name_of(end.direction))),
                   [&scene, end, draw = symbols.stairs](const Canvas& canvas) { draw(canvas, scene, end); });
    }
    sort_group();
    for (const Feature& feature : scene.level.features) {
        // Stocked furniture speaks for itself, and would fill the legend.
        if (feature.stocked && feature.label.empty()) continue;
        legend.add(as_title(shortened(feature.kind->name)),
                   [&scene, &feature, draw = symbols.feature](const Canvas& canvas) { draw(canvas, scene, feature); });
    }
    sort_group();
}

void add_locks_to_legend(const Scene& scene, Legend& legend) {
    constexpr size_t most_listed = 16;
    const std::map<int, Obstacle> obstacles = obstacles_on(scene.level);
    if (obstacles.size() > most_listed) return;
    const size_t first = legend.entries.size();
    for (const auto& [number, names] : obstacles) {
        if (names.lock.empty() && names.key.empty()) continue;
        const std::string caption = names.lock + (names.lock.empty() || names.key.empty() ? "" : " / ") + names.key;
        legend.entries.push_back(
            {capitalised(caption), [key = number](const Canvas& canvas) { draw_key_number(canvas, key, 0.7); }});
    }
    MonochromeFilter::for_symbols(scene).tone(std::span(legend.entries).subspan(first));
}

}  // namespace undercroft::symbols
