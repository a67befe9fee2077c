#include "generate/templates/write_template.hpp"

#include "generate/templates/marks.hpp"
#include "generate/templates/template_floor.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {
namespace {

constexpr char floor_mark = '.';

/// Each kind has a mark that suggests it. A second bridge, or steps that rise another way, take the next free letter.
char mark_for(const LegendTerrain& terrain, NamedValues<LegendTerrain>& legend) {
    constexpr std::string_view by_kind = "~W!#%^o>=*";
    constexpr std::string_view spares = "abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVXYZ0123456789$&(),-:;<?@[]_{|}";
    static_assert(by_kind.size() == names_of(TerrainKind{}).size());
    const auto known = std::ranges::find(legend, terrain, &std::pair<std::string, LegendTerrain>::second);
    if (known != legend.end()) return known->first[0];
    const auto is_free = [&](char mark) {
        return std::ranges::none_of(legend, [&](const auto& entry) { return entry.first[0] == mark; });
    };
    const char own = by_kind[static_cast<size_t>(terrain.kind)];
    const char mark = is_free(own) ? own : *std::ranges::find_if(spares, is_free);
    legend.emplace_back(std::string(1, mark), terrain);
    return mark;
}

void write_floor(const Room& room, Grid<char>& marks, WrittenTemplate& written) {
    Grid<RoomId> whole_cells(marks.area(), -1);
    for (const Rect rect : room.rects) {
        whole_cells.fill(rect, 0);
        marks.fill(rect, floor_mark);
    }
    for (const HalfCell& half : room.halves) {
        if (cut_of_slant(whole_cells, half.at) == half.floor) {
            marks[half.at] = half.floor == CellCut::nw || half.floor == CellCut::se ? '/' : '\\';
        } else {
            written.halves.push_back(half);
        }
    }
    LegendRoom legend{room};
    legend.room.rects.clear();
    legend.room.halves.clear();
    written.rooms.emplace_back(std::string(1, floor_mark), std::move(legend));
}

void write_terrain(const Level& plan, Rect area, WrittenTemplate& written) {
    if (plan.terrain.empty()) return;
    const TerrainPlan terrain(plan);
    Grid<char> ground(area, rock_mark);
    for (const Point at : terrain.area()) {
        const TerrainCell cell = terrain.at(at);
        if (cell.bridged) {
            ground[at] = mark_for({TerrainKind::bridge, cell.kind, cell.facing}, written.terrain);
        } else if (cell.kind) {
            ground[at] = mark_for({.kind = *cell.kind, .facing = cell.facing}, written.terrain);
        }
    }
    written.ground = rows_of(ground);
}

/// Puts columns and rows of rock before the first.
void add_margin(WrittenTemplate& written, Point by) {
    for (std::vector<std::string>* rows : {&written.plan, &written.ground}) {
        for (std::string& row : *rows) row.insert(0, by.x, rock_mark);
        if (!rows->empty()) rows->insert(rows->begin(), by.y, std::string(rows->front().size(), rock_mark));
    }
    for (auto& entry : written.rooms) {
        for (Ring& guide : entry.second.room.guides) {
            for (Vec& corner : guide) corner = corner + vec(by);
        }
    }
    for (HalfCell& half : written.halves) half.at += by;
    for (Feature& object : written.objects) object.at += by;
    for (Caption& note : written.notes) note.at += by;
    written.corner += by;
}

}  // namespace

WrittenTemplate written_form_of(const RoomTemplate& design) {
    WrittenTemplate written{.built = design, .corner = {1, 1}};
    Level plan = design.plan;
    plan.move_content(written.corner);
    Grid<char> marks(plan.floor_bounds().grown(1), rock_mark);
    write_floor(plan.rooms.front(), marks, written);
    for (const TemplateDoor& door : design.doors) marks[door.edge.flipped().cell + written.corner] = door_mark;
    written.plan = rows_of(marks);
    write_terrain(plan, marks.area(), written);
    written.objects = std::move(plan.features);
    written.notes = std::move(plan.captions);
    return written;
}

void toggle_door_mark(WrittenTemplate& written, Edge edge) {
    const auto outside = [&](Edge one) { return one.flipped().cell + written.corner; };
    add_margin(written, {outside(edge).x < 0, outside(edge).y < 0});
    const Grid<char> before = marks_of(written.plan);
    Grid<char> marks(united(before.area(), cell_rect(outside(edge))), rock_mark);
    for (const Point at : before.area()) marks[at] = before[at];
    for (const TemplateDoor& door : written.built.doors) {
        if (share_an_end(door.edge, edge)) marks[outside(door.edge)] = rock_mark;
    }
    if (before.at(outside(edge)) != door_mark) marks[outside(edge)] = door_mark;
    written.plan = rows_of(marks);
}

}  // namespace undercroft
