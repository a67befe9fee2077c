#include "sandbox/shell/objects_form.hpp"

#include <nlohmann/json.hpp>
#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/rename_object.hpp"
#include "render/paint/paint.hpp"
#include "render/paint/picture_text.hpp"
#include "render/symbols/object_art.hpp"
#include "render/symbols/symbols.hpp"
#include "sandbox/state/table_node.hpp"
#include "sandbox/widgets/draw.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

SharedJson picture_in(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, largest_object_picture);
    try {
        return json_scalar(picture_text_of(bytes));
    } catch (const Error& error) {
        throw Error("{}", capitalised(error.what()));
    }
}

/// From above, and beside that from the side.
Picture preview_of(const ObjectKind& kind, Point size) {
    const Palette palette;
    const double scale =
        std::max(1.0, std::min(0.84 * size.y / std::max(kind->depth, kind->height), 0.42 * size.x / kind->width));
    const double apart = size.x / 4.0 / scale;
    Drawing drawing{.paper = palette.floor};
    symbols::draw_feature(Canvas(drawing, {-apart, 0}), palette, {.kind = kind},
                          vec(Point{kind->width, kind->depth}) * 0.5);
    symbols::draw_side_art(Canvas(drawing, {apart, kind->height / 2.0}), kind, palette.ink);
    return paint(drawing, {vec(size) * (-0.5 / scale), scale, size.x, size.y});
}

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
    const Point size{static_cast<int>(width_left()), static_cast<int>(px(100))};
    if (const std::pair wanted(kind, size); std::exchange(previewed_, wanted) != wanted || !preview_)
        preview_.emplace().load(preview_of(kind, size));
    draw_texture(*preview_, cursor(), cursor() + vec(size));
    ImGui::Dummy(to_imgui(vec(size)));
    trace_item("object preview");
}

bool ObjectsForm::draw_field(AppState& app, const TableNode& node, const std::string& id, float column) {
    if (!node.field().is_picture) return false;
    if (const auto chosen = picture_file_.take(node.path())) change(app, node, **chosen);
    const bool has_one = node.is_given();
    draw_clipped(node.field().label, text_cursor(), column - px(4), theme::dim);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + column);
    if (button(id, {Icon::folder, has_one ? "Another PNG…" : "Choose a PNG…", node.field().help}))
        picture_file_.ask(app, node.path(), "Choose a picture of the object from above", {".png"}, picture_in);
    if (has_one && next_button(id + " remove", {Icon::trash, "", "Remove the picture", Emphasis::quiet}))
        change(app, node, std::nullopt);
    return true;
}

}  // namespace undercroft::sandbox
