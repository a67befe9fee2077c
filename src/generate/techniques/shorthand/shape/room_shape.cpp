#include "generate/techniques/shorthand/shape/room_shape.hpp"

#include <fmt/core.h>

#include "generate/techniques/shorthand/shape/word_structure.hpp"

namespace undercroft::shorthand {
namespace {

constexpr CellCut west_half(LetterDivider slash) {
    return slash == LetterDivider::slash       ? CellCut::nw
           : slash == LetterDivider::backslash ? CellCut::sw
                                               : CellCut::whole;
}

constexpr CellCut east_half(LetterDivider slash) {
    return slash == LetterDivider::slash       ? CellCut::se
           : slash == LetterDivider::backslash ? CellCut::ne
                                               : CellCut::whole;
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

class RoomShaper {
public:
    RoomShaper(const ParsedWord& word, const ShorthandSettings& settings)
        : word_(word),
          letters_(word.letters),
          count_(static_cast<int>(letters_.size())),
          structure_(word, settings.capitals) {}

    RoomShape run() && {
        for (int i = 0; i < structure_.section_count(); ++i) add_section(i);
        cut_ends();
        for (const RoomSection& section : shape_.sections) shape_.box = united(shape_.box, section.rect);
        add_exits();
        for (const WrittenFeature& feature : word_.features) add_feature(feature);
        shape_.move(Point{} - shape_.box.corner());
        return std::move(shape_);
    }

private:
    void add_section(int index) {
        const int first = structure_.start_of(index);
        const int size = structure_.length_of(index) * letter_cells;
        std::vector<RoomSection>& sections = shape_.sections;
        if (index == 0) {
            sections.push_back({{0, 0, size, size}});
            return;
        }
        const LetterDivider divider = letters_[first].before;
        std::optional<LetterDirection> aim;
        if (structure_.use_of(first - 1) == LetterUse::aims_section) aim = letters_[first - 1].direction;
        RoomSection section{
            .halves = {west_half(divider), CellCut::whole},
            .alcove = structure_.is_alcove(index),
            .anchor = index - 1,
            .side = side_of(aim).value_or(divider == LetterDivider::apostrophe ? Side::north : Side::east)};
        section.rect = beside(sections.back().rect, section.side, size);
        for (;;) {
            const auto in_the_way = std::ranges::find_if(
                sections, [&](const RoomSection& other) { return other.rect.overlaps(section.rect); });
            if (in_the_way == sections.end()) break;
            section.anchor = static_cast<int>(in_the_way - sections.begin());
            while (in_the_way->rect.overlaps(section.rect))
                section.rect = section.rect.moved(step(section.side) * letter_cells);
        }
        if (aim && !side_of(aim)) {
            const Point threshold{section.rect.x, section.rect.bottom() - (section.side == Side::east ? 2 : 1)};
            shape_.features.push_back(
                steps_at(threshold, aim == LetterDirection::down ? section.side : opposite(section.side)));
        }
        sections.push_back(section);
    }

    void cut_ends() {
        RoomSection& first = shape_.sections.front();
        first.halves[0] = east_half(word_.opening_slash);
        shape_.sections.back().halves[1] = west_half(word_.closing_slash);
        if (shape_.sections.size() > 1 || !is_slash(word_.opening_slash) || !is_slash(word_.closing_slash)) return;
        if (word_.opening_slash == word_.closing_slash) {
            first = {.rect = {0, 0, diagonal_cells(count_), diagonal_cells(count_)}, .turned = true};
        } else {
            first.rect.h /= 2;
        }
    }

    /// The north-west cell of a letter's ten feet, on its section's diagonal: its column and its row.
    Point place_of(int letter) const {
        const int index = structure_.section_of(letter);
        const Rect rect = shape_.sections[index].rect;
        const int offset = (letter - structure_.start_of(index)) * letter_cells;
        const int spare = rect.w - structure_.length_of(index) * letter_cells;
        int across = offset + spare / 2;
        // The middle letters of a turned room all mean its tip.
        const int tip = rect.w / 2 - 1;
        if (shape_.sections[index].turned && std::abs(across - tip) <= 1) across = tip;
        return rect.corner() + Point{across, across * rect.h / rect.w};
    }

    void add_exits() {
        for (int first = 0, end = 1; first < count_; first = end++) {
            if (structure_.use_of(first) != LetterUse::exit) continue;
            const auto [run, way_in, way_out] = structure_.exit_from(first);
            end = first + run;
            const RoomSection& section = shape_.sections[structure_.section_of(first)];
            const Point place = place_of(first);
            if (const auto side = side_of(letters_[first].direction)) {
                const int exit = shape_.add_exit({*side, lane_of(place, *side), run * letter_cells});
                if (way_in) shape_.way_in = exit;
                if (way_out) shape_.way_out = exit;
            } else {
                const bool up = letters_[first].direction == LetterDirection::up;
                shape_.flights.push_back({.climb = up ? StairsDirection::up : StairsDirection::down,
                                          .at = {place.x, up ? section.rect.y : section.rect.bottom() - letter_cells},
                                          .is_way_in = way_in,
                                          .is_way_out = way_out,
                                          .source = letters_[first].source});
            }
        }
    }

    void add_feature(const WrittenFeature& written) {
        const int letter = std::max(0, written.letters_before - 1);
        const Rect rect = shape_.sections[structure_.section_of(letter)].rect;
        const Point place = place_of(letter);
        const std::optional<Side> aim = structure_.aim_of(written);
        if (aim && written.symbol->grate) {
            shape_.add_exit({.side = *aim, .lane = lane_of(place, *aim), .grate = true});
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
        shape_.features.push_back(std::move(feature));
    }

    const ParsedWord& word_;
    const std::vector<WordLetter>& letters_;
    int count_;
    WordStructure structure_;
    RoomShape shape_;
};

/// Leaves a level this many flights each way, and turns the others into a few steps.
void limit_stairs(std::vector<RoomShape>& shapes, int most, std::vector<Note>& notes) {
    if (most == 0) return;
    for (const StairsDirection climb : {StairsDirection::up, StairsDirection::down}) {
        std::vector<const WrittenStairs*> wanted;
        for (const RoomShape& shape : shapes) {
            for (const WrittenStairs& flight : shape.flights) {
                if (flight.climb == climb) wanted.push_back(&flight);
            }
        }
        if (std::ssize(wanted) <= most) continue;
        if (climb == StairsDirection::down) std::ranges::reverse(wanted);
        std::stable_partition(wanted.begin(), wanted.end(),
                              [](const WrittenStairs* one) { return one->is_way_in || one->is_way_out; });
        notes.push_back({fmt::format("{} made steps instead of stairs {}. Raise stairs_per_level to keep more.",
                                     counted(std::ssize(wanted) - most, "letter"), name_of(climb)),
                         wanted[most]->source,
                         climb == StairsDirection::up ? NoteKind::too_many_stairs_up : NoteKind::too_many_stairs_down,
                         static_cast<int>(wanted.size()) - most});
        std::vector<TextRange> kept(most);
        std::transform(wanted.begin(), wanted.begin() + most, kept.begin(),
                       [](const WrittenStairs* one) { return one->source; });
        for (RoomShape& shape : shapes) {
            std::erase_if(shape.flights, [&](const WrittenStairs& flight) {
                if (flight.climb != climb || std::ranges::find(kept, flight.source) != kept.end()) return false;
                shape.features.push_back(steps_at(flight.at + Point{0, climb == StairsDirection::down}, Side::south));
                return true;
            });
        }
    }
}

}  // namespace

std::optional<CellCut> RoomSection::floor_at(Point cell) const {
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

void RoomShape::move(Point by) {
    box = box.moved(by);
    for (RoomSection& section : sections) section.rect = section.rect.moved(by);
    for (RoomExit& exit : exits) exit.lane += lane_of(by, exit.side);
    for (WrittenStairs& flight : flights) flight.at += by;
    for (Feature& feature : features) feature.at += by;
}

RoomShape shape_room(const ParsedWord& word, const ShorthandSettings& settings) {
    return RoomShaper(word, settings).run();
}

std::vector<RoomShape> shape_rooms(ParsedParagraph& paragraph, const ShorthandSettings& settings) {
    std::vector<RoomShape> shapes;
    shapes.reserve(paragraph.words.size());
    for (const ParsedWord& word : paragraph.words) shapes.push_back(shape_room(word, settings));
    limit_stairs(shapes, settings.stairs_per_level, paragraph.notes);
    return shapes;
}

}  // namespace undercroft::shorthand
