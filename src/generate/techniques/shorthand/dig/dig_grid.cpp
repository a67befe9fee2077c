#include "generate/techniques/shorthand/dig/dig_grid.hpp"

#include "model/room_cells.hpp"

namespace undercroft::shorthand {
namespace {

constexpr uint8_t bit_of(Side side) {
    return 1U << static_cast<unsigned>(side);
}

bool is_all_squares(const RoomShape& shape) {
    return std::ranges::all_of(shape.sections, &RoomSection::is_square);
}

}  // namespace

WallSpan wall_of(Rect rect, Side side) {
    return {beyond(rect, side).corner() - step(side), side, lanes_in(rect, side)};
}

Rect WallSpan::front(int depth) const {
    return beyond(united(cell_rect(cell), cell_rect(edge(width - 1).cell)), side, depth);
}

DigGrid::DigGrid(const LevelPlan& plan)
    : plan_(plan), words_(static_cast<int>(plan.shapes.size())), cells_(plan.bounds) {}

bool DigGrid::is_rock(Rect rect) const {
    if (!area().contains(rect)) return false;
    for (const Point at : rect) {
        if (cells_[at].owner != rock) return false;
    }
    return true;
}

bool DigGrid::is_diggable(Rect rect) const {
    if (!area().contains(rect)) return false;
    for (const Point at : rect) {
        if (is_word(cells_[at].owner)) return false;
    }
    return true;
}

bool DigGrid::is_open(Edge edge) const {
    const Edge other = edge.flipped();
    return ((cells_.at(edge.cell).doorways & bit_of(edge.side)) |
            (cells_.at(other.cell).doorways & bit_of(other.side))) != 0;
}

void DigGrid::carve_room(int word) {
    const std::vector<RoomSection>& sections = plan_.shapes[word].sections;
    for (const RoomSection& section : sections) {
        if (section.is_square()) {
            cells_.fill(section.rect, {word});
        } else {
            for (const Point at : section.rect) {
                if (const auto floor = section.floor_at(at)) cells_[at] = {word, *floor};
            }
        }
        if (section.anchor >= 0) bridge(word, section, sections[section.anchor]);
    }
    carved_ = word + 1;
}

/// Two sections that a slash leaves meeting at a point, or not at all, are opened into each other.
void DigGrid::bridge(int word, const RoomSection& section, const RoomSection& anchor) {
    if (section.is_square() && anchor.is_square()) return;
    const Side side = section.side;
    const Rect border = intersection(beyond(section.rect, opposite(side)), anchor.rect);
    std::optional<Point> best;
    int least_rock = 0;
    for (const Point at : border) {
        if (touches_edge({at, side}) && touches_edge(Edge{at, side}.flipped())) return;
        if (!border.contains(at + along(side))) continue;
        int depth = 0;
        for (Point p = at; anchor.rect.contains(p) && owner(p) == rock; p = p - step(side)) ++depth;
        for (Point p = at + step(side); section.rect.contains(p) && owner(p) == rock; p += step(side)) ++depth;
        if (best && depth >= least_rock) continue;
        best = at;
        least_rock = depth;
    }
    for (int i = 0; best && i < letter_cells; ++i) {
        const Point at = *best + along(side) * i;
        fill_lane(at, opposite(side), word);
        fill_lane(at + step(side), side, word);
    }
}

/// Makes whole floor from a cell inwards, as far as the room's own.
void DigGrid::fill_lane(Point from, Side inward, int word) {
    const Rect box = plan_.shapes[word].box;
    for (; box.contains(from) && owner(from) == rock; from += step(inward)) cells_[from].owner = word;
    if (owner(from) == word && !touches_edge({from, opposite(inward)})) cells_[from].cut = CellCut::whole;
}

std::optional<WallSpan> DigGrid::wall_at(int word, Side side, int lane, int width) const {
    const Rect box = plan_.shapes[word].box;
    const int first = lane - lane_of(box.corner(), side);
    if (first < 0 || first + width > lanes_in(box, side)) return std::nullopt;
    WallSpan span{wall_of(box, side).cell + along(side) * first, side, width};
    const auto has_floor = [&] {
        for (int i = 0; i < width; ++i) {
            if (owner(span.edge(i).cell) == word) return true;
        }
        return false;
    };
    while (!has_floor()) {
        span.cell = span.cell - step(side);
        if (!box.contains(span.cell)) return std::nullopt;
    }
    // A lane may fall short of the others only where the wall slants.
    for (int i = 0; i < width; ++i) {
        Point at = span.edge(i).cell;
        if (owner(at) == word) continue;
        for (int short_by = 0; short_by < width - 1 && owner(at) == rock; ++short_by) at = at - step(side);
        if (owner(at) != word || touches_edge({at, side})) return std::nullopt;
    }
    return span;
}

void DigGrid::square_off(WallSpan span, int word) {
    for (int i = 0; i < span.width; ++i) fill_lane(span.edge(i).cell, opposite(span.side), word);
}

void DigGrid::add_doorway(DugDoorway doorway) {
    for (int i = 0; i < doorway.span.width; ++i)
        cells_[doorway.span.edge(i).cell].doorways |= bit_of(doorway.span.side);
    doorways_.push_back(doorway);
}

int DigGrid::dig(Rect rect, std::optional<int> joined, bool added) {
    const int id = owner_count();
    pieces_.push_back({rect, joined ? root_of(*joined) : id, added});
    for (const Point at : rect) {
        if (cells_[at].owner == rock) {
            cells_[at].owner = id;
        } else {
            merge(id, cells_[at].owner);
        }
    }
    return id;
}

void DigGrid::merge(int one, int other) {
    piece(one).needed = piece(other).needed = true;
    const int a = root_of(one);
    const int b = root_of(other);
    piece(std::max(a, b)).parent = std::min(a, b);
}

int DigGrid::root_of(int owner) const {
    while (is_corridor(owner) && piece(owner).parent != owner)
        owner = piece(owner).parent = piece(piece(owner).parent).parent;
    return owner;
}

bool DigGrid::fill_in(int id) {
    if (piece(id).needed) return false;
    for (const Point at : piece(id).rect) cells_[at].owner = rock;
    piece(id).rect = {};
    return true;
}

std::vector<Opening> DigGrid::openings() const {
    // Where two doorways share a piece of wall, a door or a grate wins.
    std::vector<DugDoorway> ranked = doorways_;
    std::stable_partition(ranked.begin(), ranked.end(),
                          [](const DugDoorway& one) { return one.door || one.kind == OpeningKind::grate; });
    Grid<uint8_t> used(area().grown(1));
    std::vector<Opening> found;
    found.reserve(ranked.size());
    for (const DugDoorway& doorway : ranked) {
        const WallSpan span = doorway.span;
        const auto behind = [&](int i) {
            const Edge other = span.edge(i).flipped();
            return touches_edge(other) ? root_of(owner(other.cell)) : rock;
        };
        bool leads_somewhere = false;
        for (int i = 0; i < span.width; ++i) leads_somewhere = leads_somewhere || behind(i) != rock;
        const size_t first = found.size();
        for (int i = 0; i < span.width; ++i) {
            const Edge edge = span.edge(i);
            const int room = root_of(owner(edge.cell));
            const int other = behind(i);
            if (other == room || (other == rock && leads_somewhere) || (used[edge.cell] & bit_of(edge.side))) continue;
            used[edge.cell] |= bit_of(edge.side);
            used[edge.flipped().cell] |= bit_of(opposite(edge.side));
            if (found.size() == first || found.back().to != edge.start() ||
                found.back().other.value_or(rock) != other) {
                found.push_back({.from = edge.start(),
                                 .kind = doorway.door ? *doorway.door->door : doorway.kind,
                                 .room = room,
                                 .other = other == rock ? std::nullopt : std::optional(other),
                                 .style = doorway.door ? doorway.door->style : "",
                                 .material = doorway.door ? doorway.door->material : DoorMaterial::wood,
                                 .added = doorway.added});
            }
            found.back().to = edge.start() + along(edge.side);
        }
    }
    return found;
}

Room DigGrid::room_of(int word) const {
    const RoomShape& shape = plan_.shapes[word];
    const TextRange source = plan_.paragraph.words[word].source;
    Room room{.label = std::string(text_in(plan_.text, source)), .source = source};
    if (is_all_squares(shape)) {
        for (const RoomSection& section : shape.sections) room.rects.push_back(section.rect);
        return room;
    }
    set_floor(room, shape.box,
              [&](Point at) { return cells_[at].owner == word ? std::optional(cells_[at].cut) : std::nullopt; });
    return room;
}

Level DigGrid::level() const {
    Level level{.width = area().w, .height = area().h, .openings = openings(), .features = features_};
    std::vector<RoomId> room_id(owner_count(), -1);
    for (int word = 0; word < carved_; ++word) {
        room_id[word] = word;
        level.rooms.push_back(room_of(word));
    }
    std::vector<std::vector<Point>> floors;
    for (int id = words_; id < owner_count(); ++id) {
        RoomId& room = room_id[root_of(id)];
        for (const Point at : piece(id).rect) {
            if (cells_[at].owner != id) continue;
            if (room < 0) {
                room = static_cast<RoomId>(level.rooms.size());
                level.rooms.push_back({.kind = RoomKind::corridor, .added = piece(id).added});
                floors.emplace_back();
            }
            floors[room - carved_].push_back(at);
        }
    }
    for (size_t i = 0; i < floors.size(); ++i) level.rooms[carved_ + i].rects = as_rects(std::move(floors[i]));
    for (Opening& opening : level.openings) {
        opening.room = room_id[opening.room];
        if (opening.other) opening.other = room_id[*opening.other];
    }
    for (Feature& feature : level.features) feature.room = room_id[root_of(feature.room)];
    return level;
}

}  // namespace undercroft::shorthand
