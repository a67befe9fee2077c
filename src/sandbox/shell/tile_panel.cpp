#include "sandbox/shell/tile_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/wording.hpp"
#include "render/page/draw.hpp"
#include "sandbox/widgets/param_control.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

void tileset_line(AppState& app, const std::filesystem::path& file) {
    const float width = width_left() - (file.empty() ? 0 : ImGui::GetFrameHeight() + px(2));
    const std::string label = file.empty() ? "Choose a tileset…" : shortened(file.filename().string(), 26);
    const std::string tip =
        file.empty() ? "A .tsx or .tsj from Tiled. You can also drop one on the window." : file.string();
    if (button("choose tileset", {Icon::folder, label, tip, Emphasis::plain, true, width})) {
        app.wanted_file = {"Choose a Tiled tileset",
                           {".tsx", ".tsj", ".json"},
                           [&app](const std::filesystem::path& chosen) { choose_tileset(app, chosen); }};
    }
    if (!file.empty() && next_button("own tileset", {Icon::close, "", "Go back to Undercroft's own tiles"}))
        choose_tileset(app, {});
}

void view_control(AppState& app, const std::string& name) {
    const Value value = app.workspace.recipe().view.at(name);
    const auto changed = param_control(*find_param(view_params(), name), value, "view.", app.notices);
    if (changed && *changed != value) app.workspace.set_view(name, *changed, current_gesture());
}

/// Those that `tile_names` can hold, each once.
std::vector<std::string> colour_names(const tiles::Tileset& tileset) {
    std::vector<std::string> names;
    for (const tiles::WangSet& set : tileset.wang_sets) {
        for (const tiles::WangColour& colour : set.colours) {
            if (!tile_name_key(colour.name).empty() && colour.name.find_first_of(",;=\n") == std::string::npos &&
                std::ranges::count(names, colour.name) == 0)
                names.push_back(colour.name);
        }
    }
    return names;
}

/// `colours` starts with the empty name, which leaves the kind to be found by its own.
void pairing_line(AppState& app, std::map<std::string, std::string> pairs, const std::string& kind,
                  const std::vector<std::string>& colours) {
    const std::string paired = pairs.contains(kind) ? pairs.at(kind) : "";
    const auto words_of = [](const std::string& colour) { return colour.empty() ? "By name" : colour; };
    const auto row_of = [&](const std::string& colour) {
        return ListRow{words_of(colour), {}, tile_name_key(colour) == paired};
    };
    const auto found = std::ranges::find(colours, paired, tile_name_key);
    const std::string* chosen = dropdown("pair " + kind, words_of(found == colours.end() ? paired : *found),
                                         captioned(as_title(kind)), colours, row_of);
    if (!chosen) return;
    pairs[kind] = *chosen;
    std::vector<std::string> written;
    for (const auto& [ours, theirs] : pairs) {
        if (!theirs.empty()) written.push_back(fmt::format("{}={}", ours, theirs));
    }
    app.workspace.set_view("tile_names", fmt::format("{}", fmt::join(written, ", ")));
}

void pairing_lines(AppState& app, const tiles::Tileset& tileset, const std::string& tile_names) {
    std::vector<std::string> colours = colour_names(tileset);
    colours.insert(colours.begin(), "");
    const std::map<std::string, std::string> pairs = tile_name_pairs(tile_names);
    for (const char* kind : {"floor", "wall"}) pairing_line(app, pairs, kind, colours);
    if (!section("Pair terrain", false)) return;
    for (const std::string_view kind : names_of(TerrainKind{})) pairing_line(app, pairs, std::string(kind), colours);
}

/// A long one scrolls by itself, so that the inspector stays in sight.
void lacking_list(const std::vector<std::string>& lacking) {
    constexpr size_t most_lines = 6;
    const bool scrolls = lacking.size() > most_lines;
    if (scrolls) begin_pane("missing tiles", {0, ImGui::GetTextLineHeightWithSpacing() * (most_lines + 0.4)}, 0, Vec{});
    for (const std::string& phrase : lacking) paragraph("• " + phrase, theme::dim);
    if (scrolls) ImGui::EndChild();
}

}  // namespace

void tile_panel(AppState& app, const TilePreview& preview) {
    if (!section("Tileset")) return;
    const TileSettings settings = tile_schema().read(app.workspace.recipe().view);
    tileset_line(app, settings.tileset);
    view_control(app, "tiles_per_cell");
    view_control(app, "even_tiles");
    if (!settings.tileset.empty() && preview.tileset()) pairing_lines(app, *preview.tileset(), settings.tile_names);
    const tiles::TileMap* map = preview.map();
    if (map && !map->lacking.empty() && section("Missing tiles")) lacking_list(map->lacking);
    ImGui::Dummy({0, px(6)});
}

}  // namespace undercroft::sandbox
