#pragma once

#include "sandbox/panels/page_view.hpp"
#include "sandbox/state/desk.hpp"
#include "sandbox/state/making.hpp"
#include "sandbox/state/playback.hpp"
#include "sandbox/state/walk.hpp"

namespace undercroft::sandbox {

enum class Showing : uint8_t { nothing, making, walk };

/// The bar under the map that plays the making of a level, or a player's walk through the dungeon.
class Timeline {
public:
    explicit Timeline(const Wake& wake) : making_job_(wake), walk_job_(wake) {}

    Showing showing() const { return showing_; }
    /// Starts playing it, or closes the bar if it is showing already.
    void toggle(Showing what);
    void play_or_pause() { playback_.toggle(); }
    /// One step of the making, or one move of the walk.
    void step(int direction);

    /// Before the map is drawn.
    void update(Desk& desk);
    void draw();
    void draw_over_map(const PageView& page_view, int level) const;
    static float height();

    /// The unfinished dungeon to show, if any.
    const std::shared_ptr<const Dungeon>& stand_in() const { return stand_in_; }
    std::optional<int> graph_nodes() const;
    bool playing() const { return playback_.playing(); }
    bool busy() const { return making_job_.busy() || walk_job_.busy(); }

private:
    void request(const Desk& desk);
    void receive(Desk& desk);
    void follow(Desk& desk);
    void caption_line() const;

    Showing showing_ = Showing::nothing;
    Playback playback_;
    int speed_ = 1;
    bool plays_when_ready_ = false;
    std::shared_ptr<const Built> built_;
    int level_ = 0;
    /// At most one of these is set, and it is of `built_`.
    std::optional<Making> making_;
    std::optional<Walk> walk_;
    std::optional<size_t> followed_;
    std::shared_ptr<const Dungeon> stand_in_;
    LatestJob<Making> making_job_;
    LatestJob<Walk> walk_job_;
};

}  // namespace undercroft::sandbox
