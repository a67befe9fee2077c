#include "sandbox/tools/edit_tool/mode_settings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/wording.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "model/describe.hpp"
#include "render/scene/view.hpp"
#include "sandbox/state/measures.hpp"
#include "sandbox/tools/edit_tool/pinning.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

constexpr double caption_width = 70;

template <class Choice>
void choose(const char* caption, const std::vector<std::string>& captions, Choice& choice) {
    const float width = captioned(caption, caption_width);
    choose_segment(ascii_lower(caption), captions, choice, width);
}

void choose_length(const AppState& app, const char* caption, const std::vector<int>& lengths, int& cells) {
    const LengthUnit unit = units_of(app.workspace.view());
    std::vector<std::string> captions;
    captions.reserve(lengths.size());
    for (const int length : lengths) captions.push_back(length_number(length, unit));
    captions.front() += fmt::format(" {}", abbreviation_of(unit));
    auto index = std::ranges::find(lengths, cells) - lengths.begin();
    choose(caption, captions, index);
    if (index < std::ssize(lengths)) cells = lengths[index];
}

void choose_width(const AppState& app, const char* caption, int& width) {
    choose_length(app, caption, {1, 2, 3, 4}, width);
}

void choose_door(const char* caption, OpeningKind& kind, std::initializer_list<OpeningKind> kinds) {
    const auto words = [](OpeningKind any) { return capitalised(describe(Opening{.kind = any})); };
    const auto row_of = [&](OpeningKind other) { return ListRow{words(other), {}, other == kind}; };
    if (const auto* chosen = dropdown("door kind", words(kind), captioned(caption, caption_width), kinds, row_of))
        kind = *chosen;
}

void choose_key(AppState& app, int& key) {
    const auto typed = entry("key number", std::to_string(key), captioned("Key", caption_width));
    tooltip("A key opens every lock with its number. Place it with the Object tool.");
    key = static_cast<int>(whole_number(typed, "A key's number", 1, INT32_MAX, app.notices).value_or(key));
}

void pin_settings(AppState& app, const RoomOrigins* origins) {
    const Recipe recipe = app.workspace.recipe();
    const float width = (width_left() - px(4)) / 2;
    if (button("re-roll", {Icon::shuffle, "Re-roll", "Keep the pinned rooms and roll the rest again (F5)",
                           Emphasis::plain, true, width}))
        app.workspace.step_seed(1);
    ImGui::SameLine(0, px(4));
    const bool has_pins = recipe.tables.contains(classic::pin_table) && recipe != classic::without_pins(recipe);
    if (button("unpin all", {.label = "Unpin all", .enabled = has_pins, .width = width}))
        app.workspace.edit(origins ? without_pins_and_their_stock(recipe, *origins) : classic::without_pins(recipe));
}

void choose_brush(const AppState& app, int& width) {
    choose_length(app, "Width", {1, 2, 3, 4, 6, 8}, width);
}

/// Any value of an enum, or `neither`.
template <class Enum, class Words>
void choose_optional(const char* caption, std::optional<Enum>& choice, const char* neither, Words words) {
    std::vector<std::optional<Enum>> choices;
    for (size_t i = 0; i < names_of(Enum{}).size(); ++i) choices.emplace_back(static_cast<Enum>(i));
    choices.emplace_back();
    const auto row_of = [&](std::optional<Enum> one) {
        return ListRow{one ? as_title(words(*one)) : neither, {}, one == choice};
    };
    if (const auto* chosen = dropdown(ascii_lower(caption) + " choice", row_of(choice).words,
                                      captioned(caption, caption_width), choices, row_of))
        choice = *chosen;
}

void choose_barrier(Barrier& barrier) {
    std::vector<Barrier> barriers(names_of(barrier).size());
    for (size_t i = 0; i < barriers.size(); ++i) barriers[i] = static_cast<Barrier>(i);
    const auto row_of = [&](Barrier one) {
        return ListRow{capitalised(std::string(describe(one))), {}, one == barrier};
    };
    if (const auto* chosen =
            dropdown("barrier", row_of(barrier).words, captioned("Lock", caption_width), barriers, row_of))
        barrier = *chosen;
}

void lock_settings(AppState& app, EditOptions& options) {
    choose_barrier(options.barrier);
    choose_key(app, options.key);
    choose("Key is", {"Kept", "Used up"}, options.spends);
}

