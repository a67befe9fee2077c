#include "support/window.hpp"

namespace undercroft::test {

TEST_CASE("window: with no display the program exits 1 and names the generate command", "[window]") {
    ChildProcess program({program_path().string()}, {"DISPLAY=", "WAYLAND_DISPLAY="});
    // Wayland's library may have its say first.
    std::string said;
    while (const auto line = program.next_line(60)) said += *line;
    CHECK_THAT(said, Contains("no display") && Contains("undercroft generate"));
    CHECK(program.finish() == 1);
}

}  // namespace undercroft::test
