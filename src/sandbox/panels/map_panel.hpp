#pragma once

#include "sandbox/gl/grid_view.hpp"
#include "sandbox/panels/room_light.hpp"
#include "sandbox/panels/station.hpp"

namespace undercroft::sandbox {

enum class MapView : uint8_t { finished, grid, distance };

/// The middle of the window: one level, under the camera.
class MapPanel {
public:
    MapPanel(const Stations& stations, const Wake& wake)
        : stations_(stations), painted_(wake), grid_(wake), screen_(wake) {}

    /// Fills the rest of the pane. A `stand_in` is shown in place of the desk's dungeon, and cannot be pointed at.
    /// `extras` draws over the map.
    void draw(Desk& desk, const std::shared_ptr<const Dungeon>& stand_in,
              const std::function<void(const PageView&)>& extras);

    void fit() { wants_fit_ = true; }
    /// For when it goes out of sight.
    void rest() {
        painted_.rest();
        grid_.rest();
    }
    PageView& page_view() { return canvas_; }
    bool busy() const { return painted_.busy() || grid_.busy() || screen_.busy(); }

    MapView view = MapView::finished;

private:
    /// Which map the camera was last set for.
    struct Aim {
        DocumentId document = 0;
        int level = 0;
        uint32_t seed = 0;
    };
    /// How the camera was last fitted here.
    struct Fit {
        Values params;
        Viewport frame;
        /// Whether the margins were left out for want of room.
        bool cramped = false;
    };
    struct Subject {
        std::shared_ptr<const Dungeon> dungeon;
        int level = 0;
        Values view;

        bool operator==(const Subject&) const = default;
    };

    /// What the audience may see of a subject.
    struct Seen {
        Subject of;
        std::shared_ptr<const Dungeon> dungeon;
    };

    void turn_to(Viewpoint viewpoint);
    void aim_camera(Desk& desk, const Values& shown_view);
    bool has_outgrown_fit(const Dungeon& dungeon);
    void fit_level(const Dungeon& dungeon, int level, const Values& shown_view);
    void screen_secrets(const Subject& subject);
    void show_level(const Subject& subject);
    void show_finished(const Subject& subject);
    void show_grid(const Subject& subject, Colouring colouring);
    void point_at_rooms(Desk& desk, LeftDrag left_drag);
    void light(RoomLight& light, const Desk& desk, const std::vector<RoomRef>& rooms, Colour colour);

    const Stations& stations_;
    PageView canvas_;
    PaintedView painted_;
    GridView grid_;
    RoomLight selected_;
    RoomLight hovered_;
    Subject subject_;
    Subject screening_;
    /// It has no dungeon while the players' is being worked out for the first time.
    Seen seen_;
    LatestJob<Seen> screen_;
    std::optional<Aim> aim_;
    std::shared_ptr<const Built> aimed_at_;
    /// Empty once anything else has moved the camera.
    std::optional<Fit> fit_;
    bool wants_fit_ = false;
};

}  // namespace undercroft::sandbox
