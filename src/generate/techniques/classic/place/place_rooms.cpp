#include "generate/techniques/classic/place/place_rooms.hpp"

#include <numeric>
#include <set>

#include "base/error.hpp"
#include "generate/techniques/classic/pins/pinned_template.hpp"
#include "generate/techniques/classic/place/irregular_room.hpp"
#include "geometry/bit_grid.hpp"
#include "model/room_cells.hpp"

namespace undercroft::classic {
namespace {

/// One attempt at covering a level's share with rooms. A `gap` is the rock that a step keeps between rooms.
class RoomScatterer {
public:
    RoomScatterer(const PlacementInputs& inputs, Random random)
        : inputs_(inputs),
          settings_(inputs.settings),
          random_(random),
          templates_(inputs.templates),
          taken_(settings_.extent()),
          within_(settings_.extent().grown(-1)),
          wanted_(settings_.room_area * settings_.width * settings_.height / 100.0) {
        const int usual_side = (settings_.room_min + settings_.room_max) / 2;
        rooms_.reserve(static_cast<size_t>(1.5 * wanted_ / (usual_side * usual_side)));
        for (const RoomPin& pin : inputs.pins) {
            if (pin.has_room() && !add_pinned_template(pin))
                add({.box = pin.room.bounds(), .room = pin.room, .pin = &pin});
        }
        for (const RoomPin& pin : inputs.pins) {
            for (const Rect& rect : pin.reserved) taken_.fill(rect, true);
        }
    }

    void use_the_rim() { within_ = settings_.extent(); }
    void keep_rooms_plain() { plain_ = true; }
    void set_special_budget() { special_budget_ = wanted_ * settings_.special_rooms / 100; }
    std::vector<PlannedRoom> rooms() && { return std::move(rooms_); }

    /// A room with the stairs from above in one of its corners.
    void place_landing() {
        for (int attempt = 0; inputs_.stairs && attempt < 20 && wants_room(); ++attempt) {
            const Point size = draw_size();
            const Point back{random_.below(2) * (size.x - 1), random_.below(2) * (size.y - 1)};
            const Rect box{inputs_.stairs->x - back.x, inputs_.stairs->y - back.y, size.x, size.y};
            if (fits(box, 0) || (attempt >= 10 && settings_.extent().contains(box) && is_free(box))) {
                add({.box = box, .room = {.rects = {box}}});
                return;
            }
        }
    }

    /// Whatever special_rooms says, each of the user's templates comes once, until they cover half of the share. Those
    /// that no level has had go first.
    void place_each_template(int gap) {
        constexpr int tries = 60;
        const double kept_for_others = wanted_ / 2;
        std::set<const RoomTemplate*> tried;
        for (const PlannedRoom& pinned : rooms_) tried.insert(pinned.special);
        for (const bool was_used : {false, true}) {
            const auto is_due = [&](const RoomTemplate& one) {
                return templates_.was_used(one) == was_used && !tried.contains(&one);
            };
            while (wanted_ > kept_for_others) {
                throw_if_stopped(inputs_.stop);
                const RoomTemplate* design = templates_.draw(random_, is_due);
                if (!design) break;
                tried.insert(design);
                if (place_template(*design, gap, tries) || place_template(*design, 1, tries))
                    special_budget_ -= area_of(*design);
            }
        }
    }

    /// They are taken in shuffled rounds, in which a special room has one turn and a template as many as its weight.
    void place_specials(int gap) {
        constexpr int tries = 12;
        const auto special_count = static_cast<int>(inputs_.specials.size());
        const std::span<const RoomTemplate> own = templates_.templates();
        std::vector<int> order(special_count);
        std::iota(order.begin(), order.end(), 0);
        for (int i = 0; i < std::ssize(own); ++i) order.insert(order.end(), own[i].weight, special_count + i);
        for (bool placed = true; placed;) {
            throw_if_stopped(inputs_.stop);
            placed = false;
            random_.shuffle(order);
            for (const int index : order) {
                const bool is_own = index >= special_count;
                const RoomTemplate& design =
                    is_own ? own[index - special_count] : random_.pick(inputs_.specials[index]);
                const double area = area_of(design);
                if (area > 2 * special_budget_) continue;
                if (!(is_own ? place_template(design, gap, tries) : place_special(design, {}, gap, tries))) continue;
                special_budget_ -= area;
                placed = true;
            }
        }
    }

