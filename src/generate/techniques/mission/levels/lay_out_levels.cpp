#include "generate/techniques/mission/levels/lay_out_levels.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/layout/lay_out.hpp"
#include "generate/templates/template_chooser.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::mission {
namespace {

/// Empty for a room that has none.
std::string_view role_of(const Quest& quest, NodeId node) {
    if (node == 0 || node == quest.goal) return node == 0 ? start_role : goal_role;
    const PlannedPath& path = quest.path_of(node);
    if (node != path.last) return {};
    return path.kind == PathKind::key                                       ? key_role
           : path.kind == PathKind::reward || path.kind == PathKind::hidden ? reward_role
                                                                            : std::string_view();
}

/// First those that are hard to place, and then the rest. A level of plain rooms is always laid out.
void take_back_templates(Quest& quest, int level) {
    const auto is_here = [&](NodeId node) { return quest.nodes[node].level == level && quest.nodes[node].wish.design; };
    const auto is_hard = [&](NodeId node) {
        return is_here(node) && (!quest.nodes[node].wish.design->turns || quest.further_links(node) > 1);
    };
    const bool has_hard = std::ranges::any_of(quest.walking_order, is_hard);
    for (const NodeId node : quest.walking_order) {
        if (has_hard ? is_hard(node) : is_here(node)) quest.nodes[node].wish.design = nullptr;
    }
}

}  // namespace

int choose_templates(Quest& quest, std::span<const RoomTemplate> templates, Random random) {
    if (templates.empty()) return 0;
    TemplateChooser chooser(templates);
    const auto choose = [&](NodeId node) {
        const std::string_view role = role_of(quest, node);
        if (role.empty()) return;
        quest.nodes[node].wish.design = chooser.choose(random, [&](const RoomTemplate& design) {
            return has_role(design, role) && can_serve(design, quest.further_links(node) + 1);
        });
    };
    // The goal has the first pick of those that may not repeat.
    choose(quest.goal);
    for (const NodeId node : quest.walking_order) {
        if (node != quest.goal) choose(node);
    }
    return count_templates(quest);
}

int count_templates(const Quest& quest) {
    return static_cast<int>(
        std::ranges::count_if(quest.nodes, [](const PlannedRoom& room) { return room.wish.design; }));
}

std::vector<layout::RoomLayout> lay_out_levels(Quest& quest, const layout::LayoutSettings& settings, Random random,
                                               const std::stop_token& stop) {
    std::vector<layout::RoomLayout> layouts;
    for (NodeId first = 0, last = 0; last <= quest.goal; ++last) {
        if (last < quest.goal && quest.nodes[last + 1].level == quest.nodes[last].level) continue;
        std::optional<layout::RoomLayout> laid;
        while (!(laid = layout::lay_out(quest, first, last, settings, random, stop)))
            take_back_templates(quest, quest.nodes[first].level);
        if (!is_within_limits(*laid)) {
            throw UsageError(
                "Level {} would sprawl over more than {} cells. Lower max_rooms, max_depth or detour_chance.",
                layouts.size() + 1, with_commas(largest_level_cells));
        }
        layouts.push_back(*std::move(laid));
        first = last + 1;
    }
    return layouts;
}

}  // namespace undercroft::mission
