#include <fmt/core.h>
#include <undercroft/undercroft.h>

#include <algorithm>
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
/// seed of a recipe that is already complete. Each runs twice, in mirrored order, so that neither gains by it.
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
        const double first = timed(true), second = timed(false), third = timed(false), fourth = timed(true);
        ratios.push_back((first + fourth) / (second + third));
    }
    std::ranges::sort(ratios);
    return (ratios[ratios.size() / 2] - 1) * 100;
}

}  // namespace

Benchmarks library_benchmarks() {
    Benchmarks all;
    for (const std::string name : {"classic", "mission", "cave"}) {
        all.push_back({fmt::format("library: C call over generator, {}", name), "%", 10,
                       [name] { return percent_over_generator(name, PartsRead::summary, 101); }});
        all.push_back({fmt::format("library: C call and lists over generator, {}", name), "%", 10,
                       [name] { return percent_over_generator(name, PartsRead::lists, 101); }});
    }
    return all;
}

}  // namespace undercroft::bench