    /// Rooms of any size at any spot, until the free spots grow hard to hit.
    void scatter(int gap) {
        for (int misses = 0; misses < 12 && wants_room();) {
            throw_if_stopped(inputs_.stop);
            const auto box = find_spot(draw_size(), gap, 4);
            misses = box ? 0 : misses + 1;
            if (box) build(*box, gap);
        }
    }

    /// Looks at every cell, and grows a room wherever the smallest would fit.
    void fill_gaps(int gap) {
        if (!wants_room()) return;
        // Block by block in a random order, so that stopping early favours no part of the map.
        constexpr int block = 12;
        std::vector<Point> blocks;
        for (const Point at : Rect{0, 0, (within_.w + block - 1) / block, (within_.h + block - 1) / block})
            blocks.push_back(within_.corner() + at * block);
        random_.shuffle(blocks);
        for (const Point corner : blocks) {
            throw_if_stopped(inputs_.stop);
            for (const Point at : intersection({corner.x, corner.y, block, block}, within_)) {
                Rect box{at.x, at.y, settings_.room_min, settings_.room_min};
                if (taken_.has(at) || !fits(box, gap)) continue;
                for (Rect before; before != box;) {
                    before = box;
                    for (const Side side : all_sides) {
                        if (can_widen(box, side, gap)) box = united(box, beyond(box, side));
                    }
                }
                build(trimmed(box), gap);
                if (!wants_room()) return;
            }
        }
    }

    /// Pushes the walls of plain rooms into slivers of rock too thin for a room of their own.
    void widen_rooms(int gap) {
        for (bool widened = true; widened && wanted_ >= 1;) {
            throw_if_stopped(inputs_.stop);
            widened = false;
            for (PlannedRoom& planned : rooms_) {
                if (planned.pin || planned.room.rects.size() != 1) continue;
                for (const Side side : all_sides) {
                    const Rect strip = beyond(planned.box, side);
                    if (static_cast<double>(strip.area()) >= 2 * wanted_ || !can_widen(planned.box, side, gap))
                        continue;
                    planned.room.rects[0] = planned.box = united(planned.box, strip);
                    taken_.fill(strip, true);
                    wanted_ -= static_cast<double>(strip.area());
                    widened = true;
                }
            }
        }
    }

    /// Tiles all the free space from the north-west, then keeps as many of the tiles as the share needs.
    void pack() {
        std::vector<Rect> tiles;
        for (const Point at : within_) {
            if (at.x == within_.x) throw_if_stopped(inputs_.stop);
            Rect box{at.x, at.y, settings_.room_min, settings_.room_min};
            if (taken_.has(at) || !fits(box, 0)) continue;
            box.w = draw_tile_side(free_run(box, Side::east));
            box.h = draw_tile_side(free_run(box, Side::south));
            taken_.fill(box, true);
            tiles.push_back(box);
        }
        for (const Rect& tile : tiles) taken_.fill(tile, false);
        random_.shuffle(tiles);
        for (const Rect& tile : tiles) {
            if (wants_room()) build(trimmed(tile), 0);
        }
    }

private:
    int smallest() const { return settings_.room_min * settings_.room_min; }
    bool wants_room() const { return 2 * wanted_ > smallest() || !has_ordinary_room_; }

    bool is_free(Rect area) const { return taken_.none_in(area); }

    bool fits(Rect box, int gap) const { return within_.contains(box) && is_free(box.grown(gap)); }

    bool can_widen(Rect box, Side side, int gap) const {
        const Rect strip = beyond(box, side);
        const Rect wider = united(box, strip);
        if (std::max(wider.w, wider.h) > settings_.room_max || !within_.contains(strip) || !is_free(strip))
            return false;
        // Only a crowded map has rooms more than twice as long as they are wide.
        if (gap > 0 && std::max(wider.w, wider.h) > 2 * std::min(wider.w, wider.h)) return false;
        const Point flank = along(side) * gap;
        const Rect far = strip.moved(step(side) * gap);
        return gap == 0 || is_free(united(strip.moved(Point{} - flank), far.moved(flank)));
    }

