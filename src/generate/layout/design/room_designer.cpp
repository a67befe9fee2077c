#include "generate/layout/design/room_designer.hpp"

namespace undercroft::layout {
namespace {

constexpr int usual_room_size = 25;
constexpr int first_plain_variant = 3;
/// A room may have thousands of branches, and only its first few can face each other.
constexpr size_t most_mirrored = 8;

std::array<Point, 4> all_corners(int notch) {
    return {{{notch, notch}, {notch, notch}, {notch, notch}, {notch, notch}}};
}

RoomOutline with_apse(RoomOutline outline) {
    const int notch = (outline.width + 1) / 4;
    outline.corner_cuts[2] = outline.corner_cuts[3] = {notch, notch};
    outline.bevelled = true;
    // The straight walls keep an odd length, and so a middle.
    outline.length += notch % 2;
    return outline;
}

}  // namespace

RoomDesigner::RoomDesigner(const LayoutPlan& plan, const LayoutSettings& settings, Random random)
    : plan_(plan), settings_(settings), random_(random) {
    form_weights_ = {3, 2, 2, 2, 2, 2, 1};
    for (int favourite = 0; favourite < 2; ++favourite)
        form_weights_[random.weighted(std::array{4, 2, 2, 1, 1, 2, 1})] += 9;
    passage_share_ = random.between(35, 90);
    setback_share_ = random.between(0, 20) + (100 - settings.compactness) * 2 / 3;
    prefers_axis_ = random.chance((settings.symmetry - 60) * 5 / 2);
    proportion_ = random.between(100, 145);
}

int RoomDesigner::cells(int usual) const {
    return std::max(3, usual * settings_.room_size / usual_room_size | 1);
}

/// Size class 0 is small, 1 medium and 2 large.
RoomOutline RoomDesigner::outline(RoomForm form, int size_class, Random& random) const {
    const int side = std::max(5, cells(size_class == 2 ? random.pick(std::array{7, 7, 9}) : size_class == 1 ? 7 : 5));
    const int arm = side / 3 | 1;
    const int beside_arm = (side - std::max(3, arm)) / 2;
    switch (form) {
    case RoomForm::octagon: {
        const int width = size_class == 1 && random.chance(50) ? std::max(5, cells(5)) : side;
        return {width, width, all_corners((width - 1) * 2 / 5 - (width == 11 ? 1 : 0)), true};
    }
    case RoomForm::apse: return with_apse({cells(3 + 2 * size_class), cells(size_class == 0 ? 3 : 5 + 2 * size_class)});
    case RoomForm::cross: return {side, side, all_corners(side > 7 ? beside_arm - 1 : beside_arm)};
    case RoomForm::tee: {
        const Point notch{beside_arm, size_class == 2 ? beside_arm / 2 * 2 + 2 : 2};
        return {side, notch.y + std::max(3, arm), {notch, notch}};
    }
    case RoomForm::ell: {
        const int notch = size_class == 2 && side > 7 ? 2 * beside_arm - 2 : 2 * beside_arm;
        return {side, side, {Point{notch, notch}}};
    }
    case RoomForm::pillared:
        return {.width = std::max(7, cells(7)),
                .length = std::max(5, cells(5 + 2 * size_class)),
                .interior = InteriorKind::pillars};
    case RoomForm::niched:
        return {.width = cells(size_class == 2 ? 5 : 3) + 2,
                .length = cells(7) / 4 * 4 + 3,
                .interior = InteriorKind::niches};
    default: break;
    }
    constexpr std::array<std::array<Point, 4>, 3> sizes{
        {{{{3, 3}, {3, 3}, {5, 3}, {3, 5}}}, {{{5, 5}, {5, 5}, {7, 5}, {5, 7}}}, {{{7, 7}, {9, 5}, {7, 9}, {9, 7}}}}};
    const Point size = random.pick(sizes[size_class]);
    return {cells(size.x), cells(size.y)};
}

RoomOutline RoomDesigner::long_room(NodeId node, Random& random) const {
    const int links = plan_.further_links(node);
    const int length = cells(links > 2 ? random.pick(std::array{9, 11}) : random.pick(std::array{5, 7, 9}));
    if (random.chance(passage_share_) && plan_.nodes[node].wish.may_be_passage) return {1, length};
    return random.chance(30) ? RoomOutline{length + 2, 3} : RoomOutline{3, length + 2};
}

/// Larger than any other room, and in one of the favoured forms.
RoomOutline RoomDesigner::goal_room(Random& random) const {
    const int side = std::max(9, cells(11));
    const RoomOutline pillared_hall{.width = side - 2, .length = side + 2, .interior = InteriorKind::pillars};
    if (!random.chance(settings_.shaped_rooms * 3)) return {side, side};
    switch (static_cast<RoomForm>(random.weighted(form_weights_))) {
    case RoomForm::octagon:
        return {side, side, all_corners(side * 3 / 10), true,
                random.chance(50) ? InteriorKind::pillars : InteriorKind::bare};
    case RoomForm::cross: return {side + 2, side + 2, all_corners(side / 3)};
    case RoomForm::tee: return {side + 2, side, {Point{side / 3, side / 5 * 2}, Point{side / 3, side / 5 * 2}}};
    case RoomForm::pillared: return pillared_hall;
    case RoomForm::niched: return {.width = side, .length = side / 4 * 4 + 3, .interior = InteriorKind::niches};
    default: return with_apse(pillared_hall);
    }
}

RoomOutline RoomDesigner::wished_room(NodeId node, int variant, Random& random) const {
    const RoomWish& wish = plan_.nodes[node].wish;
    if (wish.design) return random.pick(outlines_of(*wish.design));
    const int links = plan_.further_links(node);
    const RoomSize size = wish.size.value_or(node == plan_.goal ? RoomSize::large : RoomSize::medium);
    const auto size_class = static_cast<int>(size);
    // A wall of 11 cells has space for two rooms outside it, and one of 19 for three.
    const Point least = links < 2   ? Point{3, 3}
                        : links < 4 ? Point{5, 5}
                        : links < 6 ? Point{11, 7}
                        : links < 8 ? Point{11, 11}
                                    : Point{19, links < 10 ? 11 : 19};
    if (wish.shape == RoomShape::round)
        return circle_outline(std::max(links < 4 ? 5 : 9, cells(std::array{5, 7, 9, 13}[size_class])));
    if (size == RoomSize::huge && links < 4) return goal_room(random);
    if (size != RoomSize::small && links < 4 && !wish.shape && variant < first_plain_variant &&
        random.chance(settings_.shaped_rooms))
        return outline(static_cast<RoomForm>(random.weighted(form_weights_)), size_class, random);
    const int side = cells(std::array{3, 5, 9, 13}[size_class]);
    RoomOutline hall{std::max(least.x, side),
                     std::max(least.y, side + (size >= RoomSize::large ? -2 : 2) * random.below(2))};
    if (random.chance(50)) std::swap(hall.width, hall.length);
    return hall;
}

/// The first rooms of two branches share a design, so that they can mirror each other across their parent.
NodeId RoomDesigner::mirror_partner(NodeId node) const {
    const PlannedPath& path = plan_.path_of(node);
    if (node != path.first || !path.from || path.kind == PathKind::detour || node == plan_.goal) return node;
    if (!random_.fork(*path.from, -1).chance(settings_.symmetry * 3 / 2)) return node;
    // The one with fewer further links decides, since a corridor would not do for a room that ends its path.
    NodeId partner = node;
    const auto need = [&](NodeId of) { return std::pair(plan_.path_of(of).last != of, of); };
    const std::vector<PathId>& branches = plan_.nodes[*path.from].branches;
    for (const PathId branch : std::span(branches).first(std::min(branches.size(), most_mirrored))) {
        const NodeId other = plan_.paths[branch].first;
        const bool is_fit = !has_wish(other) && other != plan_.goal &&
                            (!plan_.has_link_order() || plan_.further_links(other) >= plan_.further_links(node));
        if (is_fit && need(other) < need(partner)) partner = other;
    }
    return plan_.further_links(node) > 2 ? node : partner;
}

RoomSpec RoomDesigner::design(NodeId node, int variant) const {
    if (!has_wish(node)) node = mirror_partner(node);
    Random random = random_.fork(node, variant);
    if (has_wish(node)) return {wished_room(node, variant, random)};
    if (node == plan_.goal) return {goal_room(random), random.between(1, 2), true};

    const PlannedPath& path = plan_.path_of(node);
    const bool critical = path.kind == PathKind::critical;
    const int links = plan_.further_links(node);
    const int level = plan_.nodes[node].level;
    const bool ends_level = critical && (node == 0 || node == path.last || plan_.nodes[node - 1].level != level ||
                                         plan_.nodes[node + 1].level != level);
    // Every path ends in a real room, so that it is worth the walk.
    const bool leads_on = node < path.last && !ends_level;
    const int approach = random.chance(setback_share_) ? random.between(2, 4 + (100 - settings_.compactness) / 20) : 1;
    // Long rooms end to end would draw an axial path out into a line.
    const int long_share = critical && prefers_axis_ ? settings_.long_rooms / 4 : settings_.long_rooms;
    const bool is_crossroads = plan_.has_link_order() && (links > 2 || plan_.nodes[node].cluster);
    if (leads_on && !is_crossroads && random.chance(long_share)) return {long_room(node, random), 1};

    const int size_class = links > 3    ? 2
                           : links == 3 ? random.weighted(std::array{0, 2, critical ? 3 : 1})
                           : critical   ? random.weighted(std::array{ends_level ? 0 : 1, 6, 3})
                                        : random.weighted(std::array{links == 2 ? 4 : 14, 7, 1});
    RoomForm form = RoomForm::plain;
    if (variant < first_plain_variant && links <= 3 && random.chance(settings_.shaped_rooms))
        form = static_cast<RoomForm>(random.weighted(form_weights_));
    if (critical && prefers_axis_ && form == RoomForm::ell) form = RoomForm::pillared;
    if (size_class == 0 && (form == RoomForm::pillared || form == RoomForm::niched)) form = RoomForm::plain;
    RoomOutline shape = outline(form, size_class, random);
    if (form == RoomForm::plain && links == 0 && random.chance(50)) shape.length += shape.length > 3 ? -1 : 1;
    return {shape, approach};
}

}  // namespace undercroft::layout
