#include <fmt/core.h>

#include <sstream>

#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using Table = std::vector<std::vector<std::string>>;

Table table_in(const std::string& csv) {
    Table table;
    std::istringstream lines(csv);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line + ',');
        table.emplace_back();
        for (std::string field; std::getline(fields, field, ',');) table.back().push_back(field);
    }
    return table;
}

void expect_lab_refusal(const std::vector<std::string>& arguments, const std::string& words) {
    const Outcome outcome = run_cli(arguments);
    CAPTURE(arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, Contains(words));
    CHECK(outcome.out.empty());
}

}  // namespace

TEST_CASE("a sweep has a row for each seed and mix of values, the same for any number of jobs", "[lab]") {
    const Scratch folder;
    for (const std::string jobs : {"1", "7"}) {
        REQUIRE(run_cli({"sweep", "mission", "--seeds", "5..24", "--vary", "critical_rooms=4:9:2", "--vary",
                         "stock=true,false", "--set", "room_size=20", "--jobs", jobs, "-o", folder / (jobs + ".csv")})
                    .status == 0);
    }
    CHECK(folder.names() == std::vector<std::string>{"1.csv", "7.csv"});
    const std::string csv = content_of(folder / "1.csv");
    CHECK(csv == content_of(folder / "7.csv"));
    CHECK(
        csv.starts_with("seed,critical_rooms,stock,valid,rooms,floor_cells,fill,loops,dead_ends,doors,locks,secrets,"
                        "depth,walk_length,retraced_share,optional_share,subpaths,route_length\n5,4,true,true,"));
    const Table table = table_in(csv);
    REQUIRE(table.size() == 1 + 20 * 3 * 2);
    const Dungeon last =
        generate({.technique = "mission", .seed = 24, .params = {{"critical_rooms", 8}, {"room_size", 20}}});
    CHECK(table.back()[4] == std::to_string(last.room_count()));
    // Tuning relies on this, to leave the stocking out.
    for (size_t row = 1; row < table.size(); row += 2)
        CHECK(std::equal(table[row].begin() + 3, table[row].end(), table[row + 1].begin() + 3));
}

TEST_CASE("a condition keeps just the rows that match, and search stops at the first few of them", "[lab]") {
    Table wanted = table_in(run_cli({"sweep", "mission", "--seeds", "1..150", "--no-header"}).out);
    std::erase_if(wanted, [](const auto& row) { return std::stoi(row[5]) < 3 || std::stoi(row[2]) >= 30; });
    REQUIRE(wanted.size() > 2);
    CHECK(wanted == table_in(run_cli({"sweep", "mission", "--seeds", "1..150", "--no-header", "--where", "loops>=3",
                                      "--where", "rooms<30", "-o", "-"})
                                 .out));
    const Outcome found = run_cli({"search", "mission", "at least 3 loops, under 30 rooms", "--count", "2"});
    CHECK(found.status == 0);
    CHECK(found.out == fmt::format("seed {}: loops {}, rooms {}\nseed {}: loops {}, rooms {}\n", wanted[0][0],
                                   wanted[0][5], wanted[0][2], wanted[1][0], wanted[1][5], wanted[1][2]));

    for (const Outcome& none : {run_cli({"search", "mission", "99", "loops", "--seeds", "1..30"}),
                                run_cli({"sweep", "mission", "--where", "loops=99", "--seeds", "1..30"})})
        CHECK_THAT(none.errors, Contains("Tried 30 seeds") && Contains("nearest miss is seed"));
    CHECK(run_cli({"search", "mission", "99 loops", "--seeds", "1"}).status == 1);
}

TEST_CASE("settings that contradict give a row that is not valid, and the sweep goes on", "[lab]") {
    const Outcome outcome =
        run_cli({"sweep", "classic", "--seeds", "1..2", "--vary", "room_min=10:11:1", "--vary", "loops=30"});
    const Table table = table_in(outcome.out);
    CHECK(outcome.status == 0);
    REQUIRE(table.size() == 5);
    CHECK(table[0][2] == "params.loops");
    CHECK(table[2].size() == table[0].size());
    CHECK((table[2][3] == "false" && table[2][4].empty() && table[3][3] == "true"));
    CHECK_THAT(outcome.errors, Contains("2 of 4 are not valid") && Contains("room_min (11) is above room_max"));
}

