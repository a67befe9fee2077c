#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

Desk::Desk(Origin first, std::filesystem::path folder, const Wake& wake)
    : preferences(load_preferences(folder)),
      workspace(std::move(first), wake),
      errands(wake, notices),
      filing(workspace, preferences, notices, errands),
      unsaved(folder / "unsaved", errands),
      folder_(std::move(folder)),
      as_loaded_(preferences),
      reloading_(wake),
      font_check_(wake) {
    filing.note_opened(workspace.origin());
}

void Desk::update() {
    const std::shared_ptr<const Built> before = workspace.built();
    unsaved.update(workspace);
    errands.update();
    reloading_.update(workspace, errands, notices);
    workspace.look_at(attention.level);
    workspace.update();
    font_check_.update(workspace, attention.level, notices);
    notices.expire();
    attention.hovered = std::exchange(attention.hovering, {});
    if (workspace.built() == before) return;
    if (before && before->document != workspace.built()->document) attention = {.tab = attention.tab};
    if (before && before->document == workspace.built()->document &&
        before->dungeon->recipe.revision != dungeon()->recipe.revision) {
        if (const auto warning = revision_warning(before->dungeon->recipe))
            notices.post(Severity::warning, *warning + " Undo goes back to it.");
    }
    // Under another seed the same number is another room, unless a text decides the map.
    if (before && before->dungeon->recipe.seed != dungeon()->recipe.seed && !dungeon()->recipe.text)
        attention.selected.reset();
    notices.clear_failures();
    forget_missing_rooms();
}

std::vector<std::string> Desk::close(Ending ending) {
    notices = {};
    unsaved.update(workspace);
    unsaved.write_now();
    if (ending == Ending::chosen) unsaved.release();
    if (preferences != as_loaded_) {
        errands.start({}, [kept = preferences, folder = folder_](const std::stop_token&) -> Errands::Finish {
            save_preferences(kept, folder);
            return {};
        });
    }
    errands.wait_for_all();
    std::vector<std::string> failures;
    for (const Notice& notice : notices.all()) {
        if (notice.severity == Severity::failure) failures.push_back(notice.message);
    }
    return failures;
}

void Desk::forget_missing_rooms() {
    const auto missing = [&](RoomRef ref) {
        return ref.level >= dungeon()->level_count() || ref.room >= std::ssize(dungeon()->level(ref.level).rooms);
    };
    attention.level = std::max(0, std::min(attention.level, dungeon()->level_count() - 1));
    if (attention.selected && missing(*attention.selected)) attention.selected.reset();
    if (attention.sought && missing(*attention.sought)) attention.sought.reset();
    std::erase_if(attention.hovered, missing);
}

}  // namespace undercroft::sandbox
