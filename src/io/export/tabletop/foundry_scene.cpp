#include "io/export/tabletop/foundry_scene.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "base/name_parts.hpp"
#include "base/platform/system.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/tabletop/foundry_walls.hpp"
#include "io/export/tabletop/tabletop_level.hpp"

namespace undercroft::tabletop {
namespace {

/// Foundry serves files by their paths from its Data folder. Nothing if the file is not in one.
std::optional<std::filesystem::path> path_in_foundry(const std::filesystem::path& file) {
    std::error_code unreadable;
    const std::filesystem::path whole = whole_path(file);
    for (auto folder = whole.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder.filename() == "Data" && std::filesystem::is_directory(folder / "worlds", unreadable))
            return whole.lexically_relative(folder);
    }
    return std::nullopt;
}

std::string url_of(const std::filesystem::path& path) {
    const std::unique_ptr<char, decltype(&g_free)> url(g_uri_escape_string(path.generic_string().c_str(), "/", FALSE),
                                                       &g_free);
    return url.get();
}

class SceneWriter {
public:
    SceneWriter(const TabletopLevel& level, const std::vector<FoundryWall>& walls)
        : level_(level), walls_(walls), grid_size_(std::max(level.pixels_per_cell, least_grid_size)) {}

    /// There are no map notes: one with no journal entry behind it is shown to every player.
    std::string text(const std::string& picture_url) const {
        const FormatRequest& request = *level_.request;
        const std::string title = document_title(request, level_.index);
        const std::string part = level_title(level_.pictured, level_.index);
        const bool has_daylight = request.shown.level(level_.index).lattice.has_value();
        const Json scene{{"name", title.find_first_not_of(" \t\r\n") == std::string::npos ? "Map" : title},
                         // This is the name that players see.
                         {"navName", part.empty() ? "Map" : part},
                         {"width", level_.cells.w * grid_size_},
                         {"height", level_.cells.h * grid_size_},
                         {"padding", 0},
                         {"background", {{"src", picture_url}}},
                         {"backgroundColor", "#000000"},
                         {"initial", first_view()},
                         {"grid",
                          {{"type", 1},
                           {"size", grid_size_},
                           {"distance", cell_feet},
                           {"units", "ft"},
                           {"alpha", request.view.grid ? 0 : 0.2}}},
                         {"tokenVision", true},
                         {"fog", {{"exploration", true}}},
                         {"environment", {{"globalLight", {{"enabled", has_daylight}}}}},
                         {"walls", walls()},
                         {"lights", lights()},
                         // Later versions migrate a file from the version that it names.
                         {"_stats", {{"coreVersion", "12.331"}}}};
        return scene.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }

private:
    /// Walls end on whole pixels. Foundry stretches a smaller picture to fit.
    static constexpr int least_grid_size = 50;

    Point pixel(Vec place) const { return cell_at((place - vec(level_.cells.corner())) * grid_size_ + Vec{0.5, 0.5}); }

    /// The players' view opens here too, so it is at the entrance or at nothing in particular.
    Json first_view() const {
        const std::optional<RoomRef> start = level_.pictured.start;
        const bool starts_here = start && start->level == level_.index;
        const Point at = pixel(centre_of(starts_here ? level_.pictured.room(*start).largest_rect() : level_.cells));
        return {{"x", at.x}, {"y", at.y}, {"scale", 0.5}};
    }

    Json walls() const {
        Json all = Json::array();
        for (const FoundryWall& wall : walls_) {
            const Point from = pixel(wall.line.from);
            const Point to = pixel(wall.line.to);
            if (from == to) continue;
            const int senses = static_cast<int>(wall.senses);
            all.push_back({{"c", {from.x, from.y, to.x, to.y}},
                           {"move", static_cast<int>(WallSense::normal)},
                           {"sight", senses},
                           {"light", senses},
                           {"sound", senses},
                           {"door", static_cast<int>(wall.door)},
                           {"ds", static_cast<int>(wall.state)},
                           {"dir", static_cast<int>(wall.open_side)}});
        }
        return all;
    }

    Json lights() const {
        // A picture that already has the flames' colour needs little more.
        const double tint = level_.has_painted_light() ? 0.05 : 0.25;
        Json all = Json::array();
        for (const Light& light : level_.walls.lights) {
            const Point at = pixel(light.at);
            const double feet = std::round(light.range * cell_feet);
            all.push_back({{"x", at.x},
                           {"y", at.y},
                           {"config",
                            {{"dim", feet},
                             {"bright", feet / 2},
                             {"color", fmt::format("#{:06x}", light.colour.hex())},
                             {"alpha", tint}}}});
        }
        return all;
    }

    const TabletopLevel& level_;
    const std::vector<FoundryWall>& walls_;
    int grid_size_;
};

FormatPlan plan_foundry_scene(const FormatRequest& request) {
    FormatPlan plan;
    for (const std::shared_ptr<const TabletopLevel>& level : tabletop_levels_of(request, plan)) {
        const std::filesystem::path scene = request.file_of(level->index);
        const auto picture = std::filesystem::path(scene).replace_extension(ending_of(level->picture.image.encoding));
        std::vector<FoundryWall> walls = foundry_walls_of(level->walls, request.shown.level(level->index));
        warn_of_many_walls(*level, walls.size(), plan);
        const auto write_scene =
            [level, walls = std::move(walls), url = url_of(path_in_foundry(picture).value_or(picture.filename()))](
                const WriteProgress&, const ByteSink& sink) { sink(SceneWriter(*level, walls).text(url)); };
        const auto write_background = [level](const WriteProgress& progress, const ByteSink& sink) {
            write_picture(level->drawing(), level->cells, level->pixels_per_cell, level->picture, progress, sink);
        };
        plan.files.push_back({scene, write_scene, {level->pixels()}, level->index});
        plan.files.push_back({picture, write_background, {}, level->index});
    }
    plan.remarks.push_back(
        fmt::format("{}In Foundry, create a scene, right-click it and choose Import Data.",
                    path_in_foundry(request.path) ? "" : "Copy each scene's picture into Foundry's Data folder. "));
    return plan;
}

}  // namespace

Format foundry_scene_format() {
    Format format = virtual_tabletop_format(std::string(foundry_ending), "Foundry scene", plan_foundry_scene);
    format.companion_suffixes = {".foundry.jpg", ".foundry.png"};
    return format;
}

}  // namespace undercroft::tabletop
