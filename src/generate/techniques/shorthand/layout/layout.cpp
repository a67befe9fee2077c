// Each room has a box of its own. A row is laid out whole, its branches slide north or south until they are clear,
// and each line then closes up under the ones before it.
#include <climits>
#include <span>

#include "generate/techniques/shorthand/layout/level_plan.hpp"

namespace undercroft::shorthand {
namespace {

constexpr int margin = letter_cells;
constexpr int block_cells = 10;
constexpr int64_t most_cells_in_a_level = 16'000'000;
constexpr size_t most_words_in_a_level = 200'000;

/// How far north and south some boxes reach in each column.
class ColumnExtents {
public:
    void add(Rect box) {
        if (columns_.empty()) west_ = box.x;
        if (box.x < west_) {
            const int more = west_ - box.x + static_cast<int>(columns_.size()) / 2;
            columns_.insert(columns_.begin(), more, {});
            west_ -= more;
        }
        if (box.right() - west_ > std::ssize(columns_)) columns_.resize(box.right() - west_);
        for (int x = box.x; x < box.right(); ++x) {
            VerticalExtent& column = columns_[x - west_];
            column = {std::min(column.top, box.y), std::max(column.bottom, box.bottom())};
        }
    }

    /// How far the boxes must go north or south to stand clear. It is negative if they could come closer.
    int shortfall(const std::vector<Rect>& boxes, Side side, int clearance, int either_side) const {
        int most = INT_MIN / 2;
        for (const Rect box : boxes) {
            const int end = std::min(box.right() + either_side - west_, static_cast<int>(columns_.size()));
            for (int x = std::max(0, box.x - either_side - west_); x < end; ++x) {
                const VerticalExtent column = columns_[x];
                most = std::max(most,
                                clearance + (side == Side::north ? box.bottom() - column.top : column.bottom - box.y));
            }
        }
        return most;
    }

private:
    struct VerticalExtent {
        int top = INT_MAX / 2;
        int bottom = INT_MIN / 2;
    };

    int west_ = 0;
    std::vector<VerticalExtent> columns_;
};

/// Rooms that move as one, and the space they take.
struct WordGroup {
    std::vector<int> words;
    std::vector<Rect> boxes;
};

int block_side(const RoomShape& shape) {
    return (std::max(shape.box.w, shape.box.h) + block_cells - 1) / block_cells * block_cells;
}

/// How far a room could slide west into its neighbour's box before their walls meet.
int slack_between(const RoomShape& west, const RoomShape& east) {
    int slack = INT_MAX;
    for (const RoomSection& a : west.sections) {
        for (const RoomSection& b : east.sections) {
            if (a.rect.y < b.rect.bottom() && b.rect.y < a.rect.bottom())
                slack = std::min(slack, b.rect.x - a.rect.right());
        }
    }
    return slack;
}

class RowPlacer {
public:
    RowPlacer(LevelPlan& plan, const ShorthandSettings& settings)
        : plan_(plan), spacing_(settings.spacing), gap_(cells_in(settings.gap)) {}

    void run() {
        WordGroup level;
        ColumnExtents extents;
        const int between_rows = spacing_ == RoomSpacing::block ? 0 : gap_;
        for (const int row : plan_.paragraph.lines) {
            WordGroup line = lay_row(row);
            if (!level.words.empty())
                move(line, {0, extents.shortfall(line.boxes, Side::south, between_rows, between_rows)});
            merge_into(level, extents, line);
        }
        Rect bounds;
        for (const Rect box : level.boxes) bounds = united(bounds, box);
        move(level, Point{margin, margin} - bounds.corner());
        plan_.bounds = {0, 0, bounds.w + 2 * margin, bounds.h + 2 * margin};
    }

private:
    std::span<const RoomJoin> joins_of(int word) const {
        const std::pair<int, int> range = plan_.joins_of[word];
        return std::span(plan_.joins).subspan(range.first, range.second - range.first);
    }

    const RoomExit& exit_of(const RoomJoin& join) const { return plan_.shapes[join.from].exits[*join.exit]; }

    /// Whether a corridor has to get away from a set place in this wall.
    bool needs_room_on(int word, Side side) const {
        return std::ranges::any_of(plan_.shapes[word].exits, [&](const RoomExit& exit) {
            return exit.taken && !exit.floating && exit.side == side;
        });
    }

