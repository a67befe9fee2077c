#pragma once

#include "sandbox/gl/grid_view.hpp"
#include "sandbox/shell/tile_preview.hpp"
#include "sandbox/tools/tool.hpp"
#include "sandbox/widgets/room_highlight.hpp"

namespace undercroft::sandbox {

enum class MapView : uint8_t { finished, grid, distance, tiles };

/// The middle of the window: one level, under the camera.
class MapPanel {
public:
    MapPanel(const Tools& tools, const WakeCallback& wake)
        : tools_(tools), painted_(wake), grid_(wake), tiles_(wake), secrets_job_(wake) {}

    /// Fills the rest of the pane. A `replacement` is shown in place of the app's dungeon, and cannot be pointed at.
    /// `extras` draws over the map.
    void draw(AppState& app, const std::shared_ptr<const Dungeon>& replacement,
              const std::function<void(const PageView&)>& extras);

    void fit() { wants_fit_ = true; }
    /// For when it goes out of sight.
    void suspend() {
        painted_.suspend();
        grid_.suspend();
        tiles_.suspend();
    }
    PageView& page_view() { return page_view_; }
    const TilePreview& tile_preview() const { return tiles_; }
    bool busy() const { return painted_.busy() || tiles_.busy() || grid_.busy() || secrets_job_.busy(); }

    MapView view = MapView::finished;

private:
    /// Which map the camera was last set for.
    struct CameraTarget {
        DocumentId document = 0;
        int level = 0;
        uint32_t seed = 0;
    };
    /// How the camera was last fitted here.
    struct CameraFit {
        Values params;
        Values view;
        Viewport viewport;
        /// Whether the margins were left out for want of room.
        bool cramped = false;
    };
    struct ShownLevel {
        std::shared_ptr<const Dungeon> dungeon;
        int level = 0;
        Values view;

        bool operator==(const ShownLevel&) const = default;
    };

    /// What the audience may see of a subject.
    struct VisibleDungeon {
        ShownLevel of;
        std::shared_ptr<const Dungeon> dungeon;
    };

    void turn_to(Viewpoint viewpoint);
    void keep_in_place(Point push);
    void follow_changed_graph(const Dungeon& before, const Dungeon& after, int level);
    void aim_camera(AppState& app, const Values& shown_view);
    bool has_outgrown_fit(const Dungeon& dungeon, int level, const Values& shown_view);
    void fit_level(const Dungeon& dungeon, int level, const Values& shown_view);
    void hide_secrets(const ShownLevel& shown_level);
    void follow_tile_view();
    void show_level(AppState& app, const ShownLevel& shown_level);
    void show_finished(const ShownLevel& shown_level);
    void show_grid(const ShownLevel& shown_level, Colouring colouring);
    void point_at_rooms(AppState& app, LeftDrag left_drag);
    void light(RoomHighlight& light, const AppState& app, const std::vector<RoomRef>& rooms, Colour colour);

    const Tools& tools_;
    PageView page_view_;
    PaintedView painted_;
    GridView grid_;
    TilePreview tiles_;
    bool showed_tiles_ = false;
    RoomHighlight selected_;
    RoomHighlight hovered_;
    ShownLevel painted_level_;
    ShownLevel filtered_level_;
    /// It has no dungeon while the players' is being worked out for the first time.
    VisibleDungeon visible_;
    LatestJob<VisibleDungeon> secrets_job_;
    std::optional<CameraTarget> target_;
    std::shared_ptr<const BuiltDungeon> targeted_build_;
    /// Empty once anything else has moved the camera.
    std::optional<CameraFit> fit_;
    bool wants_fit_ = false;
};

}  // namespace undercroft::sandbox
