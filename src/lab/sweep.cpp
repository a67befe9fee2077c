#include "lab/sweep.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"

namespace undercroft::lab {
namespace {

/// The first fault that is on this level, or on none in particular.
std::string first_fault_on(const Faults& faults, std::optional<int> level) {
    for (const Fault& fault : faults) {
        if (!level || !fault.room || fault.room->level == *level) return fault.message;
    }
    return {};
}

/// The sweep's nth dungeon gives one result, or one for each level.
std::vector<SampleResult> results_of(const Sweep& sweep, int64_t number, const std::stop_token& stop) {
    throw_if_stopped(stop);
    Recipe recipe = sweep.recipe;
    SampleResult whole{.values = std::vector<Value>(sweep.variations.size())};
    for (size_t i = sweep.variations.size(); i-- > 0;) {
        const Variation& variation = sweep.variations[i];
        recipe.params[variation.param] = whole.values[i] = variation.values[number % std::ssize(variation.values)];
        number /= std::ssize(variation.values);
    }
    whole.sample.seed = recipe.seed = static_cast<uint32_t>(sweep.samples.first_seed + number);

    std::shared_ptr<const Dungeon> dungeon;
    try {
        dungeon = std::make_shared<const Dungeon>(
            generate(std::move(recipe), {.stop = stop, .wants_words = sweep.keep_dungeons}));
    } catch (const Error& error) {
        whole.failure = error.what();
        return {whole};
    }
    const Faults faults = check(*dungeon);
    if (sweep.keep_dungeons) whole.dungeon = dungeon;
    if (!sweep.samples.by_level) {
        whole.measures = measure(*dungeon);
        whole.failure = first_fault_on(faults, {});
        return {whole};
    }
    std::vector<SampleResult> levels(dungeon->level_count(), whole);
    parallel_for(dungeon->level_count(), [&](int level) {
        throw_if_stopped(stop);
        levels[level].sample.level = level;
        levels[level].measures = measure(excerpt_of(*dungeon, {level, level}));
        levels[level].failure = first_fault_on(faults, level);
    });
    return levels;
}

}  // namespace

std::string to_text(Sample sample) {
    return sample.level ? fmt::format("level {}", *sample.level + 1) : fmt::format("seed {}", sample.seed);
}

std::string describe(const SampleResult& result, const std::vector<Variation>& variations) {
    std::string text = to_text(result.sample);
    if (result.sample.level) text += fmt::format(" of seed {}", result.sample.seed);
    for (size_t i = 0; i < variations.size(); ++i) {
        text += fmt::format(" {} {}={}", i == 0 ? "with" : "and", variations[i].param,
                            undercroft::to_text(result.values[i]));
    }
    return text;
}

bool ranges_over_levels(const Recipe& recipe) {
    return technique_named(recipe.technique).text.has_value();
}

Samples samples_of(const Recipe& recipe, uint32_t count) {
    return ranges_over_levels(recipe) ? Samples{recipe.seed, recipe.seed, true} : Samples{1, count};
}

int64_t Sweep::dungeon_count() const {
    int64_t count = std::max<int64_t>(0, samples.seed_count());
    for (const Variation& variation : variations) {
        if (count > 0 && std::ssize(variation.values) > INT64_MAX / count)
            throw UsageError("The sweep has more dungeons than can be counted. Take fewer seeds or longer steps.");
        count *= std::ssize(variation.values);
    }
    return count;
}

void run_sweep(const Sweep& sweep, const std::stop_token& stop, const std::function<bool(SampleResult)>& take) {
    // Enough that one slow dungeon does not idle the other threads, but fewer where each slot holds a lot.
    const int slots_per_thread = sweep.keep_dungeons || sweep.samples.by_level ? 4 : 64;
    const auto make = [&](int64_t number) { return results_of(sweep, number, stop); };
    map_in_order(sweep.dungeon_count(), sweep.jobs, slots_per_thread, make,
                 [&](int64_t, std::vector<SampleResult> results) {
                     return std::ranges::all_of(results, [&](SampleResult& result) { return take(std::move(result)); });
                 });
}

void SweepSummary::add(const SampleResult& result) {
    ++(result.valid() ? count_ : invalid_);
    for (size_t i = 0; i < metric_count && result.valid(); ++i) stats_.values[i].add(result.measures->values[i]);
}

}  // namespace undercroft::lab
