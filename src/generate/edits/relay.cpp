#include <functional>
#include <utility>

#include "generate/edits/works.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/keyword_sets.hpp"

namespace undercroft::edits {
namespace {

struct Piece {
    RoomId owner = rock;
    std::vector<Point> cells;
};

/// One change of a level's floor, and all that follows from it.
class Relaying {
public:
    Relaying(const Works& works, const std::vector<Patch>& patches)
        : works_(works),
          level_(works.level),
          changed_(bounds_of(patches)),
          touched_(rooms_touched(patches)),
          before_(level_, surroundings()),
          after_(before_) {
        for (const Patch& patch : patches) after_.fill(patch.cells, patch.room, patch.cut);
    }

    std::vector<Edge> run() {
        rebuild_rooms();
        mend_openings();
        mend_contents();
        mend_roles();
        mend_keywords();
        return severed_edges();
    }

private:
    static Rect bounds_of(const std::vector<Patch>& patches) {
        Rect all;
        for (const Patch& patch : patches) all = united(all, patch.cells);
        return all;
    }

    std::vector<bool> rooms_touched(const std::vector<Patch>& patches) const {
        std::vector<bool> touched(level_.rooms.size());
        const Plot plot(level_, changed_);
        for (const Patch& patch : patches) {
            if (patch.room != rock) touched[patch.room] = true;
            for (const Point at : patch.cells) {
                if (plot.room_at(at) != rock) touched[plot.room_at(at)] = true;
            }
        }
        return touched;
    }

    bool is_touched(RoomId id) const { return id != rock && (id >= std::ssize(touched_) || touched_[id]); }

    bool is_affected(const Opening& opening) const {
        return is_touched(opening.room) ||
               (opening.other ? is_touched(*opening.other) : opening.cells().overlaps(changed_));
    }

    Rect surroundings() const {
        Rect all = changed_;
        for (RoomId id = 0; id < std::ssize(touched_); ++id) {
            if (touched_[id]) all = united(all, level_.rooms[id].bounds());
        }
        for (const Opening& opening : level_.openings) {
            if (is_affected(opening)) all = united(all, opening.cells());
        }
        return all.grown(1);
    }

    /// The connected pieces of the touched rooms, largest first.
    std::vector<Piece> pieces() const {
        std::vector<Piece> all;
        Grid<uint8_t> seen(after_.area());
        for (const Point first : after_.area()) {
            const RoomId owner = after_.room_at(first);
            if (!is_touched(owner) || seen[first]) continue;
            std::vector<Point> cells{first};
            seen[first] = 1;
            for (size_t next = 0; next < cells.size(); ++next) {
                for (const Side side : all_sides) {
                    const Edge edge{cells[next], side};
                    if (after_.room_along(edge) != owner || after_.room_beyond(edge) != owner) continue;
                    if (!std::exchange(seen[edge.flipped().cell], 1)) cells.push_back(edge.flipped().cell);
                }
            }
            all.push_back({owner, std::move(cells)});
        }
        std::ranges::stable_sort(all, std::greater(), [](const Piece& piece) { return piece.cells.size(); });
        return all;
    }

    /// The largest piece stays the room. Slivers without a whole cell go back to the rock.
    void rebuild_rooms() {
        for (RoomId id = 0; id < std::ssize(touched_); ++id) {
            if (!touched_[id]) continue;
            level_.rooms[id].rects.clear();
            level_.rooms[id].halves.clear();
        }
        for (const Piece& piece : pieces()) {
            std::vector<Point> whole;
            std::vector<HalfCell> halves;
            for (const Point at : piece.cells) {
                if (after_.cut_at(at) == CellCut::whole) {
                    whole.push_back(at);
                } else {
                    halves.push_back({at, after_.cut_at(at)});
                }
            }
            RoomId id = whole.empty() ? rock : piece.owner;
            if (id != rock && !level_.rooms[id].rects.empty()) id = works_.add_room(level_.rooms[id].kind);
            for (const Point at : piece.cells) {
                if (id != piece.owner) after_.fill(cell_rect(at), id, after_.cut_at(at));
            }
            if (id == rock) continue;
            level_.rooms[id].rects = as_rects(std::move(whole));
            level_.rooms[id].halves = std::move(halves);
        }
    }