    void move(WordGroup& group, Point by) {
        for (const int word : group.words) plan_.shapes[word].move(by);
        for (Rect& box : group.boxes) box = box.moved(by);
    }

    static void merge_into(WordGroup& group, ColumnExtents& extents, const WordGroup& part) {
        group.words.insert(group.words.end(), part.words.begin(), part.words.end());
        group.boxes.insert(group.boxes.end(), part.boxes.begin(), part.boxes.end());
        for (const Rect box : part.boxes) extents.add(box);
    }

    int distance_between(int west, int east) const {
        if (plan_.paragraph.words[west].shares_east_wall) return 0;
        int needed = needs_room_on(east, Side::west) ? 2 * letter_cells : 0;
        for (const RoomJoin& join : joins_of(west)) {
            if (join.kind == JoinKind::hallway && join.to) return join.hallway.length();
            if (join.kind == JoinKind::branch && join.side == Side::east) needed += 3 * letter_cells;
            if (join.kind == JoinKind::after_group && exit_of(join).side == Side::east && !exit_of(join).floating) {
                const RoomExit& exit = exit_of(join);
                if (-exit.lane > plan_.shapes[east].box.h) needed = std::max(needed, letter_cells);
            }
        }
        const RoomShape& shape = plan_.shapes[west];
        if (spacing_ == RoomSpacing::gap) return std::max(needed, gap_);
        if (spacing_ == RoomSpacing::direct) return needed;
        return block_side(shape) - shape.box.w;
    }

    /// Reserves the space outside the exits that joins leave by, and the length of a hallway that ends in rock.
    void reserve_approaches(int word, WordGroup& group) const {
        const RoomShape& shape = plan_.shapes[word];
        const auto reserve = [&](const RoomExit& exit, int depth) {
            Rect strip = beyond(shape.box, exit.side, depth);
            if (is_north_south(exit.side)) strip = {exit.lane, strip.y, exit.width, depth};
            group.boxes.push_back(strip);
        };
        for (const RoomJoin& join : joins_of(word)) {
            if (join.exit && !join.to) reserve(exit_of(join), join.hallway.length());
            if (join.exit && join.to && join.kind != JoinKind::branch && is_north_south(exit_of(join).side))
                reserve(exit_of(join), letter_cells);
        }
    }

    /// The row's south walls lie along y = 0, and it starts at x = 0.
    WordGroup lay_row(int index) {
        const std::vector<int>& words = plan_.paragraph.rows[index].words;
        WordGroup row{words};
        int clear_from = 0;
        for (size_t i = 0; i < words.size(); ++i) {
            RoomShape& shape = plan_.shapes[words[i]];
            shape.move({0, -shape.box.h});
            if (i > 0) {
                const RoomShape& before = plan_.shapes[words[i - 1]];
                const int distance = distance_between(words[i - 1], words[i]);
                shape.move({std::max(clear_from, before.box.right()) + distance, 0});
                if (distance == 0) {
                    const int free = shape.box.x - std::max(clear_from, before.box.x);
                    const bool interlocks =
                        spacing_ != RoomSpacing::block || plan_.paragraph.words[words[i]].shares_west_wall;
                    if (interlocks) shape.move({-std::min(free, slack_between(before, shape)), 0});
                } else {
                    const int height = std::min(before.box.h, shape.box.h);
                    row.boxes.push_back({before.box.right(), -height, distance, height});
                }
                clear_from = std::max(clear_from, before.box.right());
            }
            const int side = block_side(shape);
            row.boxes.push_back(spacing_ == RoomSpacing::block ? Rect{shape.box.x, -side, side, side} : shape.box);
            reserve_approaches(words[i], row);
        }
        add_branches(row, words);
        return row;
    }

    /// Branches run east, so taking them from the east leaves each later one a clear way past the earlier.
    void add_branches(WordGroup& row, const std::vector<int>& words) {
        std::vector<std::pair<int, const RoomJoin*>> branches;
        for (const int word : words) {
            for (const RoomJoin& join : joins_of(word)) {
                if (join.row >= 0) branches.emplace_back(branch_point(join).x, &join);
            }
        }
        if (branches.empty()) return;
        std::ranges::stable_sort(branches, std::greater(), &std::pair<int, const RoomJoin*>::first);
        ColumnExtents extents;
        for (const Rect box : row.boxes) extents.add(box);
        for (const auto& entry : branches) {
            const RoomJoin& join = *entry.second;
            WordGroup branch = lay_row(join.row);
            if (is_north_south(join.side)) {
                place_north_or_south(branch, join, extents);
            } else {
                place_east_or_west(branch, join, extents, join.from == words.back());
            }
            merge_into(row, extents, branch);
        }
    }

