#include "sandbox/tools/players_tool/players_tool.hpp"

#include <GLFW/glfw3.h>

#include "base/wording.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::players_tool {
namespace {

constexpr Icon screen_icon{0xf108};

bool has_finds(const players::DiscoverySettings& discovery) {
    return !discovery.revealed.empty() || !discovery.explored.empty();
}

void go_to_table(AppState& app, bool& at_table) {
    show_to_players(app.workspace, true);
    at_table = true;
}

void start_over_button(AppState& app, float width = 0) {
    if (button("start over", {Icon::undo, "Start over", "Close every door, and hide every secret again",
                              Emphasis::plain, has_finds(discovery_of(app.workspace)), width}))
        start_over(app.workspace);
}

/// A quick look, which spares working out what the players know on every change to the map.
bool is_near_secret(const Dungeon& dungeon, int level, Vec place, double reach) {
    const auto is_near = [&](Vec middle, int size) { return (middle - place).length() < reach + size + 1; };
    for (const Opening& opening : dungeon.level(level).openings) {
        if (opening.kind == OpeningKind::secret && is_near(vec(opening.from + opening.to) * 0.5, opening.width()))
            return true;
    }
    return std::ranges::any_of(stairs_on(dungeon, level), [&](const StairsEnd& end) {
        return end.stairs->door == OpeningKind::secret && is_near(centre_of(end.here.rect()), end.here.size);
    });
}

/// The links of one level, as things on the screen to click.
class LinkMarkers {
public:
    LinkMarkers(const AppState& app, const PageView& page_view)
        : page_view_(page_view), for_players_(is_for_players(app.workspace)), scale_(page_view.pixels_per_cell()) {}

    std::optional<Vec> pointer() const { return page_view_.pointer(); }
    Vec on_screen(Vec place) const { return page_view_.to_screen(place); }
    /// In cells.
    double reach() const { return std::clamp(px(10) / scale_, 0.45, 1.5); }

    const ClickableLink* under_pointer(const std::vector<ClickableLink>& all) const {
        const ClickableLink* best = nullptr;
        double nearest = reach();
        for (const ClickableLink& one : all) {
            if (!pointer() || !is_clickable(one)) continue;
            const double distance = distance_to(one, *pointer());
            if (distance >= nearest) continue;
            nearest = distance;
            best = &one;
        }
        return best;
    }

    /// Players get no hint of a secret, though a click finds it.
    void draw(const std::vector<ClickableLink>& all, const ClickableLink* pointed_at) const {
        int number = 0;
        for (const ClickableLink& one : all) {
            if (!is_clickable(one) || (for_players_ && one.kind == ClickableLink::Kind::secret)) continue;
            if (tracing()) {
                const Vec middle = middle_of(one);
                const float radius = radius_of(one);
                trace_place(fmt::format("way {}", ++number), {middle.x - radius, middle.y - radius},
                            {2 * radius, 2 * radius});
            }
            if (&one == pointed_at) {
                ring(one, theme::pointed_at);
                ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
                tooltip(advice_on(one));
            } else if (one.kind == ClickableLink::Kind::unexplored || one.kind == ClickableLink::Kind::found) {
                ring(one, one.kind == ClickableLink::Kind::found ? found_colour : theme::selection);
            }
        }
    }

private:
    static constexpr Colour found_colour = rgb(0x2f9e57);

    bool is_clickable(const ClickableLink& one) const {
        if (for_players_) return one.in_sight && one.kind != ClickableLink::Kind::found;
        return one.kind == ClickableLink::Kind::secret || one.kind == ClickableLink::Kind::found;
    }

    static std::string_view advice_on(const ClickableLink& one) {
        if (one.kind == ClickableLink::Kind::secret) return "Click to reveal it to the players.";
        if (one.kind == ClickableLink::Kind::found) return "The players have found it. Click to hide it again.";
        return {};
    }

