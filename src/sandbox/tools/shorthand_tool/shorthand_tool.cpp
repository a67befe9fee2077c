#include "sandbox/tools/shorthand_tool/shorthand_tool.hpp"

#include <GLFW/glfw3.h>

#include "generate/techniques.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "io/export/transcript/as_shorthand.hpp"
#include "sandbox/gl/spare_glyphs.hpp"
#include "sandbox/state/text_layout.hpp"
#include "sandbox/tools/shorthand_tool/reference_card.hpp"
#include "sandbox/tools/shorthand_tool/symbols_page.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

using shorthand::AppliedRule;

/// Explaining a room reads its whole level, which for more rooms than this is done in the background.
constexpr size_t most_rooms_read_at_once = 1000;

bool is_shorthand(const Recipe& recipe) {
    return recipe.technique == text_technique().name && recipe.text;
}

/// One line of an example, in the editor's colours.
void draw_coloured(std::string_view line, Vec at, const shorthand::Notation& notation) {
    int done = 0;
    const auto draw_to = [&](int end, shorthand::TextRole role) {
        const std::string_view part = line.substr(done, end - done);
        draw_clipped(part, at, FLT_MAX, colour_of(role));
        at.x += width_of(part);
        done = end;
    };
    for (const shorthand::ColouredSpan& span : shorthand::colour_line(line, notation)) {
        draw_to(span.source.begin, shorthand::TextRole::plain);
        draw_to(span.source.end, span.role);
    }
    draw_to(static_cast<int>(line.size()), shorthand::TextRole::plain);
}

/// True when clicked.
bool example_row(const NotationExample& example, const shorthand::Notation& notation, bool tried) {
    const Vec at = cursor();
    const float width = std::max(px(40), width_left());
    const float line_height = ImGui::GetTextLineHeight();
    const float lines = line_height * static_cast<float>(std::ranges::count(example.text, '\n') + 1) + px(2);
    const float height = lines + ImGui::CalcTextSize(example.rule.c_str(), nullptr, false, width).y;
    ImGui::PushID(example.text.c_str());
    const bool clicked = ImGui::Selectable("", tried, 0, {0, height});
    ImGui::PopID();
    tab_stop(StopKind::button, example.text);
    if (!ImGui::IsItemVisible()) return clicked;
    trace_item("example " + example.text.substr(0, example.text.find('\n')));
    ImGui::PushFont(font(Font::strong));
    Vec pen = at;
    for (size_t begin = 0; begin < example.text.size(); pen.y += line_height) {
        const size_t end = std::min(example.text.find('\n', begin), example.text.size());
        draw_coloured(std::string_view(example.text).substr(begin, end - begin), pen, notation);
        begin = end + 1;
    }
    ImGui::PopFont();
    load_glyphs(*ImGui::GetFont(), example.rule);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, to_imgui(at + Vec{0, lines}), packed(theme::dim),
                                        example.rule.c_str(), nullptr, width);
    return clicked;
}

void show_rules(const std::vector<AppliedRule>& rules) {
    if (rules.empty()) return;
    heading("How it was read");
    float column = px(16);
    for (const AppliedRule& rule : rules) column = std::max(column, std::min(px(72), width_of(rule.written) + px(4)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(4)});
    for (const AppliedRule& rule : rules) {
        ImGui::PushFont(font(Font::strong));
        draw_clipped(rule.written, cursor(), column + px(4), colour_of(rule.role));
        ImGui::PopFont();
        ImGui::Indent(column + px(8));
        paragraph(rule.outcome, rule.written.empty() ? theme::dim : theme::text);
        ImGui::Unindent(column + px(8));
    }
    ImGui::PopStyleVar();
}

void copy_as_shorthand(AppState& app) {
    app.io.start("Writing the shorthand",
                 [source = app.workspace.dungeon_source(), &app](const std::stop_token& stop) -> IoQueue::Completion {
                     return [transcript = as_shorthand(source(stop)), &app] {
                         ImGui::SetClipboardText(transcript.text.c_str());
                         std::string message = "Copied as shorthand.";
                         for (const std::string& loss : transcript.losses) message += "\n" + loss;
                         app.notices.post(transcript.losses.empty() ? Severity::success : Severity::warning,
                                          std::move(message));
                     };
                 });
}