    /// Where a branch's corridor leaves the box of its word or its junction.
    Point branch_point(const RoomJoin& join) const {
        const Rect box = plan_.shapes[join.from].box;
        if (join.kind == JoinKind::arm) return {box.right() + join.offset, box.y};
        if (is_north_south(join.side)) return {exit_of(join).lane, box.y};
        return {join.side == Side::east ? box.right() : box.x, exit_of(join).lane};
    }

    int clearance_of(const RoomJoin& join) const {
        return join.hallway.empty() ? std::max(gap_, letter_cells) : join.hallway.length();
    }

    /// How far west of its stem a branch starts.
    int overhang(const RoomJoin& join) const {
        const RoomShape& first = plan_.shapes[*join.to];
        if (first.way_in && first.exits[*first.way_in].side == opposite(join.side))
            return first.exits[*first.way_in].lane;
        if (first.sections.front().turned) return first.box.w / 2 - 1;
        const int x = branch_point(join).x;
        for (const RoomJoin& other : joins_of(join.from)) {
            if (other.row >= 0 && other.side == join.side && branch_point(other).x < x) return 0;
        }
        return (first.box.w - 1) / 4 * 2;
    }

    void place_north_or_south(WordGroup& branch, const RoomJoin& join, const ColumnExtents& extents) {
        move(branch, {branch_point(join).x - overhang(join), 0});
        const int clearance = clearance_of(join);
        // With nothing in its way, it still keeps to its own side of the row's south wall.
        const int least = clearance + (join.side == Side::north ? letter_cells : plan_.shapes[*join.to].box.h);
        move(branch,
             step(join.side) * std::max(least, extents.shortfall(branch.boxes, join.side, clearance, letter_cells)));
    }

    void place_east_or_west(WordGroup& branch, const RoomJoin& join, const ColumnExtents& extents, bool ends_row) {
        const Point start = branch_point(join);
        const Rect first = plan_.shapes[*join.to].box;
        const int distance = ends_row || !join.hallway.empty() ? clearance_of(join) : letter_cells;
        const int x = join.side == Side::east ? start.x + distance : start.x - distance - first.w;
        // It keeps the row's line unless the exit would pass over its first room.
        move(branch, {x, std::min(0, start.y - first.y)});
        const Side away = start.y + letter_cells >= 0 ? Side::south : Side::north;
        const int shortfall =
            extents.shortfall(branch.boxes, away, std::max(gap_, letter_cells), std::min(distance, letter_cells));
        move(branch, step(away) * std::max(0, shortfall));
    }

    LevelPlan& plan_;
    RoomSpacing spacing_;
    int gap_;
};

}  // namespace

bool lay_out(LevelPlan& plan, const ShorthandSettings& settings) {
    RowPlacer(plan, settings).run();
    if (plan.text_offset > 0) {
        plan.paragraph.notes.push_back({"The paragraph is too large for one level, so a new level starts here.",
                                        plan.paragraph.words.front().source});
    }
    return plan.bounds.area() <= most_cells_in_a_level || plan.shapes.size() == 1;
}

bool could_be_one_level(const ParsedParagraph& paragraph) {
    return !paragraph.words.empty() && paragraph.words.size() <= most_words_in_a_level;
}

std::vector<TextRange> split_in_two(const LevelPlan& plan) {
    const std::vector<ParsedWord>& words = plan.paragraph.words;
    if (words.empty()) return {};
    // Before the middle word, or at the start of that word's line if that is near.
    const int middle = words[words.size() / 2].source.begin;
    const auto line = static_cast<int>(plan.text.rfind('\n', middle) + 1);
    const int cut = plan.text_offset + (line > words[words.size() / 4].source.begin ? line : middle);
    return {{plan.text_offset, cut}, {cut, plan.text_offset + static_cast<int>(plan.text.size())}};
}

}  // namespace undercroft::shorthand
