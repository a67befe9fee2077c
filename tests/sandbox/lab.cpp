#include <fmt/core.h>

#include <atomic>

#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "render/paint/paint.hpp"
#include "sandbox/tools/lab_tool/lab_state.hpp"
#include "sandbox/tools/lab_tool/tuning_job.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using namespace sandbox;
using namespace sandbox::lab_tool;
using lab::Metric;

const WakeCallback nobody = [] {};

/// Runs frames until the condition holds.
void frames_until(const std::function<bool()>& done) {
    const Stopwatch waited;
    while (!done()) {
        if (waited.milliseconds() > 60'000) FAIL("The background never finished.");
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

/// The lab's logic on an AppState, without a window.
struct LabDesk {
    LabDesk(const Scratch& folder, Recipe recipe)
        : app({.content = {.recipe = completed(std::move(recipe))}}, folder.path(), nobody), state(app, nobody) {
        state.seeds = 30;
        settle();
    }

    void settle() {
        frames_until([&] {
            app.update();
            state.follow();
            state.count();
            return !app.workspace.busy() && !app.io.busy() && !state.busy();
        });
    }

    void set(const std::string& param, const Value& value) {
        Recipe recipe = app.workspace.recipe();
        recipe.params.at(param) = value;
        app.workspace.edit(recipe);
        settle();
    }

    AppState app;
    LabState state;
};

std::vector<std::string> labels_of(const std::vector<plots::Tick>& ticks) {
    std::vector<std::string> labels;
    labels.reserve(ticks.size());
    for (const plots::Tick& tick : ticks) labels.push_back(tick.label);
    return labels;
}

uint32_t pixel_of(Colour colour) {
    return 0xff000000 | colour.red << 16 | colour.green << 8 | colour.blue;
}

int seed_on_show(Window& window) {
    const std::string state = window.state();
    return std::stoi(state.substr(state.find("seed ") + 5));
}

/// Through a saved preset, since that is what the user would get.
Recipe recipe_on_show(Window& window, const Scratch& folder, const std::string& name) {
    window.choose_file("ctrl+shift+p", folder / name);
    return open_file(folder / name).recipe;
}

Picture exported_page(Window& window, const Scratch& folder, const std::string& name) {
    window.settle();
    window.choose_file("ctrl+shift+e", name);
    window.await("notice: Exported");
    return read_png(folder / name);
}

std::string preset_of(const Scratch& folder, const Recipe& recipe) {
    return folder.put("start.json", write_recipe(completed(recipe)));
}

/// A hundred seeds are enough, and quick.
void try_few_seeds(Window& window) {
    window.click("menu Lab");
    window.click("command Try 100 seeds");
    window.point_at({700, 5});
    window.settle();
}

}  // namespace

TEST_CASE("plots: ticks are round, within the span and no more than asked for", "[lab-window]") {
    using Labels = std::vector<std::string>;
    CHECK(labels_of(plots::ticks_of({"", {3, 47}}, 5)) == Labels{"10", "20", "30", "40"});
    CHECK(labels_of(plots::ticks_of({"", {-0.5, 2.5}}, 9)) == Labels{"0", "1", "2"});
    CHECK(labels_of(plots::ticks_of({"", {0, 0.3}, false}, 4)) == Labels{"0.0", "0.1", "0.2", "0.3"});
    CHECK(labels_of(plots::ticks_of({"", {0, 4100}}, 3)) == Labels{"0", "2k", "4k"});
    CHECK(labels_of(plots::ticks_of({"", {600, 3900}}, 2)) == Labels{"1k", "2k", "3k"});
    CHECK(labels_of(plots::ticks_of({"", {7, 7}}, 3)) == Labels{"7"});
    CHECK(labels_of(plots::ticks_by_ratio({2, 60})) == Labels{"2", "5", "10", "20", "50"});
}

TEST_CASE("plots: every value falls in the bin that names it", "[lab-window]") {
    const plots::Bins bins({"", {12, 58}}, 12);
    CHECK(bins.name(bins.index_of(14)) == "10 to 14");
    CHECK(bins.name(bins.index_of(15)) == "15 to 19");
    CHECK(bins.name(bins.index_of(58)) == "55 to 59");
    const plots::Bins lone({"", {0, 0}}, 12);
    CHECK(lone.name(0) == "0");
    CHECK(lone.shares(std::vector{0.0, 0.0, 0.0, 2.0}) == std::vector{0.75, 0.0, 0.25, 0.0, 0.0});
}

TEST_CASE("plots: an axis holds still while the data move along it", "[lab-window]") {
    CHECK(plots::steadied(plots::ValueRange{10, 30}, {15, 25}) == plots::ValueRange{10, 30});
    CHECK(plots::steadied(plots::ValueRange{10, 30}, {25, 40}) == plots::ValueRange{10, 40});
    CHECK(plots::steadied(plots::ValueRange{10, 900}, {15, 25}) == plots::ValueRange{15, 25});
}

TEST_CASE("plots: bars and spots are painted where their values lie", "[lab-window]") {
    const auto painted = [](const plots::PlotDrawer& figure) {
        const Drawing drawing = plots::on_screen(figure, {400, 300});
        return paint(drawing, viewport_of(drawing.page, 1));
    };
    const plots::AxisQuantity five{"Rooms", {0, 4}};
    const Picture bars = painted(plots::histogram_sheet({{five, {1, 1, 1, 3}}}, {}));
    const Rect field = plots::field_of(plots::plot_boxes(1, {0, 0, 400, 300}).front());
    const auto height_at = [&](int value) {
        int height = 0;
        for (int y = field.y; y < field.bottom(); ++y)
            height += bars.at(field.x + field.w * (2 * value + 1) / 10, y) == pixel_of(plots::screen_colours.data);
        return height;
    };
    CHECK(height_at(2) == 0);
    CHECK(height_at(3) > 20);
    CHECK(std::abs(height_at(1) - 3 * height_at(3)) <= 3);

    const Picture spots = painted(plots::density_plot({five, five, {{0, 4}, {0, 4}, {3, 1}}}, {}));
    const Rect area = plots::density_field({0, 0, 400, 300});
    const auto spot = [&](int x, int y) {
        return spots.at(area.x + area.w * (4 * x + 1) / 20, area.bottom() - area.h * (4 * y + 1) / 20);
    };
    CHECK(spot(0, 4) == pixel_of(plots::screen_colours.ramp.back()));
    CHECK(spot(3, 1) == pixel_of(plots::screen_colours.ramp.front()));
    CHECK(spot(1, 3) == pixel_of(plots::screen_colours.field));
}

TEST_CASE("plots: every preset has a thumbnail, and seeds look different", "[lab-window]") {
    for (const Preset& preset : built_in_presets()) {
        INFO(preset.id);
        const auto settings = std::make_shared<const Recipe>(completed(preset.recipe));
        const auto first = thumbnail_of({settings, {1}}, {110, 80}, {});
        const auto second = thumbnail_of({settings, {2}}, {110, 80}, {});
        REQUIRE(first);
        CHECK(std::ranges::count(first->pixels(), first->at(0, 0)) < 110 * 80 * 97 / 100);
        if (!settings->text) CHECK(difference(*first, *second) > 0.02);
    }
}

TEST_CASE("lab: an old result stays, marked stale, until a new one comes", "[lab-window]") {
    std::atomic<bool> held = false;
    std::atomic<int> running = 0;
    ProgressiveJob<int, int> doubling(
        [&](const int& request, const std::stop_token& stop, ResultPublisher<int>&) {
            if (request < 0) throw Error("Not below zero.");
            ++running;
            while (held && !stop.stop_requested()) std::this_thread::yield();
            --running;
            throw_if_stopped(stop);
            return 2 * request;
        },
        nobody);
    const auto finish = [&](int request) {
        frames_until([&] {
            doubling.ask(request);
            return !doubling.busy();
        });
    };
    finish(2);
    CHECK(*doubling.result() == 4);
    CHECK_FALSE(doubling.stale());

    held = true;
    doubling.ask(5);
    frames_until([&] { return running == 1; });
    CHECK(*doubling.result() == 4);
    CHECK(doubling.stale());

    // Out of sight it stops, and in sight again it starts over.
    doubling.suspend();
    CHECK_FALSE(doubling.busy());
    frames_until([&] { return running == 0; });
    held = false;
    finish(5);
    CHECK(*doubling.result() == 10);

    finish(-1);
    CHECK(doubling.failure() == "Not below zero.");
}

TEST_CASE("lab: the sweep follows the sliders, but not the seed or the look", "[lab-window]") {
    const Scratch folder;
    LabDesk lab(folder, {.technique = "mission"});
    LabState& state = lab.state;
    REQUIRE(state.results()->items.size() == 30);
    const SweepItem tenth = state.results()->items[9];
    CHECK(tenth.measures == lab::measure(generate(tenth.recipe())));

    state.open(tenth);
    Recipe restyled = lab.app.workspace.recipe();
    restyled.view.at("grid") = false;
    lab.app.workspace.edit(restyled);
    lab.settle();
    CHECK(state.results()->settings == tenth.settings);
    CHECK(state.is_open(tenth));
    CHECK(state.open_measures() == tenth.measures);

    const std::vector<double> before = state.results()->values_of(Metric::rooms);
    state.freeze(lab.app.workspace.recipe());
    lab.set("critical_rooms", 20);
    CHECK(state.current_param->name == "critical_rooms");
    CHECK_FALSE(state.is_open(tenth));
    const plots::Histogram rooms = state.histogram(Metric::rooms);
    CHECK(rooms.frozen == before);
    CHECK(std::ranges::max(rooms.values) > std::ranges::max(before));
    CHECK(rooms.quantity.span == plots::ValueRange{std::ranges::min(before), std::ranges::max(rooms.values)});
    CHECK_THAT(state.key().frozen, Contains("critical_rooms"));

    const std::vector<SweepItem> sorted = in_order(state.results()->items, {Metric::rooms, true});
    CHECK(sorted.front().measures[Metric::rooms] == std::ranges::max(rooms.values));
    CHECK(sorted.back().measures[Metric::rooms] == std::ranges::min(rooms.values));
}

TEST_CASE("lab: a text ranges over its levels", "[lab-window]") {
    const Scratch folder;
    LabDesk lab(folder, {.technique = "shorthand", .text = SharedText("fort hill pit\n\nvault tomb\n\ngrotto\n")});
    CHECK(lab.state.results()->extent() == "3 levels");
    CHECK(lab.state.results()->values_of(Metric::rooms) == std::vector{3.0, 2.0, 1.0});
    lab.state.open(lab.state.results()->items[1]);
    lab.settle();
    CHECK(lab.app.selection.level == 1);
    CHECK(lab.state.histogram(Metric::rooms).mark == 2);

    lab.state.stars.toggle(lab.state.results()->items[2]);
    lab.settle();
    const LabDesk later(folder, {.technique = "classic"});
    CHECK(measured(later.state.stars.listed(), {}).at(0).measures[Metric::rooms] == 1);
}

TEST_CASE("lab: a star outlasts its settings and the window", "[lab-window]") {
    const Scratch folder;
    Recipe kept;
    {
        LabDesk lab(folder, {.technique = "mission"});
        kept = lab.state.results()->items[4].recipe();
        for (const int index : {4, 7, 7}) lab.state.stars.toggle(lab.state.results()->items[index]);
        CHECK(lab.state.stars.star_of(lab.state.results()->items[4]) == plots::StarState::these_settings);
        lab.set("critical_rooms", 12);
        CHECK(lab.state.stars.star_of(lab.state.results()->items[4]) == plots::StarState::other_settings);
        CHECK(lab.state.stars.star_of(lab.state.results()->items[7]) == plots::StarState::none);
    }
    folder.put("starred/torn.json", "{\"format\": ");
    LabDesk later(folder, {.technique = "classic"});
    CHECK_THAT(later.app.notices.all().at(0).message, Contains("torn.json"));
    REQUIRE(later.state.stars.count() == 1);
    later.state.open_whole(later.state.stars.listed().front());
    CHECK(same_map(later.app.workspace.recipe(), kept));
}

TEST_CASE("lab: a search ends at its count of finds, or else keeps the nearest miss", "[lab-window]") {
    const auto settings = std::make_shared<const Recipe>(completed({.technique = "mission"}));
    ResultPublisher<SearchResults> unheard([](const SearchResults&) {});
    const SearchResults easy =
        search_seeds({settings, {{Metric::rooms, lab::Comparison::over, 2}}, 50, 3}, {}, unheard);
    CHECK(easy.found.size() == 3);
    CHECK(easy.search.tried() == 3);

    const SearchResults hopeless =
        search_seeds({settings, {{Metric::rooms, lab::Comparison::over, 900}}, 20, 3}, {}, unheard);
    ResultPublisher<SweepResults> unseen([](const SweepResults&) {});
    CHECK(hopeless.search.tried() == 20);
    CHECK(hopeless.nearest_miss.value().measures[Metric::rooms] ==
          std::ranges::max(sweep_seeds({settings, 20}, {}, unseen).values_of(Metric::rooms)));
}

TEST_CASE("lab: a sweep and a search carry on from where they got to", "[lab-window]") {
    const auto settings = std::make_shared<const Recipe>(completed({.technique = "classic"}));
    std::vector<int64_t> posted;
    ResultPublisher<SweepResults> counts(
        [&](const SweepResults& so_far) { posted.push_back(std::ssize(so_far.items)); });
    const auto begun = std::make_shared<const SweepResults>(sweep_seeds({settings, 8}, {}, counts));
    const std::vector<double> whole = sweep_seeds({settings, 12}, {}, counts).values_of(Metric::floor_cells);
    posted.clear();
    CHECK(sweep_seeds({settings, 12, begun}, {}, counts).values_of(Metric::floor_cells) == whole);
    CHECK(posted.at(0) == 8);
    CHECK(sweep_seeds({settings, 8, begun}, {}, counts).items == begun->items);
    CHECK(sweep_seeds({settings, 3, begun}, {}, counts).items.size() == 3);
    const auto wider = std::make_shared<const Recipe>(completed({.technique = "classic", .params = {{"width", 99}}}));
    CHECK(sweep_seeds({wider, 12, begun}, {}, counts).values_of(Metric::floor_cells).at(0) > whole.at(0));

    const lab::Conditions any{{Metric::rooms, lab::Comparison::over, 2}};
    ResultPublisher<SearchResults> tries([&](const SearchResults& so_far) { posted.push_back(so_far.search.tried()); });
    const auto first = std::make_shared<const SearchResults>(search_seeds({settings, any, 50, 3}, {}, tries));
    posted.clear();
    const SearchResults further = search_seeds({settings, any, 50, 5, first}, {}, tries);
    CHECK(posted.at(0) == 3);
    CHECK(further.found == search_seeds({settings, any, 50, 5}, {}, tries).found);
    CHECK(search_seeds({settings, any, 50, 3, first}, {}, tries).found == first->found);
    CHECK(
        search_seeds({settings, {{Metric::rooms, lab::Comparison::over, 900}}, 5, 5, first}, {}, tries).found.empty());
}

TEST_CASE("lab: the nearest miss shows what it lacks", "[lab-window]") {
    const auto settings = std::make_shared<const Recipe>(completed({.technique = "classic"}));
    const auto wanted = lab::parse_conditions("loops>=0, doors>=0, rooms>900", lab::metrics_of(*settings));
    ResultPublisher<SearchResults> unheard([](const SearchResults&) {});
    CHECK(search_seeds({settings, wanted, 3, 3}, {}, unheard).metrics_to_show() ==
          std::vector{Metric::rooms, Metric::loops});
}

TEST_CASE("lab: a target may be typed as the means are written", "[lab-window]") {
    const auto read = [](std::string_view typed) {
        const auto target = target_typed(Metric::rooms, typed);
        return target ? to_text(*target) : "nothing";
    };
    CHECK(read("1,632") == "1632");
    CHECK(read(" 2.5 %") == "2.5");
    CHECK(read("3 to 5") == "3..5");
    CHECK(read("2.2..2.8") == "2.2..2.8");
    CHECK(read("< 15") == "<15");
    CHECK(read("3+") == ">=3");
    for (const char* wrong : {"2,5", "-1", "many", "5..3", "inf", "<0", "!=3"}) CHECK(read(wrong) == "nothing");
}

TEST_CASE("lab: tuning is one step of undo, and gives way to the user", "[lab-window]") {
    const Scratch folder;
    // Maps without branches are quick to make.
    LabDesk lab(folder, {.technique = "mission", .params = {{"max_depth", 0}}});
    Workspace& workspace = lab.app.workspace;
    const Recipe before = workspace.recipe();
    const double wanted = 0.5 * lab.state.results()->mean(Metric::rooms);
    TuningJob tuner(nobody);
    tuner.start(workspace, {{Metric::rooms, wanted}}, {"critical_rooms"});
    frames_until([&] {
        tuner.update(workspace);
        return !tuner.running();
    });
    workspace.end_gesture();
    CHECK(tuner.progress()->reached);
    CHECK(tuner.has_moved("critical_rooms"));
    CHECK(workspace.recipe().params == tuner.progress()->recipe.params);
    workspace.undo();
    CHECK(workspace.recipe() == before);
    CHECK_FALSE(workspace.can_undo());

    tuner.start(workspace, {{Metric::rooms, wanted}}, {"critical_rooms"});
    lab.set("critical_rooms", 6);
    tuner.update(workspace);
    CHECK_FALSE(tuner.running());
    CHECK(workspace.recipe().param_is("critical_rooms", 6));
}

TEST_CASE("window: the gallery sorts, opens, stars and exports", "[window][lab-window]") {
    const Scratch folder;
    const Recipe recipe = completed({.technique = "mission"});
    int starred = 0;
    {
        Window window(folder, {preset_of(folder, recipe)});
        try_few_seeds(window);
        window.click("Lab");
        window.await("lab: Gallery, 100 seeds");
        window.click("tile 3");
        CHECK(seed_on_show(window) == 3);

        // By rooms, most first.
        window.keys("m");
        window.keys("shift+m");
        window.settle();
        window.keys("Return");
        starred = seed_on_show(window);
        ResultPublisher<SweepResults> unseen([](const SweepResults&) {});
        const SweepResults results = sweep_seeds({std::make_shared<const Recipe>(recipe), 100}, {}, unseen);
        CHECK(starred == in_order(results.items, {Metric::rooms, true}).front().sample.seed);
        window.click(window.within("tile 1", {0.92, 0.1}));
        window.await("1 starred");

        CHECK(exported_page(window, folder, "sheet.png").width() > 2000);
        const std::string sheet = content_of(folder / "sheet.png");
        window.keys("shift+m");
        window.settle();
        window.choose_file("ctrl+shift+e", "sheet.png");
        CHECK(content_of(folder / "sheet.png") == sheet);
        window.click("confirm");
        window.await("notice: Exported");
        CHECK(content_of(folder / "sheet.png") != sheet);
    }
    Window window(folder);
    window.settle();
    // The first window did not close properly, so this one may offer its unsaved work.
    window.keys("Escape");
    window.settle();
    window.keys("ctrl+l");
    window.click("starred tiles");
    window.click("tile 1");
    CHECK_THAT(window.state(), Contains(fmt::format("mission seed {},", starred)));
}

TEST_CASE("window: the plots answer during a drag, and lead to dungeons", "[window][lab-window]") {
    const Scratch folder;
    Window window(folder, {preset_of(folder, {.technique = "mission"})});
    try_few_seeds(window);
    window.keys("ctrl+2");
    window.keys("ctrl+shift+f");
    const Picture before = exported_page(window, folder, "before.png");

    const Rect rooms = window.item("histogram rooms");
    const auto on_screen = [&](int number) {
        window.settle();
        window.keys("shift+F12");
        window.settle();
        const Picture whole = read_png(folder / fmt::format("undercroft-screenshot-{}.png", number));
        Picture part(rooms.w, rooms.h);
        for (const Point at : rooms) part.row(at.y - rooms.y)[at.x - rooms.x] = whole.at(at.x, at.y);
        return part;
    };
    const Picture at_first = on_screen(1);
    window.point_at(window.within("critical_rooms slider", {0.13, 0.5}));
    window.press();
    CHECK(difference(at_first, on_screen(2)) > 0.05);
    window.release();
    CHECK(difference(before, exported_page(window, folder, "after.png")) > 0.02);

    // The far right of the density plot is the dungeon with most rooms.
    window.keys("ctrl+shift+f");
    window.keys("ctrl+3");
    window.click(window.within("density", {0.01, 0.99}));
    window.settle();
    const Recipe fewest = recipe_on_show(window, folder, "fewest.json");
    window.click(window.within("density", {0.99, 0.01}));
    window.settle();
    CHECK(generate(recipe_on_show(window, folder, "most.json")).room_count() > generate(fewest).room_count());
}

TEST_CASE("window: over the lab, the map keeps to its strip and fills it", "[window][lab-window]") {
    const Scratch folder;
    Window window(folder, {preset_of(folder, {.technique = "classic", .params = {{"height", 105}}})});
    const auto map = [&] {
        window.settle();
        return window.screenshot();
    };
    try_few_seeds(window);
    window.keys("ctrl+l");

    // With its margins this map would be too small to paint, so they are left out.
    const Picture tall = map();
    int inked = 0;
    for (int y = 0; y < tall.height(); ++y) {
        bool any = false;
        for (int x = 0; x < tall.width(); ++x) any |= tall.at(x, y) != tall.at(0, 0);
        inked += any;
    }
    CHECK(inked > tall.height() * 88 / 100);

    window.click(window.within("height slider", {0.1, 0.5}));
    const Picture let_go = map();
    window.click("Fit");
    CHECK(difference(let_go, tall) > 0.02);
    CHECK(difference(let_go, map()) == 0);
}

TEST_CASE("window: a search finds a seed, and tuning undoes in one step", "[window][lab-window]") {
    const Scratch folder;
    const Recipe start = completed({.technique = "mission"});
    Window window(folder, {preset_of(folder, start)});
    try_few_seeds(window);
    window.keys("ctrl+5");
    window.settle();
    window.type("at least 2 dragons\n");
    CHECK_THAT(window.await("lab search:"), Contains("dead_ends"));
    window.keys("ctrl+5");
    window.settle();
    window.type("at least 1 loop, under 30 rooms\n");
    window.await("lab search: Found");
    window.settle();
    window.keys("Right");
    window.settle();
    window.keys("Return");
    const Recipe found = recipe_on_show(window, folder, "found.json");
    CHECK(found.seed != start.seed);
    CHECK(lab::measure(generate(found))[Metric::loops] >= 1);
    CHECK(generate(found).room_count() < 30);

    window.keys("ctrl+6");
    window.await("lab: Tune");
    window.click("tick none");
    window.click("move critical_rooms");
    window.click("target rooms");
    window.settle();
    window.type("12\n");
    CHECK_THAT(window.await("lab tune:"), Contains("not tuned on"));
    CHECK(recipe_on_show(window, folder, "tuned.json").params != start.params);
    window.keys("ctrl+z");
    CHECK(same_map(recipe_on_show(window, folder, "undone.json"), found));
}

TEST_CASE("window: the missing designs are listed, and lead to a dungeon", "[window][lab-window]") {
    const Scratch folder;
    Recipe castle = built_in_preset("castle");
    castle.seed = 5000;
    castle.tables.at("catalog") = parse_json(R"([{"name": "Bare", "keywords": ["THRONE_ROOM"], "any": ["zone"]}])");
    Window window(folder, {preset_of(folder, castle)});
    try_few_seeds(window);
    window.keys("ctrl+8");
    CHECK_THAT(window.await("lab: Holes, 100 seeds"), Contains("designs missing"));
    window.click("missing design 1");
    CHECK(seed_on_show(window) <= 100);
    CHECK(exported_page(window, folder, "holes.png").height() > 400);
}

TEST_CASE("window: a text's curves follow the slider, and two maps share a camera", "[window][lab-window]") {
    const Scratch folder;
    Window window(folder);
    window.settle();
    window.keys("ctrl+4");
    window.click(window.within("gap slider", {0.3, 0.5}));
    window.await("gap current");
    window.click(window.within("curve fill", {0.001, 0.5}));
    const Recipe narrow = recipe_on_show(window, folder, "narrow.json");
    CHECK(std::get<int>(narrow.params.at("gap")) <= 5);

    window.keys("ctrl+7");
    const Rect left = window.item("frozen map");
    const Rect right = window.item("open map");
    int shots = 0;
    const auto halves = [&] {
        window.point_at({700, 5});
        window.settle();
        window.keys("shift+F12");
        window.settle();
        const Picture whole = read_png(folder / fmt::format("undercroft-screenshot-{}.png", ++shots));
        // The upper part, which no notice covers.
        std::array<Picture, 2> both{Picture(left.w, 200), Picture(left.w, 200)};
        for (const Point at : Rect{0, 0, left.w, 200}) {
            both[0].row(at.y)[at.x] = whole.at(left.x + at.x, left.y + at.y);
            both[1].row(at.y)[at.x] = whole.at(right.x + at.x, right.y + at.y);
        }
        return both;
    };
    const auto fitted = halves();
    window.drag(left.centre(), left.centre() - Point{60, 120});
    const auto dragged = halves();
    CHECK(difference(fitted[1], dragged[1]) > 0.05);
    CHECK(difference(dragged[0], dragged[1]) == 0);
    window.click(window.within("gap slider", {0.3, 0.5}));
    const auto changed = halves();
    CHECK(difference(changed[0], dragged[0]) == 0);
    CHECK(difference(changed[1], dragged[1]) > 0.05);
}

}  // namespace undercroft::test
