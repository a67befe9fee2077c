#include "sandbox/state/app_state.hpp"

#include "base/platform/system.hpp"
#include "generate/memory_warning.hpp"
#include "sandbox/state/file_names.hpp"

namespace undercroft::sandbox {

namespace {

std::string stem_of(const Recipe& recipe, const BuiltDungeon* built) {
    const std::string title = to_text(recipe.view.at("title_text"));
    return file_stem_for(title.empty() && built ? built->dungeon->name : title);
}

}  // namespace

AppState::AppState(DocumentOrigin first, std::filesystem::path folder, const WakeCallback& wake)
    : preferences(load_preferences(folder)),
      workspace(std::move(first), wake),
      io(wake, notices),
      file_actions(workspace, preferences, notices, io),
      autosave(folder / "unsaved", io),
      folder_(std::move(folder)),
      as_loaded_(preferences),
      reloader_(wake),
      font_check_(wake) {
    file_actions.note_opened(workspace.origin());
    working_folder = first_folder(workspace.origin().file);
}

void AppState::update() {
    const std::shared_ptr<const BuiltDungeon> before = workspace.built();
    autosave.update(workspace);
    io.update();
    reloader_.update(workspace, io, notices);
    workspace.look_at(selection.level);
    workspace.update();
    font_check_.update(workspace, selection.level, notices);
    const std::optional<std::string> too_large = memory_warning(workspace.world_recipe());
    if (std::exchange(memory_warning_, too_large) != too_large && too_large)
        notices.post(Severity::warning, *too_large);
    notices.expire();
    selection.hovered = std::exchange(selection.hovering, {});
    if (workspace.built() == before) return;
    if (before && before->document != workspace.built()->document) arrive_from(*before);
    if (before && before->document == workspace.built()->document &&
        before->dungeon->recipe.revision != dungeon()->recipe.revision) {
        if (const auto warning = revision_warning(before->dungeon->recipe))
            notices.post(Severity::warning, *warning + " Undo goes back to it.");
    }
    // Under another seed the same number is another room, unless a text decides the map.
    if (before && before->document == workspace.built()->document &&
        before->dungeon->recipe.seed != dungeon()->recipe.seed && !dungeon()->recipe.text)
        selection.selected.reset();
    notices.clear_failures();
    forget_missing_rooms();
}

void AppState::go_to_place(PlacePath path, std::optional<RoomRef> room) {
    sought_on_arrival_ = room;
    workspace.go_to_place(std::move(path));
}

void AppState::arrive_from(const BuiltDungeon& left) {
    selection = {.tab = selection.tab};
    const PlacePath& path = workspace.built()->path;
    if (const auto room = std::exchange(sought_on_arrival_, std::nullopt)) return selection.go_to(*room);
    if (!path.empty() && dungeon()->start) selection.level = dungeon()->start->level;
    // Whoever comes out of a place stands at its entrance.
    if (left.path.size() <= path.size() || !std::equal(path.begin(), path.end(), left.path.begin())) return;
    const Place* place = place_with_handle(*dungeon(), left.path[path.size()]);
    if (const Stairs* stairs = place ? stairs_into(*dungeon(), *place) : nullptr) selection.go_to(stairs->from.room);
}

std::vector<std::string> AppState::close(QuitKind ending) {
    notices = {};
    autosave.update(workspace);
    autosave.write_now();
    if (ending == QuitKind::chosen) autosave.release();
    if (preferences != as_loaded_) {
        io.start({}, [kept = preferences, folder = folder_](const std::stop_token&) -> IoQueue::Completion {
            save_preferences(kept, folder);
            return {};
        });
    }
    io.wait_for_all();
    std::vector<std::string> failures;
    for (const Notice& notice : notices.all()) {
        if (notice.severity == Severity::failure) failures.push_back(notice.message);
    }
    return failures;
}

void AppState::forget_missing_rooms() {
    const auto missing = [&](RoomRef ref) {
        return ref.level >= dungeon()->level_count() || ref.room >= std::ssize(dungeon()->level(ref.level).rooms);
    };
    selection.level = std::max(0, std::min(selection.level, dungeon()->level_count() - 1));
    if (selection.selected && missing(*selection.selected)) selection.selected.reset();
    if (selection.sought && missing(*selection.sought)) selection.sought.reset();
    std::erase_if(selection.hovered, missing);
}

std::string AppState::suggested_stem() const {
    return stem_of(workspace.recipe(), workspace.built().get());
}

std::string AppState::world_stem() const {
    return stem_of(workspace.world_recipe(), workspace.built_world().get());
}

bool AppState::try_edit(const std::function<void(Recipe&)>& change, UndoGroup gesture) {
    try {
        Recipe recipe = workspace.recipe();
        change(recipe);
        workspace.edit(std::move(recipe), gesture);
        return true;
    } catch (const Error& error) {
        notices.post(Severity::failure, error.what());
        return false;
    }
}

}  // namespace undercroft::sandbox
