#include <functional>
#include <utility>

#include "generate/edits/guides.hpp"
#include "generate/edits/level_editor.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/design_roles.hpp"
#include "generate/regions/keyword_sets.hpp"
#include "geometry/flood_fill.hpp"
#include "model/room_roles.hpp"
#include "model/room_template.hpp"

namespace undercroft::edits {
namespace {

struct RoomPiece {
    RoomId owner = rock;
    std::vector<Point> cells;
};

/// One change of a level's floor, and all that follows from it.
class FloorChange {
public:
    FloorChange(const LevelEditor& editor, const std::vector<FloorPatch>& patches)
        : editor_(editor),
          level_(editor.level),
          changed_(bounds_of(patches)),
          touched_(rooms_touched(patches)),
          before_(floor_within(level_, surroundings())),
          after_(before_) {
        for (const FloorPatch& patch : patches) after_.fill(patch.cells, patch.room, patch.cut);
        square_off_outlined_rooms();
        editor.changed = united(editor.changed, changed_);
    }

    std::vector<Edge> run() {
        rebuild_rooms();
        update_openings();
        update_contents();
        update_start_and_goal();
        pass_on_roles();
        update_keywords();
        return new_corridor_walls();
    }

private:
    static Rect bounds_of(const std::vector<FloorPatch>& patches) {
        Rect all;
        for (const FloorPatch& patch : patches) all = united(all, patch.cells);
        return all;
    }

