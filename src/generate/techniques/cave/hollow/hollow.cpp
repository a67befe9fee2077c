#include "generate/techniques/cave/hollow/hollow.hpp"

#include "geometry/as_rects.hpp"
#include "geometry/directions.hpp"
#include "geometry/simple_cell.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::cave {
namespace {

class Hollower {
public:
    Hollower(const CaveNetwork& network, const CaveSettings& settings, Random random)
        : network_(network),
          settings_(settings),
          random_(random),
          salt_(random_.bits()),
          stretch_(random_.between(100, 150)),
          roughness_(random_.between(90, 160)),
          floor_{Grid<CaveCell>(settings.extent())} {
        floor_.tracks.reserve(network.passages.size());
    }

    /// A body and a few lobes, so that no two chambers are alike and none is a disc.
    void hollow_chamber(int index) {
        const Chamber& chamber = network_.chambers[index];
        Random random = random_.fork(index, 0);
        floor_.cells.fill(cell_rect(chamber.centre).grown(1), CaveCell::chamber);
        const int tenths = 10 * chamber.radius;
        const Point axis = random.chance(70) ? network_.grain : direction(random.below(direction_count));
        hollow_lobe(chamber.centre, tenths * 85 / 100 + 2, axis, stretch_);
        const int first = random.below(direction_count);
        const int lobes = chamber.radius < 3 ? 1 : random.between(2, 4);
        for (int lobe = 0; lobe < lobes; ++lobe) {
            const int number = first + lobe * direction_count / lobes + random.below(4);
            const int percent = random.between(35, 55);
            hollow_lobe(chamber.centre + towards(number, (tenths * (118 - percent) + 700) / 1000),
                        std::max(13, tenths * percent / 100), direction(number), 115);
        }
    }

    void hollow_passage(int index) {
        const CavePassage& passage = network_.passages[index];
        Random random = random_.fork(index, 1);
        const std::vector<Point>& track =
            floor_.tracks.emplace_back(winding_track(network_.chambers[passage.from].centre, passage.end, random));
        // In tenths of a cell.
        const int usual = settings_.passage_width * (40 + settings_.openness) / 10 + random.between(-5, 3);
        const ValueNoise swell(random.bits(), 3);
        const auto length = static_cast<int>(track.size());
        const int outside = network_.chambers[passage.from].radius;
        const int inside = length - (passage.to ? network_.chambers[*passage.to].radius : 0);
        const int narrowest = !passage.to ? length : random.chance(settings_.squeezes) ? (outside + inside) / 2 : -100;
        for (int i = 0; i < length; ++i) {
            const int wanted = (usual + usual * swell.at({i, 0}) / 200 + 5) / 10;
            hollow_disc(track[i], std::clamp(wanted, 1, std::max(1, std::abs(i - narrowest) - 1)));
        }
    }

    void hollow_mouth() {
        const Point out = step(*network_.mouth);
        const Point mouth = mouth_cell(network_, settings_);
        for (Point at = network_.chambers.front().centre; at != mouth; at += out) hollow_disc(at, 3);
        for (const int aside : {-1, 0, 1}) floor_.cells[mouth + along(*network_.mouth) * aside] = CaveCell::passage;
    }

    /// Each has floor all round it, and so parts nothing.
    void raise_pillars(int index) {
        const Chamber& chamber = network_.chambers[index];
        Random random = random_.fork(index, 2);
        const int tries = (chamber.radius * chamber.radius * settings_.pillars + random.below(300)) / 300;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const int number = random.below(direction_count);
            const Point at = chamber.centre + towards(number, random.between(2, std::max(2, chamber.radius - 1)));
            const int size = random.between(1, 1 + chamber.radius * 2 / 3);
            raise_pillar(at, size, cell_rect(chamber.centre).grown(1), random);
        }
    }

    void record(Recording& recording, std::string caption) const {
        std::vector<Point> cells;
        for (const Point at : settings_.extent()) {
            if (floor_.has(at)) cells.push_back(at);
        }
        recording.add(std::move(caption),
                      {.width = settings_.width,
                       .height = settings_.height,
                       .rooms = {{.kind = RoomKind::corridor, .rects = as_rects(std::move(cells))}}});
    }

    CaveFloor floor() && { return std::move(floor_); }

private:
    /// It grows a cell at a time, for as long as that leaves a way round it.
    void raise_pillar(Point first, int size, Rect spared, Random& random) {
        std::vector<Point> pillar;
        const auto is_floor = [&](Point at) { return floor_.has(at); };
        const auto can_fill = [&](Point cell) {
            if (!settings_.interior().contains(cell) || spared.contains(cell) ||
                floor_.cells[cell] != CaveCell::chamber)
                return false;
            for (const Point near : cell_rect(cell).grown(1)) {
                if (!floor_.has(near) && std::ranges::count(pillar, near) == 0) return false;
            }
            return pillar.empty() || pieces_around(cell, is_floor) == 1;
        };
        if (!std::ranges::all_of(all_sides, [&](Side side) { return can_fill(first + step(side)); })) return;
        for (int attempt = 0; attempt < 3 * size && std::ssize(pillar) < size; ++attempt) {
            Point cell = pillar.empty() ? first : random.pick(pillar);
            if (!pillar.empty()) cell += step(random.pick(all_sides));
            if (!can_fill(cell)) continue;
            floor_.cells[cell] = CaveCell::rock;
            pillar.push_back(cell);
        }
    }

