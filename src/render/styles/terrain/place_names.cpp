#include "render/styles/terrain/place_names.hpp"

#include "base/wording.hpp"
#include "generate/regions/place/built_on.hpp"
#include "render/paint/text.hpp"
#include "render/symbols/room_names.hpp"
#include "render/symbols/world_symbols.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace undercroft::terrain {
namespace {

constexpr double name_leading = 1.12;

/// Boxes, found by where they lie.
class BoxIndex {
public:
    void add(BoundingBox box) {
        for (const Point tile : tiles_.slots_of(box.cells())) boxes_[tile].push_back(box);
    }

    bool meets(BoundingBox box) const {
        for (const Point tile : tiles_.slots_of(box.cells())) {
            const auto found = boxes_.find(tile);
            if (found != boxes_.end() &&
                std::ranges::any_of(found->second, [&](const BoundingBox& other) { return box.meets(other); }))
                return true;
        }
        return false;
    }

private:
    Lattice tiles_{.slot = {8, 8}};
    std::map<Point, std::vector<BoundingBox>> boxes_;
};

class NameSetter {
public:
    NameSetter(const WorldScene& world, const std::vector<BoundingBox>& signs)
        : scene_(world.scene), sheet_(box_of(sheet_of(scene_.level, scene_.viewpoint)).grown(-0.3)) {
        for (const BoundingBox& sign : signs) signs_.add(sign);
    }

    /// Under the foot of what it names, or else as near as it can be. `height` is that thing's.
    void set_near(const std::string& name, Text text, Vec foot, double height) {
        const std::vector<std::string> lines = wrapped(shortened(name, 80), text.face, 8.5, 3);
        double widest = 0.1;
        for (const std::string& line : lines) widest = std::max(widest, text_width(line, text.face));
        text.size = std::min(text.size, sheet_.size().x / (widest + 1));
        const Vec half = Vec{widest + 1, name_leading * static_cast<double>(lines.size())} * (text.size / 2);
        const std::array<Vec, 8> offsets{{{0, half.y},
                                          {0, -height - half.y},
                                          {half.x - 1.5, half.y},
                                          {1.5 - half.x, half.y},
                                          {-half.x - 2.6, -height / 2},
                                          {half.x + 2.6, -height / 2},
                                          {half.x - 1.5, -height - half.y},
                                          {1.5 - half.x, -height - half.y}}};
        constexpr int most_steps_away = 8;
        for (int attempt = 0; attempt < 2 * most_steps_away; ++attempt) {
            // Close by and over a sign is better than far off.
            const bool minds_signs = attempt < 2;
            for (const Vec offset : offsets) {
                const double away = (minds_signs ? attempt : attempt - 2) * (offset.y > 0 ? 0.9 : -0.9);
                const Vec middle = kept_on_sheet(foot + offset + Vec{0, away}, half);
                const BoundingBox box = box_around(middle, half);
                if (!written_.meets(box) && !(minds_signs && signs_.meets(box))) return write(lines, text, middle);
            }
        }
    }

    /// Only if nothing is in its way.
    void set_at(const Text& text) {
        const BoundingBox box =
            box_around(text.at, Vec{text_width(text.text, text.face), name_leading} * (text.size / 2));
        if (!written_.meets(box) && !signs_.meets(box)) names.push_back({text, box});
    }

    std::vector<PlaceName> names;

private:
    Vec kept_on_sheet(Vec middle, Vec half) const {
        return {std::max(sheet_.low.x + half.x, std::min(middle.x, sheet_.high.x - half.x)),
                std::max(sheet_.low.y + half.y, std::min(middle.y, sheet_.high.y - half.y))};
    }

    void write(const std::vector<std::string>& lines, Text text, Vec middle) {
        text.at = middle - Vec{0, (static_cast<double>(lines.size()) - 1) * name_leading * text.size / 2};
        for (const std::string& line : lines) {
            text.text = line;
            names.push_back(
                {text, box_around(text.at, Vec{text_width(line, text.face) + 1, name_leading} * (text.size / 2))});
            written_.add(names.back().box);
            text.at.y += name_leading * text.size;
        }
    }

    const Scene& scene_;
    BoundingBox sheet_;
    BoxIndex signs_;
    BoxIndex written_;
};

}  // namespace

Vec foot_of_entrance(const WorldScene& world, RoomId room) {
    const Rect slot = world.scene.level.rooms[room].rects[0];
    const Rect stairs = world.entrances.at(room).cells;
    const double reach = std::min(cave_mouth_size.x, 1.0 * slot.w) / 2;
    return {std::clamp(centre_of(stairs).x, slot.x + reach, slot.right() - reach),
            std::max(1.0 * stairs.bottom(), slot.y + std::min(cave_mouth_size.y + 1, 1.0 * slot.h))};
}

std::vector<PlaceName> place_names(const WorldScene& world, std::vector<BoundingBox> signs) {
    const Scene& scene = world.scene;
    const double size = 1.05 * scene.view.label_size / 100;
    if (!scene.view.labels || !world.shows(size / 7) || world.slots.empty()) return {};
    const auto on_page = [&](Vec foot) {
        return scene.viewpoint.isometric ? scene.viewpoint.to_page(foot - Vec{0, 0.5}) : foot;
    };
    const auto lettering = [&](double height, Typeface face) {
        return Text{.size = height, .colour = scene.palette.ink, .face = face, .role = MarkRole::label};
    };
    const Rect nearby = intersection(world.slots.grown(4), world.lattice.slots());
    // A stocked room has its number near its north-west corner.
    for (const Point slot : numbers_all_rooms(scene.dungeon.recipe, scene.view_values) ? nearby : Rect()) {
        if (world.is_room(slot))
            signs.push_back(
                box_around(scene.viewpoint.to_page(vec(world.cells(slot).corner()) + Vec{1.5, 1.5}), {0.5, 0.5}));
    }
    NameSetter setter(world, signs);
    for (const auto& [room, entrance] : world.entrances) {
        if (const std::string name = world.name_of(room); !name.empty())
            setter.set_near(name, lettering(size * 1.2, Typeface::serif),
                            on_page(foot_of_entrance(world, room)) + Vec{0, 0.5}, cave_mouth_size.y + 0.6);
    }
    // Names beyond the view go in too, so that two tiles of one picture agree.
    std::vector<RoomId> plain;
    for (const Point slot : nearby) {
        if (!world.is_room(slot) || world.entrances.contains(world.rooms[slot])) continue;
        const Room& room = world.room(slot);
        if (room.name.empty() && !regions::is_built_on(room, *world.rules)) {
            if (world.shows(1 / 30.0) && world.slots.contains(slot)) plain.push_back(world.rooms[slot]);
        } else if (const std::string name = world.name_of(world.rooms[slot]); !name.empty()) {
            const Rect cells = world.cells(slot);
            setter.set_near(name, lettering(size, Typeface::italic),
                            on_page({centre_of(cells).x, cells.bottom() - 0.9}), cells.h - 1.4);
        }
    }
    for (const RoomId room : plain) {
        const Rect cells = scene.level.rooms[room].rects[0];
        Text text = lettering(size * 0.6, Typeface::italic);
        text.text = shortened(world.name_of(room));
        text.size = fitted_size(text.text, text.face, text.size, cells.w - 0.2);
        text.at = on_page({centre_of(cells).x, cells.bottom() - 0.35});
        if (!text.text.empty()) setter.set_at(text);
    }
    return std::move(setter.names);
}

}  // namespace undercroft::terrain
