#include "generate/techniques/shorthand/dig/dig_grid.hpp"

#include "model/room_cells.hpp"

namespace undercroft::shorthand {
namespace {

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
    : plan_(plan), words_(static_cast<int>(plan.shapes.size())), owners_(plan.bounds, rock), cells_(plan.bounds) {}

bool DigGrid::is_rock(Rect rect) const {
    if (!area().contains(rect)) return false;
    for (const Point at : rect) {
        if (owners_[at] != rock) return false;
    }
    return true;
}

bool DigGrid::is_diggable(Rect rect) const {
    if (!area().contains(rect)) return false;
    for (const Point at : rect) {
        if (is_word(owners_[at])) return false;
    }
    return true;
}

void DigGrid::carve_room(int word) {
    const std::vector<RoomSection>& sections = plan_.shapes[word].sections;
    for (const RoomSection& section : sections) {
        if (section.is_square()) {
            owners_.fill(section.rect, word);
        } else {
            for (const Point at : section.rect) {
                const std::optional<CellCut> floor = section.floor_at(at);
                if (!floor) continue;
                owners_[at] = word;
                cells_[at].cut = *floor;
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
    for (; box.contains(from) && owner(from) == rock; from += step(inward)) owners_[from] = word;
    if (owner(from) == word && !touches_edge({from, opposite(inward)})) cells_[from].cut = CellCut::whole;
}

[[gnu::flatten]] std::optional<WallSpan> DigGrid::wall_at(int word, Side side, int lane, int width) const {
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

[[gnu::flatten]] void DigGrid::square_off(WallSpan span, int word) {
    for (int i = 0; i < span.width; ++i) fill_lane(span.edge(i).cell, opposite(span.side), word);
}

void DigGrid::add_doorway(DugDoorway doorway) {
    for (int i = 0; i < doorway.span.width; ++i)
        cells_[doorway.span.edge(i).cell].doorways |= bit_of(doorway.span.side);
    doorways_.push_back(doorway);
}

[[gnu::flatten]] int DigGrid::dig(Rect rect, std::optional<int> joined, bool added) {
    const int id = owner_count();
    pieces_.push_back({rect, joined ? root_of(*joined) : id, added});
    for (const Point at : rect) {
        if (owners_[at] == rock) {
            owners_[at] = id;
        } else {
            merge(id, owners_[at]);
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

bool DigGrid::fill_in(int id) {
    if (piece(id).needed) return false;
    for (const Point at : piece(id).rect) owners_[at] = rock;
    piece(id).rect = {};
    return true;
}

[[gnu::flatten]] std::vector<Opening> DigGrid::openings() const {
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
                                 .material = doorway.door ? doorway.door->material : DoorMaterial::wood,
                                 .added = doorway.added});
                if (doorway.door) found.back().style = doorway.door->style;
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
              [&](Point at) { return owners_[at] == word ? std::optional(cells_[at].cut) : std::nullopt; });
    return room;
}

void DigGrid::add_corridors(std::vector<Room>& rooms, std::vector<RoomId>& room_id) const {
    struct Corridor {
        Rect bounds;
        int cells = 0;
        bool added = false;
        /// Listed only if it is no rectangle, as most are.
        std::vector<Point> floor;
    };
    std::vector<Corridor> corridors;
    corridors.reserve(pieces_.size());
    for (int id = words_; id < owner_count(); ++id) {
        Rect bounds;
        int cells = 0;
        for (const Point at : piece(id).rect) {
            if (owners_[at] != id) continue;
            bounds = united(bounds, cell_rect(at));
            ++cells;
        }
        if (cells == 0) continue;
        RoomId& room = room_id[root_of(id)];
        if (room < 0) {
            room = carved_ + static_cast<RoomId>(corridors.size());
            corridors.push_back({.added = piece(id).added});
        }
        Corridor& corridor = corridors[room - carved_];
        corridor.bounds = united(corridor.bounds, bounds);
        corridor.cells += cells;
    }
    for (int id = words_; id < owner_count(); ++id) {
        const RoomId room = room_id[root_of(id)];
        Corridor* corridor = room < 0 ? nullptr : &corridors[room - carved_];
        if (!corridor || corridor->cells == corridor->bounds.area()) continue;
        corridor->floor.reserve(corridor->cells);
        for (const Point at : piece(id).rect) {
            if (owners_[at] == id) corridor->floor.push_back(at);
        }
    }
    rooms.resize(carved_ + corridors.size());
    for (size_t i = 0; i < corridors.size(); ++i) {
        Room& room = rooms[carved_ + i];
        room.kind = RoomKind::corridor;
        room.added = corridors[i].added;
        if (corridors[i].floor.empty()) {
            room.rects.push_back(corridors[i].bounds);
        } else {
            room.rects = as_rects(std::move(corridors[i].floor));
        }
    }
}

Level DigGrid::level() const {
    Level level{.width = area().w, .height = area().h, .openings = openings(), .features = features_};
    level.openings.shrink_to_fit();
    std::vector<RoomId> room_id(owner_count(), -1);
    add_corridors(level.rooms, room_id);
    for (int word = 0; word < carved_; ++word) {
        room_id[word] = word;
        level.rooms[word] = room_of(word);
    }
    for (Opening& opening : level.openings) {
        opening.room = room_id[opening.room];
        if (opening.other) opening.other = room_id[*opening.other];
    }
    for (Feature& feature : level.features) feature.room = room_id[root_of(feature.room)];
    return level;
}

}  // namespace undercroft::shorthand
