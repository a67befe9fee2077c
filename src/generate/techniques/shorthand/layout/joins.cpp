#include "generate/techniques/shorthand/layout/level_plan.hpp"

namespace undercroft::shorthand {
namespace {

/// A junction's corridor has ten feet of wall before, between and after the arms on one side.
constexpr int arm_pitch = 2 * letter_cells;

Flight* find_flight(Chamber& chamber, bool Flight::*way) {
    const auto found = std::ranges::find(chamber.flights, true, way);
    return found == chamber.flights.end() ? nullptr : &*found;
}

/// The ten-foot stretches of a north or south wall that no exit uses.
std::vector<int> free_lanes(const Chamber& chamber, Side side) {
    std::vector<int> lanes;
    // One of them is at the tip of a turned room.
    const int first = chamber.sections.front().turned ? (chamber.box.w / 2 - 1) % letter_cells : 0;
    for (int lane = first; lane + letter_cells <= chamber.box.w; lane += letter_cells) {
        const auto covers = [&](const Exit& exit) {
            return exit.side == side && exit.lane < lane + letter_cells && lane < exit.lane + exit.width;
        };
        if (std::ranges::none_of(chamber.exits, covers)) lanes.push_back(lane);
    }
    return lanes;
}

class Joiner {
public:
    explicit Joiner(Plan& plan) : plan_(plan), paragraph_(plan.paragraph) {}

