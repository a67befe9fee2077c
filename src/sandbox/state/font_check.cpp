#include "sandbox/state/font_check.hpp"

#include "render/page/audience.hpp"
#include "render/page/missing_fonts.hpp"

namespace undercroft::sandbox {

void FontCheck::update(const Workspace& workspace, int level, Notices& notices) {
    const std::shared_ptr<const BuiltDungeon>& built = workspace.built();
    if (job_.poll() && job_.result && *job_.result) {
        notices.post(Severity::warning, **job_.result);
        warned_of_ = job_.requested()->built->document;
        job_.clear();
    }
    if (!built || workspace.busy() || warned_of_ == built->document || level >= built->dungeon->level_count()) return;
    job_.request({built, level, workspace.view()});
}

std::optional<std::string> FontCheck::warning_on(const CheckedLevel& checked, const std::stop_token&) {
    const LevelRange levels{checked.level, checked.level};
    Dungeon shown = as_shown(*checked.built->dungeon, levels, checked.view);
    shown.recipe.view = checked.view;
    return warning_on_fonts(shown, levels);
}

}  // namespace undercroft::sandbox
