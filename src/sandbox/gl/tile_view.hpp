#pragma once

#include <memory>
#include <optional>
#include <string>

#include "io/tiles/paint/tile_page.hpp"
#include "render/paint/paint.hpp"
#include "sandbox/gl/texture.hpp"
#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox {

/// A level in a tileset.
struct TileSubject {
    /// As its audience may see it.
    std::shared_ptr<const Dungeon> dungeon;
    int level = 0;
    Values view;
    std::shared_ptr<const tiles::TileArt> art;

    bool operator==(const TileSubject&) const = default;
};

/// Lays and paints a level's tiles in the background, in one job, and keeps the last picture meanwhile.
class TileView {
public:
    struct PaintedTiles {
        TileSubject subject;
        std::shared_ptr<const tiles::TilePage> page;
        Viewport viewport;
    };

    explicit TileView(WakeCallback wake) : job_(std::move(wake)) {}

    /// Asks for a picture if need be, and takes up one that is ready.
    void update(const TileSubject& subject, const Viewport& viewport);
    /// For when it goes out of sight.
    void suspend();

    const std::optional<PaintedTiles>& shown() const { return shown_; }
    const Texture& texture() const { return texture_; }
    bool busy() const { return job_.busy(); }
    /// Why the level cannot be laid in these tiles. Empty if it can.
    const std::string& failure() const { return failure_; }

private:
    std::optional<std::pair<TileSubject, Viewport>> requested_;
    /// Only the job touches it, so that panning lays nothing again.
    std::shared_ptr<PaintedTiles> last_laid_;
    std::optional<PaintedTiles> shown_;
    std::string failure_;
    Texture texture_;
    LatestJob<std::pair<PaintedTiles, Picture>> job_;
};

}  // namespace undercroft::sandbox