    /// An ellipse with a ragged edge. Its radius is in tenths of a cell, and `stretch` is a percentage.
    [[gnu::flatten]] void hollow_lobe(Point centre, int radius, Point axis, int stretch) {
        constexpr int whole = 256;
        const ValueNoise ragged(salt_, 2);
        const Rect inner = settings_.interior().grown(-1);
        const int64_t along = int64_t{whole} * 1024 * 10 * 100 / (radius * stretch * direction_length);
        const int64_t across = int64_t{whole} * 1024 * 10 * stretch / (radius * 100 * direction_length);
        for (const Point at : intersection(cell_rect(centre).grown(radius * stretch / 800 + 1), settings_.interior())) {
            const int64_t x = dot(axis, at - centre) * along / 1024;
            const int64_t y = cross(axis, at - centre) * across / 1024;
            const int64_t depth = whole - (x * x + y * y) / whole;
            // The rim of the map is ragged too.
            if (depth < -roughness_ || floor_.has(at) || (!inner.contains(at) && ragged.at(at) > 0)) continue;
            if (depth > roughness_ || depth * ValueNoise::highest > int64_t{roughness_} * ragged.at(at))
                floor_.cells[at] = CaveCell::chamber;
        }
    }

    [[gnu::flatten]] void hollow_disc(Point middle, int width) {
        const Rect box{middle.x - width / 2, middle.y - width / 2, width, width};
        for (const Point at : intersection(box, settings_.interior())) {
            const Point from_middle = (at - box.corner()) * 2 + Point{1 - width, 1 - width};
            if (!floor_.has(at) && squared_length(from_middle) <= width * (width - 1) + 1)
                floor_.cells[at] = CaveCell::passage;
        }
    }

    /// The straight line, pushed to one side and the other at a few bends.
    std::vector<Point> winding_track(Point from, Point to, Random& random) const {
        const Point run = to - from;
        const int length = std::max({1, std::abs(run.x), std::abs(run.y)});
        const int bends = 2 + length / 3;
        const int furthest = (2 + std::min(length, 24) / 6) * settings_.winding;
        // In hundredths of a cell.
        int aside = 0;
        int drift = random.chance(50) ? 1 : -1;
        std::vector<Point> track{from};
        track.reserve(2 * static_cast<size_t>(manhattan(from, to)));
        for (int bend = 1; bend <= bends; ++bend) {
            if (std::abs(aside) * 10 > furthest * random.between(3, 10)) drift = aside > 0 ? -1 : 1;
            aside = bend == bends ? 0 : aside + drift * random.between(2, 4) * settings_.winding;
            const Point place = from + Point{run.x * bend / bends - run.y * aside / (100 * length),
                                             run.y * bend / bends + run.x * aside / (100 * length)};
            extend_line(track, nearest_in(settings_.interior(), place));
        }
        return track;
    }

    /// By side steps, keeping as near to the straight line as those can.
    static void extend_line(std::vector<Point>& track, Point to) {
        const Point from = track.back();
        const Point across{to.x > from.x ? 1 : -1, 0};
        const Point down{0, to.y > from.y ? 1 : -1};
        const auto strays = [&](Point at) { return std::abs(cross(to - from, at - from)); };
        for (Point at = from; at != to; track.push_back(at))
            at += at.y == to.y || (at.x != to.x && strays(at + across) <= strays(at + down)) ? across : down;
    }

    const CaveNetwork& network_;
    const CaveSettings& settings_;
    Random random_;
    uint64_t salt_;
    /// Each seed has its own.
    int stretch_;
    int roughness_;
    CaveFloor floor_;
};

}  // namespace

Point mouth_cell(const CaveNetwork& network, const CaveSettings& settings) {
    return nearest_in(settings.interior().grown(1),
                      network.chambers.front().centre + step(*network.mouth) * (settings.width + settings.height));
}

CaveFloor hollow_out(const CaveNetwork& network, const CaveSettings& settings, Random random,
                     const StepRecorder& steps) {
    // Every step holds a whole level, so a huge one records only a few.
    StepRecorder few = steps;
    few.most_steps_in_a_stage =
        static_cast<int>(std::clamp<int64_t>(400'000 / settings.extent().area(), 1, few.most_steps_in_a_stage));
    Hollower hollower(network, settings, random);
    const auto chambers = static_cast<int>(network.chambers.size());
    for (int i = 0; i < chambers; ++i) {
        hollower.hollow_chamber(i);
        if (few.wants_step(i, chambers)) hollower.record(*steps.recording, "Hollow out the chambers");
    }
    for (int i = 0; i < std::ssize(network.passages); ++i) {
        hollower.hollow_passage(i);
        if (few.wants_step(i, static_cast<int>(network.passages.size())))
            hollower.record(*steps.recording, "Wind passages between them");
    }
    if (network.mouth) hollower.hollow_mouth();
    for (int i = 0; i < chambers; ++i) hollower.raise_pillars(i);
    return std::move(hollower).floor();
}

}  // namespace undercroft::cave
