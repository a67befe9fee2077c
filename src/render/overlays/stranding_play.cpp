#include "render/overlays/stranding_play.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "analysis/footpath.hpp"
#include "analysis/proof.hpp"
#include "render/marks/room_shape.hpp"
#include "render/scene/view.hpp"
#include "render/symbols/room_names.hpp"

namespace undercroft {
namespace {

struct StrandingOverlay {
    bool shown = false;
};

const Schema<StrandingOverlay>& stranding_schema() {
    static const auto described =
        Schema<StrandingOverlay>()
            .group("Overlays")
            .add(&StrandingOverlay::shown,
                 {.name = "stranding_play",
                  .help = "Draws the shortest play that leaves the goal out of reach, if there is one.",
                  .needs = needs_game_master});
    return described;
}

constexpr Colour play_colour = rgb(0xd0261c);
constexpr Colour play_halo = rgb(0xffffff);
constexpr Colour out_of_reach_colour = rgb(0x4b4470);
constexpr double out_of_reach_tint = 0.42;

/// Kept with the dungeon, since the window draws it again for every move of the camera.
struct KeptPlay {
    Dungeon geometry;
    std::optional<StrandingPlay> play;

    bool is_about(const Dungeon& dungeon) const {
        return geometry.start == dungeon.start && geometry.goal == dungeon.goal && geometry.stairs == dungeon.stairs &&
               std::ranges::equal(geometry.levels, dungeon.levels, {}, &LevelEntry::level, &LevelEntry::level);
    }
};

std::shared_ptr<KeptPlay> kept_play_of(const Dungeon& dungeon) {
    const auto prove = [&] {
        auto kept = std::make_shared<KeptPlay>(KeptPlay{
            {.levels = dungeon.levels, .stairs = dungeon.stairs, .start = dungeon.start, .goal = dungeon.goal}});
        kept->play = prove_quest(dungeon, Links(dungeon)).stranding;
        return kept;
    };
    return dungeon.memo.find_or_make<KeptPlay>([&](const KeptPlay& kept) { return kept.is_about(dungeon); }, prove);
}

/// A play's cells on one level.
struct PlayTrack {
    /// It breaks off at stairs.
    std::vector<std::vector<Point>> stretches;
    /// Each room's place in the play, from 1, and the cell where that is written.
    std::vector<std::pair<int, Point>> numbers;
    /// Where those rooms' own numbers are.
    std::vector<Vec> labels;
};

/// Places all along the names of the rooms that the play enters.
std::vector<Vec> places_of_names(const Scene& scene, const StrandingPlay& play) {
    std::vector<Vec> places;
    for (const RoomNameLine& line : place_room_names(scene)) {
        const auto holds_line = [&](RoomRef ref) {
            return ref.level == scene.level_index &&
                   scene.dungeon.room(ref).holds(cell_at(scene.viewpoint.to_floor(line.text.at)));
        };
        if (!holds_line(play.start) &&
            std::ranges::none_of(play.steps, [&](const auto& step) { return holds_line(step.room); }))
            continue;
        const int halves = static_cast<int>(line.reach * 2 - 0.4);
        for (int half = -halves; half <= halves; ++half)
            places.push_back(scene.viewpoint.to_floor(line.text.at + Vec{half / 2.0, 0}));
    }
    return places;
}

PlayTrack track_of(const Scene& scene, const StrandingPlay& play) {
    PlayTrack track;
    const bool has_names = scene.view.labels && has_named_nodes(scene.level);
    if (has_names) track.labels = places_of_names(scene, play);
    FloorPathfinder footpaths(scene.level);
    std::multimap<RoomId, Point> keys;
    std::set<Point> taken;
    for (const Feature& feature : scene.level.features) {
        if (feature.is_key()) keys.emplace(feature.room, feature.at);
        if (feature.is_key()) taken.insert(feature.at);
    }
    int number = 0;
    for (size_t i = 0; i <= play.steps.size(); ++i) {
        const RoomRef ref = i == 0 ? play.start : play.steps[i - 1].room;
        const Room& room = scene.dungeon.room(ref);
        const bool is_last = i == play.steps.size();
        const bool is_numbered = room.kind == RoomKind::room || i == 0 || is_last;
        number += is_numbered;
        if (ref.level != scene.level_index) continue;

        // The room's own number is in the middle.
        const Point middle = middle_of(room);
        const Point beside = room.holds(middle + Point{0, 1}) ? middle + Point{0, 1} : middle;
        if (i == 0 || (i == 1 ? play.start : play.steps[i - 2].room).level != ref.level) track.stretches.emplace_back();
        std::vector<Point>& cells = track.stretches.back();
        cells.push_back(i == 0 ? footpaths.nearest_open(beside) : play.steps[i - 1].far);
        const size_t first = cells.size() - 1;
        const auto [key, last_key] = keys.equal_range(ref.room);
        for (auto lying = key; lying != last_key; ++lying) footpaths.extend(cells, lying->second);
        keys.erase(key, last_key);
        footpaths.extend(cells, is_last ? beside : play.steps[i].near);
        if (!is_numbered) continue;
        if (scene.view.labels && !has_names) track.labels.push_back(centre_of(room.largest_rect()));
        const auto is_on_label = [&](Point cell) {
            return std::ranges::any_of(track.labels,
                                       [&](Vec label) { return (centre_of(cell_rect(cell)) - label).length() < 0.9; });
        };

        const auto cost = [&](size_t at) {
            const bool is_at_door = (at == first && i > 0) || (at + 1 == cells.size() && !is_last);
            return std::pair(4 * taken.contains(cells[at]) + 2 * is_on_label(cells[at]) + is_at_door,
                             is_last ? cells.size() - at : at);
        };
        size_t best = first;
        for (size_t at = first; at < cells.size(); ++at) best = cost(at) < cost(best) ? at : best;
        Point place = cells[best];
        for (const Point cell : cell_rect(cells[best]).grown(1)) {
            if (taken.contains(place) && !taken.contains(cell) && !is_on_label(cell) && room.holds(cell)) place = cell;
        }
        taken.insert(place);
        track.numbers.emplace_back(number, place);
    }
    return track;
}

/// It keeps to the right, so that the way back runs beside the way out.
std::vector<Vec> line_along(const std::vector<Point>& cells) {
    constexpr double aside = 0.19;
    std::vector<Vec> line;
    for (size_t i = 0; i < cells.size() && cells.size() > 1; ++i) {
        const Vec in = vec(i > 0 ? cells[i] - cells[i - 1] : cells[1] - cells[0]).turned() * aside;
        const Vec out = i + 1 < cells.size() ? vec(cells[i + 1] - cells[i]).turned() * aside : in;
        const Vec centre = centre_of(cell_rect(cells[i]));
        if (in.dot(out) < 0) line.push_back(centre + in);
        line.push_back(centre + (in.dot(out) == 0 ? in + out : out));
    }
    return line;
}

/// The line in short steps, less those that would cross the number of a room.
std::vector<std::vector<Vec>> clear_of_labels(const std::vector<Vec>& line, const std::vector<Vec>& labels) {
    constexpr int steps_to_a_piece = 4;
    constexpr double label_radius = 0.72;
    std::vector<std::vector<Vec>> runs(1);
    for (size_t i = 1; i < line.size(); ++i) {
        for (int part = i == 1 ? 0 : 1; part <= steps_to_a_piece; ++part) {
            const Vec at = line[i - 1] + (line[i] - line[i - 1]) * (1.0 * part / steps_to_a_piece);
            if (std::ranges::none_of(labels, [&](Vec label) { return (at - label).length() < label_radius; })) {
                runs.back().push_back(at);
            } else if (!runs.back().empty()) {
                runs.emplace_back();
            }
        }
    }
    std::erase_if(runs, [](const std::vector<Vec>& run) { return run.size() < 2; });
    return runs;
}

void draw_play_lines(const Canvas& canvas, const std::vector<std::vector<Vec>>& runs, double width) {
    constexpr double arrow_spacing = 5;
    for (const std::vector<Vec>& run : runs) canvas.polyline(run, {play_halo.faded(0.85), width + 0.14});
    for (const std::vector<Vec>& run : runs) {
        canvas.polyline(run, {play_colour, width});
        double since = 0;
        for (size_t i = 2; i < run.size(); ++i) {
            const Vec stride = run[i] - run[i - 2];
            since += stride.length() / 2;
            const bool is_due = i + 1 == run.size() || (since >= arrow_spacing && i + 8 < run.size());
            if (!is_due || stride.length() < 0.3) continue;
            canvas.arrow(run[i - 2], run[i], {play_colour, width}, 3.2 * width);
            since = 0;
        }
    }
}

/// Square, since a disc with a number is a key.
void draw_step_number(const Canvas& canvas, int number) {
    canvas.box({-1, -1}, {1, 1}, play_colour, Pen{play_halo, 0.16});
    canvas.text({.text = std::to_string(number),
                 .size = number < 10    ? 1.7
                         : number < 100 ? 1.4
                                        : 1.0,
                 .colour = play_halo,
                 .face = Typeface::sans});
}

void draw_door_ring(const Canvas& canvas, bool is_fatal) {
    const double width = is_fatal ? 0.2 : 0.08;
    if (is_fatal) canvas.disc({}, 1, play_colour.faded(0.25));
    for (const Pen pen : {Pen{play_halo, width + 0.12}, Pen{play_colour, width}})
        canvas.arc({}, 1, 0, 2 * std::numbers::pi, pen);
}

void draw_door_rings(Drawing& drawing, const Scene& scene, const StrandingPlay& play, double scale, Legend& legend) {
    for (size_t i = 0; i <= play.fatal_step; ++i) {
        const PlayStep& step = play.steps[i];
        const bool is_fatal = i == play.fatal_step;
        const bool is_near_here = (i == 0 ? play.start : play.steps[i - 1].room).level == scene.level_index;
        const bool is_far_here = step.room.level == scene.level_index;
        if ((!is_fatal && !step.spends_key) || (!is_near_here && !is_far_here)) continue;
        const Vec middle = (centre_of(cell_rect(is_near_here ? step.near : step.far)) +
                            centre_of(cell_rect(is_far_here ? step.far : step.near))) *
                           0.5;
        draw_door_ring(Canvas(drawing, middle, {scale * (is_fatal ? 1.15 : 0.9), 0}), is_fatal);
        legend.add(is_fatal ? "The fatal move" : "A key spent before it", [is_fatal](const Canvas& canvas) {
            draw_door_ring(canvas.at({}, {0.85, 0}), is_fatal);
        });
    }
}

void tint_rooms_out_of_reach(Drawing& drawing, const Scene& scene, const StrandingPlay& play, Legend& legend) {
    for (const RoomRef ref : play.out_of_reach) {
        if (ref.level != scene.level_index) continue;
        const Room& room = scene.dungeon.room(ref);
        if (room.bounds().overlaps(scene.area))
            drawing.add(shape_of(room, out_of_reach_colour.faded(out_of_reach_tint), MarkRole::tint));
        legend.add("Then out of reach", [](const Canvas& canvas) {
            canvas.box({-0.85, -0.85}, {0.85, 0.85}, out_of_reach_colour.faded(out_of_reach_tint),
                       Pen{out_of_reach_colour, 0.1});
        });
    }
}

/// Null if there is no play to draw.
std::shared_ptr<KeptPlay> play_shown_in(const Scene& scene) {
    const Dungeon& dungeon = scene.dungeon;
    if (!stranding_schema().read(scene.view_values).shown || !dungeon.start || !dungeon.goal || dungeon.excerpt)
        return nullptr;
    std::shared_ptr<KeptPlay> kept = kept_play_of(dungeon);
    return kept->play ? kept : nullptr;
}

/// The marks grow a little on a map that is seen from far off.
double play_mark_scale(const Scene& scene) {
    return std::clamp(13 / scene.pixels_per_cell, 1.0, 2.0);
}

void draw_stranding_play(Drawing& drawing, const Scene& scene, Legend& legend) {
    const std::shared_ptr<KeptPlay> kept = play_shown_in(scene);
    if (!kept) return;
    const double scale = play_mark_scale(scene);
    const PlayTrack track = track_of(scene, *kept->play);
    tint_rooms_out_of_reach(drawing, scene, *kept->play, legend);
    for (const std::vector<Point>& cells : track.stretches) {
        draw_play_lines(Canvas(drawing), clear_of_labels(line_along(cells), track.labels), 0.16 * scale);
    }
    draw_door_rings(drawing, scene, *kept->play, scale, legend);
    scene.style.redraw_symbols(drawing, scene);
}

void draw_step_numbers(Drawing& drawing, const Scene& scene, Legend& legend) {
    const std::shared_ptr<KeptPlay> kept = play_shown_in(scene);
    if (!kept) return;
    const PlayTrack track = track_of(scene, *kept->play);
    for (const auto& [number, cell] : track.numbers) {
        const Vec place = scene.viewpoint.to_page(centre_of(cell_rect(cell)));
        draw_step_number(Canvas(drawing, place, {0.46 * play_mark_scale(scene), 0}), number);
        legend.add("A play that gets stuck", [](const Canvas& canvas) {
            draw_step_number(canvas.at({}, {0.7, 0}), 1);
        });
    }
}

}  // namespace

Overlay stranding_play_overlay() {
    return {.params = stranding_schema().params(), .draw = draw_stranding_play};
}

Overlay stranding_steps_overlay() {
    return {.upright = true, .draw = draw_step_numbers};
}

}  // namespace undercroft
