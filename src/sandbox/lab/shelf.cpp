#include "sandbox/lab/shelf.hpp"

#include "base/wording.hpp"

namespace undercroft::sandbox::trials {

Shelf::Shelf(const Wake& wake) : easel_(wake), portraits_(paint_portraits, wake) {}

const Shelf::Portrait* Shelf::Portraits::find(const Specimen& specimen) const {
    const auto found = std::ranges::find(all, specimen, &Portrait::specimen);
    return found == all.end() ? nullptr : &*found;
}

Shelf::Portraits Shelf::paint_portraits(const Sitting& sitting, const std::stop_token& stop, Post<Portraits>& post) {
    Portraits portraits{sitting.size};
    const bool reusable = sitting.earlier && sitting.earlier->size == sitting.size;
    for (const Specimen& specimen : sitting.specimens) {
        if (const Portrait* known = reusable ? sitting.earlier->find(specimen) : nullptr)
            portraits.all.push_back(*known);
    }
    for (const Specimen& specimen : sitting.specimens) {
        if (portraits.find(specimen)) continue;
        portraits.all.push_back({specimen, thumbnail_of(specimen, sitting.size, stop)});
        post.if_due(portraits);
    }
    return portraits;
}

plots::Tile Shelf::tile_of(const Study& study, const Specimen& specimen) const {
    plots::Tile tile{.caption = capitalised(lab::to_text(specimen.sample)), .star = study.stars.star_of(specimen)};
    for (const lab::Metric metric : details) {
        // A long name would crowd out its own number, and the heading has said it in full.
        std::string_view name = name_of(metric).size() <= 7 ? name_of(metric) : "";
        const int value = specimen.measures[metric];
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

void Shelf::draw(Study& study, const std::vector<Specimen>& specimens, bool stale) {
    const double bar = px(12);
    easel_.begin("lab tiles", 1 - bar / std::max<double>(2 * bar, ImGui::GetContentRegionAvail().x));
    const plots::Tiling tiling(easel_.extent(), tile_width);
    grid_ = {tiling.columns(), tiling.rows()};
    count_ = static_cast<int>(specimens.size());
    if (easel_.nudged() != Point{}) move(easel_.nudged());
    const int rows = (count_ + grid_.x - 1) / grid_.x;
    const int last_row = std::max(0, rows - grid_.y);
    // The place is kept while a list that is filling again is too short to reach it.
    if (easel_.scrolled() != 0)
        first_row_ = std::clamp(std::min(first_row_, last_row) + easel_.scrolled(), 0, last_row);
    first_ = std::min(first_row_, last_row) * grid_.x;
    const std::vector<Specimen> in_view(specimens.begin() + first_,
                                        specimens.begin() + std::min(count_, first_ + tiling.count()));
    const Rect box = tiling.picture(0);
    portraits_.ask({in_view, cell_at(vec(Point{box.w, box.h}) * interface_scale()), portraits_.answer()});

    std::vector<plots::Tile> tiles;
    for (const Specimen& specimen : in_view) {
        const size_t slot = tiles.size();
        plots::Tile& tile = tiles.emplace_back(tile_of(study, specimen));
        const Portrait* portrait = portraits_.answer() ? portraits_.answer()->find(specimen) : nullptr;
        tile.picture = portrait ? portrait->picture : slot < tiles_.size() ? tiles_[slot].picture : nullptr;
        tile.stale = stale || !portrait;
    }
    if (std::exchange(tiles_, tiles) != tiles) ++edition_;
    easel_.show(fmt::format("{} {}", edition_, tile_width), [&] { return plots::contact_sheet(tiles, tile_width); });
    chosen_.reset();
    for (int i = 0; i < std::ssize(in_view); ++i) work_tile(study, in_view[i], i, tiling);
    if (last_row > 0) scroll_bar(rows);
}

void Shelf::work_tile(Study& study, const Specimen& specimen, int index, const plots::Tiling& tiling) {
    const bool pointed_at = easel_.points_at(tiling.tile(index));
    const bool has_cursor = first_ + index == std::clamp(cursor_, first_, first_ + static_cast<int>(tiles_.size()) - 1);
    if (has_cursor) chosen_ = specimen;
    if (study.is_open(specimen)) easel_.outline(tiling.picture(index), theme::accent);
    if (has_cursor && cursor_shown_) easel_.outline(tiling.picture(index).grown(-2), theme::pointed_at);
    if (tracing()) easel_.trace_box(fmt::format("tile {}", index + 1), tiling.picture(index));
    if (!pointed_at) return;

    const bool on_star = easel_.points_at(tiling.star(index));
    if (!study.is_open(specimen)) easel_.outline(tiling.picture(index), theme::dim);
    if (tiles_[index].star == plots::Star::none) {
        const Vec at = vec(ImGui::GetItemRectMin()) + centre_of(tiling.star(index)) * interface_scale();
        const std::string star = glyph(Icon{0xf006});
        ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(at), px(10), packed(theme::pane));
        draw_clipped(star, at - Vec{width_of(star), ImGui::GetFontSize()} * 0.5, px(30),
                     on_star ? theme::accent : theme::text);
    }
    std::string figures;
    for (const lab::Metric metric : lab::metrics_of(*specimen.settings))
        figures += fmt::format("{}{} {}", figures.empty() ? "" : ", ", name_of(metric), specimen.measures[metric]);
    if (!on_star) {
        tooltip(fmt::format("{}, {}", as_title(specimen.settings->technique), lab::to_text(specimen.sample)), figures);
    } else if (tiles_[index].star == plots::Star::other_settings) {
        tooltip("This one is starred with other settings. Click to keep it with these too.");
    } else {
        tooltip("A star keeps the dungeon with its settings (K)");
    }
    if (!easel_.clicked()) return;
    cursor_ = first_ + index;
    cursor_shown_ = false;
    chosen_ = specimen;
    on_star ? star_chosen(study) : open_chosen(study);
}

void Shelf::scroll_bar(int rows) {
    ImGui::SameLine(0, 0);
    const Vec top = vec(ImGui::GetCursorScreenPos());
    const double height = ImGui::GetItemRectSize().y;
    ImGui::InvisibleButton("scroll", to_imgui({px(10), height}));
    const double length = std::max<double>(px(24), height * grid_.y / rows);
    const double travel = std::max(1.0, height - length);
    const int last_row = rows - grid_.y;
    if (ImGui::IsItemActive()) {
        const double share = std::clamp((ImGui::GetIO().MousePos.y - top.y - length / 2) / travel, 0.0, 1.0);
        first_row_ = static_cast<int>(std::lround(share * last_row));
    }
    const Vec thumb = top + Vec{px(1), travel * std::min(first_row_, last_row) / last_row};
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(thumb), to_imgui(thumb + Vec{px(7), length}),
                                              packed(ImGui::IsItemHovered() ? theme::dim : theme::hover), px(3));
}

void Shelf::move(Point by) {
    if (count_ == 0) return;
    cursor_ = std::clamp(cursor_, first_, first_ + grid_.x * grid_.y - 1);
    cursor_ = std::clamp(cursor_ + by.x + by.y * grid_.x, 0, count_ - 1);
    cursor_shown_ = true;
    first_row_ = std::clamp(first_ / grid_.x, cursor_ / grid_.x - grid_.y + 1, cursor_ / grid_.x);
}

void Shelf::open_chosen(Study& study) const {
    if (chosen_) opens_whole ? study.open_whole(*chosen_) : study.open(*chosen_);
}

void Shelf::star_chosen(Study& study) const {
    if (chosen_) study.stars.toggle(*chosen_);
}

std::string Shelf::position() const {
    return fmt::format("{} to {} of {}", with_commas(first_ + 1), with_commas(first_ + std::ssize(tiles_)),
                       with_commas(count_));
}

Sheet Shelf::sheet(const Study& study, const std::vector<Specimen>& specimens, std::string title) const {
    constexpr int width = 160;
    constexpr int row_height = 138;
    constexpr int columns = 8;
    const int first = std::min(first_, static_cast<int>(specimens.size()));
    const int count = std::min(6 * columns, static_cast<int>(specimens.size()) - first);
    const std::vector<Specimen> shown(specimens.begin() + first, specimens.begin() + first + count);
    const Point size{columns * width, std::max(1, (count + columns - 1) / columns) * row_height};
    std::vector<plots::Tile> bare;
    bare.reserve(shown.size());
    for (const Specimen& specimen : shown) bare.push_back(tile_of(study, specimen));
    const bool alike = !shown.empty() && std::ranges::all_of(shown, [&](const Specimen& specimen) {
        return same_settings(*specimen.settings, *shown.front().settings);
    });
    return {std::move(title), size,
            [shown, bare, size](const std::stop_token& stop) {
                const Rect box = plots::Tiling({0, 0, size.x, size.y}, width).picture(0);
                std::vector<plots::Tile> tiles = bare;
                for (size_t i = 0; i < tiles.size(); ++i)
                    tiles[i].picture = thumbnail_of(shown[i], Point{box.w, box.h} * sheet_scale, stop);
                return plots::contact_sheet(tiles, width);
            },
            alike ? shown.front().settings : nullptr};
}

void Shelf::rest() {
    easel_.rest();
    portraits_.rest();
    chosen_.reset();
}

}  // namespace undercroft::sandbox::trials
