#include "sandbox/shell/presets/preset_list.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/error.hpp"
#include "base/folder_listing.hpp"
#include "base/wording.hpp"
#include "charts/plots/thumbnails.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "model/places.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"

namespace undercroft::sandbox {
namespace {

enum class PresetKind : uint8_t { own, dungeon, world, graph, text };

PresetKind kind_of(const Recipe& recipe) {
    if (technique_named(recipe.technique).text) return PresetKind::text;
    if (offers(recipe, Capability::world)) return PresetKind::world;
    return offers(recipe, Capability::room_graph) ? PresetKind::graph : PresetKind::dungeon;
}

Picture paint_first_level(const Dungeon& dungeon, Audience audience, Point size, const std::stop_token& stop) {
    Values view = dungeon.recipe.view;
    view["audience"] = std::string(name_of(audience));
    view = plots::bare_view(std::move(view));
    const Viewport viewport = fitted_viewport(page_of(dungeon, 0, view), size.x, size.y, size.y * 0.03);
    // The outline would show the secret rooms.
    if (viewport.pixels_per_cell < 0.5 && audience == Audience::gm)
        return plots::paint_thumbnail(dungeon, {0, 0}, size);
    // With the detail of a larger picture, since trees and furniture are much of what tells one map from another.
    return paint(draw_level(dungeon, 0, view, {viewport.cells(), 4 * viewport.pixels_per_cell}), viewport, stop);
}

/// A world with places has the first of them in a corner, unless players are looking.
Picture paint_preview(const Dungeon& dungeon, Audience audience, Point size, const std::stop_token& stop) {
    Picture picture = paint_first_level(dungeon, audience, size, stop);
    const std::vector<WorldMap> maps = maps_of(dungeon);
    if (maps.size() < 2 || audience != Audience::gm) return picture;
    const Point part{size.x * 2 / 5, size.y * 2 / 5};
    Picture inset = plots::paint_thumbnail(*maps[1].dungeon, {0, 0}, part);
    for (int y = 0; y < part.y; ++y)
        std::copy_n(inset.row(y), part.x, picture.row(size.y - part.y + y) + size.x - part.x);
    return picture;
}

}  // namespace

std::vector<PresetGroup> preset_groups(const std::filesystem::path& folder, Audience audience) {
    // In the order of PresetKind.
    std::vector<PresetGroup> groups{{"Your own", "From File > Save as preset."},
                                    {"Dungeons", "Stocked and ready to play. Each seed gives another."},
                                    {"Worlds", "Castles, ships and islands, built from regions that overlap."},
                                    {"From a graph", "Rooms, locks and keys as you draw them."},
                                    {"From a text", "Each word is a room. Type, and the map follows."}};
    const auto add = [&](PresetKind kind, PresetEntry entry) {
        entry.audience = audience;
        groups[static_cast<size_t>(kind)].entries.push_back(std::move(entry));
    };
    for (const std::filesystem::path& file : files_in(folder, ".json"))
        add(PresetKind::own, {.file = file, .stamp = stamp_of(file)});
    for (const Technique& technique : techniques()) {
        for (const Preset& preset : built_in_presets()) {
            if (preset.recipe.technique == technique.name) add(kind_of(preset.recipe), {&preset});
        }
    }
    std::erase_if(groups, [](const PresetGroup& group) { return group.entries.empty(); });
    return groups;
}

PresetPreview preview_of(const PresetEntry& entry, Point size, const std::stop_token& stop) {
    try {
        const OpenedFile opened =
            entry.built_in ? OpenedFile{.recipe = completed(entry.built_in->recipe)} : open_file(entry.file);
        const Dungeon dungeon = opened.dungeon ? *opened.dungeon : generate(opened.recipe, {stop});
        PresetPreview preview{.description = opened.recipe.description};
        if (preview.description.empty()) {
            preview.description = as_title(opened.recipe.technique);
            if (entry.audience == Audience::gm) preview.description += ", " + counted(dungeon.room_count(), "room");
        }
        if (dungeon.level_count() > 0)
            preview.picture = std::make_shared<const Picture>(paint_preview(dungeon, entry.audience, size, stop));
        return preview;
    } catch (const std::exception& error) {
        throw_if_stopped(stop);
        return {.description = message_of(error)};
    }
}

}  // namespace undercroft::sandbox