    std::optional<Rect> find_spot(Point size, int gap, int tries) {
        if (size.x > within_.w || size.y > within_.h) return std::nullopt;
        for (; tries > 0; --tries) {
            const Rect box{within_.x + random_.below(within_.w - size.x + 1),
                           within_.y + random_.below(within_.h - size.y + 1), size.x, size.y};
            if (is_free(box.grown(gap))) return box;
        }
        return std::nullopt;
    }

    /// False if the pin has to be kept as a plain room instead.
    bool add_pinned_template(const RoomPin& pin) {
        const RoomTemplate* design =
            pin.built_to ? template_named(templates_.templates(), pin.built_to->name) : nullptr;
        const std::optional<GridPose> pose = design ? pose_of(pin, *design) : std::nullopt;
        if (!pose) return false;
        // Several of its rooms may be pinned.
        if (std::ranges::any_of(rooms_,
                                [&](const PlannedRoom& one) { return one.special == design && one.pose == *pose; }))
            return true;
        const Rect box = (*pose)(design->plan.extent());
        const auto is_in_the_way = [&](const RoomPin& other) {
            return other.has_room() && other.room.bounds().overlaps(box.grown(1)) &&
                   (other.built_to != pin.built_to || !pose_of(other, *design));
        };
        if (!settings_.extent().contains(box.grown(1)) || !is_free(box.grown(1)) ||
            std::ranges::any_of(inputs_.pins, is_in_the_way))
            return false;
        add({.box = box, .special = design, .pose = *pose});
        templates_.take(*design);
        return true;
    }

    bool place_special(const RoomTemplate& design, const GridPose& turn, int gap, int tries) {
        if (area_of(design) + 2 * smallest() > wanted_) return false;
        const Rect size = turn(design.plan.extent()).grown(1);
        const std::optional<Rect> spot = find_spot({size.w, size.h}, gap - 1, tries);
        if (!spot) return false;
        const Rect box = spot->grown(-1);
        add({.box = box, .special = &design, .pose = pose_at(design, turn, box.corner())});
        return true;
    }

    bool place_template(const RoomTemplate& design, int gap, int tries) {
        if (!templates_.is_available(design)) return false;
        GridPose turn = random_.pick(turns_of(design));
        // A long one may fit the map only one way round.
        if (const Rect size = turn(design.plan.extent()).grown(1);
            design.turns && (size.w > within_.w || size.h > within_.h))
            std::swap(turn.across, turn.ahead);
        return place_special(design, turn, gap, tries) && templates_.take(design);
    }

    /// No more than twice as long as it is wide.
    Point draw_size() {
        const int w = random_.between(settings_.room_min, settings_.room_max);
        const int h = random_.between(std::max(settings_.room_min, (w + 1) / 2), std::min(settings_.room_max, 2 * w));
        const Rect box = trimmed({0, 0, w, h});
        return {box.w, box.h};
    }

    /// Cuts one of the last rooms down, so that it meets the share or leaves enough for one more room.
    Rect trimmed(Rect box) const {
        const double most =
            wanted_ >= std::max<double>(2 * smallest(), box.area() + 1) ? wanted_ - smallest() : wanted_;
        while (static_cast<double>(box.area()) > most && box.area() > smallest()) --(box.w > box.h ? box.w : box.h);
        return box;
    }

    /// How long the box could grow this way. Past a few rooms' length, more makes no difference.
    int free_run(Rect box, Side side) const {
        const auto length = [&] { return side == Side::east ? box.w : box.h; };
        const int far = settings_.room_max * (settings_.room_min + 1);
        while (length() < far && fits(beyond(box, side), 0)) box = united(box, beyond(box, side));
        return length();
    }