class ShorthandTool : public Tool {
public:
    explicit ShorthandTool(const WakeCallback& wake) : explaining_(wake) {}

    void update(AppState&) override {
        if (auto outcome = explaining_.take(); outcome && outcome->result) take(std::move(*outcome->result));
    }

    bool busy() const override { return explaining_.busy(); }
    std::string tab(const AppState& app) const override {
        return is_shorthand(app.workspace.recipe()) ? "Notation" : "";
    }

    bool claims_table(const TableDescription& table) const override {
        return &table == &shorthand::described_symbols();
    }

    void draw_tab(AppState& app) override {
        choose_segment("notation", {"Reference", "Symbols"}, editing_symbols_);
        if (!editing_symbols_) example_line(app);
        // The rows of the card are lit a little beyond their text.
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() - px(4));
        begin_pane(editing_symbols_ ? "symbols" : "card", {width_left() + px(10), 0}, 0, Vec{px(4), 0});
        editing_symbols_ ? symbols_.draw(app) : card_page(app);
        ImGui::EndChild();
    }

    Menu menu(AppState& app) override {
        return {"Edit",
                {{{"Copy as shorthand",
                   {{'C', GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}},
                   [&app] { copy_as_shorthand(app); },
                   app.has_map()}}}};
    }

    void inspect_room(AppState& app, RoomRef room) override {
        const std::shared_ptr<const Dungeon> dungeon = app.workspace.built()->dungeon;
        if (!is_shorthand(dungeon->recipe)) return;
        if (const std::pair wanted(dungeon, room); std::exchange(explained_, wanted) != wanted) {
            explaining_.cancel();
            rules_.clear();
            const auto explain = [dungeon, room](const std::stop_token&) {
                try {
                    return shorthand::explain_room(*dungeon, room);
                } catch (const Error& error) {
                    return std::vector<AppliedRule>{{.outcome = error.what()}};
                }
            };
            if (dungeon->level(room.level).rooms.size() > most_rooms_read_at_once) {
                explaining_.request(explain);
            } else {
                take(explain({}));
            }
        }
        show_rules(rules_);
    }

private:
    void take(std::vector<AppliedRule> rules) {
        rules_ = std::move(rules);
        for (const AppliedRule& rule : rules_) trace("rule: " + rule.written + " " + rule.outcome);
    }

    void example_line(AppState& app) {
        const std::optional<SharedText> own = inserter_.without_example(*app.workspace.recipe().text);
        if (!own) {
            tried_.clear();
            ImGui::AlignTextToFramePadding();
            text(shorthand::reads_telling_words(app.workspace.recipe()) ? "To try one, set Telling words to 0."
                                                                        : "Click one to try it after your text.",
                 theme::dim);
        } else if (button("remove example",
                          {.icon = Icon::close, .label = "Take the example out", .width = width_left()})) {
            app.workspace.set_text(*own);
        }
    }

    void card_page(AppState& app) {
        std::optional<shorthand::Notation> notation;
        try {
            notation.emplace(app.workspace.recipe());
        } catch (const Error& error) {
            return paragraph(error.what(), theme::bad);
        }
        for (const ReferenceSection& part : reference_card(*notation)) {
            if (part.examples.empty() || !section(part.title)) continue;
            if (part.title == "Directions" && notation->settings.compass != shorthand::ShorthandSettings{}.compass)
                paragraph("These are written for the English letters. Yours are under Symbols.", theme::accent);
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(8)});
            for (const NotationExample& example : part.examples) {
                if (!example_row(example, *notation, example.text == tried_)) continue;
                tried_ = example.text;
                app.workspace.set_text(inserter_.with_example(*app.workspace.recipe().text, example.text));
            }
            ImGui::PopStyleVar();
        }
    }

    bool editing_symbols_ = false;
    SymbolsPage symbols_;
    ExampleInserter inserter_;
    std::string tried_;
    std::pair<std::shared_ptr<const Dungeon>, RoomRef> explained_;
    std::vector<AppliedRule> rules_;
    LatestJob<std::vector<AppliedRule>> explaining_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<ShorthandTool>(wake);
}

}  // namespace undercroft::sandbox::shorthand_tool
