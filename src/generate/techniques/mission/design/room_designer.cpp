#include "generate/techniques/mission/design/room_designer.hpp"

namespace undercroft::mission {
namespace {

constexpr int usual_room_size = 25;
constexpr int first_plain_draft = 3;

std::array<Point, 4> all_corners(int bite) {
    return {{{bite, bite}, {bite, bite}, {bite, bite}, {bite, bite}}};
}

Outline with_apse(Outline outline) {
    const int bite = (outline.width + 1) / 4;
    outline.bites[2] = outline.bites[3] = {bite, bite};
    outline.bevelled = true;
    // The straight walls keep an odd length, and so a middle.
    outline.length += bite % 2;
    return outline;
}

}  // namespace

Architect::Architect(const Quest& quest, const Settings& settings, Random random)
    : quest_(quest), settings_(settings), random_(random) {
    liking_ = {3, 2, 2, 2, 2, 2, 1};
    for (int favourite = 0; favourite < 2; ++favourite) liking_[random.weighted(std::array{4, 2, 2, 1, 1, 2, 1})] += 9;
    passage_share_ = random.between(35, 90);
    setback_share_ = random.between(0, 20) + (100 - settings.compactness) * 2 / 3;
    likes_processions_ = random.chance((settings.symmetry - 60) * 5 / 2);
    proportion_ = random.between(100, 145);
}

int Architect::cells(int usual) const {
    return std::max(3, usual * settings_.room_size / usual_room_size | 1);
}

/// Rank 0 is a closet, 1 a chamber and 2 a hall.
Outline Architect::outline(Form form, int rank, Random& random) const {
    const int side = std::max(5, cells(rank == 2 ? random.pick(std::array{7, 7, 9}) : rank == 1 ? 7 : 5));
    const int arm = side / 3 | 1;
    const int beside_arm = (side - std::max(3, arm)) / 2;
    switch (form) {
    case Form::octagon: {
        const int width = rank == 1 && random.chance(50) ? std::max(5, cells(5)) : side;
        return {width, width, all_corners((width - 1) * 2 / 5 - (width == 11 ? 1 : 0)), true};
    }
    case Form::apse: return with_apse({cells(3 + 2 * rank), cells(rank == 0 ? 3 : 5 + 2 * rank)});
    case Form::cross: return {side, side, all_corners(side > 7 ? beside_arm - 1 : beside_arm)};
    case Form::tee: {
        const Point bite{beside_arm, rank == 2 ? beside_arm / 2 * 2 + 2 : 2};
        return {side, bite.y + std::max(3, arm), {bite, bite}};
    }
    case Form::ell: {
        const int bite = rank == 2 && side > 7 ? 2 * beside_arm - 2 : 2 * beside_arm;
        return {side, side, {Point{bite, bite}}};
    }
    case Form::pillared:
        return {
            .width = std::max(7, cells(7)), .length = std::max(5, cells(5 + 2 * rank)), .fitting = Fitting::pillars};
    case Form::niched:
        return {.width = cells(rank == 2 ? 5 : 3) + 2, .length = cells(7) / 4 * 4 + 3, .fitting = Fitting::niches};
    default: break;
    }
    constexpr std::array<std::array<Point, 4>, 3> sizes{
        {{{{3, 3}, {3, 3}, {5, 3}, {3, 5}}}, {{{5, 5}, {5, 5}, {7, 5}, {5, 7}}}, {{{7, 7}, {9, 5}, {7, 9}, {9, 7}}}}};
    const Point size = random.pick(sizes[rank]);
    return {cells(size.x), cells(size.y)};
}

Outline Architect::long_room(int ways, Random& random) const {
    const int length = cells(ways > 2 ? random.pick(std::array{9, 11}) : random.pick(std::array{5, 7, 9}));
    if (random.chance(passage_share_)) return {1, length};
    return random.chance(30) ? Outline{length + 2, 3} : Outline{3, length + 2};
}

/// Larger than any other room, and in the architect's own manner.
Outline Architect::last_room(Random& random) const {
    const int side = std::max(9, cells(11));
    const Outline nave{.width = side - 2, .length = side + 2, .fitting = Fitting::pillars};
    if (!random.chance(settings_.shaped_rooms * 3)) return {side, side};
    switch (static_cast<Form>(random.weighted(liking_))) {
    case Form::octagon:
        return {side, side, all_corners(side * 3 / 10), true, random.chance(50) ? Fitting::pillars : Fitting::bare};
    case Form::cross: return {side + 2, side + 2, all_corners(side / 3)};
    case Form::tee: return {side + 2, side, {Point{side / 3, side / 5 * 2}, Point{side / 3, side / 5 * 2}}};
    case Form::pillared: return nave;
    case Form::niched: return {.width = side, .length = side / 4 * 4 + 3, .fitting = Fitting::niches};
    default: return with_apse(nave);
    }
}

/// The first rooms of two branches share a design, so that they can mirror each other across their parent.
NodeId Architect::twin_of(NodeId node) const {
    const Trail& trail = quest_.trail_of(node);
    if (node != trail.first || !trail.from || trail.kind == PathKind::detour) return node;
    if (!random_.fork(*trail.from, -1).chance(settings_.symmetry * 3 / 2)) return node;
    // The one with fewer ways on leads, since a corridor would not do for a room that ends its trail.
    NodeId twin = node;
    const auto need = [&](NodeId of) { return std::pair(quest_.trail_of(of).last != of, of); };
    for (const TrailId branch : quest_.nodes[*trail.from].branches) {
        const NodeId other = quest_.trails[branch].first;
        if (need(other) < need(twin)) twin = other;
    }
    return quest_.further_ways(node) > 2 ? node : twin;
}

Design Architect::design(NodeId node, int draft) const {
    node = twin_of(node);
    Random random = random_.fork(node, draft);
    if (node == quest_.goal()) return {last_room(random), random.between(1, 2), true};

    const Trail& trail = quest_.trail_of(node);
    const bool critical = trail.kind == PathKind::critical;
    const int ways = quest_.further_ways(node);
    const int level = quest_.nodes[node].level;
    const bool ends_level =
        critical && (node == 0 || quest_.nodes[node - 1].level != level || quest_.nodes[node + 1].level != level);
    // Every trail ends in a real room, so that it is worth the walk.
    const bool leads_on = node < trail.last && !ends_level;
    const int approach = random.chance(setback_share_) ? random.between(2, 4 + (100 - settings_.compactness) / 20) : 1;
    // Long rooms end to end would draw a procession out into a line.
    const int long_share = critical && likes_processions_ ? settings_.long_rooms / 4 : settings_.long_rooms;
    if (leads_on && random.chance(long_share)) return {long_room(ways, random), 1};

    const int rank = ways > 3    ? 2
                     : ways == 3 ? random.weighted(std::array{0, 2, critical ? 3 : 1})
                     : critical  ? random.weighted(std::array{ends_level ? 0 : 1, 6, 3})
                                 : random.weighted(std::array{ways == 2 ? 4 : 14, 7, 1});
    Form form = Form::plain;
    if (draft < first_plain_draft && ways <= 3 && random.chance(settings_.shaped_rooms))
        form = static_cast<Form>(random.weighted(liking_));
    if (critical && likes_processions_ && form == Form::ell) form = Form::pillared;
    if (rank == 0 && (form == Form::pillared || form == Form::niched)) form = Form::plain;
    Outline shape = outline(form, rank, random);
    if (form == Form::plain && ways == 0 && random.chance(50)) shape.length += shape.length > 3 ? -1 : 1;
    return {shape, approach};
}

}  // namespace undercroft::mission
