#include "generate/edits/apply.hpp"

#include "analysis/trace_outline.hpp"
#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/edits/level_editor.hpp"
#include "model/room_roles.hpp"

namespace undercroft::edits {
namespace {

constexpr std::string_view too_far = "It lies too far from the map.";

/// The stocked notes that speak of a monster, a trap or a treasure in their room.
std::vector<std::string> notes_on_features(const Level& level) {
    std::vector<std::string> notes;
    for (const Feature& feature : level.features) {
        if (!feature.stocked || feature.label.empty()) continue;
        for (const Caption& note : level.captions) {
            if (is_note_on(note, feature, level)) notes.push_back(note.text);
        }
    }
    return notes;
}

/// A note goes when the thing that it speaks of leaves its room.
void drop_stale_notes(Level& level, const std::vector<std::string>& before) {
    if (before.empty()) return;
    const std::vector<std::string> after = notes_on_features(level);
    std::erase_if(level.captions, [&](const Caption& note) {
        return note.stocked && std::ranges::count(before, note.text) > std::ranges::count(after, note.text);
    });
}

/// Levels are shared with other dungeons, so each is copied before its first change.
class EditApplier {
public:
    EditApplier(Dungeon& dungeon, size_t first) : dungeon_(dungeon), offsets_({dungeon.recipe.edits.data(), first}) {}

    /// Returns why not, if it was not done.
    std::string attempt(const Edit& edit) {
        const Point push = offsets_.add(edit);
        const int index = edit.level - dungeon_.recipe_level(0);
        if (index < 0 || index >= dungeon_.level_count()) return fmt::format("There is no level {}.", edit.level + 1);
        if (push != Point{}) shift_level(editor_of(index), push);
        const Change change = moved(edit.change, offsets_.of(edit.level));
        const Point corner = cells_of(edit.change).corner();
        if (std::min(corner.x, corner.y) < -farthest_back) return std::string(too_far);
        if (std::string why = why_refused(dungeon_, index, change); !why.empty()) return why;
        changed_ = cells_of(change);
        const LevelEditor editor = editor_of(index);
        const auto first_new = static_cast<RoomId>(editor.level.rooms.size());
        const std::vector<std::string> notes = notes_on_features(editor.level);
        const std::optional<int> start_level = level_with_role(dungeon_.start, start_room_role);
        const std::optional<int> goal_level = level_with_role(dungeon_.goal, goal_room_role);
        std::visit([&](const auto& any) { perform(any, editor); }, change);
        editor.finish_edit(first_new);
        if (start_level) move_role(start_room_role, *start_level, dungeon_.start);
        if (goal_level || std::holds_alternative<MarkGoal>(change))
            move_role(goal_room_role, goal_level.value_or(index), dungeon_.goal);
        drop_stale_notes(editor.level, notes);
        last_ = {0, index, offsets_.of(edit.level)};
        return {};
    }

    EditProgress progress(size_t edits) const { return {edits, last_.level, last_.offset}; }

private:
    LevelEditor editor_of(int index) {
        std::shared_ptr<Level>& own = own_[index];
        if (own != dungeon_.levels[index].level)
            dungeon_.levels[index].level = own = std::make_shared<Level>(dungeon_.level(index));
        return {dungeon_, index, *own, changed_};
    }

    std::optional<int> level_with_role(std::optional<RoomRef> room, std::string_view role) const {
        return room && has_role(dungeon_.room(*room), role) ? std::optional(room->level) : std::nullopt;
    }

    /// A room's roles follow the dungeon's start and goal.
    void move_role(std::string_view role, int old_level, std::optional<RoomRef> to) {
        if (!to || has_role(dungeon_.room(*to), role)) return;
        for (Room& room : editor_of(old_level).level.rooms) {
            if (has_role(room, role)) std::erase(room.roles.edit(), role);
        }
        editor_of(to->level).level.rooms[to->room].roles.edit().emplace_back(role);
    }

    static void shift_level(const LevelEditor& editor, Point by) {
        editor.level.move_content(by);
        editor.level.shift += by;
        editor.level.width += by.x;
        editor.level.height += by.y;
        each_landing(editor.dungeon, editor.index, [&](Landing& end) { end.at += by; });
        // The bulges of natural rock depend on the place.
        trace_outlines(editor.level);
    }

    Dungeon& dungeon_;
    EditOriginOffsets offsets_;
    EditProgress last_;
    Rect changed_;
    std::map<int, std::shared_ptr<Level>> own_;
};

}  // namespace

EditOriginOffsets::EditOriginOffsets(std::span<const SharedJson> edits) {
    for (const SharedJson& json : edits) {
        if (const auto edit = read_edit_if_sound(json)) add(*edit);
    }
}

Point EditOriginOffsets::of(int level) const {
    const auto found = by_level_.find(level);
    return found == by_level_.end() ? Point{} : found->second;
}

Point EditOriginOffsets::add(const Edit& edit) {
    constexpr int margin = 2;
    const Change& change = edit.change;
    if (std::holds_alternative<EraseFloor>(change) || std::holds_alternative<PutDoor>(change) ||
        std::holds_alternative<PaintTerrain>(change) || std::holds_alternative<EraseTerrain>(change))
        return {};
    const auto needed = [](int least) { return least < 0 && least >= -farthest_back ? margin - least : 0; };
    const Rect cells = cells_of(change);
    const Point before = of(edit.level);
    const Point after{std::max(before.x, needed(cells.x)), std::max(before.y, needed(cells.y))};
    by_level_[edit.level] = after;
    return after - before;
}

void apply(Dungeon& dungeon, size_t first, const std::stop_token& stop, const AfterEachEdit& after_each) {
    EditApplier applier(dungeon, first);
    for (size_t i = first; i < dungeon.recipe.edits.size(); ++i) {
        throw_if_stopped(stop);
        std::string reason;
        try {
            reason = applier.attempt(read_edit(dungeon.recipe.edits[i], i));
        } catch (const Error& error) {
            reason = error.what();
        }
        if (reason.empty() && after_each) after_each(dungeon, applier.progress(i + 1));
        if (reason.empty()) continue;
        dungeon.notes.push_back({fmt::format("Edit {} does not fit, and is kept in the recipe: {}", i + 1, reason)});
        dungeon.skipped_edits.push_back({static_cast<int>(i), std::move(reason)});
    }
}

std::string why_refused(const Dungeon& dungeon, int level, const Change& change) {
    const Rect cells = cells_of(change);
    const Rect sheet = dungeon.level(level).extent();
    if (std::max(cells.w, cells.h) > longest_side) return fmt::format("It spans more than {} cells.", longest_side);
    if (!sheet.grown(farthest_back / 2).contains(cells) ||
        united(sheet, cells).area() > std::max(sheet.area(), largest_level_cells / 4))
        return std::string(too_far);
    return std::visit([&](const auto& any) { return refusal_of(any, dungeon, level); }, change);
}

bool leads_to(const Dungeon& dungeon, const Recipe& wanted) {
    const Recipe& made = dungeon.recipe;
    return same_before_edits(made, wanted) && made.edits.size() <= wanted.edits.size() &&
           std::equal(made.edits.begin(), made.edits.end(), wanted.edits.begin());
}

bool has_altered_links(const Dungeon& dungeon) {
    for (int i = 0; i < std::ssize(dungeon.recipe.edits); ++i) {
        const auto edit = read_edit_if_sound(dungeon.recipe.edits[i]);
        if (edit && alters_links(edit->change) && std::ranges::count(dungeon.skipped_edits, i, &SkippedEdit::edit) == 0)
            return true;
    }
    return false;
}

}  // namespace undercroft::edits
