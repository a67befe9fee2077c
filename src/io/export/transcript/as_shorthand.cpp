#include "io/export/transcript/as_shorthand.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/shorthand/read/paragraph.hpp"
#include "io/export/transcript/room_tree.hpp"
#include "io/export/transcript/word_list.hpp"

namespace undercroft {
namespace {

using namespace transcript;

constexpr int cells_to_a_letter = shorthand::letter_cells;

ShorthandText own_text(const Dungeon& dungeon) {
    ShorthandText own{std::string(dungeon.recipe.text_or_nothing())};
    const auto word_on = [&](int level, bool last) {
        TextRange word;
        for (const Room& room : dungeon.level(level).rooms) {
            if (room.source && (last || word == TextRange{}))
                word = room.source->moved(dungeon.levels[level].text_offset);
        }
        return word;
    };
    if (dungeon.excerpt) {
        TextRange kept{word_on(0, false).begin, word_on(dungeon.level_count() - 1, true).end};
        for (const TextRange paragraph : shorthand::paragraphs_of(own.text)) {
            if (paragraph.begin >= kept.end || paragraph.end <= kept.begin) continue;
            kept = {std::min(kept.begin, paragraph.begin), std::max(kept.end, paragraph.end)};
        }
        own.text = own.text.substr(std::min<size_t>(kept.begin, own.text.size()), kept.end - kept.begin) + '\n';
    }
    std::vector<std::string> settings;
    for (const Param& param : shorthand::schema().params()) {
        const auto found = dungeon.recipe.params.find(param.name);
        if (found != dungeon.recipe.params.end() && found->second != param.initial)
            settings.push_back(fmt::format("{}={}", param.name, to_text(found->second)));
    }
    const auto symbols = dungeon.recipe.tables.find(shorthand::symbols_table);
    if (symbols != dungeon.recipe.tables.end() && symbols->second != shorthand::built_in_symbols())
        settings.emplace_back("the same table of symbols");
    if (!settings.empty())
        own.losses.push_back(fmt::format("A text holds no settings. Read it with {}.", listed(settings, "and")));
    return own;
}

/// A room as a row of equal squares.
struct SquareRow {
    int count = 1;
    int letters = 1;

    int cells() const { return count * letters * letters * cells_to_a_letter * cells_to_a_letter; }
};

/// The nearest in area. A long room is several squares if those come nearer than one does.
SquareRow squares_for(const Room& room, int fewest_letters) {
    const double area = room.area_in_cells();
    const int longest_word = shorthand::ShorthandSettings().longest_word;
    const auto error = [&](SquareRow squares) { return std::abs(squares.cells() - area); };
    const auto nearest = [&](int count, int letters) {
        while (count * (letters + 1) <= longest_word && error({count, letters + 1}) <= error({count, letters}))
            ++letters;
        return SquareRow{count, letters};
    };
    const SquareRow one = nearest(1, fewest_letters);
    const Rect bounds = room.bounds();
    const int count = std::clamp(std::max(bounds.w, bounds.h) / std::max(1, std::min(bounds.w, bounds.h)), 1, 4);
    const SquareRow several = nearest(count, 2);
    return count > 1 && error(several) < error(one) ? several : one;
}

std::string_view mark_of(DoorMark door) {
    constexpr std::array<std::string_view, 8> marks{"", ",", ";", ".", ":", "!", ":", "?"};
    return marks[static_cast<size_t>(door)];
}

std::string_view symbol_of(const Feature& feature) {
    static const std::map<std::string, std::string_view> symbols{{"bars", "#"}, {"low_wall", "|"}, {"boulder", "*"},
                                                                 {"pit", "_"},  {"chimney", "^"},  {"ledge", "="}};
    const auto found = symbols.find(feature.kind->name);
    return found == symbols.end() ? "" : found->second;
}

/// The longest way through the tree is a row of words, and every other branch is a group.
class ShorthandWriter {
public:
    explicit ShorthandWriter(const Dungeon& dungeon)
        : dungeon_(dungeon), tree_(spanning_tree(dungeon)), nodes_(tree_.nodes), words_(nodes_.size()) {}

