#include "sandbox/state/discovery.hpp"

#include <algorithm>

#include "render/scene/view.hpp"

namespace undercroft::sandbox {
namespace {

using namespace players;

bool change_view(Workspace& workspace, const Values& changes) {
    // Table mode asks in every frame, so nothing is copied unless it changes.
    if (std::ranges::includes(workspace.recipe().view, changes)) return false;
    Recipe recipe = workspace.recipe();
    for (const auto& [name, value] : changes) recipe.view[name] = value;
    workspace.edit(std::move(recipe));
    return true;
}

}  // namespace

bool is_for_players(const Workspace& workspace) {
    // While another document is being made, the old one's map is still up.
    const Value player = std::string(name_of(Audience::player));
    return workspace.recipe().view.at("audience") == player || workspace.view().at("audience") == player;
}

void show_to_players(Workspace& workspace, bool players) {
    change_view(workspace, {{"audience", std::string(name_of(players ? Audience::player : Audience::gm))}});
}

DiscoverySettings discovery_of(const Workspace& workspace) {
    return discovery_schema().read(workspace.recipe().view);
}

void set_fog(Workspace& workspace, bool fog) {
    change_view(workspace, {{"fog", fog}});
}

void start_over(Workspace& workspace) {
    change_view(workspace, {{"revealed", std::string()}, {"explored", std::string()}});
}

bool click_link(Workspace& workspace, const ClickableLink& link) {
    if (link.kind == ClickableLink::Kind::stairs || link.is_against_one_way) return false;
    const bool exploring = link.kind == ClickableLink::Kind::unexplored;
    const DiscoverySettings discovery = discovery_of(workspace);
    FoundPlaces finds = read_found_places(exploring ? discovery.explored : discovery.revealed);
    if (link.kind != ClickableLink::Kind::found) {
        finds.spots.insert(link.spot);
    } else if (finds.spots.erase(link.spot) + finds.spots.erase(link.far_end.value_or(link.spot)) == 0) {
        return false;
    }
    return change_view(workspace, {{exploring ? "explored" : "revealed", write_found_places(finds)}});
}

void set_explored(Workspace& workspace, RoomRef room, bool explored) {
    FoundPlaces finds = read_found_places(discovery_of(workspace).explored);
    finds.rooms.erase(room);
    if (explored) finds.rooms.insert(room);
    change_view(workspace, {{"explored", write_found_places(finds)}});
}

}  // namespace undercroft::sandbox
