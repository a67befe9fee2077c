#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/stocking_tool/story_edits.hpp"

namespace undercroft::sandbox::stocking_tool {

/// The story in the Stock tab, each piece of which can be changed in place.
class StoryPanel {
public:
    void draw(AppState& app);

private:
    struct OpenParagraph {
        std::string caption;
        StoryText chosen;
        std::string typed;
        std::string as_opened;
    };

    void title(AppState& app) const;
    void part(AppState& app, stocking::StorySlot slot) const;
    void name(AppState& app, const StoryName& which) const;
    void master(AppState& app) const;
    void passage(AppState& app, const std::string& caption, StoryText chosen, const std::string& shown);
    void paragraph_dialog(AppState& app);

    std::shared_ptr<const BuiltDungeon> built_;
    stocking::StoryChoices choices_;
    std::optional<OpenParagraph> writing_;
};

}  // namespace undercroft::sandbox::stocking_tool