    std::vector<bool> rooms_touched(const std::vector<FloorPatch>& patches) const {
        std::vector<bool> touched(level_.rooms.size());
        const FloorPlan plan = floor_within(level_, changed_);
        for (const FloorPatch& patch : patches) {
            if (patch.room != rock) touched[patch.room] = true;
            for (const Point at : patch.cells) {
                if (plan.room_at(at) != rock) touched[plan.room_at(at)] = true;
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

    /// A room with an outline has no half cells.
    void square_off_outlined_rooms() {
        for (const Point at : after_.area()) {
            const FloorCell cell = after_.cell(at);
            if (cell.cut != CellCut::whole && is_touched(cell.room) && is_outlined(level_.rooms[cell.room]))
                after_.fill(cell_rect(at), cell.room);
        }
    }

    /// Another room of the same make, for a piece that has come away.
    RoomId add_piece_of(RoomId whole) const {
        const RoomId id = editor_.add_room(level_.rooms[whole].kind);
        level_.rooms[id].shape = level_.rooms[whole].shape;
        level_.rooms[id].guides = level_.rooms[whole].guides;
        level_.rooms[id].surfaces = level_.rooms[whole].surfaces;
        return id;
    }

    /// What is left of a room keeps only the curves near it.
    static void trim_guides(Room& room) {
        const Rect bounds = room.bounds();
        constexpr int reach = 16;
        for (Ring& guide : room.guides) {
            if (!bounds.grown(2 * reach).contains(cells_around(guide)))
                guide = clipped_to(std::move(guide), bounds.grown(reach));
        }
        if (!room.guides.empty())
            std::erase_if(room.guides.edit(),
                          [&](const Ring& guide) { return guide.size() < 3 || !cells_around(guide).overlaps(bounds); });
        if (room.guides.empty() && !room.is_cave()) room.shape.reset();
    }

    /// The connected pieces of the touched rooms, largest first.
    std::vector<RoomPiece> pieces() const {
        std::vector<RoomPiece> all;
        Grid<uint8_t> seen(after_.area());
        for (const Point first : after_.area()) {
            const RoomId owner = after_.room_at(first);
            if (!is_touched(owner) || seen[first]) continue;
            std::vector<Point> cells{first};
            seen[first] = 1;
            flood_fill(cells, [&](Point at, Side heading) {
                const Edge back{at, opposite(heading)};
                return after_.room_along(back) == owner && after_.room_beyond(back) == owner &&
                       !std::exchange(seen[at], 1);
            });
            all.push_back({owner, std::move(cells)});
        }
        std::ranges::stable_sort(all, std::greater(), [](const RoomPiece& piece) { return piece.cells.size(); });
        return all;
    }

    /// The largest piece stays the room. Slivers without a whole cell go back to the rock.
    void rebuild_rooms() {
        for (RoomId id = 0; id < std::ssize(touched_); ++id) {
            if (!touched_[id]) continue;
            level_.rooms[id].rects.clear();
            level_.rooms[id].halves.clear();
        }
        for (const RoomPiece& piece : pieces()) {
            const auto cut_at = [&](Point at) { return after_.cut_at(at); };
            RoomId id = std::ranges::count(piece.cells, CellCut::whole, cut_at) == 0 ? rock : piece.owner;
            if (id != rock && !level_.rooms[id].rects.empty()) id = add_piece_of(id);
            for (const Point at : piece.cells) {
                if (id != piece.owner) after_.fill(cell_rect(at), id, after_.cut_at(at));
            }
            if (id != rock) set_floor(level_.rooms[id], piece.cells, cut_at);
        }
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            if (is_touched(id) && !level_.rooms[id].guides.empty()) trim_guides(level_.rooms[id]);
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

    void update_openings() {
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

    void update_contents() {
        for (Feature& feature : level_.features) feature.room = new_owner(feature.rect(), feature.room);
        std::erase_if(level_.features, [](const Feature& feature) { return feature.room == rock; });
        each_landing(editor_.dungeon, editor_.index,
                     [&](Landing& end) { end.room.room = new_owner(end.rect(), end.room.room); });
        std::erase_if(editor_.dungeon.stairs, [](const Stairs& stairs) {
            return stairs.from.room.room == rock || (stairs.to && stairs.to->room.room == rock);
        });
        std::erase_if(level_.captions, [&](const Caption& caption) {
            return caption.stocked && before_.room_at(caption.at) != rock && after_.room_at(caption.at) == rock;
        });
    }

    /// The room that has taken over from one that is left without floor.
    std::optional<RoomId> successor_of(RoomId id) const {
        if (!level_.rooms[id].rects.empty()) return std::nullopt;
        for (const Point at : changed_) {
            if (before_.room_at(at) == id && after_.room_at(at) != rock) return after_.room_at(at);
        }
        return std::nullopt;
    }

    /// A room that swallows another takes its roles, and its node unless it has one.
    void pass_on_roles() {
        for (RoomId id = 0; id < std::ssize(touched_); ++id) {
            Room& lost = level_.rooms[id];
            if (!touched_[id] || (lost.node.empty() && lost.roles.empty())) continue;
            const std::optional<RoomId> successor = successor_of(id);
            if (!successor) continue;
            Room& room = level_.rooms[*successor];
            if (room.node.empty()) room.node = lost.node;
            for (const std::string& role : lost.roles) {
                if (!has_role(room, role)) room.roles.push_back(role);
            }
        }
    }

    /// The start and the goal pass to whichever room took over theirs, and the start follows its entrance.
    void update_start_and_goal() {
        Dungeon& dungeon = editor_.dungeon;
        const auto is_here = [&](std::optional<RoomRef> ref) {
            return ref && ref->level == editor_.index && is_touched(ref->room);
        };
        for (std::optional<RoomRef>* role : {&dungeon.start, &dungeon.goal}) {
            if (is_here(*role)) (*role)->room = successor_of((*role)->room).value_or((*role)->room);
        }
        if (!is_here(dungeon.start)) return;
        for (const Feature& feature : level_.features) {
            if (feature.is(ObjectRole::entrance) && is_touched(feature.room)) dungeon.start->room = feature.room;
        }
    }

    /// Keywords belong to the place. A design that lacks the new ones gives way to the first that has them.
    void update_keywords() {
        if (level_.regions.empty()) return;
        const regions::RoomCovers covers = regions::covers_of(level_);
        const std::vector<CatalogEntry>& catalog = editor_.dungeon.catalog;
        for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
            Room& room = level_.rooms[id];
            if (!is_touched(id) || is_from_template(room) ||
                std::ranges::is_permutation(room.keywords, covers.keywords(id)))
                continue;
            room.keywords = covers.keywords(id);
            std::vector<int> fitting =
                room.keywords.empty() ? std::vector<int>() : regions::KeywordSets(catalog).fitting(room.keywords);
            if (std::ranges::any_of(fitting, [&](int entry) { return catalog[entry].name == room.design; })) continue;
            // Its roles are not known until the edit is done.
            fitting = regions::DesignRoles(editor_.dungeon).allowed(std::move(fitting), Room());
            room.design = fitting.empty() ? std::nullopt : std::optional(catalog[fitting.front()].name);
        }
    }

    std::vector<Edge> new_corridor_walls() const {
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

    const LevelEditor& editor_;
    Level& level_;
    Rect changed_;
    std::vector<bool> touched_;
    FloorPlan before_;
    FloorPlan after_;
};

}  // namespace

std::vector<Edge> LevelEditor::change_floor(const std::vector<FloorPatch>& patches) const {
    return patches.empty() ? std::vector<Edge>() : FloorChange(*this, patches).run();
}

}  // namespace undercroft::edits
