#include "sandbox/shell/objects_form.hpp"

#include "generate/rename_object.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/symbols.hpp"
#include "sandbox/widgets/draw.hpp"

namespace undercroft::sandbox {
namespace {

std::vector<std::string> own_object_names(const Recipe& recipe) {
    std::vector<std::string> own;
    if (const std::optional<Field> table = recipe.table(objects_table().name)) {
        for (const auto& member : table->members()) own.push_back(member.first);
    }
    return own;
}

}  // namespace

void ObjectsForm::apply(Recipe& recipe, const TableEdit& edit) const {
    const std::vector<std::string> before = own_object_names(recipe);
    TableForm::apply(recipe, edit);
    const std::vector<std::string> after = own_object_names(recipe);
    if (before.size() != after.size()) return;
    const auto [from, to] = std::ranges::mismatch(before, after);
    // What placed a built-in kind still means that kind.
    if (from != before.end() && ObjectKind(*from)->role == ObjectRole::unknown)
        rename_placed_objects(recipe, *from, *to);
}

void ObjectsForm::draw_header(AppState& app, const TablePath& page) {
    if (page.empty() || !app.has_map()) return;
    const ObjectKind kind = ObjectCatalog(app.dungeon()->recipe)[page.front()];
    const Palette palette;
    const double scale =
        std::min<double>(px(84) / std::max(kind->depth, kind->height), (width_left() / 2 - px(16)) / kind->width);
    const Vec corner = cursor();
    const Vec size{width_left(), px(100)};
    Drawing drawing;
    const double apart = size.x / 4 / scale;
    symbols::draw_feature(Canvas(drawing, {-apart, 0}), palette, {.kind = kind},
                          vec(Point{kind->width, kind->depth}) * 0.5);
    symbols::draw_side_art(Canvas(drawing, {apart, kind->height / 2.0}), kind, palette.ink);
    fill_box(corner, corner + size, palette.floor, px(4));
    ImGui::PushClipRect(to_imgui(corner), to_imgui(corner + size), true);
    draw_roughly(
        drawing, [&](Vec place) { return corner + size * 0.5 + place * scale; }, scale);
    ImGui::PopClipRect();
    ImGui::Dummy(to_imgui(size));
}

}  // namespace undercroft::sandbox
