#include "generate/techniques/shorthand/chamber.hpp"

#include <fmt/core.h>

#include "generate/techniques/shorthand/shape/word_structure.hpp"

namespace undercroft::shorthand {
namespace {

constexpr CellCut west_half(Divider slash) {
    return slash == Divider::slash ? CellCut::nw : slash == Divider::backslash ? CellCut::sw : CellCut::whole;
}
constexpr CellCut east_half(Divider slash) {
    return slash == Divider::slash ? CellCut::se : slash == Divider::backslash ? CellCut::ne : CellCut::whole;
}

/// Above 0 within this half of a square, and 0 on its diagonal.
int depth_in_half(CellCut half, Point cell, int side) {
    switch (half) {
    case CellCut::nw: return side - 1 - cell.x - cell.y;
    case CellCut::se: return cell.x + cell.y - side + 1;
    case CellCut::ne: return cell.x - cell.y;
    case CellCut::sw: return cell.y - cell.x;
    default: return 1;
    }
}

/// A square's diagonal to the nearest ten feet.
int diagonal_cells(int letters) {
    int tens = letters;
    while ((2 * tens + 1) * (2 * tens + 1) < 8 * letters * letters) ++tens;
    return tens * letter_cells;
}

Rect beside(Rect anchor, Side side, int size) {
    switch (side) {
    case Side::north: return {anchor.x, anchor.y - size, size, size};
    case Side::south: return {anchor.x, anchor.bottom(), size, size};
    case Side::west: return {anchor.x - size, anchor.bottom() - size, size, size};
    default: return {anchor.right(), anchor.bottom() - size, size, size};
    }
}

Feature steps_at(Point at, Side lower_end) {
    return {.kind = "steps",
            .at = at,
            .size = is_north_south(lower_end) ? Point{letter_cells, 1} : Point{1, letter_cells},
            .facing = lower_end};
}

class Shaper {
public:
    Shaper(const Word& word, const Settings& settings)
        : word_(word),
          letters_(word.letters),
          count_(static_cast<int>(letters_.size())),
          spelling_(word, settings.capitals) {}

    Chamber run() && {
        for (int i = 0; i < spelling_.section_count(); ++i) add_section(i);
        cut_ends();
        for (const Section& section : chamber_.sections) chamber_.box = united(chamber_.box, section.rect);
        add_exits();
        for (const WrittenFeature& feature : word_.features) add_feature(feature);
        chamber_.move(Point{} - chamber_.box.corner());
        return std::move(chamber_);
    }

private:
    void add_section(int index) {
        const int first = spelling_.start_of(index);
        const int size = spelling_.length_of(index) * letter_cells;
        std::vector<Section>& sections = chamber_.sections;
        if (index == 0) {
            sections.push_back({{0, 0, size, size}});
            return;
        }
        const Divider divider = letters_[first].before;
        std::optional<Direction> aim;
        if (spelling_.job_of(first - 1) == LetterJob::aims_section) aim = letters_[first - 1].direction;
        Section section{.halves = {west_half(divider), CellCut::whole},
                        .alcove = spelling_.is_alcove(index),
                        .anchor = index - 1,
                        .side = side_of(aim).value_or(divider == Divider::apostrophe ? Side::north : Side::east)};
        section.rect = beside(sections.back().rect, section.side, size);
        for (;;) {
            const auto in_the_way =
                std::ranges::find_if(sections, [&](const Section& other) { return other.rect.overlaps(section.rect); });
            if (in_the_way == sections.end()) break;
            section.anchor = static_cast<int>(in_the_way - sections.begin());
            while (in_the_way->rect.overlaps(section.rect))
                section.rect = section.rect.moved(step(section.side) * letter_cells);
        }
        if (aim && !side_of(aim)) {
            const Point threshold{section.rect.x, section.rect.bottom() - (section.side == Side::east ? 2 : 1)};
            chamber_.features.push_back(
                steps_at(threshold, aim == Direction::down ? section.side : opposite(section.side)));
        }
        sections.push_back(section);
    }

    void cut_ends() {
        Section& first = chamber_.sections.front();
        first.halves[0] = east_half(word_.opening_slash);
        chamber_.sections.back().halves[1] = west_half(word_.closing_slash);
        if (chamber_.sections.size() > 1 || !is_slash(word_.opening_slash) || !is_slash(word_.closing_slash)) return;
        if (word_.opening_slash == word_.closing_slash) {
            first = {.rect = {0, 0, diagonal_cells(count_), diagonal_cells(count_)}, .turned = true};
        } else {
            first.rect.h /= 2;
        }
    }

    /// The north-west cell of a letter's ten feet, on its section's diagonal: its column and its row.
    Point place_of(int letter) const {
        const int index = spelling_.section_of(letter);
        const Rect rect = chamber_.sections[index].rect;
        const int offset = (letter - spelling_.start_of(index)) * letter_cells;
        const int spare = rect.w - spelling_.length_of(index) * letter_cells;
        int across = offset + spare / 2;
        // The middle letters of a turned room all mean its tip.
        const int tip = rect.w / 2 - 1;
        if (chamber_.sections[index].turned && std::abs(across - tip) <= 1) across = tip;
        return rect.corner() + Point{across, across * rect.h / rect.w};
    }