    void run() {
        plan_.joins_of.resize(paragraph_.words.size());
        std::vector<uint8_t> is_line(paragraph_.rows.size());
        for (const int line : paragraph_.lines) is_line[line] = 1;
        for (size_t index = 0; index < paragraph_.rows.size(); ++index) {
            const Row& row = paragraph_.rows[index];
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
    static int floating_exit(Chamber& chamber, Side side) {
        return chamber.add_exit({.side = side, .lane = chamber.box.h / 4 * 2, .floating = true});
    }

    void add(Join join) {
        if (join.exit) plan_.chambers[join.from].exits[*join.exit].taken = true;
        if (join.entry) plan_.chambers[*join.to].exits[*join.entry].taken = true;
        plan_.joins.push_back(std::move(join));
    }

    /// The word's own way in, if it is on this side or any side will do.
    std::optional<int> own_way_in(int word, std::optional<Side> side = {}) {
        const Chamber& chamber = plan_.chambers[word];
        if (!chamber.way_in || (side && chamber.exits[*chamber.way_in].side != side)) return std::nullopt;
        return chamber.way_in;
    }

    void add_lead(int word, const Hallway& lead) {
        const std::optional<int> own = own_way_in(word, Side::west);
        add({.kind = JoinKind::hallway,
             .from = word,
             .exit = own ? *own : floating_exit(plan_.chambers[word], Side::west),
             .hallway = lead});
    }

    /// The extra exits that are still unused, in the order of their letters.
    static std::vector<int> spare_exits(const Chamber& chamber) {
        std::vector<int> spare;
        for (int i = 0; i < std::ssize(chamber.exits); ++i) {
            const Exit& exit = chamber.exits[i];
            if (!exit.taken && !exit.grate && !exit.floating && i != chamber.way_in && i != chamber.way_out)
                spare.push_back(i);
        }
        return spare;
    }

    void add_branches(int word) {
        const std::vector<int>& groups = paragraph_.words[word].groups;
        Chamber& chamber = plan_.chambers[word];
        std::vector<int> exits = spare_exits(chamber);
        for (const Side side : {Side::north, Side::south}) {
            const std::vector<int> lanes = free_lanes(chamber, side);
            const int wanted = static_cast<int>(std::min(std::ssize(lanes), std::ssize(groups) - std::ssize(exits)));
            for (int i = 0; i < wanted; ++i)
                exits.push_back(chamber.add_exit({side, lanes[((2 * i + 1) * lanes.size() - 1) / (2 * wanted)]}));
        }
        if (exits.empty()) exits.push_back(floating_exit(chamber, Side::north));
        for (size_t i = 0; i < groups.size(); ++i) {
            const Row& row = paragraph_.rows[groups[i]];
            const int exit = exits[i % exits.size()];
            // A door in a shared exit would shut the other branches too.
            const bool shared = i % exits.size() + exits.size() < groups.size();
            if (!shared) chamber.exits[exit].door = row.door;
            add({.kind = JoinKind::branch,
                 .from = word,
                 .exit = exit,
                 .to = row.words.front(),
                 .hallway = row.lead,
                 .far_door = shared ? row.door : nullptr,
                 .row = groups[i],
                 .side = chamber.exits[exit].side});
        }
    }

    void join_onward(int index, std::optional<int> next) {
        const Word& word = paragraph_.words[index];
        Chamber& chamber = plan_.chambers[index];
        if (!word.groups.empty()) add_branches(index);
        if (next && word.shares_east_wall) return share_wall(index, *next);

        const bool has_hallway = !word.hallway.empty() || !word.arms.empty();
        const bool after_group = next && !word.groups.empty() && !has_hallway;
        if (const std::vector<int> spare = after_group ? spare_exits(chamber) : std::vector<int>(); !spare.empty()) {
            chamber.exits[spare.front()].door = word.door;
            return add({.kind = JoinKind::after_group, .from = index, .exit = spare.front(), .to = next});
        }

        Flight* stairs = find_flight(chamber, &Flight::is_way_out);
        const bool must_leave = has_hallway || after_group;
        if (!chamber.way_out && (must_leave || (!stairs && (next || word.door))))
            chamber.way_out = floating_exit(chamber, Side::east);
        if (stairs && !after_group) {
            stairs->door = word.door;
        } else if (chamber.way_out) {
            chamber.exits[*chamber.way_out].door = word.door;
        }

        if (has_hallway) return add_hallway(index, next);
        if (after_group)
            return add({.kind = JoinKind::after_group, .from = index, .exit = chamber.way_out, .to = next});
        if (next) join_neighbours(index, *next);
    }

    void join_neighbours(int west, int east) {
        Chamber& first = plan_.chambers[west];
        Chamber& second = plan_.chambers[east];
        if (!second.way_in && !find_flight(second, &Flight::is_way_in))
            second.way_in = floating_exit(second, Side::west);
        if (!first.way_out || first.exits[*first.way_out].side != Side::east || !own_way_in(east, Side::west)) return;
        first.exits[*first.way_out].floating = true;
        second.exits[*second.way_in].floating = true;
        add({.kind = JoinKind::neighbours, .from = west, .exit = first.way_out, .to = east, .entry = second.way_in});
    }

    void share_wall(int west, int east) {
        const Word& word = paragraph_.words[west];
        if (!word.letters.back().direction && !paragraph_.words[east].letters.front().direction) {
            if (word.door)
                paragraph_.notes.push_back({"The wall after this word has no doorway for its door mark.", word.source});
            return;
        }
        const int exit = floating_exit(plan_.chambers[west], Side::east);
        plan_.chambers[west].exits[exit].door = word.door;
        add({.kind = JoinKind::shared_wall, .from = west, .exit = exit, .to = east});
    }

    void add_hallway(int index, std::optional<int> next) {
        const Word& word = paragraph_.words[index];
        Chamber& chamber = plan_.chambers[index];
        Join join{JoinKind::hallway, index, chamber.way_out, next, std::nullopt, word.hallway, word.far_door};
        const int arms = static_cast<int>(word.arms.size());
        const int missing = (arms + 1) / 2 * arm_pitch + letter_cells - join.hallway.length();
        if (arms > 0 && missing > 0) join.hallway.stretches.push_back({missing});
        if (join.hallway.source == TextRange{}) join.hallway.source = word.source;
        if (next) {
            join.entry = arms > 0 ? own_way_in(*next) : own_way_in(*next, Side::west);
            Exit& out = chamber.exits[*chamber.way_out];
            out.floating = out.side == Side::east;
            if (own_way_in(*next, Side::west)) plan_.chambers[*next].exits[*join.entry].floating = true;
        }
        const int first_offset = (join.hallway.length() - (arms + 1) / 2 * arm_pitch + letter_cells) / 4 * 2;
        add(std::move(join));
        for (int i = 0; i < arms; ++i) {
            const Row& row = paragraph_.rows[word.arms[i]];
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

    Plan& plan_;
    Paragraph& paragraph_;
};

}  // namespace

void plan_joins(Plan& plan) {
    Joiner(plan).run();
}

}  // namespace undercroft::shorthand
