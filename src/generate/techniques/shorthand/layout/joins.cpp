#include "generate/techniques/shorthand/layout/level_plan.hpp"

namespace undercroft::shorthand {
namespace {

/// A junction's corridor has ten feet of wall before, between and after the arms on one side.
constexpr int arm_pitch = 2 * letter_cells;

WrittenStairs* find_flight(RoomShape& shape, bool WrittenStairs::*way) {
    const auto found = std::ranges::find(shape.flights, true, way);
    return found == shape.flights.end() ? nullptr : &*found;
}

/// The ten-foot stretches of a north or south wall that no exit uses.
std::vector<int> free_lanes(const RoomShape& shape, Side side) {
    std::vector<int> lanes;
    // One of them is at the tip of a turned room.
    const int first = shape.sections.front().turned ? (shape.box.w / 2 - 1) % letter_cells : 0;
    for (int lane = first; lane + letter_cells <= shape.box.w; lane += letter_cells) {
        const auto covers = [&](const RoomExit& exit) {
            return exit.side == side && exit.lane < lane + letter_cells && lane < exit.lane + exit.width;
        };
        if (std::ranges::none_of(shape.exits, covers)) lanes.push_back(lane);
    }
    return lanes;
}

class JoinPlanner {
public:
    explicit JoinPlanner(LevelPlan& plan) : plan_(plan), paragraph_(plan.paragraph) {}

    void run() {
        plan_.joins_of.resize(paragraph_.words.size());
        std::vector<uint8_t> is_line(paragraph_.rows.size());
        for (const int line : paragraph_.lines) is_line[line] = 1;
        for (size_t index = 0; index < paragraph_.rows.size(); ++index) {
            const WordRow& row = paragraph_.rows[index];
            for (size_t i = 0; i < row.words.size(); ++i) {
                const int word = row.words[i];
                plan_.joins_of[word].first = static_cast<int>(plan_.joins.size());
                if (i == 0 && is_line[index] && !row.lead.empty()) add_lead(word, row.lead);
                join_onward(word, i + 1 < row.words.size() ? std::optional(row.words[i + 1]) : std::nullopt);
                plan_.joins_of[word].second = static_cast<int>(plan_.joins.size());
            }
        }
    }

private:
    static int floating_exit(RoomShape& shape, Side side) {
        return shape.add_exit({.side = side, .lane = shape.box.h / 4 * 2, .floating = true});
    }

    void add(RoomJoin join) {
        if (join.exit) plan_.shapes[join.from].exits[*join.exit].taken = true;
        if (join.entry) plan_.shapes[*join.to].exits[*join.entry].taken = true;
        plan_.joins.push_back(std::move(join));
    }

    /// The word's own way in, if it is on this side or any side will do.
    std::optional<int> own_way_in(int word, std::optional<Side> side = {}) {
        const RoomShape& shape = plan_.shapes[word];
        if (!shape.way_in || (side && shape.exits[*shape.way_in].side != side)) return std::nullopt;
        return shape.way_in;
    }

    void add_lead(int word, const WrittenHallway& lead) {
        const std::optional<int> own = own_way_in(word, Side::west);
        add({.kind = JoinKind::hallway,
             .from = word,
             .exit = own ? *own : floating_exit(plan_.shapes[word], Side::west),
             .hallway = lead});
    }

    /// The extra exits that are still unused, in the order of their letters.
    static std::vector<int> spare_exits(const RoomShape& shape) {
        std::vector<int> spare;
        for (int i = 0; i < std::ssize(shape.exits); ++i) {
            const RoomExit& exit = shape.exits[i];
            if (!exit.taken && !exit.grate && !exit.floating && i != shape.way_in && i != shape.way_out)
                spare.push_back(i);
        }
        return spare;
    }

    void add_branches(int word) {
        const std::vector<int>& groups = paragraph_.words[word].groups;
        RoomShape& shape = plan_.shapes[word];
        std::vector<int> exits = spare_exits(shape);
        for (const Side side : {Side::north, Side::south}) {
            const std::vector<int> lanes = free_lanes(shape, side);
            const int wanted = static_cast<int>(std::min(std::ssize(lanes), std::ssize(groups) - std::ssize(exits)));
            for (int i = 0; i < wanted; ++i)
                exits.push_back(shape.add_exit({side, lanes[((2 * i + 1) * lanes.size() - 1) / (2 * wanted)]}));
        }
        if (exits.empty()) exits.push_back(floating_exit(shape, Side::north));
        for (size_t i = 0; i < groups.size(); ++i) {
            const WordRow& row = paragraph_.rows[groups[i]];
            const int exit = exits[i % exits.size()];
            // A door in a shared exit would shut the other branches too.
            const bool shared = i % exits.size() + exits.size() < groups.size();
            if (!shared) shape.exits[exit].door = row.door;
            add({.kind = JoinKind::branch,
                 .from = word,
                 .exit = exit,
                 .to = row.words.front(),
                 .hallway = row.lead,
                 .far_door = shared ? row.door : nullptr,
                 .row = groups[i],
                 .side = shape.exits[exit].side});
        }
    }

