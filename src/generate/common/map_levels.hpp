#pragma once

#include <unordered_map>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "generate/common/book.hpp"
#include "generate/common/long_run.hpp"

namespace undercroft {

/// The results of one step of a pass for the levels of the last run.
template <class Shared, class Input, class Result>
class LevelResults {
public:
    template <class InputOf, class Make>
    std::vector<Result> update(const Dungeon& dungeon, const Shared& shared, const InputOf& input_of,
                               const Make& make) {
        if (shared_ != shared) {
            by_level_.clear();
            shared_ = shared;
        }
        ++run_;
        std::vector<Entry*> entries(dungeon.levels.size());
        std::vector<int> missing;
        for (int index = 0; index < dungeon.level_count(); ++index) {
            Entry& entry =
                *(entries[index] = &entry_for(dungeon.levels[index].level, stream_place_of(index), input_of(index)));
            if (std::exchange(entry.last_run, run_) != run_ && !entry.result) missing.push_back(index);
        }
        std::erase_if(by_level_, [&](const auto& kept) { return kept.second.last_run != run_; });
        // What a cancelled run has finished is kept for the next.
        parallel_for(static_cast<int>(missing.size()), [&](int i) { entries[missing[i]]->result = make(missing[i]); });
        std::vector<Result> results;
        results.reserve(entries.size());
        for (const Entry* entry : entries) results.push_back(*entry->result);
        return results;
    }

private:
    struct Entry {
        /// Held so that no other level can take its address.
        std::shared_ptr<const Level> level;
        int stream_place = 0;
        Input input;
        std::optional<Result> result;
        int last_run = 0;
    };

    Entry& entry_for(const std::shared_ptr<const Level>& level, int stream_place, Input input) {
        for (auto [kept, end] = by_level_.equal_range(level.get()); kept != end; ++kept) {
            if (kept->second.stream_place == stream_place && kept->second.input == input) return kept->second;
        }
        return by_level_.emplace(level.get(), Entry{level, stream_place, std::move(input)})->second;
    }

    std::optional<Shared> shared_;
    /// A paragraph that stands twice is one level, which may have two inputs.
    std::unordered_multimap<const Level*, Entry> by_level_;
    int run_ = 0;
};

/// `make(index)` for each level, on every core. In a book, the run's cache spares the levels that are as they were. So
/// there `make` may depend only on the level itself, its stream number, `input_of(index)`, `shared()` and the recipe's
/// seed, parameters and tables. Those two are called only for a book. The type of `make` tells one step from another.
template <class SharedOf, class InputOf, class Make>
auto map_levels(const Dungeon& dungeon, const RunContext& run, const SharedOf& shared, const InputOf& input_of,
                const Make& make) {
    using Result = decltype(make(0));
    const auto make_unless_stopped = [&](int index) {
        throw_if_stopped(run.stop);
        return make(index);
    };
    if (!run.memory || !is_book(dungeon)) {
        std::vector<Result> results(dungeon.levels.size());
        parallel_for(dungeon.level_count(), [&](int index) { results[index] = make_unless_stopped(index); });
        return results;
    }
    using Results = LevelResults<decltype(shared()), decltype(input_of(0)), Result>;
    run.memory->forget_levels_for(dungeon.recipe);
    // The window makes a map and then edits it, and some steps are taken both times.
    std::any& kept = run.memory->level_results[{typeid(Make), dungeon.recipe.edits.empty()}];
    if (!kept.has_value()) kept = Results();
    return std::any_cast<Results&>(kept).update(dungeon, shared(), input_of, make_unless_stopped);
}

/// Puts what `make` gives in the place of each level.
template <class SharedOf, class InputOf, class Make>
void replace_levels(Dungeon& dungeon, const RunContext& run, const SharedOf& shared, const InputOf& input_of,
                    const Make& make) {
    std::vector<std::shared_ptr<const Level>> made = map_levels(dungeon, run, shared, input_of, make);
    for (size_t index = 0; index < made.size(); ++index) dungeon.levels[index].level = std::move(made[index]);
}

/// For `shared` or `input_of`, where there is nothing to depend on.
inline constexpr auto no_input = [](auto...) { return 0; };

}  // namespace undercroft
