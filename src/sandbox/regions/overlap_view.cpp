#include "sandbox/regions/overlap_view.hpp"

#include "render/overlays/regions/overlay.hpp"

namespace undercroft::sandbox::overlaps {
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

void OverlapView::update(const SurveyRequest& wanted) {
    if (wanted != requested_) {
        requested_ = wanted;
        job_.request([wanted](const std::stop_token&) { return survey_of(wanted); });
    }
    auto outcome = job_.take();
    if (!outcome) return;
    // Tables with a mistake give no survey. The painter meets the same mistake, and names it.
    survey_ = std::move(outcome->result);
    shaded_.reset();
    if (!survey_) return;
    planes_.load(std::exchange(survey_->planes, {}));
    looks_.load(survey_->looks);
}

void OverlapView::rest() {
    job_.cancel();
    lettering_.rest();
    requested_ = lettered_ = {};
    survey_.reset();
    fitted_for_.reset();
}

void OverlapView::draw(PageView& page_view, std::optional<RoomId> pin) {
    if (!survey_ || survey_->of.level != requested_.level) return;
    drawn_in_ = ImGui::GetFrameCount();
    keep_page_in_view(page_view);
    if (survey_->blank()) return lettering_.rest();
    const Viewport frame = page_view.camera.frame();
    if (shaded_ != frame) shade(frame);
    show_see_through(page_view, pass_->picture(), frame);

    SurveyRequest subject = survey_->of;
    if (pin && survey_->stack) subject.view["pin"] = *pin + 1;
    if (subject != lettered_) {
        lettered_ = subject;
        lettering_.set_subject([subject](const VisibleArea& focus) {
            return draw_region_lettering(*subject.dungeon, subject.level, subject.view, focus);
        });
    }
    lettering_.update(frame);
    if (const auto& shown = lettering_.shown()) show_see_through(page_view, lettering_.texture(), shown->frame);
}

/// Each picture has its own legend, and the exploded one a stack far taller than the map.
void OverlapView::keep_page_in_view(PageView& page_view) {
    if (survey_->of != requested_) return;
    const std::optional<regions::RegionPicture> before = std::exchange(fitted_for_, survey_->picture);
    const bool changed = before && before != survey_->picture;
    const bool lifts = changed && (survey_->stack || before == regions::RegionPicture::exploded);
    const Viewport frame = page_view.camera.frame();
    const bool legend_shows = frame.pixels_per_cell >= fewest_pixels_for_outlines;
    const bool cut_off = ((changed && legend_shows) || survey_->stack) && !frame.cells().contains(survey_->page);
    if (lifts || (cut_off && page_view.camera.fitted())) page_view.fit(survey_->page, px(48));
}

void OverlapView::shade(const Viewport& frame) {
    if (!pass_) pass_.emplace("overlap.frag");
    const Survey& survey = *survey_;
    const Lattice& lattice = survey.lattice;
    pass_->set("sheets", survey.sheet_count);
    pass_->set("slots", vec(Point{lattice.columns, lattice.floors}));
    pass_->set("slot", vec(lattice.slot));
    pass_->set("corner", vec(lattice.origin));
    pass_->set("origin", frame.origin);
    pass_->set("scale", frame.pixels_per_cell);
    pass_->set("line_width", survey.overlap.line_width);
    pass_->set("pattern_period", survey.overlap.pattern_period);
    pass_->set("pattern_width", survey.overlap.pattern_width);
    // From afar the map is a grey speckle and outlines are lost, so colour alone has to tell the regions apart.
    const bool afar = survey.sheet_count > 0 && frame.pixels_per_cell < fewest_pixels_for_outlines;
    pass_->set("veil", afar && !survey.stack ? 0.85 : 0);
    pass_->set("paper", Palette{}.floor);
    pass_->set("wash_opacity", regions::RegionOverlaps::wash_opacity * (afar ? 2 : 1));
    pass_->set("pattern_opacity", regions::RegionOverlaps::pattern_opacity);
    pass_->set("hole_colour", regions::hole_colour);
    pass_->set("match_colour", regions::match_colour);
    pass_->set("plates", survey.stack ? static_cast<double>(survey.stack->layers.size()) : 0);
    if (survey.stack) set_stack(*pass_, *survey.stack, survey.of.dungeon->level(survey.of.level));
    pass_->bind("planes", 0, planes_);
    pass_->bind("looks", 1, looks_);
    pass_->draw({frame.width, frame.height});
    shaded_ = frame;
}

}  // namespace undercroft::sandbox::overlaps
