#include "generate/techniques/classic/place/place_rooms.hpp"

#include <numeric>

#include "base/error.hpp"
#include "generate/techniques/classic/place/irregular_room.hpp"
#include "generate/techniques/classic/place/stencil.hpp"

namespace undercroft::classic {
namespace {

/// One attempt at covering a level's share with rooms. A `gap` is the rock that a step keeps between rooms.
class Estate {
public:
    Estate(const Givens& givens, Random random)
        : givens_(givens),
          settings_(givens.settings),
          random_(random),
          taken_(settings_.extent()),
          within_(settings_.extent().grown(-1)),
          wanted_(settings_.room_area * settings_.width * settings_.height / 100.0) {
        const int usual_side = (settings_.room_min + settings_.room_max) / 2;
        plots_.reserve(static_cast<size_t>(1.5 * wanted_ / (usual_side * usual_side)));
        for (const Pin& pin : givens.pins) {
            if (pin.has_room()) add({.box = pin.room.bounds(), .room = pin.room, .pin = &pin});
            for (const Rect& rect : pin.reserved) taken_.fill(rect, true);
        }
    }

    void use_the_rim() { within_ = settings_.extent(); }
    void keep_rooms_plain() { plain_ = true; }
    std::vector<Plot> plots() && { return std::move(plots_); }

    /// A room with the stairs from above in one of its corners.
    void place_landing() {
        for (int attempt = 0; givens_.stairs && attempt < 20 && wants_room(); ++attempt) {
            const Point size = draw_size();
            const Point back{random_.below(2) * (size.x - 1), random_.below(2) * (size.y - 1)};
            const Rect box{givens_.stairs->x - back.x, givens_.stairs->y - back.y, size.x, size.y};
            if (fits(box, 0) || (attempt >= 10 && settings_.extent().contains(box) && is_free(box))) {
                add({.box = box, .room = {.rects = {box}}});
                return;
            }
        }
    }

    /// They are dealt like cards, so that none comes twice before all have come once.
    void place_specials(int gap) {
        std::vector<int> deck(givens_.specials.size());
        std::iota(deck.begin(), deck.end(), 0);
        double budget = wanted_ * settings_.special_rooms / 100;
        for (bool placed = true; placed;) {
            throw_if_stopped(givens_.stop);
            placed = false;
            random_.shuffle(deck);
            for (const int card : deck) {
                const Suite& suite = random_.pick(givens_.specials[card].turns);
                if (suite.area > 2 * budget || suite.area + 2 * smallest() > wanted_) continue;
                const auto box = find_spot({suite.plan.width + 2, suite.plan.height + 2}, gap - 1, 12);
                if (!box) continue;
                add({.box = box->grown(-1), .suite = &suite});
                budget -= suite.area;
                placed = true;
            }
        }
    }

    /// Rooms of any size at any spot, until the free spots grow hard to hit.
    void scatter(int gap) {
        for (int misses = 0; misses < 12 && wants_room();) {
            throw_if_stopped(givens_.stop);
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
            throw_if_stopped(givens_.stop);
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
            throw_if_stopped(givens_.stop);
            widened = false;
            for (Plot& plot : plots_) {
                if (plot.pin || plot.room.rects.size() != 1) continue;
                for (const Side side : all_sides) {
                    const Rect strip = beyond(plot.box, side);
                    if (static_cast<double>(strip.area()) >= 2 * wanted_ || !can_widen(plot.box, side, gap)) continue;
                    plot.room.rects[0] = plot.box = united(plot.box, strip);
                    taken_.fill(strip, true);
                    wanted_ -= static_cast<double>(strip.area());
                    widened = true;
                }
            }
        }
    }

    /// Tiles all the free ground from the north-west, then keeps as many of the tiles as the share needs.
    void pack() {
        std::vector<Rect> tiles;
        for (const Point at : within_) {
            if (at.x == within_.x) throw_if_stopped(givens_.stop);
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

    bool is_free(Rect area) const { return !taken_.any_in(area); }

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
        add({.box = box, .room = irregular_room(box, gap > 0 ? Corners::square_or_slanted : Corners::square, random_)});
    }

    void add(Plot plot) {
        // A special room keeps a ring of rock, by which corridors can always get round it and to its gates.
        if (plot.suite) taken_.fill(plot.box.grown(1), true);
        for (const Rect& rect : plot.room.rects) taken_.fill(rect, true);
        for (const HalfCell& half : plot.room.halves) taken_.fill(cell_rect(half.at), true);
        has_ordinary_room_ |= !plot.suite;
        wanted_ -= plot.area();
        plots_.push_back(std::move(plot));
    }

    const Givens& givens_;
    const Settings& settings_;
    Random random_;
    Stencil taken_;
    Rect within_;
    /// The cells of room still to place.
    double wanted_;
    bool plain_ = false;
    bool has_ordinary_room_ = false;
    std::vector<Plot> plots_;
};

/// Each way is tighter and plainer than the one before.
enum class Tightness : uint8_t { scattered, packed, packed_plain, packed_bare };

std::vector<Plot> attempt(const Givens& givens, Tightness way, Random random) {
    Estate estate(givens, random);
    const int share = givens.settings.room_area;
    const int gap = share <= 22 ? 4 : share <= 34 ? 3 : share <= 44 ? 2 : 1;
    if (way >= Tightness::packed_plain) estate.keep_rooms_plain();
    if (way != Tightness::packed_bare) estate.place_landing();
    if (way <= Tightness::packed) estate.place_specials(gap);
    if (way == Tightness::scattered) {
        estate.scatter(gap);
        for (int closer = std::min(gap, 2); closer >= 0; --closer) {
            estate.fill_gaps(closer);
            estate.widen_rooms(closer);
        }
        estate.use_the_rim();
        estate.fill_gaps(0);
    } else {
        estate.use_the_rim();
        estate.pack();
    }
    estate.widen_rooms(0);
    return std::move(estate).plots();
}

}  // namespace

double area_of(const std::vector<Plot>& plots) {
    double area = 0;
    for (const Plot& plot : plots) area += plot.area();
    return area;
}

std::vector<Plot> mark_out(const Givens& givens, Random random) {
    const Settings& settings = givens.settings;
    // On a small map one room is several points of the share, so luck counts, and trying again is cheap.
    const int tries = settings.width * settings.height <= 2500 ? 4 : 1;
    std::vector<Plot> best;
    double least_miss = 100;
    for (const Tightness way :
         {Tightness::scattered, Tightness::packed, Tightness::packed_plain, Tightness::packed_bare}) {
        for (int i = 0; i < tries; ++i) {
            std::vector<Plot> plots = attempt(givens, way, random.fork(static_cast<int>(way), i));
            const double miss = std::abs(settings.share_of(area_of(plots)) - settings.room_area);
            if (miss >= least_miss || std::ranges::all_of(plots, &Plot::suite)) continue;
            best = std::move(plots);
            least_miss = miss;
            if (miss <= 1) return best;
        }
        if (least_miss <= 1.25) break;
    }
    return best;
}

}  // namespace undercroft::classic