    void join_onward(int index, std::optional<int> next) {
        const ParsedWord& word = paragraph_.words[index];
        RoomShape& shape = plan_.shapes[index];
        if (!word.groups.empty()) add_branches(index);
        if (next && word.shares_east_wall) return share_wall(index, *next);

        const bool has_hallway = !word.hallway.empty() || !word.arms.empty();
        const bool after_group = next && !word.groups.empty() && !has_hallway;
        if (const std::vector<int> spare = after_group ? spare_exits(shape) : std::vector<int>(); !spare.empty()) {
            shape.exits[spare.front()].door = word.door;
            return add({.kind = JoinKind::after_group, .from = index, .exit = spare.front(), .to = next});
        }

        WrittenStairs* stairs = find_flight(shape, &WrittenStairs::is_way_out);
        const bool must_leave = has_hallway || after_group;
        if (!shape.way_out && (must_leave || (!stairs && (next || word.door))))
            shape.way_out = floating_exit(shape, Side::east);
        if (stairs && !after_group) {
            stairs->door = word.door;
        } else if (shape.way_out) {
            shape.exits[*shape.way_out].door = word.door;
        }

        if (has_hallway) return add_hallway(index, next);
        if (after_group) return add({.kind = JoinKind::after_group, .from = index, .exit = shape.way_out, .to = next});
        if (next) join_neighbours(index, *next);
    }

    void join_neighbours(int west, int east) {
        RoomShape& first = plan_.shapes[west];
        RoomShape& second = plan_.shapes[east];
        if (!second.way_in && !find_flight(second, &WrittenStairs::is_way_in))
            second.way_in = floating_exit(second, Side::west);
        if (!first.way_out || first.exits[*first.way_out].side != Side::east || !own_way_in(east, Side::west)) return;
        first.exits[*first.way_out].floating = true;
        second.exits[*second.way_in].floating = true;
        add({.kind = JoinKind::neighbours, .from = west, .exit = first.way_out, .to = east, .entry = second.way_in});
    }

    void share_wall(int west, int east) {
        const ParsedWord& word = paragraph_.words[west];
        if (!word.letters.back().direction && !paragraph_.words[east].letters.front().direction) {
            if (word.door)
                paragraph_.notes.push_back({"The wall after this word has no doorway for its door mark.", word.source});
            return;
        }
        const int exit = floating_exit(plan_.shapes[west], Side::east);
        plan_.shapes[west].exits[exit].door = word.door;
        add({.kind = JoinKind::shared_wall, .from = west, .exit = exit, .to = east});
    }

    void add_hallway(int index, std::optional<int> next) {
        const ParsedWord& word = paragraph_.words[index];
        RoomShape& shape = plan_.shapes[index];
        RoomJoin join{JoinKind::hallway, index, shape.way_out, next, std::nullopt, word.hallway, word.far_door};
        const int arms = static_cast<int>(word.arms.size());
        const int missing = (arms + 1) / 2 * arm_pitch + letter_cells - join.hallway.length();
        if (arms > 0 && missing > 0) join.hallway.stretches.push_back({missing});
        if (join.hallway.source == TextRange{}) join.hallway.source = word.source;
        if (next) {
            join.entry = arms > 0 ? own_way_in(*next) : own_way_in(*next, Side::west);
            RoomExit& out = shape.exits[*shape.way_out];
            out.floating = out.side == Side::east;
            if (own_way_in(*next, Side::west)) plan_.shapes[*next].exits[*join.entry].floating = true;
        }
        const int first_offset = (join.hallway.length() - (arms + 1) / 2 * arm_pitch + letter_cells) / 4 * 2;
        add(std::move(join));
        for (int i = 0; i < arms; ++i) {
            const WordRow& row = paragraph_.rows[word.arms[i]];
            add({.kind = JoinKind::arm,
                 .from = index,
                 .to = row.words.front(),
                 .entry = own_way_in(row.words.front()),
                 .hallway = row.lead,
                 .far_door = row.door,
                 .row = word.arms[i],
                 .side = i % 2 == 0 ? Side::north : Side::south,
                 .offset = first_offset + i / 2 * arm_pitch});
        }
    }

    LevelPlan& plan_;
    ParsedParagraph& paragraph_;
};

}  // namespace

void plan_joins(LevelPlan& plan) {
    JoinPlanner(plan).run();
}

}  // namespace undercroft::shorthand