void stairs_settings(AppState& app, EditOptions& options) {
    choose("Kind", {"Stairs", "Trapdoor"}, options.trapdoor);
    choose("Leads", {"Up", "Down"}, options.direction);
    choose_width(app, "Size", options.width);
    const bool drops = options.direction == StairsDirection::down && !options.trapdoor;
    choose_optional("Passing", options.stairs_passing, "As it was", [&](DoorDirection passing) {
        return names("Both ways", drops ? "A drop" : "Only from here",
                     "Shortcut from here")[static_cast<size_t>(passing)];
    });
    choose("Locked", {"As it was", "No", "Yes"}, options.stairs_lock);
    if (options.stairs_lock == StairsLock::locked) lock_settings(app, options);
}

void room_settings(EditOptions& options) {
    constexpr std::array outlines{edits::DrawnOutline::square, edits::DrawnOutline::bevelled,
                                  edits::DrawnOutline::ellipse};
    auto index = std::ranges::find(outlines, options.outline) - outlines.begin();
    choose("Shape", {"Square", "Cut", "Round"}, index);
    options.outline = outlines.at(index);
}

void terrain_settings(const AppState& app, EditOptions& options) {
    choose_optional("Terrain", options.terrain, "Eraser", [](TerrainKind kind) { return describe(kind); });
    if (options.terrain == TerrainKind::steps) choose("Up to", {"N", "E", "S", "W"}, options.facing);
    if (!options.terrain || !edits::is_built(*options.terrain)) choose_brush(app, options.terrain_width);
}

void surface_settings(EditOptions& options) {
    const char* const neither = options.floor || options.walls ? "Leave as it is" : "Back to the usual";
    choose_optional("Floor", options.floor, neither, [](FloorType floor) { return name_of(floor); });
    choose_optional("Walls", options.walls, neither, [](WallStyle walls) { return name_of(walls); });
}

}  // namespace

void mode_settings(AppState& app, EditOptions& options, ObjectPicker& objects, const RoomOrigins* origins) {
    using enum OpeningKind;
    const bool has_slots = app.has_map() && app.level().lattice;
    const bool can_snap =
        options.mode == EditMode::select || options.mode == EditMode::room || options.mode == EditMode::erase;
    if (has_slots && can_snap) {
        choose("Snap to", {"Slots", "Cells"}, options.by_cells);
        if (!options.by_cells) return;
    }
    if (has_slots && (can_snap || options.mode == EditMode::polygon || options.mode == EditMode::corridor ||
                      options.mode == EditMode::cave))
        paragraph("Floor that is not whole slots turns the picture into plain ink.", theme::dim);
    switch (options.mode) {
    case EditMode::room: return room_settings(options);
    case EditMode::polygon: return choose("Snap to", {"Corners", "Half cells"}, options.half_cells);
    case EditMode::cave:
        choose("Makes", {"Chamber", "Tunnel"}, options.tunnel);
        return choose_brush(app, options.tunnel ? options.tunnel_width : options.chamber_width);
    case EditMode::terrain: return terrain_settings(app, options);
    case EditMode::surface: return surface_settings(options);
    case EditMode::corridor:
        choose("Line", {"Square", "Diagonal", "Free"}, options.line);
        choose_brush(app, options.corridor_width);
        return choose_door("Ends in", options.corridor_door, {open, doorway, door, secret, grate});
    case EditMode::door:
        choose_door("Kind", options.door, {door, doorway, open, secret, barred, locked, grate, stairs});
        choose_width(app, "Width", options.width);
        if (options.door == door) choose("Make", {"Wood", "Iron"}, options.iron);
        if (options.door != grate) choose("Passing", {"Both", "One way", "Shortcut"}, options.passing);
        if (options.door == locked) lock_settings(app, options);
        return;
    case EditMode::stairs: return stairs_settings(app, options);
    case EditMode::object:
        objects.draw(app, options.object, captioned("Kind", caption_width));
        choose("Turned", {"N", "E", "S", "W"}, options.facing);
        if (options.object->role != ObjectRole::furniture) choose_width(app, "Size", options.width);
        if (options.object->role != ObjectRole::key) return;
        choose("Form", {"Plain", "Small", "Boss", "Switch"}, options.key_kind);
        return choose_key(app, options.key);
    case EditMode::pin: return pin_settings(app, origins);
    default: return;
    }
}

}  // namespace undercroft::sandbox::edit_tool
