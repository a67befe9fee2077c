#include "sandbox/tools/lab_tool/thumbnail_grid.hpp"

#include "base/wording.hpp"

namespace undercroft::sandbox::lab_tool {

ThumbnailGrid::ThumbnailGrid(const WakeCallback& wake) : plot_(wake), job_(thumbnail_of, wake) {}

plots::Thumbnail ThumbnailGrid::tile_of(const LabState& state, const SweepItem& item) const {
    plots::Thumbnail tile{.caption = capitalised(lab::to_text(item.sample)), .star = state.stars.star_of(item)};
    for (const lab::Metric metric : details) {
        // A long name would crowd out its own number, and the heading has said it in full.
        std::string_view name = name_of(metric).size() <= 7 ? name_of(metric) : "";
        const int value = item.measures[metric];
        if (value == 1 && name.ends_with('s')) name.remove_suffix(1);
        tile.detail += (tile.detail.empty() ? "" : ", ") + with_commas(value);
        if (lab::unit_of(metric) == "%") {
            tile.detail += '%';
        } else if (!name.empty()) {
            tile.detail += fmt::format(" {}", name);
        }
    }
    return tile;
}

void ThumbnailGrid::draw(LabState& state, const std::vector<SweepItem>& items, bool stale) {
    const double bar = px(12);
    plot_.begin("lab tiles", 1 - bar / std::max<double>(2 * bar, width_left()));
    const plots::ThumbnailLayout tiling(plot_.extent(), tile_width);
    grid_ = {tiling.columns(), tiling.rows()};
    count_ = static_cast<int>(items.size());
    if (plot_.nudged() != Point{}) move(plot_.nudged());
    const int rows = (count_ + grid_.x - 1) / grid_.x;
    const int last_row = std::max(0, rows - grid_.y);
    // The place is kept while a list that is filling again is too short to reach it.
    if (plot_.scrolled() != 0) first_row_ = std::clamp(std::min(first_row_, last_row) + plot_.scrolled(), 0, last_row);
    first_ = std::min(first_row_, last_row) * grid_.x;
    const std::vector<SweepItem> in_view(items.begin() + first_,
                                         items.begin() + std::min(count_, first_ + tiling.count()));
    const Rect box = tiling.picture(0);
    job_.ask(in_view, cell_at(vec(Point{box.w, box.h}) * interface_scale()));

    std::vector<plots::Thumbnail> tiles;
    for (const SweepItem& item : in_view) {
        const size_t slot = tiles.size();
        plots::Thumbnail& tile = tiles.emplace_back(tile_of(state, item));
        const auto* thumbnail = job_.find(item);
        tile.picture = thumbnail ? *thumbnail : slot < tiles_.size() ? tiles_[slot].picture : nullptr;
        tile.stale = stale || !thumbnail;
    }
    if (std::exchange(tiles_, tiles) != tiles) ++version_;
    plot_.show(fmt::format("{} {}", version_, tile_width), [&] { return plots::contact_sheet(tiles, tile_width); });
    chosen_.reset();
    for (int i = 0; i < std::ssize(in_view); ++i) handle_tile(state, in_view[i], i, tiling);
    if (last_row == 0) return;
    ImGui::SameLine(0, 0);
    const double place = 1.0 * std::min(first_row_, last_row) / last_row;
    if (const auto held = scroll_bar("scroll", {bar, ImGui::GetItemRectSize().y}, place, 1.0 * grid_.y / rows))
        first_row_ = static_cast<int>(std::lround(*held * last_row));
}

void ThumbnailGrid::handle_tile(LabState& state, const SweepItem& item, int index,
                                const plots::ThumbnailLayout& tiling) {
    const bool pointed_at = plot_.points_at(tiling.tile(index));
    const bool has_cursor = first_ + index == std::clamp(cursor_, first_, first_ + static_cast<int>(tiles_.size()) - 1);
    if (has_cursor) chosen_ = item;
    if (state.is_open(item)) plot_.outline(tiling.picture(index), theme::accent);
    if (has_cursor && cursor_shown_) plot_.outline(tiling.picture(index).grown(-2), theme::pointed_at);
    if (tracing()) plot_.trace_box(fmt::format("tile {}", index + 1), tiling.picture(index));
    if (!pointed_at) return;

    const bool on_star = plot_.points_at(tiling.star(index));
    if (!state.is_open(item)) plot_.outline(tiling.picture(index), theme::dim);
    if (tiles_[index].star == plots::StarState::none) {
        const Vec at = vec(ImGui::GetItemRectMin()) + centre_of(tiling.star(index)) * interface_scale();
        const std::string star = glyph(Icon{0xf006});
        fill_circle(at, px(10), theme::pane);
        draw_clipped(star, at - Vec{width_of(star), ImGui::GetFontSize()} * 0.5, px(30),
                     on_star ? theme::accent : theme::text);
    }
    std::string figures;
    for (const lab::Metric metric : lab::metrics_of(*item.settings))
        figures += fmt::format("{}{} {}", figures.empty() ? "" : ", ", name_of(metric), item.measures[metric]);
    if (!on_star) {
        tooltip(fmt::format("{}, {}", as_title(item.settings->technique), lab::to_text(item.sample)), figures);
    } else if (tiles_[index].star == plots::StarState::other_settings) {
        tooltip("This one is starred with other settings. Click to keep it with these too.");
    } else {
        tooltip("A star keeps the dungeon with its settings (K)");
    }
    if (!plot_.clicked()) return;
    cursor_ = first_ + index;
    cursor_shown_ = false;
    chosen_ = item;
    on_star ? state.stars.toggle(item) : open_chosen(state);
}

void ThumbnailGrid::move(Point by) {
    if (count_ == 0) return;
    cursor_ = std::clamp(cursor_, first_, first_ + grid_.x * grid_.y - 1);
    cursor_ = std::clamp(cursor_ + by.x + by.y * grid_.x, 0, count_ - 1);
    cursor_shown_ = true;
    first_row_ = std::clamp(first_ / grid_.x, cursor_ / grid_.x - grid_.y + 1, cursor_ / grid_.x);
}

void ThumbnailGrid::open_chosen(LabState& state) const {
    if (chosen_) opens_whole ? state.open_whole(*chosen_) : state.open(*chosen_);
}

bool ThumbnailGrid::takes_key(LabState& state, KeyChord chord) const {
    if (chord != KeyChord{'K'}) return false;
    if (chosen_) state.stars.toggle(*chosen_);
    return true;
}

void ThumbnailGrid::say(std::string_view words, Colour colour) {
    suspend();
    plot_.begin("lab blank");
    plot_.say(words, colour);
}

std::string ThumbnailGrid::position() const {
    return fmt::format("{} to {} of {}", with_commas(first_ + 1), with_commas(first_ + std::ssize(tiles_)),
                       with_commas(count_));
}

FigureExport ThumbnailGrid::to_export(const LabState& state, const std::vector<SweepItem>& items,
                                      std::string title) const {
    constexpr int width = 160;
    constexpr int row_height = 138;
    constexpr int columns = 8;
    const int first = std::min(first_, static_cast<int>(items.size()));
    const int count = std::min(6 * columns, static_cast<int>(items.size()) - first);
    const std::vector<SweepItem> shown(items.begin() + first, items.begin() + first + count);
    const Point size{columns * width, std::max(1, (count + columns - 1) / columns) * row_height};
    std::vector<plots::Thumbnail> bare;
    bare.reserve(shown.size());
    for (const SweepItem& item : shown) bare.push_back(tile_of(state, item));
    const bool alike = !shown.empty() && std::ranges::all_of(shown, [&](const SweepItem& item) {
        return same_settings(*item.settings, *shown.front().settings);
    });
    return {std::move(title), size,
            [shown, bare, size](const std::stop_token& stop) {
                const Rect box = plots::ThumbnailLayout({0, 0, size.x, size.y}, width).picture(0);
                std::vector<plots::Thumbnail> tiles = bare;
                for (size_t i = 0; i < tiles.size(); ++i)
                    tiles[i].picture = thumbnail_of(shown[i], Point{box.w, box.h} * export_scale, stop);
                return plots::contact_sheet(tiles, width);
            },
            alike ? shown.front().settings : nullptr};
}

void ThumbnailGrid::suspend() {
    plot_.suspend();
    job_.suspend();
    chosen_.reset();
}

}  // namespace undercroft::sandbox::lab_tool