    /// A side that leaves the rest of the run as easy to tile as the whole was.
    int draw_tile_side(int run) {
        const auto waste = [&](int length) {
            return std::max(0, length - length / settings_.room_min * settings_.room_max);
        };
        const int longest = std::min(run, settings_.room_max);
        int side = random_.between(settings_.room_min, longest);
        while (waste(run - side) != waste(run)) side = side == longest ? settings_.room_min : side + 1;
        return side;
    }

    void build(Rect box, int gap) {
        const bool irregular =
            !plain_ && std::min(box.w, box.h) >= smallest_irregular_side && random_.chance(settings_.irregular_rooms);
        if (!irregular) return add({.box = box, .room = {.rects = {box}}});
        // A slanted wall takes no door, so such a room needs rock around it to be sure of a way in.
        add({.box = box,
             .room = irregular_room(box, gap > 0 ? CornerStyle::square_or_slanted : CornerStyle::square, random_)});
    }

    void add(PlannedRoom planned) {
        // A special room keeps a ring of rock, by which corridors can always get round it and to its entrances.
        if (planned.special) taken_.fill(planned.box.grown(1), true);
        fill_room(taken_, planned.room, true);
        has_ordinary_room_ |= !planned.special;
        wanted_ -= planned.area();
        rooms_.push_back(std::move(planned));
    }

    const PlacementInputs& inputs_;
    const ClassicSettings& settings_;
    Random random_;
    TemplateChooser templates_;
    BitGrid taken_;
    Rect within_;
    /// The cells of room still to place.
    double wanted_;
    /// How many of those special rooms and templates may still take.
    double special_budget_ = 0;
    bool plain_ = false;
    bool has_ordinary_room_ = false;
    std::vector<PlannedRoom> rooms_;
};

/// Each mode is tighter and plainer than the one before.
enum class PackingMode : uint8_t { scattered, packed, packed_plain, packed_bare };

std::vector<PlannedRoom> attempt(const PlacementInputs& inputs, PackingMode mode, Random random) {
    RoomScatterer placer(inputs, random);
    const int share = inputs.settings.room_area;
    const int gap = share <= 22 ? 4 : share <= 34 ? 3 : share <= 44 ? 2 : 1;
    if (mode >= PackingMode::packed_plain) placer.keep_rooms_plain();
    if (mode != PackingMode::packed_bare) placer.place_landing();
    placer.set_special_budget();
    if (mode != PackingMode::packed_bare && !inputs.templates.templates().empty()) placer.place_each_template(gap);
    if (mode <= PackingMode::packed) placer.place_specials(gap);
    if (mode == PackingMode::scattered) {
        placer.scatter(gap);
        for (int closer = std::min(gap, 2); closer >= 0; --closer) {
            placer.fill_gaps(closer);
            placer.widen_rooms(closer);
        }
        placer.use_the_rim();
        placer.fill_gaps(0);
    } else {
        placer.use_the_rim();
        placer.pack();
    }
    placer.widen_rooms(0);
    return std::move(placer).rooms();
}

}  // namespace

std::vector<PlannedRoom> place_rooms(const PlacementInputs& inputs, Random random) {
    const ClassicSettings& settings = inputs.settings;
    // On a small map one room is several points of the share, so luck counts, and trying again is cheap.
    const int tries = settings.width * settings.height <= 2500 ? 4 : 1;
    std::vector<PlannedRoom> best;
    double least_miss = 100;
    for (const PackingMode mode :
         {PackingMode::scattered, PackingMode::packed, PackingMode::packed_plain, PackingMode::packed_bare}) {
        for (int i = 0; i < tries; ++i) {
            std::vector<PlannedRoom> rooms = attempt(inputs, mode, random.fork(static_cast<int>(mode), i));
            double area = 0;
            for (const PlannedRoom& planned : rooms) area += planned.area();
            const double miss = std::abs(settings.share_of(area) - settings.room_area);
            if (miss >= least_miss || std::ranges::all_of(rooms, &PlannedRoom::special)) continue;
            best = std::move(rooms);
            least_miss = miss;
            if (miss <= 1) return best;
        }
        if (least_miss <= 1.25) break;
    }
    return best;
}

}  // namespace undercroft::classic
