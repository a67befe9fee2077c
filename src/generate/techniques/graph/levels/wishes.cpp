#include "generate/techniques/graph/levels/wishes.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/templates/special_rooms.hpp"
#include "generate/templates/template_chooser.hpp"

namespace undercroft::graph {
namespace {

/// The user's own first, and then the built-in ones.
const RoomTemplate& named_template(const GraphRoom& room, int doors, TemplateChooser& chooser) {
    const RoomTemplate* own = template_named(chooser.templates(), room.template_name);
    const RoomTemplate* design = own ? own : template_named(*built_in_templates(), room.template_name);
    const std::string node = shortened(room.id);
    const std::string name = shortened(room.template_name);
    if (!design) {
        std::vector<std::string> known;
        for (const RoomTemplate& other : chooser.templates()) known.push_back(other.name);
        for (const RoomTemplate& other : *built_in_templates()) {
            if (can_serve(other, 0)) known.push_back(other.name);
        }
        throw UsageError(
            "The node '{}' asks for the template '{}', and there is none of that name. {} Add your own with "
            "--templates FILE, or in the Rooms tab.",
            node, name, suggestion(room.template_name, known));
    }
    if (design->plan.rooms.size() > 1)
        throw UsageError("The node '{}' is one room, but the template '{}' has several. Choose another.", node, name);
    if (!can_serve(*design, doors)) {
        throw UsageError(
            "The node '{}' has {}, but its template '{}' has places for only {}. Give the template more, or choose "
            "another.",
            node, counted(doors, "door"), name, design->doors.size());
    }
    if (own && !chooser.take(*own))
        throw UsageError(
            "The node '{}' asks for the template '{}', which may not repeat and is used already. Let it repeat, or "
            "choose another.",
            node, name);
    return *design;
}

/// Gives each node that has keywords a template. One that may not repeat is taken from an earlier node if need be, and
/// that is given another.
class KeywordMatcher {
public:
    KeywordMatcher(const GraphQuest& quest, const std::vector<int>& doors, const TemplateChooser& chooser,
                   Random random)
        : quest_(quest), doors_(doors), chooser_(chooser), random_(random) {}

    void match(NodeId node, std::vector<layout::RoomWish>& wishes) {
        std::vector<const RoomTemplate*> tried;
        if (assign(node, wishes, tried)) return;
        const GraphRoom& room = quest_.graph.rooms[node];
        const auto has_them = [&](const RoomTemplate& design) { return has_keywords(design, room.keywords); };
        const std::string wanted = shortened(fmt::to_string(fmt::join(room.keywords, ", ")));
        if (std::ranges::none_of(chooser_.templates(), has_them))
            throw UsageError(
                "The node '{}' asks for a template with the keywords '{}', and none has them all. Add one, or change "
                "the keywords.",
                shortened(room.id), wanted);
        throw UsageError(
            "The node '{}' has {}, and no template with the keywords '{}' is one room with places for that many, and "
            "free to use. Add one, or let one repeat.",
            shortened(room.id), counted(doors_[node], "door"), wanted);
    }

    bool has_given(const RoomTemplate& design) const { return holders_.contains(&design); }

private:
    bool assign(NodeId node, std::vector<layout::RoomWish>& wishes, std::vector<const RoomTemplate*>& tried) {
        const GraphRoom& room = quest_.graph.rooms[node];
        const auto suits = [&](const RoomTemplate& design) {
            return can_serve(design, doors_[node]) && has_keywords(design, room.keywords) &&
                   std::ranges::count(tried, &design) == 0;
        };
        // By its name, so that a change to one node leaves the others their templates.
        Random random = random_.fork(static_cast<int>(hash_of(room.id)));
        const RoomTemplate* design =
            chooser_.draw(random, [&](const RoomTemplate& one) { return suits(one) && !holders_.contains(&one); });
        while (!design) {
            const RoomTemplate* held = chooser_.draw(random, suits);
            if (!held) return false;
            tried.push_back(held);
            if (assign(holders_.at(held), wishes, tried)) design = held;
        }
        wishes[node].design = design;
        if (!design->repeats) holders_[design] = node;
        return true;
    }

    const GraphQuest& quest_;
    const std::vector<int>& doors_;
    const TemplateChooser& chooser_;
    Random random_;
    std::map<const RoomTemplate*, NodeId> holders_;
};

/// A room grows to hold its keys and stairs, whatever was asked.
std::optional<RoomSize> size_for(const GraphRoom& room, int things) {
    const RoomSize least = things > 24  ? RoomSize::huge
                           : things > 6 ? RoomSize::large
                           : things > 2 ? RoomSize::medium
                                        : RoomSize::small;
    if (room.size) return std::max(*room.size, least);
    if (room.role == boss_role) return std::max(RoomSize::large, least);
    return things > 2 ? std::optional(least) : std::nullopt;
}

}  // namespace

std::vector<layout::RoomWish> wishes_of(const GraphQuest& quest, const std::vector<DoorRoute>& routes,
                                        std::span<const RoomTemplate> templates, Random random) {
    std::vector<layout::RoomWish> wishes;
    std::vector<int> doors;
    TemplateChooser chooser(templates);
    for (NodeId node = 0; node < quest.node_count(); ++node) {
        const GraphRoom& room = quest.graph.rooms[node];
        doors.push_back(static_cast<int>(
            std::ranges::count(quest.doors_at[node], DoorRoute::on_level, [&](int door) { return routes[door]; })));
        const int stairs = static_cast<int>(quest.doors_at[node].size()) - doors.back();
        if (stairs > most_stairs_in_a_room)
            throw UsageError(
                "The node '{}' would need more than {} flights of stairs. Put more of its neighbours on its own level.",
                shortened(room.id), most_stairs_in_a_room);
        wishes.push_back({.shape = room.shape,
                          .size = size_for(room, stairs + static_cast<int>(room.holds.size())),
                          .may_be_passage = false});
        if (!room.template_name.empty()) wishes.back().design = &named_template(room, doors.back(), chooser);
    }
    KeywordMatcher matcher(quest, doors, chooser, random);
    for (NodeId node = 0; node < quest.node_count(); ++node) {
        if (!wishes[node].design && !quest.graph.rooms[node].keywords.empty()) matcher.match(node, wishes);
    }
    for (NodeId node = 0; node < quest.node_count(); ++node) {
        const GraphRoom& room = quest.graph.rooms[node];
        if (wishes[node].design || room.shape || room.size) continue;
        const std::string_view role = node == quest.start                                  ? start_role
                                      : node == quest.goal                                 ? goal_role
                                      : quest.role_of(node).empty() && !room.holds.empty() ? key_role
                                                                                           : quest.role_of(node);
        Random own = random.fork(static_cast<int>(hash_of(room.id)));
        const auto suits = [&](const RoomTemplate& design) {
            return can_serve(design, doors[node]) && has_role(design, role) && !matcher.has_given(design);
        };
        if (!role.empty()) wishes[node].design = chooser.choose(own, suits);
    }
    return wishes;
}

}  // namespace undercroft::graph
