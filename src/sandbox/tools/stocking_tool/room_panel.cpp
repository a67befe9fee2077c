#include "sandbox/tools/stocking_tool/room_panel.hpp"

#include "base/unicode.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "generate/passes/stocking/story_choices.hpp"
#include "io/export/room_key/door_lines.hpp"
#include "sandbox/tools/stocking_tool/controls.hpp"
#include "sandbox/widgets/draw.hpp"

namespace undercroft::sandbox::stocking_tool {
namespace {

using namespace stocking;

constexpr Icon padlock{0xf023};

/// Set off by a rule, as a printed adventure boxes it.
void quotation(std::string_view words) {
    const Vec top = cursor();
    ImGui::Indent(px(10));
    paragraph(words);
    trace_item("read aloud");
    ImGui::Unindent(px(10));
    fill_box(top, {top.x + px(3), ImGui::GetItemRectMax().y}, theme::accent, px(1));
}

void roll_content(RoomChoice& choice, Recipe& recipe, ContentKind kind, bool is_master) {
    choice.content(kind) = {.roll = choice.content(kind).roll + 1};
    if (!is_master) return;
    StoryChoices story = story_choices_of(recipe);
    story.master.clear();
    story.plays_as.clear();
    choose_story(recipe, story);
}

}  // namespace

void RoomPanel::update(const AppState& app) {
    if (auto outcome = job_.take()) origins_ = std::move(outcome->result);
    if (built_ == app.workspace.built()) return;
    built_ = app.workspace.built();
    door_level_.reset();
    entry_of_.reset();
    choice_of_.reset();
    if (built_) find_origins();
}

void RoomPanel::close_dialogs() {
    writing_.reset();
    rewrite_.reset();
    content_.reset();
}

void RoomPanel::find_origins() {
    const std::shared_ptr<const Dungeon> dungeon = built_->dungeon;
    if (dungeon->recipe.edits.empty()) {
        job_.cancel();
        origins_.emplace(dungeon);
    } else if (is_stocked(dungeon->recipe) && !built_->unfinished) {
        const auto unedited = built_->unedited || !origins_ ? built_->unedited : origins_->unedited();
        job_.request([dungeon, unedited](const std::stop_token& stop) { return RoomOrigins(dungeon, unedited, stop); });
    }
}

std::optional<RoomOrigin> RoomPanel::origin_of(const AppState& app, RoomRef ref) const {
    if (!origins_ || origins_->dungeon().get() != app.dungeon()) return std::nullopt;
    return origins_->of(ref);
}

void RoomPanel::look_up(const Dungeon& dungeon, RoomRef ref, const std::optional<RoomOrigin>& origin) {
    if (std::exchange(door_level_, ref.level) != ref.level) door_lines_ = door_lines_of(dungeon, ref.level);
    if (std::exchange(entry_of_, ref) != ref) entry_ = room_entry_of(dungeon, ref, door_lines_[ref.room]);
    if (!origin || std::exchange(choice_of_, ref) == ref) return;
    const bool has_choices = dungeon.recipe.tables.contains(choices_table().name);
    choice_ = has_choices ? choice_for(dungeon.recipe, *origin->map, origin->room) : RoomChoice();
}

void RoomPanel::draw(AppState& app, RoomRef ref) {
    const Dungeon& dungeon = *app.dungeon();
    const Room& room = dungeon.room(ref);
    const bool stocked = is_stocked(dungeon.recipe) && room.kind == RoomKind::room;
    const std::optional<RoomOrigin> origin = stocked ? origin_of(app, ref) : std::nullopt;
    look_up(dungeon, ref, origin);

    if (!room.purpose.empty() && ascii_lower(room.purpose) != ascii_lower(room_name(dungeon, ref))) {
        ImGui::Dummy({0, 0});
        paragraph(capitalised(room.purpose), theme::accent, Font::strong);
    }
    if (stocked) room_buttons(app, ref, origin);
    if (!entry_.read_aloud.empty() && section("Read aloud")) quotation(entry_.read_aloud);

    if ((stocked || !entry_.others.empty()) && section("For the game master")) {
        for (const ContentKind kind : {ContentKind::monster, ContentKind::trap, ContentKind::treasure}) {
            if (stocked && dungeon.adventure) content(app, ref, origin, kind);
        }
        for (const RoomKeyLine& line : entry_.others) {
            text(line.heading, theme::text, Font::strong);
            paragraph(line.text);
        }
    }

    if (writing_ != ref) return;
    if (!(rewrite_ ? rewrite_->draw(app, ref, origin) : content_->draw(app, ref, origin))) close_dialogs();
}

void RoomPanel::room_buttons(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin) {
    const bool kept = choice_.kept.has_value();
    const float width = std::floor((width_left() - 3 * px(2)) / 4);
    if (button("re-roll room", {Icon::none, "Re-roll", "Stock this room afresh. Words of your own stay.",
                                Emphasis::plain, !kept, width}) &&
        origin)
        change_room(app, *origin, [](RoomChoice& choice, Recipe&) { ++choice.roll; });
    if (next_button("rewrite room", {Icon::none, "Rewrite", "Put its purpose and description in your own words",
                                     Emphasis::plain, true, width})) {
        close_dialogs();
        writing_ = app.selection.selected = ref;
        rewrite_.emplace(app.dungeon()->room(ref));
    }
    if (next_button("keep room", {kept ? padlock : Icon::none, kept ? "Kept" : "Keep",
                                  "Hold this room as it is, whatever else is rolled",
                                  kept ? Emphasis::on : Emphasis::plain, true, width}) &&
        origin) {
        change_room(app, *origin, [&](RoomChoice& choice, Recipe&) {
            choice.kept = kept ? std::nullopt : std::optional(stock_in(*origin->map, origin->room));
        });
    }
    if (next_button("reset room", {Icon::none, "Reset", "Forget what you chose for this room", Emphasis::plain,
                                   choice_.changes_anything(), width}) &&
        origin)
        app.try_edit([&](Recipe& recipe) { choose(recipe, *origin->map, origin->room, std::nullopt); });
}

void RoomPanel::content(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin, ContentKind kind) {
    const std::vector<ContentLine>& lines = entry_.lines(kind);
    const std::string name(name_of(kind));
    const bool is_absent = lines.empty();
    const bool is_leader = !is_absent && lines.front().part.has_value();
    const bool is_master = is_leader && lines.front().part == StoryPart::master;

    caption_before_icons(is_absent   ? "No " + name
                         : is_master ? "Master"
                                     : capitalised(name),
                         is_absent ? 2 : 3, is_absent ? theme::dim : theme::text,
                         is_absent ? Font::body : Font::strong);
    if (button("write " + name, {Icon::pencil, "", "Write the " + name + " in your own words", Emphasis::quiet})) {
        close_dialogs();
        content_.emplace(app.dungeon()->recipe, kind, choice_.content(kind), lines);
        writing_ = app.selection.selected = ref;
    }
    const std::string tip = is_absent ? "Add a " + name : "Roll another " + name + ". The rest of the room stays.";
    if (next_button((is_absent ? "add " : "re-roll ") + name,
                    {is_absent ? Icon::plus : Icon::shuffle, "", tip, Emphasis::quiet}) &&
        origin)
        change_room(app, *origin,
                    [&](RoomChoice& choice, Recipe& recipe) { roll_content(choice, recipe, kind, is_master); });
    if (is_absent) return;
    if (next_button("remove " + name, {Icon::trash, "", is_leader ? "The story needs this one" : "Remove the " + name,
                                       Emphasis::quiet, !is_leader}) &&
        origin) {
        change_room(app, *origin, [&](RoomChoice& choice, Recipe&) {
            choice.content(kind) = {.roll = choice.content(kind).roll, .removed = true};
        });
    }
    for (const ContentLine& line : lines) {
        paragraph(line.words);
        if (line.stats.empty()) continue;
        paragraph(line.stats, mixed(theme::accent, theme::text, 0.45));
        trace_item(name + " stats");
    }
}

}  // namespace undercroft::sandbox::stocking_tool
