#include <fmt/core.h>
#include <undercroft/undercroft.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "app/bench/bench.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"

namespace undercroft::bench {
namespace {

enum class PartsRead : uint8_t { summary, lists };

template <class Part>
const Part& succeeded(const Part* part) {
    if (!part) throw Error("{}", undercroft_error());
    return *part;
}

void read_lists(const undercroft_dungeon* dungeon, const undercroft_summary& summary) {
    const auto read = [&](auto item_at, int32_t count) {
        for (int32_t i = 0; i < count; ++i) succeeded(item_at(dungeon, i));
    };
    read(undercroft_level_at, summary.level_count);
    read(undercroft_room_at, summary.room_count);
    read(undercroft_opening_at, summary.opening_count);
    read(undercroft_stairs_at, summary.stairs_count);
    read(undercroft_feature_at, summary.feature_count);
    read(undercroft_terrain_at, summary.terrain_count);
}

void call_through_c(const std::string& name, uint32_t seed, PartsRead parts) {
    const undercroft_request request{.abi = UNDERCROFT_ABI, .has_seed = 1, .seed = seed, .recipe = name.c_str()};
    const std::unique_ptr<undercroft_dungeon, decltype(&undercroft_free)> dungeon(undercroft_generate(&request),
                                                                                  undercroft_free);
    const undercroft_summary& summary = succeeded(undercroft_summary_of(&succeeded(dungeon.get())));
    if (parts == PartsRead::lists) read_lists(dungeon.get(), summary);
}

/// The median of how much longer a call takes, from the recipe's name to undercroft_free, than generate() on the same
/// seed of a recipe that is already complete. Each runs twice and its quicker time counts, and they take turns to go
/// first.
double percent_over_generator(const std::string& name, PartsRead parts, int runs) {
    Recipe recipe = built_in(name).value();
    std::vector<std::string> warnings;
    complete(recipe, warnings);
    const auto timed = [&](bool through_c) {
        const Stopwatch stopwatch;
        if (through_c) {
            call_through_c(name, recipe.seed, parts);
        } else {
            generate(recipe);
        }
        return stopwatch.milliseconds();
    };
    std::vector<double> ratios;
    for (int run = 0; run < runs; ++run) {
        recipe.seed = run + 1;
        std::array<double, 2> quickest{1e9, 1e9};
        for (int turn = run; turn < run + 4; ++turn)
            quickest[turn % 2] = std::min(quickest[turn % 2], timed(turn % 2 == 1));
        ratios.push_back(quickest[1] / quickest[0]);
    }
    std::ranges::sort(ratios);
    return (ratios[ratios.size() / 2] - 1) * 100;
}

}  // namespace

Benchmarks library_benchmarks() {
    Benchmarks all;
    for (const std::string name : {"classic", "mission", "cave", "regions"}) {
        all.push_back({fmt::format("library: C call over generator, {}", name), "%", 10,
                       [name] { return percent_over_generator(name, PartsRead::summary, 200); }});
    }
    // Most of it is wording what is read aloud in each room, which the generator does not do.
    all.push_back({"library: the same and reading every list, classic", "%", 25,
                   [] { return percent_over_generator("classic", PartsRead::lists, 200); }});
    return all;
}

}  // namespace undercroft::bench