    /// The floor that the top of it hides, as an offset. Only a door stands up, and only in the isometric view.
    Vec rise_of(const ClickableLink& one) const {
        constexpr double door_height = 1.2;
        const bool lies_flat = one.half.x > 0 && one.half.y > 0;
        return page_view_.viewpoint.isometric && !lies_flat ? page_view_.viewpoint.to_floor(Vec{0, -door_height})
                                                            : Vec{};
    }

    double distance_to(const ClickableLink& one, Vec place) const {
        double least = HUGE_VAL;
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const Vec off = place - one.spot.place() - rise_of(one) * share;
            const Vec past{std::max(0.0, std::abs(off.x) - one.half.x), std::max(0.0, std::abs(off.y) - one.half.y)};
            least = std::min(least, past.length());
        }
        return least;
    }

    Vec middle_of(const ClickableLink& one) const { return on_screen(one.spot.place() + rise_of(one) * 0.5); }

    float radius_of(const ClickableLink& one) const {
        return static_cast<float>(
            std::max<double>(px(7), scale_ * (std::min(1.5, std::max(one.half.x, one.half.y)) + 0.25)));
    }

    void ring(const ClickableLink& one, Colour colour) const {
        const Vec middle = middle_of(one);
        const float radius = radius_of(one);
        if (!page_view_.area().grown(static_cast<int>(radius)).contains(cell_at(middle))) return;
        fill_circle(middle, radius, colour.faded(0.22));
        outline_circle(middle, radius, colour, px(2.5));
    }

    const PageView& page_view_;
    bool for_players_;
    double scale_;
};

class PlayersTool : public Tool {
public:
    explicit PlayersTool(bool& at_table) : at_table_(at_table) {}

    /// Lists of places are for clicking, not typing. What players never see needs no control while they look.
    bool claims(const AppState& app, const Param& param) const override {
        if (find_param(discovery_params(), param.name)) return param.name != "stubs";
        return is_for_players(app.workspace) &&
               (is_for_gm_only(param.name) || find_param(stocking::schema().params(), param.name));
    }

    Menu menu(AppState& app) override {
        Workspace& workspace = app.workspace;
        const bool players = is_for_players(workspace);
        const players::DiscoverySettings discovery = discovery_of(workspace);
        const auto turn_table = [this, &app] { at_table_ ? void(at_table_ = false) : go_to_table(app, at_table_); };
        return {"Play",
                {{{"Player's view",
                   {{GLFW_KEY_F9}},
                   [&workspace, players] { show_to_players(workspace, !players); },
                   !at_table_,
                   players},
                  {"Table mode", {{GLFW_KEY_F11}}, turn_table, app.has_map() || at_table_, at_table_},
                  {"Start dark",
                   {},
                   [&workspace, fog = discovery.fog] { set_fog(workspace, !fog); },
                   !at_table_,
                   discovery.fog},
                  {"Start over", {}, [&workspace] { start_over(workspace); }, has_finds(discovery)}}}};
    }

    void draw_over_map(AppState& app, PageView& page_view) override {
        const Dungeon& dungeon = *app.dungeon();
        const int level = app.selection.level;
        const Values& view = app.workspace.view();
        const bool players = is_for_players(app.workspace);
        const LinkMarkers markers(app, page_view);
        if (!players) {
            // The tools of the other tabs have their own use for a click.
            if (app.selection.tab != "Map" && app.selection.tab != "Look") return;
            const bool near = markers.pointer() && is_near_secret(dungeon, level, *markers.pointer(), markers.reach());
            if (!near && !tracing() && to_text(view.at("revealed")).empty()) return;
        }
        const std::shared_ptr<const VisibleLevel> visible = level_for_players(dungeon, level, view);
        if (players) follow(app, page_view, visible);
        const ClickableLink* pointed_at = markers.under_pointer(visible->clickable_links);
        markers.draw(visible->clickable_links, pointed_at);
        if (pointed_at && page_view.clicked()) take(app, *pointed_at, players);
    }