    void add_exits() {
        for (int first = 0, end = 1; first < count_; first = end++) {
            if (spelling_.job_of(first) != LetterJob::exit) continue;
            const auto [run, way_in, way_out] = spelling_.exit_from(first);
            end = first + run;
            const Section& section = chamber_.sections[spelling_.section_of(first)];
            const Point place = place_of(first);
            if (const auto side = side_of(letters_[first].direction)) {
                const int exit = chamber_.add_exit({*side, lane_of(place, *side), run * letter_cells});
                if (way_in) chamber_.way_in = exit;
                if (way_out) chamber_.way_out = exit;
            } else {
                const bool up = letters_[first].direction == Direction::up;
                chamber_.flights.push_back({.climb = up ? Climb::up : Climb::down,
                                            .at = {place.x, up ? section.rect.y : section.rect.bottom() - letter_cells},
                                            .is_way_in = way_in,
                                            .is_way_out = way_out,
                                            .source = letters_[first].source});
            }
        }
    }

    void add_feature(const WrittenFeature& written) {
        const int letter = std::max(0, written.letters_before - 1);
        const Rect rect = chamber_.sections[spelling_.section_of(letter)].rect;
        const Point place = place_of(letter);
        const std::optional<Side> aim = spelling_.aim_of(written);
        if (aim && written.symbol->grate) {
            chamber_.add_exit({.side = *aim, .lane = lane_of(place, *aim), .grate = true});
            return;
        }
        const int bulk = rect.w >= 6 ? 2 : 1;
        Feature feature{.kind = written.symbol->feature, .size = {bulk, bulk}, .facing = aim};
        if (written.symbol->is_long) {
            const int length = rect.w >= 8 ? 4 : 2;
            feature.size = is_north_south(aim.value_or(Side::north)) ? Point{length, 1} : Point{1, length};
        }
        const Point last = rect.corner() + Point{rect.w, rect.h} - feature.size;
        if (!aim) {
            // South of the middle, which is where the label goes.
            const int between = written.letters_before == 0 ? rect.x + 1 : place.x + letter_cells - feature.size.x / 2;
            feature.at = {between, last.y - rect.h / 6};
        } else if (is_north_south(*aim)) {
            feature.at = {place.x + 1 - feature.size.x / 2, aim == Side::north ? rect.y : last.y};
        } else {
            feature.at = {aim == Side::west ? rect.x : last.x, place.y + 1 - feature.size.y / 2};
        }
        chamber_.features.push_back(std::move(feature));
    }

    const Word& word_;
    const std::vector<Letter>& letters_;
    int count_;
    Spelling spelling_;
    Chamber chamber_;
};

}  // namespace

std::optional<CellCut> Section::floor_at(Point cell) const {
    cell = cell - rect.corner();
    if (turned) {
        const int radius = rect.w / 2;
        const bool west = cell.x < radius;
        const bool north = cell.y < radius;
        const int depth = (west ? cell.x : rect.w - 1 - cell.x) + (north ? cell.y : rect.h - 1 - cell.y) - radius + 1;
        if (depth != 0) return depth > 0 ? std::optional(CellCut::whole) : std::nullopt;
        return north ? (west ? CellCut::se : CellCut::sw) : (west ? CellCut::ne : CellCut::nw);
    }
    // A triangle that points north is the lower half of its square.
    if (halves[0] == CellCut::se) cell.y += rect.w - rect.h;
    CellCut floor = CellCut::whole;
    for (const CellCut half : halves) {
        const int depth = depth_in_half(half, cell, rect.w);
        if (depth < 0) return std::nullopt;
        if (depth == 0) floor = half;
    }
    return floor;
}

void Chamber::move(Point by) {
    box = box.moved(by);
    for (Section& section : sections) section.rect = section.rect.moved(by);
    for (Exit& exit : exits) exit.lane += lane_of(by, exit.side);
    for (Flight& flight : flights) flight.at += by;
    for (Feature& feature : features) feature.at += by;
}

Chamber shape_chamber(const Word& word, const Settings& settings) {
    return Shaper(word, settings).run();
}

void ration_stairs(std::vector<Chamber>& chambers, int most, std::vector<Note>& notes) {
    if (most == 0) return;
    for (const Climb climb : {Climb::up, Climb::down}) {
        std::vector<const Flight*> wanted;
        for (const Chamber& chamber : chambers) {
            for (const Flight& flight : chamber.flights) {
                if (flight.climb == climb) wanted.push_back(&flight);
            }
        }
        if (std::ssize(wanted) <= most) continue;
        if (climb == Climb::down) std::ranges::reverse(wanted);
        std::stable_partition(wanted.begin(), wanted.end(),
                              [](const Flight* one) { return one->is_way_in || one->is_way_out; });
        notes.push_back({fmt::format("{} made steps instead of stairs {}. Raise stairs_per_level to keep more.",
                                     counted(std::ssize(wanted) - most, "letter"), name_of(climb)),
                         wanted[most]->source});
        std::vector<TextRange> kept(most);
        std::transform(wanted.begin(), wanted.begin() + most, kept.begin(),
                       [](const Flight* one) { return one->source; });
        for (Chamber& chamber : chambers) {
            std::erase_if(chamber.flights, [&](const Flight& flight) {
                if (flight.climb != climb || std::ranges::find(kept, flight.source) != kept.end()) return false;
                chamber.features.push_back(steps_at(flight.at + Point{0, climb == Climb::down}, Side::south));
                return true;
            });
        }
    }
}

}  // namespace undercroft::shorthand
