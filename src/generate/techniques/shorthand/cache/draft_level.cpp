#include "generate/techniques/shorthand/furnish/level_draft.hpp"

#include "base/error.hpp"
#include "generate/techniques/shorthand/check/check.hpp"
#include "generate/techniques/shorthand/dig/dig.hpp"

namespace undercroft::shorthand {
namespace {

constexpr int64_t most_cells_in_a_level = 16'000'000;
/// More words than this cannot fit, so there is no need to lay them out to learn that.
constexpr size_t most_words_in_a_level = 200'000;

/// From a paragraph's text to rooms that have their places. False if they take too much space for one level.
bool plan_level(LevelPlan& plan, const Settings& settings) {
    if (plan.paragraph.words.size() > most_words_in_a_level) return false;
    plan.shapes.reserve(plan.paragraph.words.size());
    for (const ParsedWord& word : plan.paragraph.words) plan.shapes.push_back(shape_chamber(word, settings));
    limit_stairs(plan.shapes, settings.stairs_per_level, plan.paragraph.notes);
    plan_joins(plan);
    lay_out(plan, settings);
    return plan.bounds.area() <= most_cells_in_a_level || plan.shapes.size() == 1;
}

/// Where to cut a paragraph in two: before its middle word, or at the start of that word's line if that is near.
int middle_of(const LevelPlan& plan) {
    const std::vector<ParsedWord>& words = plan.paragraph.words;
    const int middle = words[words.size() / 2].source.begin;
    const auto line = static_cast<int>(plan.text.rfind('\n', middle) + 1);
    return line > words[words.size() / 4].source.begin ? line : middle;
}

/// The first few words of the first line.
std::string name_from(const LevelPlan& plan) {
    constexpr size_t most_words = 5;
    const ParsedParagraph& paragraph = plan.paragraph;
    const std::vector<int>& words = paragraph.rows[paragraph.lines.front()].words;
    std::string name;
    for (size_t i = 0; i < std::min(words.size(), most_words); ++i) {
        const ParsedWord& word = paragraph.words[words[i]];
        name +=
            (i > 0 ? " " : "") + shortened(plan.text.substr(word.source.begin, word.source.end - word.source.begin));
        if (word.door && i >= 2) break;
    }
    std::erase_if(name, [](char c) { return std::ispunct(static_cast<unsigned char>(c)) && c != '\''; });
    return capitalised(name);
}

}  // namespace

std::vector<LevelPlan> plan_paragraph(std::string_view paragraph, const Notation& notation,
                                      const std::stop_token& stop) {
    std::vector<LevelPlan> plans;
    for (std::vector<TextRange> parts{{0, static_cast<int>(paragraph.size())}}; !parts.empty();) {
        throw_if_stopped(stop);
        const TextRange part = parts.back();
        parts.pop_back();
        LevelPlan plan{paragraph.substr(part.begin, part.end - part.begin), part.begin};
        plan.paragraph = read_paragraph(plan.text, notation);
        if (plan.paragraph.words.empty()) continue;
        if (!plan_level(plan, notation.settings)) {
            const int middle = part.begin + middle_of(plan);
            parts.insert(parts.end(), {{middle, part.end}, {part.begin, middle}});
            continue;
        }
        if (!plans.empty()) {
            plan.paragraph.notes.push_back({"The paragraph is too large for one level, so a new level starts here.",
                                            plan.paragraph.words.front().source});
        }
        plans.push_back(std::move(plan));
    }
    return plans;
}

LevelDraft draft_level(LevelPlan plan, const Notation& notation, const std::stop_token& stop, Recording* recording) {
    DigGrid grid(plan);
    const auto stage = [&](const char* caption) -> StageProgress {
        return [&, caption](int index, int count) {
            throw_if_stopped(stop);
            if (!recording || !Recording::wants(index, count)) return;
            Level state = grid.level();
            if (recording->steps.empty() || *recording->steps.back().level != state)
                recording->add(caption, std::move(state));
        };
    };
    std::vector<Note> notes = std::move(plan.paragraph.notes);

    const StageProgress carved = stage("Each word is a room");
    for (int word = 0; word < grid.word_count(); ++word) {
        grid.carve_room(word);
        carved(word, grid.word_count());
    }
    const std::vector<SpareExit> spare = dig_joins(grid, notes, stage("Neighbours, hallways and branches are joined"));
    dig_spare_corridors(grid, spare, cells_in(notation.settings.reach), stage("Spare exits send out corridors"));
    if (notation.settings.connect == ConnectMode::repair) repair(grid, notes, stage("Repairs join the pieces"));

    LevelDraft draft = furnish(grid.level(), plan);
    choose_barred_sides(draft.level, notation, plan.paragraph);
    std::ranges::stable_sort(notes, {}, [](const Note& note) { return note.source.value_or(TextRange{}).begin; });
    draft.level.notes = std::move(notes);
    draft.name = name_from(plan);
    if (notation.settings.connect == ConnectMode::strict) {
        draft.pieces = pieces_of(draft.level);
        draft.pieces.resize(draft.clutter.size());
    }
    return draft;
}

}  // namespace undercroft::shorthand
