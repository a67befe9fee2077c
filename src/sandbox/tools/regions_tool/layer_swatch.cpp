#include "sandbox/tools/regions_tool/layer_swatch.hpp"

#include "render/marks/palette.hpp"
#include "render/overlays/regions/marks.hpp"
#include "sandbox/widgets/draw.hpp"

namespace undercroft::sandbox::regions_tool {

void layer_swatch(const regions::RegionOverlaps::LayerLook& layer) {
    const Vec size{px(30), ImGui::GetFrameHeight()};
    const Vec at = cursor();
    ImGui::Dummy(to_imgui(size));
    Drawing drawing;
    const Canvas canvas(drawing, at + size * 0.5, {px(10), 0});
    const Vec high{1.15, 0.75};
    const bool wash = layer.pattern == regions::FillPattern::wash;
    regions::draw_pattern(canvas, layer.pattern, high * -1, high,
                          {layer.colour.faded(wash ? regions::RegionOverlaps::wash_opacity : 0.8), 0.08}, 0.7);
    const std::array<Vec, 5> corners{{high * -1, {high.x, -high.y}, high, {-high.x, high.y}, high * -1}};
    for (size_t i = 1; i < corners.size(); ++i)
        regions::draw_line(canvas, layer.line, corners[i - 1], corners[i], {layer.colour, 0.17});

    const Vec rim{0, px(2)};
    fill_box(at + rim, at + size - rim, Palette{}.floor, px(3));
    draw_roughly(
        drawing, [](Vec place) { return place; }, 1);
}

}  // namespace undercroft::sandbox::regions_tool