    void inspect_room(AppState& app, RoomRef ref) override {
        const players::DiscoverySettings discovery = discovery_of(app.workspace);
        if (!discovery.fog) return;
        if (const auto& excerpt = app.dungeon()->excerpt) ref.level += excerpt->first;
        const bool there = players::read_found_places(discovery.explored).rooms.contains(ref);
        if (switch_line("put players here", "Put the players here", there)) set_explored(app.workspace, ref, !there);
        tooltip("Lights this room in the player's view, however they came to it.");
    }

private:
    static void take(AppState& app, const ClickableLink& link, bool players) {
        const bool changed = click_link(app.workspace, link);
        if (link.is_against_one_way) {
            app.notices.post(Severity::success, "There is no way through from this side.");
        } else if (link.kind == ClickableLink::Kind::found && !changed) {
            app.notices.post(Severity::warning,
                             "view.revealed names its room, or all. Use Start over, in the Play menu.");
        } else if (link.kind == ClickableLink::Kind::secret) {
            const char* what = link.half.x > 0 && link.half.y > 0 ? "trapdoor" : "door";
            app.notices.post(Severity::success, players ? fmt::format("You find a secret {}.", what)
                                                        : fmt::format("The players have found the secret {}.", what));
        } else if (players && link.leads_to) {
            app.selection.level = *link.leads_to;
        }
    }

    /// The view holds still while what is found fits in it.
    void follow(const AppState& app, PageView& page_view, const std::shared_ptr<const VisibleLevel>& visible) {
        const std::shared_ptr<const VisibleLevel> before = std::exchange(followed_, visible);
        const players::DiscoverySettings discovery = discovery_of(app.workspace);
        if (before == visible || !page_view.camera.fitted()) return;
        const Rect page = page_of(*app.dungeon(), app.selection.level, app.workspace.view());
        const bool afresh = discovery.fog && discovery.explored.empty();
        const bool grew = has_finds(discovery) && !page_view.camera.viewport().cells().contains(page);
        const bool lifted = std::exchange(was_dark_, discovery.fog) && !discovery.fog;
        if (afresh || grew || lifted) page_view.camera.fit(page, px(48));
    }

    bool& at_table_;
    std::shared_ptr<const VisibleLevel> followed_;
    bool was_dark_ = false;
};

}  // namespace

Tools with_players_tool(Tools tools, bool& at_table) {
    tools.push_back(std::make_unique<PlayersTool>(at_table));
    return tools;
}

void players_pane(AppState& app, bool& at_table) {
    const bool fog = discovery_of(app.workspace).fog;
    const float width = width_left();
    paragraph("Player's view", theme::text, Font::heading);
    paragraph("Secrets, monsters, treasure and the key are out of sight, here and in exported maps.", theme::dim);
    heading("Exploring");
    if (switch_line("start dark", "Start dark", fog)) set_fog(app.workspace, !fog);
    paragraph(fog ? "Click a ringed door to see beyond it." : "Show one room, and another for each door clicked.",
              theme::dim);
    paragraph("Click stairs to take them, and a wall to search it for a secret door.", theme::dim);
    if (const auto& world = app.workspace.built_world(); world && !world->dungeon->places.empty())
        paragraph("Double-click a dungeon's entrance to go in or out.", theme::dim);
    ImGui::Spacing();
    start_over_button(app, width);
    heading("On a shared screen");
    if (button("table mode", {screen_icon, "Table mode", "Fill the window with the map alone (F11)", Emphasis::plain,
                              app.has_map(), width}))
        go_to_table(app, at_table);
    if (button("game master's view",
               {Icon::eye, "Game master's view", "Show every secret again (F9)", Emphasis::plain, true, width}))
        show_to_players(app.workspace, false);
}

void table_buttons(AppState& app, bool& at_table) {
    // Nothing at the table lifts the dark.
    if (!discovery_of(app.workspace).fog) {
        if (button("start dark", {Icon::eye_shut, "Start dark", "Show only what has been explored", Emphasis::quiet}))
            set_fog(app.workspace, true);
        ImGui::SameLine(0, px(2));
    }
    start_over_button(app);
    align_right(px(88));
    if (button("leave table", {Icon::close, "Leave", "Bring back the panes, still in the player's view (Esc)",
                               Emphasis::quiet, true, px(80)}))
        at_table = false;
}

}  // namespace undercroft::sandbox::players_tool
