#include "sandbox/shell/presets/preset_picker.hpp"

#include "generate/techniques.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox {
namespace {

constexpr double narrowest_card = 220;
constexpr double card_gap = 6;
constexpr double card_padding = 6;
constexpr size_t longest_description = 160;

bool is_on_screen(const PresetEntry& entry, const Workspace& workspace) {
    if (!entry.built_in) return workspace.place().empty() && entry.file == workspace.origin().file;
    return workspace.origin().file.empty() && entry.title() == workspace.recipe().name;
}

void open_entry(AppState& app, const PresetEntry& entry) {
    if (!entry.built_in) return app.file_actions.open_preset(entry.file);
    app.workspace.open({.content = {.recipe = completed(entry.built_in->recipe)}});
}

}  // namespace

void PresetPicker::ask(const AppState& app) {
    groups_ = preset_groups(app.presets_folder(), is_for_players(app.workspace) ? Audience::player : Audience::gm);
    open_ = true;
}

void PresetPicker::close() {
    open_ = false;
    previews_.suspend();
}

void PresetPicker::draw(AppState& app) {
    if (!begin_modal("presets", "Presets", 1500)) return;
    ImGui::SameLine(0, px(24));
    choose_group();
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(132), px(160), px(900));
    ImGui::BeginChild(("cards " + only_group_).c_str(), {0, height}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const PresetEntry* picked = draw_groups(app);
    ImGui::EndChild();

    ImGui::AlignTextToFramePadding();
    text(app.workspace.place().empty() ? "Click one to open it. Undo brings back the map that you had."
                                       : "Click one to put it in this place. Undo brings back the map that you had.",
         theme::dim);
    align_right(px(100));
    const bool cancelled = button("cancel", {.label = "Cancel", .width = px(100)}) || escape_pressed();
    if (picked) open_entry(app, ring_start_ = *picked);
    if (picked || cancelled) close();
    end_modal(open_);
}

void PresetPicker::choose_group() {
    std::vector<std::string> captions{"All"};
    size_t current = 0;
    for (const PresetGroup& group : groups_) {
        if (group.name == only_group_) current = captions.size();
        captions.push_back(group.name);
    }
    current = segments("presets", captions, current, 0).value_or(current);
    only_group_ = current == 0 ? "" : captions[current];
    const auto has_start = [&](const PresetGroup& group) {
        return (current == 0 || group.name == only_group_) && std::ranges::count(group.entries, ring_start_) > 0;
    };
    if (std::ranges::none_of(groups_, has_start)) ring_start_ = groups_[current == 0 ? 0 : current - 1].entries.front();
}

void PresetPicker::ask_for_previews(Point size) {
    std::vector<PresetEntry> entries;
    for (const PresetGroup& group : groups_) entries.insert(entries.end(), group.entries.begin(), group.entries.end());
    // The user's own may be a whole book, which should not keep the rest waiting.
    std::stable_partition(entries.begin(), entries.end(),
                          [](const PresetEntry& entry) { return entry.built_in != nullptr; });
    previews_.ask(std::move(entries), size);
    // Those that the job has let go of.
    loaded_.remove_if([](const LoadedPicture& one) { return one.picture.use_count() == 1; });
}

const PresetEntry* PresetPicker::draw_groups(const AppState& app) {
    const float room = width_left() + px(card_gap);
    const size_t columns = std::max<size_t>(1, static_cast<size_t>(room / px(narrowest_card + card_gap)));
    const int width =
        std::max(16, static_cast<int>(room / static_cast<float>(columns) - px(card_gap) - 2 * px(card_padding)));
    const Point picture_size{width, width * 2 / 3};
    ask_for_previews(picture_size);

    const PresetEntry* picked = nullptr;
    for (const PresetGroup& group : groups_) {
        if (!only_group_.empty() && group.name != only_group_) continue;
        text(group.name, theme::accent, Font::strong);
        ImGui::SameLine(0, px(12));
        text(group.summary, theme::dim);
        ImGui::PushID(group.name.c_str());
        for (size_t first = 0; first < group.entries.size(); first += columns) {
            const auto row = std::span(group.entries).subspan(first, std::min(columns, group.entries.size() - first));
            if (const PresetEntry* one = draw_row(app, row, picture_size)) picked = one;
        }
        ImGui::PopID();
        ImGui::Dummy({0, 0});
    }
    return picked;
}

const PresetEntry* PresetPicker::draw_row(const AppState& app, std::span<const PresetEntry> row, Point picture_size) {
    const float padding = px(card_padding);
    const auto width = static_cast<float>(picture_size.x);
    const float line = ImGui::GetTextLineHeight();
    float words_height = line;
    for (const PresetEntry& entry : row)
        words_height = std::max(words_height, wrapped_height(description_of(entry), width));
    const Vec size = vec(picture_size) + Vec{2 * padding, 3 * padding + line + words_height + px(2)};

    const PresetEntry* picked = nullptr;
    for (const PresetEntry& entry : row) {
        if (&entry != &row.front()) ImGui::SameLine(0, px(card_gap));
        const Vec at = cursor();
        const std::string title = entry.title();
        ImGui::PushID(&entry);
        if (ImGui::InvisibleButton("card", to_imgui(size))) picked = &entry;
        ImGui::PopID();
        tab_stop(StopKind::tile, title);
        if (entry == ring_start_) mark_chosen();
        if (!ImGui::IsItemVisible()) continue;
        if (tracing()) trace_item("card " + title);
        fill_box(at, at + size, ImGui::IsItemHovered() ? theme::hover : theme::pane, px(6));
        if (is_on_screen(entry, app.workspace))
            outline_box(at + Vec{1, 1}, at + size - Vec{1, 1}, theme::accent, 1, px(6));
        draw_picture(entry, at + Vec{padding, padding}, picture_size);
        const Vec words_at = at + Vec{padding, picture_size.y + 2 * padding};
        ImGui::PushFont(font(Font::strong));
        draw_clipped(title, words_at, width);
        ImGui::PopFont();
        draw_wrapped(description_of(entry), words_at + Vec{0, line + px(2)}, width, theme::dim);
        if (entry.built_in) {
            const Technique& technique = technique_named(entry.built_in->recipe.technique);
            tooltip("Technique: " + as_title(technique.name), technique.summary);
        }
    }
    return picked;
}

void PresetPicker::draw_picture(const PresetEntry& entry, Vec corner, Point size) {
    const PresetPreview* preview = previews_.find(entry);
    if (!preview || !preview->picture) return fill_box(corner, corner + vec(size), theme::ground);
    auto loaded = std::ranges::find(loaded_, preview->picture, &LoadedPicture::picture);
    if (loaded == loaded_.end()) {
        loaded = loaded_.emplace(loaded_.end());
        loaded->picture = preview->picture;
        loaded->texture.load(*preview->picture);
    }
    draw_texture(loaded->texture, corner, corner + vec(size));
    if (tracing()) trace_place("picture of " + entry.title(), corner, vec(size));
}

std::string PresetPicker::description_of(const PresetEntry& entry) const {
    if (entry.built_in) return entry.built_in->recipe.description;
    const PresetPreview* preview = previews_.find(entry);
    return preview ? shortened(preview->description, longest_description) : "";
}

}  // namespace undercroft::sandbox