    /// The stretches of an opening that still have the same two different things on their sides.
    std::vector<Opening> what_remains(const Opening& opening) const {
        const auto sides = [&](int i) {
            return std::pair(after_.room_along(opening.edge(i)), after_.room_beyond(opening.edge(i)));
        };
        const bool room_is_near = before_.room_along(opening.edge(0)) == opening.room;
        std::vector<Opening> parts;
        for (int first = 0, end = 0; first < opening.width(); first = end) {
            while (end < opening.width() && sides(end) == sides(first)) ++end;
            auto [room, other] = sides(first);
            if (!room_is_near) std::swap(room, other);
            if (room == rock || room == other || (other == rock && opening.other)) continue;
            Opening& part = parts.emplace_back(opening);
            part.from = opening.edge(first).cell;
            part.to = opening.edge(end).cell;
            part.room = room;
            part.other = other == rock ? std::nullopt : std::optional(other);
            if (opening.barred_side) part.barred_side = opening.barred_side == opening.room ? room : part.other;
        }
        return parts;
    }

    void mend_openings() {
        std::vector<Opening> kept;
        for (Opening& opening : level_.openings) {
            if (!is_affected(opening)) {
                kept.push_back(std::move(opening));
                continue;
            }
            for (Opening& part : what_remains(opening)) kept.push_back(std::move(part));
        }
        level_.openings = std::move(kept);
    }

    /// Who owns these cells now: rock if they are gone, or a new wall runs through them.
    RoomId new_owner(Rect cells, RoomId was) const {
        if (!is_touched(was)) return was;
        const RoomId now = after_.room_at(cells.corner());
        for (const Point at : intersection(cells, after_.area())) {
            if (after_.room_at(at) != now && before_.room_at(at) == was) return rock;
        }
        return now;
    }

    void mend_contents() {
        for (Feature& feature : level_.features) feature.room = new_owner(feature.rect(), feature.room);
        std::erase_if(level_.features, [](const Feature& feature) { return feature.room == rock; });
        each_landing(works_.dungeon, works_.index,
                     [&](Landing& end) { end.room.room = new_owner(end.rect(), end.room.room); });
        std::erase_if(works_.dungeon.stairs, [](const Stairs& stairs) {
            return stairs.from.room.room == rock || (stairs.to && stairs.to->room.room == rock);
        });
        std::erase_if(level_.captions, [&](const Caption& caption) {
            return caption.stocked && before_.room_at(caption.at) != rock && after_.room_at(caption.at) == rock;
        });
    }

    /// The start and the goal pass to whichever room swallowed theirs, and the start follows its entrance.
    void mend_roles() {
        Dungeon& dungeon = works_.dungeon;
        const auto is_here = [&](std::optional<RoomRef> ref) {
            return ref && ref->level == works_.index && is_touched(ref->room);
        };
        for (std::optional<RoomRef>* role : {&dungeon.start, &dungeon.goal}) {
            if (!is_here(*role) || !level_.rooms[(*role)->room].rects.empty()) continue;
            for (const Point at : changed_) {
                if (before_.room_at(at) != (*role)->room || after_.room_at(at) == rock) continue;
                (*role)->room = after_.room_at(at);
                break;
            }
        }
        if (!is_here(dungeon.start)) return;
        for (const Feature& feature : level_.features) {
            if (feature.kind == "entrance" && is_touched(feature.room)) dungeon.start->room = feature.room;
        }
    }

    /// Keywords belong to the place. A design that lacks the new ones gives way to the first that has them.
    void mend_keywords() {
        if (level_.regions.empty()) return;
        const std::vector<regions::RoomCover> covers = regions::covers_of(level_);
        const std::vector<CatalogEntry>& catalog = works_.dungeon.catalog;
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            Room& room = level_.rooms[id];
            if (!is_touched(id) || std::ranges::is_permutation(room.keywords, covers[id].keywords)) continue;
            room.keywords = covers[id].keywords;
            const std::vector<int> fitting = regions::KeywordSets(catalog).fitting(room.keywords);
            if (std::ranges::any_of(fitting, [&](int entry) { return catalog[entry].name == room.design; })) continue;
            room.design = fitting.empty() ? std::nullopt : std::optional(catalog[fitting.front()].name);
        }
    }

    std::vector<Edge> severed_edges() const {
        std::vector<Edge> edges;
        for (const Point at : changed_.grown(1)) {
            for (const Side side : {Side::north, Side::west}) {
                const Edge edge{at, side};
                const RoomId was = before_.room_along(edge);
                if (was == rock || was != before_.room_beyond(edge) || level_.rooms[was].kind != RoomKind::corridor)
                    continue;
                const RoomId near = after_.room_along(edge);
                const RoomId far = after_.room_beyond(edge);
                if (near != far && near != rock && far != rock) edges.push_back(edge);
            }
        }
        return edges;
    }

    const Works& works_;
    Level& level_;
    Rect changed_;
    std::vector<bool> touched_;
    Plot before_;
    Plot after_;
};

}  // namespace

std::vector<Edge> Works::relay(const std::vector<Patch>& patches) const {
    return patches.empty() ? std::vector<Edge>() : Relaying(*this, patches).run();
}

}  // namespace undercroft::edits
