#include "sandbox/state/font_check.hpp"

#include "render/page/audience.hpp"
#include "render/page/missing_fonts.hpp"

namespace undercroft::sandbox {

void FontCheck::update(const Workspace& workspace, int level, Notices& notices) {
    const std::shared_ptr<const BuiltDungeon>& built = workspace.built();
    if (const auto outcome = job_.take(); outcome && outcome->result && *outcome->result) {
        notices.post(Severity::warning, **outcome->result);
        warned_of_ = checked_.built->document;
        job_.cancel();
    }
    if (!built || workspace.busy() || warned_of_ == built->document || level >= built->dungeon->level_count()) return;
    if (built == checked_.built && level == checked_.level && workspace.view() == checked_.view) return;
    checked_ = {built, level, workspace.view()};
    job_.request([subject = checked_](const std::stop_token&) {
        const LevelRange levels{subject.level, subject.level};
        Dungeon shown = as_shown(*subject.built->dungeon, levels, subject.view);
        shown.recipe.view = subject.view;
        return warning_on_fonts(shown, levels);
    });
}

}  // namespace undercroft::sandbox
