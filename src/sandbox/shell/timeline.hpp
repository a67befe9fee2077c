#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/state/generation_replay.hpp"
#include "sandbox/state/playback.hpp"
#include "sandbox/state/walk_replay.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

enum class TimelineMode : uint8_t { nothing, generation, walk };

/// The bar under the map that plays the generation of a level, or a player's walk through the dungeon.
class Timeline {
public:
    explicit Timeline(const Wake& wake) : generation_job_(wake), walk_job_(wake) {}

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
    bool busy() const { return generation_job_.busy() || walk_job_.busy(); }

private:
    void request(const AppState& app);
    void receive(AppState& app);
    void follow(AppState& app);
    void caption_line() const;

    TimelineMode mode_ = TimelineMode::nothing;
    Playback playback_;
    int speed_ = 1;
    bool plays_when_ready_ = false;
    std::shared_ptr<const BuiltDungeon> built_;
    int level_ = 0;
    /// At most one of these is set, and it is of `built_`.
    std::optional<GenerationReplay> generation_;
    std::optional<WalkReplay> walk_;
    std::optional<size_t> followed_;
    std::shared_ptr<const Dungeon> unfinished_;
    LatestJob<GenerationReplay> generation_job_;
    LatestJob<WalkReplay> walk_job_;
};

}  // namespace undercroft::sandbox
