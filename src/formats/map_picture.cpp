#include "formats/map_picture.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "drawing/draw.hpp"
#include "drawing/paint/paint.hpp"
#include "drawing/print.hpp"
#include "dungeon/dungeon_json.hpp"
#include "formats/png.hpp"

namespace undercroft {
namespace {

constexpr size_t largest_payload = megabyte;
/// Past this many rooms the payload is sure to be too large, so it is not even made.
constexpr int most_rooms_in_a_payload = 60'000;
/// A picture asks to be printed like graph paper.
constexpr int cells_per_inch = 5;

std::string payload_of(const Dungeon& dungeon) {
    if (dungeon.room_count() <= most_rooms_in_a_payload) {
        std::string whole = payload_chunk(write_dungeon(dungeon));
        if (whole.size() <= largest_payload) return whole;
    }
    return payload_chunk(write_recipe(dungeon.recipe));
}

}  // namespace

Format::Writer map_picture_writer(const Dungeon& dungeon) {
    const int scale = print_schema().read(dungeon.recipe.view).pixels_per_cell;
    const std::string chunks = resolution_chunk(scale * cells_per_inch) + payload_of(dungeon);
    return [&dungeon, scale, chunks](int level, const std::stop_token& stop) {
        const Drawing drawing =
            draw_level(dungeon, level, dungeon.recipe.view, {.pixels_per_cell = static_cast<double>(scale)});
        return encode_png(paint(drawing, frame_of(drawing.page, scale), stop), chunks);
    };
}

int largest_pixels_per_cell(Rect page) {
    const int by_area =
        static_cast<int>(std::sqrt(static_cast<double>(most_picture_pixels) / static_cast<double>(page.area())));
    return std::min(by_area, longest_picture_side / std::max(page.w, page.h));
}

void vet_picture_size(const Dungeon& dungeon, LevelRange levels) {
    const int64_t scale = print_schema().read(dungeon.recipe.view).pixels_per_cell;
    int largest = INT32_MAX;
    Rect worst;
    int worst_level = 0;
    for (int level = levels.first; level <= levels.last; ++level) {
        const Rect page = page_of(dungeon, level, dungeon.recipe.view);
        if (largest_pixels_per_cell(page) >= largest) continue;
        largest = largest_pixels_per_cell(page);
        worst = page;
        worst_level = level;
    }
    if (scale <= largest) return;
    throw UsageError("The picture of level {}, at {} × {} pixels, is too large to make. {}", worst_level + 1,
                     with_commas(worst.w * scale), with_commas(worst.h * scale),
                     largest > 0 ? fmt::format("The largest setting that works is view.pixels_per_cell={}.", largest)
                                 : "Even one pixel to a cell is too many, so make the level smaller.");
}

}  // namespace undercroft
