#include "sandbox/tools/template_tool/template_pictures.hpp"

#include <cmath>
#include <utility>

#include "analysis/trace_outline.hpp"
#include "generate/techniques.hpp"
#include "generate/templates/stamp.hpp"
#include "io/import/open.hpp"
#include "render/marks/palette.hpp"
#include "render/page/draw.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::template_tool {
namespace {

Picture paint_plan(const Level& plan, Viewport viewport, const std::stop_token& stop) {
    constexpr int margin = 2;
    Level level{.width = plan.width + 2 * margin, .height = plan.height + 2 * margin};
    stamp_template(level, {.plan = plan}, {.origin = {margin, margin}});
    trace_outlines(level);
    Dungeon alone{.recipe = completed({.technique = technique_offering(Capability::blank_paper).name})};
    alone.add_level(std::move(level));
    Values& view = alone.recipe.view;
    for (const char* left_out : {"title", "scale", "compass", "legend", "notes", "labels"}) view[left_out] = false;
    view["hatching"] = 0;
    view["debris"] = 0;
    viewport.origin = viewport.origin + Vec{margin, margin};
    return paint(draw_level(alone, 0, view), viewport, stop);
}

}  // namespace

void TemplatePictures::update() {
    kept_.remove_if([](KeptPicture& kept) { return !std::exchange(kept.was_drawn, false); });
    missing_.clear();
    const auto outcome = job_.take();
    for (size_t i = 0; outcome && i < requested_.size(); ++i) {
        kept_.emplace_back().subject = requested_[i];
        if (outcome->result) kept_.back().texture.emplace().load((*outcome->result)[i]);
    }
}

void TemplatePictures::paint_missing() {
    if (job_.busy() || missing_.empty()) return;
    requested_ = missing_;
    job_.request([wanted = requested_](const std::stop_token& stop) {
        std::vector<Picture> painted;
        painted.reserve(wanted.size());
        for (const Subject& one : wanted) painted.push_back(paint_plan(one.plan, one.viewport, stop));
        return painted;
    });
}

Viewport TemplatePictures::draw(const RoomTemplate& design, Vec corner, Point size) {
    const Viewport viewport =
        fitted_viewport(design.plan.extent(), size.x, size.y, std::max<double>(px(7), size.y * 0.08));
    const auto kept = std::ranges::find_if(kept_, [&](const KeptPicture& one) {
        return one.subject.viewport == viewport && one.subject.plan == design.plan;
    });
    fill_box(corner, corner + vec(size), Palette().paper);
    if (kept == kept_.end()) {
        missing_.push_back({design.plan, viewport});
    } else {
        kept->was_drawn = true;
        if (const auto& texture = kept->texture) draw_texture(*texture, corner, corner + vec(size));
    }
    for (const TemplateDoor& door : design.doors) draw_door(door.edge, corner, viewport, theme::selection);
    return viewport;
}

void draw_door(Edge edge, Vec corner, const Viewport& viewport, Colour colour) {
    const Vec length = vec(along(edge.side));
    const Vec middle = corner + viewport.to_pixels(vec(edge.start()) + length * 0.5);
    const double cell = viewport.pixels_per_cell;
    const Vec half = length * std::max<double>(px(2), cell * 0.42) +
                     Vec{length.y, length.x} * std::clamp<double>(cell * 0.22, px(2), px(6));
    fill_box(middle - half, middle + half, colour, px(2));
}

}  // namespace undercroft::sandbox::template_tool
