#include <filesystem>

#include "support/test.hpp"

namespace undercroft::test {

TEST_CASE("generate -o - writes the saved file to standard output, and nothing else", "[cli][pictures]") {
    const Scratch folder;
    const Outcome piped = run_cli({"generate", "mission", "-o", "-", "-o", folder / "a.json", "-o", "-"});
    CHECK(piped.status == 0);
    CHECK((piped.out == content_of(folder / "a.json")));
    CHECK_THAT(piped.errors, Contains("mission, seed 1") && Contains("a.json") && !Contains("Nothing was written"));

    const Outcome refused = run_cli({"generate", "mission", "--audience", "player", "-o", "-"});
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.errors, Contains("every secret"));
}

TEST_CASE("generate -o - keeps the files when its reader stops, and fails when its disk is full", "[cli][pictures]") {
    const Scratch folder;
    output_of_script(folder, "undercroft generate realm -o - -o a.md 2>/dev/null | head -c 1");
    CHECK(std::filesystem::exists(folder / "a.md"));
    CHECK_THAT(output_of_script(folder, "undercroft generate mission -o - 2>&1 >/dev/full; echo status $?"),
               Contains("Cannot write to standard output") && Contains("status 1"));
}

}  // namespace undercroft::test
