// What needs links, named pipes, signals or permissions as POSIX has them.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using FileNames = std::vector<std::string>;

/// Nobody reads it, so an export stalls there with its earlier files under their temporary names.
void make_stalling_file(const std::string& path) {
    REQUIRE(mkfifo(path.c_str(), 0600) == 0);
}

void await_temporary_file(const Scratch& folder) {
    const Stopwatch waited;
    while (!folder.names().front().starts_with(".undercroft-")) {
        if (waited.milliseconds() > 60'000) FAIL("No file was begun.");
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

}  // namespace

TEST_CASE("exports: a disk that fills up is named, and every file stays as it was", "[exports]") {
    const Scratch folder;
    folder.put("map.png", "my picture");
    folder.put("map.dot", "my graph");
    // The graph fits within the limit, and the picture does not.
    ChildProcess program(
        {"sh", "-c", R"(ulimit -f 40; exec "$0" generate classic -o map.dot -o map.png)", program_path()}, {},
        folder.path());
    CHECK_THAT(all_output_of(program), Contains("Cannot write map.png: it is larger than"));
    CHECK(program.finish() == 1);
    CHECK(folder.names() == FileNames{"map.dot", "map.png"});
    CHECK(content_of(folder / "map.png") == "my picture");
    CHECK(content_of(folder / "map.dot") == "my graph");
}

TEST_CASE("exports: a folder that cannot be written to is named", "[exports]") {
    const Scratch folder;
    CHECK_THAT(run_cli({"generate", "classic", "-o", folder / "a.md", "-o", folder / "absent/a.md"}).errors,
               Contains("absent/a.md") && Contains("folder does not exist"));
    CHECK(folder.names().empty());

    const std::string file = folder.put("key.md", "mine");
    REQUIRE(chmod(folder.path().c_str(), 0555) == 0);
    // Permissions do not bind root, which must stand down for the moment.
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 65534 : user) == 0);
    const Outcome outcome = run_cli({"generate", "classic", "-o", file});
    REQUIRE(seteuid(user) == 0);
    REQUIRE(chmod(folder.path().c_str(), 0755) == 0);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, Contains(file) && Contains("permission is denied"));
    CHECK(content_of(file) == "mine");
}

TEST_CASE("exports: Ctrl-C leaves no temporary file", "[exports]") {
    const Scratch folder;
    folder.put("map.png", "mine");
    make_stalling_file(folder / "stall.md");
    ChildProcess program(
        {"sh", "-c", R"(echo $$; exec env --default-signal=INT "$0" generate classic -o map.png -o stall.md)",
         program_path()},
        {}, folder.path());
    const pid_t id = std::stoi(program.next_line(60).value());
    await_temporary_file(folder);
    REQUIRE(kill(id, SIGINT) == 0);
    CHECK(program.finish() == -1);
    CHECK(folder.names() == FileNames{"map.png", "stall.md"});
    CHECK(content_of(folder / "map.png") == "mine");
}

TEST_CASE("exports: the dialog offers tiles, and an export can be cancelled", "[window][exports]") {
    const Scratch folder;
    make_stalling_file(folder / "stall.txt");
    Window window(folder, {folder.put("one.txt", "fortress hillside moorland")});
    window.keys("ctrl+e");
    window.settle();
    window.type("stall");
    window.click("view.pixels_per_cell entry");
    window.type("600\n");
    window.await("export refused: The picture of level 1");
    window.click("use tiles");
    window.await("item preview stall-r1c1.png");

    window.click("view.pixels_per_cell reset");
    window.click("format .txt");
    window.click("confirm");
    window.settle();
    window.click("confirm");
    await_temporary_file(folder);
    // The window does not settle while it writes, so the button's place is read from the trace.
    window.await("item progress");
    Point cancel;
    std::istringstream(window.await("item cancel task: ").substr(18)) >> cancel.x >> cancel.y;
    window.click(cancel + Point{8, 8});
    window.settle();
    const int reader = open((folder / "stall.txt").c_str(), O_RDONLY | O_NONBLOCK);
    window.keys("ctrl+q");
    CHECK(window.exit_status() == 0);
    close(reader);
    CHECK(std::ranges::none_of(
        folder.names(), [](const std::string& name) { return name.ends_with(".png") || name.ends_with(".tmp"); }));
}

TEST_CASE("a write goes through a link rather than replacing it", "[base]") {
    const Scratch folder;
    std::filesystem::create_symlink(folder.put("real", "old"), folder / "link");
    write_file(folder / "link", "new");
    CHECK(content_of(folder / "real") == "new");
}

}  // namespace undercroft::test
