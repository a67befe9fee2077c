#include "generate/passes/curves/round_rooms.hpp"

#include "base/random.hpp"
#include "generate/passes/curves/round_decor.hpp"
#include "geometry/directions.hpp"

namespace undercroft::curves {
namespace {

constexpr int longest_neck = 3;
/// In cells. The work for a room grows with its area, and a vaster one is no chamber to stand in.
constexpr int widest_round_room = 64;

struct RoundedFloor {
    RoundForm form;
    Grid<uint8_t> cells;
    /// How far it is from the room's own area, and from having each door on an axis.
    int flaws = 0;
};

Ring guide_of(const RoundForm& form) {
    const double half = std::min(form.box.w, form.box.h) / 2.0;
    std::array<Vec, 4> radii{};
    for (const Side side : all_sides) {
        // Corners are counted clockwise from the north-west, so a side starts at the corner of its own number.
        const auto corner = static_cast<size_t>(side);
        if (!form.apse || form.apse == side) radii[corner] = radii[(corner + 1) % 4] = {half, half};
    }
    return rounded_box(form.box, radii);
}

/// To a cell's middle, in half cells, from the line along which the centres of the form's curves lie.
Point offset_in(const RoundForm& form, Point cell) {
    const Rect box = form.box;
    const int width = std::min(box.w, box.h);
    Rect spine{width, width, 2 * (box.w - width) + 1, 2 * (box.h - width) + 1};
    if (form.apse) spine = united(spine, beyond(spine, opposite(*form.apse), width));
    const Point middle = (cell - box.corner()) * 2 + Point{1, 1};
    return middle - nearest_in(spine, middle);
}

/// 1 for each cell of the area whose middle the form holds.
[[gnu::flatten]] Grid<uint8_t> cells_of(const RoundForm& form, Rect area) {
    const int width = std::min(form.box.w, form.box.h);
    Grid<uint8_t> cells(area);
    for (const Point at : form.box) cells[at] = squared_length(offset_in(form, at)) < width * width;
    return cells;
}

class RoomRounder {
public:
    RoomRounder(const RoomReshaper& reshaper, RoomId id, Rect main)
        : reshaper_(reshaper),
          id_(id),
          room_(reshaper.level().rooms[id]),
          main_(main),
          area_(static_cast<int>(room_.area_in_cells())) {}

    /// A long room would rather keep its length, and a squarer one be a circle.
    std::optional<RoundedFloor> best(Random random) && {
        const int length = std::max(main_.w, main_.h);
        const int breadth = std::min(main_.w, main_.h);
        if (breadth < 3 || length < 4 || length > widest_round_room || !is_solid()) return std::nullopt;
        const bool is_long = 10 * length >= 15 * breadth;
        if (!is_long || room_.is_cave()) try_circles();
        if (!best_ && !room_.is_cave() && random.chance(40)) try_both_ends();
        if (!best_ && !room_.is_cave()) try_apses();

        return std::move(best_);
    }

private:
    /// Pillars, niches and deep notches are the room's character, and would be lost.
    bool is_solid() const {
        if (room_.is_cave()) return true;
        for (const Point at : main_.grown(-std::max(1, std::min(main_.w, main_.h) / 4))) {
            if (reshaper_.room_at(at) != id_) return false;
        }
        return 100 * area_ >= 78 * main_.area();
    }

    void try_circles() {
        int widest = 4;
        while (11 * widest * widest < 14 * area_) ++widest;
        for (int width = std::max(4, widest - 2); width <= widest; ++width) {
            // Where the circle cannot share the room's middle, it may lean either way.
            const Point spare{main_.w - width, main_.h - width};
            const int lean = room_.is_cave();
            const Point first = main_.corner() + Point{(spare.x >> 1) - lean, (spare.y >> 1) - lean};
            for (const Point corner :
                 Rect{first.x, first.y, 1 + (spare.x & 1) + 2 * lean, 1 + (spare.y & 1) + 2 * lean})
                consider({{corner.x, corner.y, width, width}});
        }
    }

    void try_both_ends() {
        if (main_.w != main_.h) consider({main_});
    }

