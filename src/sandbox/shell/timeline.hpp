#pragma once

#include <variant>

#include "sandbox/state/app_state.hpp"
#include "sandbox/state/cached_job.hpp"
#include "sandbox/state/generation_replay.hpp"
#include "sandbox/state/playback.hpp"
#include "sandbox/state/walk_replay.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

enum class TimelineMode : uint8_t { nothing, generation, walk };

/// The bar under the map that plays the generation of a level, or a player's walk through the dungeon.
class Timeline {
public:
    explicit Timeline(const WakeCallback& wake) : job_(replay_of, wake) {}

    TimelineMode mode() const { return mode_; }
    /// Starts playing it, or closes the bar if it is showing already.
    void toggle(TimelineMode what);
    void play_or_pause() { playback_.toggle(); }
    /// One step of generation, or one move of the walk.
    void step(int direction);

    /// Before the map is drawn.
    void update(AppState& app);
    void draw();
    void draw_over_map(const PageView& page_view, int level) const;
    static float height();

    /// The unfinished dungeon to show, if any.
    const std::shared_ptr<const Dungeon>& unfinished_dungeon() const { return unfinished_; }
    std::optional<int> graph_nodes() const;
    bool playing() const { return playback_.playing(); }
    bool busy() const { return job_.busy(); }

private:
    struct ReplayRequest {
        std::shared_ptr<const BuiltDungeon> built;
        /// Empty for the walk, which takes in every level.
        std::optional<int> level;

        bool operator==(const ReplayRequest&) const = default;
    };
    using Replay = std::variant<GenerationReplay, WalkReplay>;

    static Replay replay_of(const ReplayRequest& request, const std::stop_token& stop);
    const GenerationReplay* generation() const {
        return job_.result ? std::get_if<GenerationReplay>(&*job_.result) : nullptr;
    }
    const WalkReplay* walk() const { return job_.result ? std::get_if<WalkReplay>(&*job_.result) : nullptr; }
    void clear();
    void receive(AppState& app);
    void follow(AppState& app);
    void caption_line() const;

    TimelineMode mode_ = TimelineMode::nothing;
    Playback playback_;
    int speed_ = 1;
    bool plays_when_ready_ = false;

    std::optional<size_t> followed_;
    std::shared_ptr<const Dungeon> unfinished_;
    CachedJob<ReplayRequest, Replay> job_;
};

}  // namespace undercroft::sandbox