    ShorthandText run() && {
        part_levels();
        choose_rows();
        gather_features();
        for (const std::vector<int>& paragraph : paragraphs_) {
            if (!written_.text.empty()) written_.text += '\n';
            for (const int first : paragraph) {
                write_row(first, 0);
                written_.text += '\n';
            }
        }
        list_losses();
        return std::move(written_);
    }

private:
    struct PlannedWord {
        WordStairs stairs;
        DoorMark trapdoor = DoorMark::none;
        /// The child that carries on its row.
        std::optional<int> next;
        /// How deep the groups nest from here on, and how many rooms hang on it.
        std::pair<int, int> weight;
        std::string features;
    };

    /// Shorthand pairs stairs by where they fall, so only one flight to a level is sure to arrive where it should.
    bool is_stacked() const {
        std::vector<int> rooms(dungeon_.level_count());
        std::vector<int> stairs(dungeon_.level_count());
        for (const RoomNode& node : nodes_) {
            ++rooms[node.room.level];
            const int drop = node.parent ? node.room.level - nodes_[*node.parent].room.level : 0;
            if (drop < 0 || drop > 1 || (stairs[node.room.level] += drop) > 1) return false;
        }
        return std::ranges::count(rooms, 0) == 0 && nodes_.front().room.level == 0;
    }

    void part_levels() {
        if (nodes_.empty()) return;
        const bool stacked = is_stacked();
        paragraphs_.resize(stacked ? dungeon_.level_count() : 1);
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const RoomNode& node = nodes_[index];
            std::vector<int>& rows = paragraphs_[stacked ? node.room.level : 0];
            if (!node.parent) rows.push_back(index);
            if (!stacked || !node.parent || nodes_[*node.parent].room.level == node.room.level) continue;
            rows.insert(rows.begin(), index);
            words_[index].stairs.up = words_[*node.parent].stairs.down = true;
            words_[*node.parent].trapdoor = node.door;
            std::erase(nodes_[*node.parent].children, index);
        }
    }

    /// The child whose groups nest deepest stays in the row, so nesting grows only with the logarithm of the rooms.
    void choose_rows() {
        for (size_t index = nodes_.size(); index-- > 0;) {
            PlannedWord& word = words_[index];
            const std::vector<int>& children = nodes_[index].children;
            // Stairs are a word's way out if they are its last letter, or its only one.
            const bool ends_row =
                word.stairs.down || (word.stairs.up && squares_for(dungeon_.room(nodes_[index].room), 1).letters == 1);
            if (!children.empty() && !ends_row)
                word.next = *std::ranges::max_element(children, {}, [&](int child) { return words_[child].weight; });
            word.weight = {0, 1};
            for (const int child : children) {
                word.weight.first = std::max(word.weight.first, words_[child].weight.first + (child != word.next));
                word.weight.second += words_[child].weight.second;
            }
        }
    }

    void gather_features() {
        std::map<RoomRef, PlannedWord*> word_of;
        for (size_t index = 0; index < nodes_.size(); ++index) word_of[nodes_[index].room] = &words_[index];
        for (int level = 0; level < dungeon_.level_count(); ++level) {
            for (const Feature& feature : dungeon_.level(level).features) {
                const auto word = word_of.find({level, feature.room});
                if (feature.is(ObjectRole::key)) {
                    ++keys_;
                } else if (word != word_of.end() && !symbol_of(feature).empty()) {
                    word->second->features += symbol_of(feature);
                } else if (!feature.is(ObjectRole::entrance)) {
                    ++unwritten_features_;
                }
            }
        }
    }

    std::string spell(int index) {
        const WordStairs stairs = words_[index].stairs;
        const Room& room = dungeon_.room(nodes_[index].room);
        const SquareRow squares = squares_for(room, stairs.up && stairs.down ? 2 : 1);
        const Rect bounds = room.bounds();
        const int side = squares.letters * cells_to_a_letter;
        reshaped_ += room.shape || squares.cells() != room.area_in_cells() || bounds.w != side * squares.count ||
                     bounds.h != side;
        std::string spelt;
        for (int i = 0; i < squares.count; ++i) {
            std::string part =
                word_list_.word(squares.letters, {stairs.up && i == 0, stairs.down && i + 1 == squares.count});
            for (char& letter : part) letter = static_cast<char>(i % 2 == 0 ? letter : letter - 'a' + 'A');
            spelt += part;
        }
        return spelt;
    }