    /// It is built out beyond the end wall if there is rock to spare.
    void try_apses() {
        for (const Side side : all_sides) {
            const int breadth = is_north_south(side) ? main_.w : main_.h;
            if (breadth > std::min(main_.w, main_.h)) continue;
            consider({united(main_, beyond(main_, side, std::min(2, (breadth + 1) / 4))), side});
            if (!best_) consider({main_, side});
        }
    }

    /// Joins an opening to the curve, through floor that the room has. False if that cannot be done, or not unseen.
    bool add_neck(RoundedFloor& floor, const Opening& opening) const {
        constexpr uint8_t neck = 2;
        for (int i = 0; i < opening.width(); ++i) {
            const Edge sill =
                reshaper_.room_at(opening.edge(i).cell) == id_ ? opening.edge(i) : opening.edge(i).flipped();
            int length = 0;
            for (Point at = sill.cell; floor.cells.at(at) != 1; at = at - step(sill.side)) {
                if (++length > longest_neck || opening.kind == OpeningKind::secret || reshaper_.room_at(at) != id_)
                    return false;
                floor.cells[at] = neck;
            }
            const bool is_flat_end = floor.form.apse == opposite(sill.side);
            const int off_axis = is_flat_end ? 0 : std::abs(dot(offset_in(floor.form, sill.cell), along(sill.side)));
            // A door that meets the curve at a slant takes a bite out of it.
            if (5 * off_axis > 3 * std::min(floor.form.box.w, floor.form.box.h) - 4) return false;
            floor.flaws += 2 * length + off_axis;
        }
        return true;
    }

    [[gnu::flatten]] void consider(const RoundForm& form) {
        RoundedFloor floor{form, cells_of(form, united(form.box, room_.bounds()))};
        for (const LinkCells& link : reshaper_.links_of(id_)) {
            if (link.opening && !add_neck(floor, *link.opening)) return;
        }
        for (const Rect contents : reshaper_.contents_of(id_)) {
            for (const Point at : contents) {
                const auto is_rock = [&](Side side) { return floor.cells.at(at + step(side)) == 0; };
                const bool is_squeezed = floor.cells.at(at) == 1 && std::ranges::count_if(all_sides, is_rock) > 1 &&
                                         is_under_curve(form, at);
                if (reshaper_.room_at(at) == id_ && (floor.cells[at] == 0 || is_squeezed)) return;
            }
        }
        int area = 0;
        for (const Point at : floor.cells.area()) {
            if (floor.cells[at] == 0) continue;
            if (!reshaper_.may_take(id_, at)) return;
            floor.cells[at] = 1;
            ++area;
        }
        floor.flaws += std::abs(area - area_) / 2;
        if (!best_ || floor.flaws < best_->flaws) best_ = std::move(floor);
    }

    static bool is_under_curve(const RoundForm& form, Point cell) {
        return !form.apse || !beyond(form.box, opposite(*form.apse)).moved(step(*form.apse)).contains(cell);
    }

    const RoomReshaper& reshaper_;
    RoomId id_;
    const Room& room_;
    Rect main_;
    int area_;
    std::optional<RoundedFloor> best_;
};

}  // namespace

void make_round_rooms(RoomReshaper& reshaper, int percent) {
    Level& level = reshaper.level();
    for (RoomId id = 0; id < std::ssize(level.rooms) && percent > 0; ++id) {
        Room& room = level.rooms[id];
        if (room.kind != RoomKind::room || room.shape == RoomShape::round || reshaper.is_fixed(id)) continue;
        // A room that has its purpose already was laid out for it.
        if (!room.purpose.empty()) continue;
        const Rect bounds = room.bounds().moved(Point{} - level.shift);
        // A graph's room goes by its name, since the map grows round it as the graph is edited.
        const Point place = room.node.empty() ? bounds.corner() : Point{};
        Random random =
            Random(hash_of(room.label + room.node), "round rooms").fork(place.x, place.y).fork(bounds.w, bounds.h);
        if (!random.chance(percent)) continue;
        std::optional<RoundedFloor> floor = RoomRounder(reshaper, id, room.main_bounds()).best(random.fork(0));
        if (!floor) continue;
        reshaper.set_cells(id, floor->cells);
        room.shape = RoomShape::round;
        room.guides = {guide_of(floor->form)};
        decorate(reshaper, id, floor->form, random.fork(1));
    }
}

}  // namespace undercroft::curves