TEST_CASE("a text gives a row for the dungeon, or one for each level", "[lab]") {
    const Scratch folder;
    const std::string text = folder.put("two.txt", "fort hill\n\nvault");
    const Table whole = table_in(run_cli({"sweep", text}).out);
    REQUIRE(whole.size() == 2);
    CHECK((whole[0].back() == "route_length" && whole[1][2] == "3"));
    const Table levels = table_in(run_cli({"sweep", text, "--by-level"}).out);
    REQUIRE(levels.size() == 3);
    CHECK((levels[0][1] == "level" && levels[2][1] == "2" && levels[2][3] == "1"));
}

TEST_CASE("a wrong sweep or tuning exits 2 and says how to put it right", "[lab]") {
    expect_lab_refusal({"sweep", "mission", "--where", "halls>3"}, "rooms, floor_cells, fill, loops");
    expect_lab_refusal({"sweep", "mission", "--seeds", "9..1"}, "Write --seeds 1..9");
    expect_lab_refusal({"sweep", "mission", "--seeds", "1..4294967296"}, "0 to 4294967295");
    expect_lab_refusal({"sweep", "mission", "--vary", "falloff=50:10:5"}, "falloff=10:50:5");
    expect_lab_refusal({"sweep", "mission", "--vary", "falloff=10:50:0"}, "above zero");
    expect_lab_refusal({"sweep", "mission", "--vary", "falloff=10:500:5"}, "0 to 100");
    expect_lab_refusal({"sweep", "mission", "--vary", "faloff=1:2:1"}, "Did you mean 'falloff'");
    expect_lab_refusal({"sweep", "classic", "--vary", "routing=1:2:1"}, "routing=chain,neighbours");
    expect_lab_refusal({"sweep", "mission", "--jobs", "0"}, "--jobs takes");
    expect_lab_refusal({"sweep", "mission", "-o", "map.png"}, ".csv");
    expect_lab_refusal({"tune", "mission", "--target", "rooms!=3"}, "rooms=8..10");
    expect_lab_refusal({"tune", "mission", "--target", "rooms=3", "--move", "traps"}, "critical_rooms");
    CHECK(run_cli({"sweep", "mission", "-o", "/no/such/folder/rows.csv"}).status == 1);
}

TEST_CASE("ranges of seeds swept under GNU parallel join into the whole sweep", "[lab]") {
    const Scratch folder;
    const std::string joined = output_of_script(folder, R"(
        seq 0 3 | parallel -k 'undercroft sweep classic --vary room_area=20:40:10 --jobs 1 \
            --seeds $(({} * 25 + 1))..$(({} * 25 + 25))' | awk 'NR == 1 || !/^seed/')");
    CHECK(std::ranges::count(joined, '\n') == 301);
    CHECK(joined == run_cli({"sweep", "classic", "--vary", "room_area=20:40:10", "--seeds", "1..100"}).out);
}

TEST_CASE("Ctrl-C keeps the finished rows, whole and in order", "[lab]") {
    const Scratch folder;
    // Without job control, a script's background jobs ignore Ctrl-C.
    const std::string output = output_of_script(folder, R"(set -m
        undercroft sweep classic --seeds 1..4000000000 -o rows.csv &
        until [ -s .undercroft-*.tmp ] || ! kill -0 $!; do sleep 0.02; done
        [ -e rows.csv ] && echo "named too early"
        trap '' INT; kill -INT $!; wait $!; echo "status $?")");
    CHECK_THAT(output, Contains("The finished rows are kept") && Contains("status 130") && !Contains("too early"));
    REQUIRE(folder.names() == std::vector<std::string>{"rows.csv"});
    const std::string kept = content_of(folder / "rows.csv");
    const auto rows = std::ranges::count(kept, '\n') - 1;
    REQUIRE(rows > 0);
    CHECK(kept == run_cli({"sweep", "classic", "--seeds", fmt::format("1..{}", rows)}).out);
}

TEST_CASE("tune writes a preset, and exits 1 if the targets are out of reach", "[lab]") {
    const Scratch folder;
    const Outcome met = run_cli({"tune", "classic", "--target", "rooms=10", "--move", "width,height", "--set",
                                 "view.grid=false", "-o", folder / "small.json"});
    CHECK(met.status == 0);
    CHECK_THAT(met.out, Contains("(was 60)") && Contains("seeds that it was not tuned on"));
    const OpenedFile preset = open_file(folder / "small.json");
    CHECK(preset.warnings.empty());
    CHECK(std::get<int>(preset.recipe.params.at("width")) < 60);
    CHECK(preset.recipe.view.at("grid") == Value(false));

    const Outcome missed = run_cli({"tune", folder / "small.json", "--target", "3 locks", "--move", "door_share"});
    CHECK(missed.status == 1);
    CHECK_THAT(missed.errors, Contains("out of reach") && Contains("locks averages 0.00 (target 3)"));
}

}  // namespace undercroft::test