    void write_row(int first, int depth) {
        std::string& text = written_.text;
        too_deep_ += depth > shorthand::deepest_branch;
        for (std::optional<int> index = first; index; index = words_[*index].next) {
            const PlannedWord& word = words_[*index];
            const std::string spelt = spell(*index);
            // A word of one letter has its stairs for its way in too, so only a hallway leads to it.
            if (*index != first) text += word.stairs.down && spelt.size() == 1 ? " 10 " : " ";
            text += spelt + word.features;
            text += mark_of(word.next ? nodes_[*word.next].door : word.trapdoor);
            written_.rooms.push_back(nodes_[*index].room);
            for (const int child : nodes_[*index].children) {
                if (child == word.next) continue;
                text += fmt::format(" ({}", mark_of(nodes_[child].door));
                write_row(child, depth + 1);
                text += ')';
            }
        }
    }

    /// Doors on the dropped side of a loop, and all but one of those between two rooms.
    int unwritten_doors() const {
        int doors = 0;
        for (const LevelEntry& entry : dungeon_.levels) {
            for (const Opening& opening : entry.level->openings)
                doors += opening.kind == OpeningKind::grate ||
                         door_of(opening.kind, opening.material, opening.key.has_value()) != DoorMark::none;
        }
        for (const Stairs& stairs : dungeon_.stairs) doors += stairs.door || stairs.key;
        for (const RoomNode& node : nodes_) doors -= node.door != DoorMark::none;
        return std::max(doors, 0);
    }

    int one_way_links() const {
        int links = 0;
        for (const LevelEntry& entry : dungeon_.levels) {
            for (const Opening& opening : entry.level->openings) links += opening.passing.one_way.has_value();
        }
        for (const Stairs& stairs : dungeon_.stairs) links += stairs.passing.one_way.has_value();
        return links;
    }

    void list_losses() {
        const auto lose = [&](int64_t count, std::string_view noun, std::string_view fate) {
            if (count > 0) written_.losses.push_back(fmt::format("{} {}.", counted(count, noun), fate));
        };
        lose(tree_.loops, "loop", "had to be opened, since each room hangs on just one other");
        lose(keys_, "key", "could not be written");
        lose(one_way_links(), "one-way link", "lost the direction that a door, a shortcut or a drop had");
        lose(std::ranges::count(nodes_, DoorMark::locked, &RoomNode::door), "lock",
             "turned to thick iron, with no key");
        lose(unwritten_doors(), "door", "could not be written, since a join has one at most");
        lose(reshaped_, "room", "changed shape, to the nearest in 10-foot squares");
        lose(unwritten_features_, "feature", "had no symbol or no room, such as furniture and rewards");
        lose(std::ranges::count_if(dungeon_.levels,
                                   [](const LevelEntry& entry) { return !entry.level->terrain.empty(); }),
             "level", "had terrain, such as water or a chasm, which has no symbol");
        if (paragraphs_.size() == 1 && dungeon_.level_count() > 1)
            lose(dungeon_.level_count(), "level", "became one, since the notation cannot say which stairs meet which");
        lose(too_deep_, "branch point", "lay too deep in groups, and will join the wrong room");
        written_.losses.emplace_back(
            "Names, descriptions, the places of the rooms and the courses of corridors are not written.");
        written_.losses.emplace_back("A text holds no settings. Read it with wrap=0 and connect=strict.");
    }

    const Dungeon& dungeon_;
    RoomTree tree_;
    std::vector<RoomNode>& nodes_;
    std::vector<PlannedWord> words_;
    /// The first room of each line.
    std::vector<std::vector<int>> paragraphs_;
    WordList word_list_;
    ShorthandText written_;
    int keys_ = 0;
    int reshaped_ = 0;
    int unwritten_features_ = 0;
    int too_deep_ = 0;
};

}  // namespace

ShorthandText as_shorthand(const Dungeon& dungeon) {
    const bool edited = dungeon.recipe.edits.size() > dungeon.skipped_edits.size();
    return dungeon.recipe.technique == text_technique().name && !edited ? own_text(dungeon)
                                                                        : ShorthandWriter(dungeon).run();
}

Format shorthand_format() {
    const auto plan = [](const FormatRequest& request) {
        auto written = as_shorthand(excerpt_of(request.dungeon, request.levels));
        return FormatPlan{.files = {text_file(request.path, std::move(written.text))},
                          .remarks = std::move(written.losses)};
    };
    return record_format(".txt", "Shorthand", plan, NeedsByParam());
}

}  // namespace undercroft
