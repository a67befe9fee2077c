#include "sandbox/tools/places_tool/places_tool.hpp"

#include "generate/edits/lookup.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/widgets/draw.hpp"
#include "sandbox/widgets/widgets.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace undercroft::sandbox::places_tool {
namespace {

constexpr Icon enter_icon{0xf090};
constexpr Icon leave_icon{0xf08b};

PlacePath outer_path(PlacePath path) {
    if (!path.empty()) path.pop_back();
    return path;
}

/// A player's click elsewhere in the first room may be meant for a door.
bool is_way_out_at(const AppState& app, RoomRef room, Vec pointer) {
    const Dungeon& dungeon = *app.dungeon();
    if (app.workspace.built()->path.empty()) return false;
    const auto is_at = [&](const Landing& landing) {
        return landing.room == room && landing.rect().grown(1).contains(cell_at(pointer));
    };
    if (const auto arrival = arrival_of(dungeon); arrival && is_at(*arrival)) return true;
    if (is_for_players(app.workspace)) return false;
    return (dungeon.start == room && !place_entered_from(dungeon, room)) ||
           std::ranges::any_of(dungeon.stairs, [&](const Stairs& one) { return is_way_out(one) && is_at(one.from); });
}

class PlacesTool : public Tool {
public:
    explicit PlacesTool(PlaceList& places) : places_(places) {}

    /// The window writes the one, and the world the other.
    bool claims_table(const TableDescription& table) const override {
        return &table == &places::place_edits_table() || &table == &places::surroundings_table();
    }

    Menu menu(AppState& app) override {
        const std::vector<KnownPlace>& all = places_.of(app.workspace);
        if (all.empty()) return {};
        const PlacePath here = app.workspace.place();
        const auto go = [&](const char* name, int key, const KnownPlace* to) {
            return Command{name,
                           {{key, GLFW_MOD_ALT}},
                           [&app, path = to ? to->path : here] { app.go_to_place(path); },
                           to != nullptr};
        };
        const auto index = std::ranges::find(all, here, &KnownPlace::path) - all.begin();
        const auto listed_at = [&](ptrdiff_t at) { return at >= 0 && at < std::ssize(all) ? &all[at] : nullptr; };
        const KnownPlace* current = listed_at(index);
        const auto& selected = app.selection.selected;
        return {"Places",
                {{go("Go in", GLFW_KEY_DOWN, selected ? entered_from(app, *selected) : nullptr),
                  go("Go out", GLFW_KEY_UP, here.empty() ? nullptr : places_.find(app.workspace, outer_path(here))),
                  go("Next place", GLFW_KEY_RIGHT, listed_at(index + 1)),
                  go("Previous place", GLFW_KEY_LEFT, listed_at(index - 1))},
                 {{"Reset this place", {}, [&app] { app.workspace.reset_place(); }, current && current->changed}}}};
    }

    void draw_over_map(AppState& app, PageView& page_view) override {
        if (places_.of(app.workspace).empty()) return;
        if (tracing()) trace_ways(app, page_view);
        const auto id = page_view.pointer() ? edits::room_shown_at(app.level(), *page_view.pointer()) : std::nullopt;
        if (!id || !page_view.double_clicked()) return;
        const RoomRef room{app.selection.level, *id};
        if (is_way_out_at(app, room, *page_view.pointer())) {
            app.go_to_place(outer_path(app.workspace.built()->path));
        } else if (const KnownPlace* place = entered_from(app, room)) {
            app.go_to_place(place->path);
        }
    }

    void inspect_room(AppState& app, RoomRef room) override {
        if (const KnownPlace* place = entered_from(app, room)) {
            paragraph("Leads into " + place->name, theme::accent);
            paragraph(place->detail + (place->changed ? ". You have changed it." : ""), theme::dim);
            if (button("go in", {enter_icon, "Go in", "Or double-click the room (Alt+Down)", Emphasis::primary}))
                app.go_to_place(place->path);
        }
        const PlacePath& here = app.workspace.built()->path;
        if (!here.empty() && app.dungeon()->start == room &&
            button("go out", {leave_icon, "Go out", "Or double-click the room (Alt+Up)"}))
            app.go_to_place(outer_path(here));
    }

    void inspect_dungeon(AppState& app) override {
        if (!app.dungeon()->places.empty()) paragraph("Double-click an entrance to go in.", theme::dim);
    }

private:
    const KnownPlace* entered_from(const AppState& app, RoomRef room) {
        const Place* place = place_entered_from(*app.dungeon(), room);
        if (!place) return nullptr;
        PlacePath path = app.workspace.built()->path;
        path.push_back(place->handle);
        return places_.find(app.workspace, path);
    }

    static void trace_ways(const AppState& app, const PageView& page_view) {
        const auto mark = [&](const std::string& name, const Landing& landing) {
            if (landing.room.level == app.selection.level)
                trace_place(name, page_view.to_screen(centre_of(landing.rect())), {});
        };
        int number = 0;
        for (const Place& place : app.dungeon()->places) {
            const Stairs* stairs = stairs_into(*app.dungeon(), place);
            if (stairs) mark(fmt::format("entrance {}", ++number), stairs->from);
        }
        const auto arrival = arrival_of(*app.dungeon());
        if (arrival && !app.workspace.built()->path.empty()) mark("way in", *arrival);
    }

    PlaceList& places_;
};

}  // namespace

const std::vector<KnownPlace>& PlaceList::of(const Workspace& workspace) {
    const std::shared_ptr<const BuiltDungeon>& world = workspace.built_world();
    const Recipe& recipe = workspace.world_recipe();
    if (!world || world->dungeon->places.empty() || world->document != workspace.world_document()) {
        world_.reset();
        places_.clear();
    } else if (world != world_ || recipe.view != view_) {
        world_ = world;
        view_ = recipe.view;
        places_ = known_places(*world->dungeon, view_, world->changed_places);
    }
    return places_;
}

const KnownPlace* PlaceList::find(const Workspace& workspace, const PlacePath& path) {
    const std::vector<KnownPlace>& all = of(workspace);
    const auto found = std::ranges::find(all, path, &KnownPlace::path);
    return found == all.end() ? nullptr : &*found;
}

Tools with_places_tool(Tools tools, PlaceList& places) {
    // First, so that the inspector offers the way in before anything else.
    tools.insert(tools.begin(), std::make_unique<PlacesTool>(places));
    return tools;
}

}  // namespace undercroft::sandbox::places_tool
