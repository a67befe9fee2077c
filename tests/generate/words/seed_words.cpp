#include "params/seed.hpp"
#include "support/test.hpp"

namespace undercroft::test::seed_words {
using Catch::Matchers::Contains;

TEST_CASE("a word is one fixed seed, however it is typed", "[seed]") {
    CHECK(seed_of("goblin") == 2806143626U);
    CHECK(seed_of(" Goblin ") == seed_of("goblin"));
    CHECK(seed_of("cafe\u0301  noir") == seed_of("CAFÉ noir"));
    CHECK(seed_of("goblins") != seed_of("goblin"));
    CHECK(seed_of("nan"));
    CHECK(seed_of("4294967295") == UINT32_MAX);
    for (const char* mistake : {"", " ", "-1", "4294967296", "1.5", "1..9", "\xff"}) CHECK(!seed_of(mistake));
}

TEST_CASE("the command line and a recipe agree on a word's seed", "[seed]") {
    const Scratch folder;
    const std::string recipe = folder.put("word.json", R"({"technique": "classic", "seed": "goblin"})");
    CHECK_THAT(run_cli({"generate", recipe}).out, Contains("seed 2806143626:"));
    CHECK_THAT(run_cli({"generate", "classic", "--seed", "goblin"}).out, Contains("seed 2806143626:"));
}

}  // namespace undercroft::test::seed_words
