#include <fmt/core.h>

#include "base/files.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "io/import/open.hpp"
#include "support/test.hpp"

namespace undercroft::test::existing_files {

namespace fs = std::filesystem;

TEST_CASE("files: an input is never replaced by less than it held, however its path is spelt", "[files]") {
    const Scratch folder;
    const std::string text = folder.put("tower.txt", "porch loft\n\nroof");
    const std::string preset = folder.put("mine.json", "// Tuned for Friday\n{\"technique\": \"classic\"}");
    const std::string saved = folder / "saved.json";
    const std::string picture = folder / "gm.png";
    const std::string levels = folder / "levels.json";
    REQUIRE(run_cli({"generate", "classic", "--set", "view.pixels_per_cell=4", "-o", saved, "-o", picture}).status ==
            0);
    REQUIRE(run_cli({"generate", text, "-o", levels}).status == 0);
    const std::vector<std::pair<std::string, std::vector<std::string>>> losses{
        {text, {"generate", text, "--level", "1"}},
        {text, {"generate", "shorthand", "--text", text, "--level", "2"}},
        {text, {"sweep", text, "--seeds", "1..2"}},
        {picture, {"generate", picture, "--audience", "player"}},
        {levels, {"generate", levels, "--level", "1"}},
        {preset, {"generate", preset}},
        {saved, {"tune", saved, "--target", "rooms=20", "--move", "width"}}};
    fs::create_directory(folder / "inner");
    for (const auto& [input, command] : losses) {
        CAPTURE(command);
        const std::string before = content_of(input);
        const fs::path name = fs::path(input).filename();
        const std::string link = folder / ("link-" + name.string());
        fs::remove(link);
#ifdef _WIN32
        fs::create_hard_link(input, link);
#else
        fs::create_symlink(input, link);
#endif
        const auto writing = [&, &start = command](const std::string& output) {
            std::vector<std::string> arguments = start;
            arguments.insert(arguments.end(), {"-o", output});
            return arguments;
        };
        for (const std::string& output : {input, folder / ("inner/../" + name.string()), link}) {
            const Outcome outcome = run_cli(writing(output));
            CHECK(outcome.status == 2);
            CHECK_THAT(outcome.errors, Contains("is the input") && Contains("--force"));
            REQUIRE((content_of(input) == before));
        }
        std::vector<std::string> forced = writing(input);
        forced.emplace_back("--force");
        run_cli(forced);
        CHECK((content_of(input) != before));
        write_file(input, before);
    }
    CHECK(run_cli({"generate", saved, "--seed", "2", "-o", saved}).status == 0);
    std::string retitled = content_of(saved);
    const std::string name = open_file(saved).dungeon->name;
    folder.put("retitled.json", retitled.replace(retitled.find(name), name.size(), "Typed by hand"));
    CHECK(run_cli({"generate", folder / "retitled.json", "--seed", "3", "-o", folder / "retitled.json"}).status == 2);
    CHECK(run_cli({"generate", saved, "--set", "view.style=blue", "-o", saved}).status == 0);
    CHECK(open_file(saved).recipe.view.at("style") == Value("blue"));
    CHECK(run_cli({"generate", picture, "-o", picture}).status == 0);
    CHECK(run_cli({"generate", text, "-o", text}).status == 0);
}

TEST_CASE("files: the summary names each file replaced unasked, and each left from before", "[files]") {
    const Scratch folder;
    folder.put("map-2.svg", "mine");
    folder.put("map-of-town.svg", "mine");
    const auto summary = [&](const std::string& text) {
        return run_cli({"generate", folder.put("text.txt", text), "-o", folder / "map.svg"}).out;
    };
    CHECK_THAT(summary("porch\n\nloft\n\nroof"), Contains("This replaced map-2.svg.") && !Contains("left as before"));
    CHECK_THAT(summary("porch\n\nloft"),
               Contains("replaced map-1.svg and map-2.svg.") && Contains("left as before: map-3.svg."));
    CHECK_THAT(summary("porch"),
               Contains("left as before: map-1.svg, map-2.svg and map-3.svg.") && !Contains("replaced"));
}

TEST_CASE("files: the next run clears what a killed one left, but not what a live one is writing", "[files]") {
    const Scratch folder;
    const std::string output = output_of_script(folder, R"(
        undercroft sweep classic --seeds 1..4000000000 -o rows.csv &
        until [ -s .undercroft-*.tmp ] || ! kill -0 $!; do sleep 0.02; done
        undercroft generate classic -o one.json >/dev/null
        kill -KILL $!; wait $! 2>/dev/null
        [ -s .undercroft-*.tmp ] && echo "it was left alone"
        undercroft generate classic -o two.json >/dev/null)");
    CHECK_THAT(output, Contains("it was left alone"));
    CHECK(folder.names() == std::vector<std::string>{"one.json", "two.json"});
}

TEST_CASE("files: every command fails if what it prints is lost", "[files]") {
    const Scratch folder;
    REQUIRE(run_cli({"generate", "classic", "-o", folder / "map.json"}).status == 0);
    for (const char* command : {"params classic --json", "presets", "metrics", "check map.json", "generate classic",
                                "--version", "--help", "search classic 'rooms>1' --count 1",
                                "sweep classic --seeds 1..2", "tune classic --target rooms=20 --move width"}) {
        CAPTURE(command);
        CHECK_THAT(output_of_script(folder, fmt::format("undercroft {} >/dev/full; echo status $?", command)),
                   Contains("Cannot write to standard output") && Contains("status 1"));
    }
}

// A sanitizer reserves far more than the limit.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_CASE("files: the saved map of a text of 4 MB opens again within 2 GB", "[files]") {
    const Scratch folder;
    const std::vector<std::string> words{"the", "miller", "kept", "a",      "ladle,", "under",
                                         "his", "stair.", "and",  "nobody", "knew;"};
    Random random(1, "book");
    std::string book;
    int count = 0;
    while (book.size() < 4 * megabyte) book += random.pick(words) + (++count % 90 == 0 ? "\n\n" : " ");
    folder.put("book.txt", book);
    const std::string output = output_of_script(folder, R"(ulimit -d 2000000
        undercroft generate book.txt -o book.json >/dev/null 2>&1 && undercroft check book.json)");
    CHECK(fs::file_size(folder / "book.json") > 256 * megabyte);
    CHECK_THAT(output, Contains("book.json: ok") && Contains(with_commas(count) + " rooms"));
}
#endif

}  // namespace undercroft::test::existing_files
