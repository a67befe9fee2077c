#include "sandbox/tools/regions_tool/overlap_view.hpp"

#include "render/overlays/regions/overlay.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

/// Past this many, the rooms' ghosts on each plate are too small to see.
constexpr size_t most_ghost_rooms = 5000;
constexpr double fewest_pixels_for_outlines = 1;

/// The shader and the painter both give colours already multiplied by their alpha, which ImGui does not expect.
void show_see_through(const PageView& page_view, const Texture& picture, const Viewport& made_for) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback([](const ImDrawList*, const ImDrawCmd*) { blend_premultiplied(); }, nullptr);
    page_view.show(picture, made_for);
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
}

void set_stack(const ShaderPass& pass, const regions::ExplodedView& stack, const Level& level) {
    const Palette palette;
    pass.set("squash", stack.squash);
    pass.set("shear", stack.shear);
    pass.set("base", stack.base);
    pass.set("rise", stack.rise);
    pass.set("unit", stack.unit);
    pass.set("plate_low", vec(stack.plate.corner()));
    pass.set("plate_high", vec(Point{stack.plate.right(), stack.plate.bottom()}));
    pass.set("ghost_gap", level.rooms.size() > most_ghost_rooms ? Vec{-1, -1}
                          : level.lattice                       ? Vec{0.15, 0.25}
                                                                : Vec{});
    pass.set("plate_rim", palette.grid);
    pass.set("plate_edge", palette.faint);
    pass.set("ghost", mixed(palette.floor, palette.shade, 0.6));
}

}  // namespace

void OverlapView::update(const OverlapRequest& wanted) {
    job_.request(wanted);
    // Tables with a mistake give no data. The painter meets the same mistake, and names it.
    if (!job_.poll() || !data()) return;
    shaded_.reset();
    planes_.load(std::exchange(job_.result->planes, {}));
    looks_.load(data()->looks);
}

void OverlapView::suspend() {
    job_.clear();
    lettering_.suspend();
    lettered_ = {};
    fitted_for_.reset();
}

void OverlapView::draw(PageView& page_view, std::optional<RoomId> pin) {
    if (!data() || data()->of.level != job_.requested()->level) return;
    drawn_in_ = ImGui::GetFrameCount();
    keep_page_in_view(page_view);
    if (data()->blank()) return lettering_.suspend();
    const Viewport viewport = page_view.camera.viewport();
    if (shaded_ != viewport) shade(viewport);
    show_see_through(page_view, pass_->picture(), viewport);

    OverlapRequest subject = data()->of;
    if (pin && data()->stack) subject.view["pin"] = *pin + 1;
    if (subject != lettered_) {
        lettered_ = subject;
        lettering_.set_subject([subject](const VisibleArea& focus) {
            return draw_region_lettering(*subject.dungeon, subject.level, subject.view, focus);
        });
    }
    lettering_.update(viewport);
    if (const auto& shown = lettering_.shown()) show_see_through(page_view, lettering_.texture(), shown->viewport);
}

/// Each picture has its own legend, and the exploded one a stack far taller than the map.
void OverlapView::keep_page_in_view(PageView& page_view) {
    if (data()->of != job_.requested()) return;
    const std::optional<RegionPicture> before = std::exchange(fitted_for_, data()->picture);
    const bool changed = before && before != data()->picture;
    const bool lifts = changed && (data()->stack || before == RegionPicture::exploded);
    const Viewport viewport = page_view.camera.viewport();
    const bool legend_shows = viewport.pixels_per_cell >= fewest_pixels_for_outlines;
    const bool cut_off = ((changed && legend_shows) || data()->stack) && !viewport.cells().contains(data()->page());
    if (lifts || (cut_off && page_view.camera.fitted())) page_view.fit(data()->page(), px(48));
}

void OverlapView::shade(const Viewport& viewport) {
    if (!pass_) pass_.emplace("overlap.frag");
    const OverlapData& data = *job_.result;
    const Lattice& lattice = data.lattice;
    pass_->set("sheets", data.sheet_count);
    pass_->set("slots", vec(Point{lattice.columns, lattice.floors}));
    pass_->set("slot", vec(lattice.slot));
    pass_->set("corner", vec(lattice.origin));
    pass_->set("origin", viewport.origin);
    pass_->set("scale", viewport.pixels_per_cell);
    pass_->set("line_width", data.overlap.line_width);
    pass_->set("pattern_period", data.overlap.pattern_period);
    pass_->set("pattern_width", data.overlap.pattern_width);
    // From far away the map is a grey speckle and outlines are lost, so colour alone has to tell the regions apart.
    const bool far_away = data.sheet_count > 0 && viewport.pixels_per_cell < fewest_pixels_for_outlines;
    pass_->set("veil", far_away && !data.stack ? 0.85 : 0);
    pass_->set("paper", Palette{}.floor);
    pass_->set("wash_opacity", regions::RegionOverlaps::wash_opacity * (far_away ? 2 : 1));
    pass_->set("pattern_opacity", regions::RegionOverlaps::pattern_opacity);
    pass_->set("hole_colour", regions::hole_colour);
    pass_->set("match_colour", regions::match_colour);
    pass_->set("plates", data.stack ? static_cast<double>(data.stack->layers.size()) : 0);
    if (data.stack) set_stack(*pass_, *data.stack, data.of.dungeon->level(data.of.level));
    pass_->bind("planes", 0, planes_);
    pass_->bind("looks", 1, looks_);
    pass_->draw({viewport.width, viewport.height});
    shaded_ = viewport;
}

}  // namespace undercroft::sandbox::regions_tool
