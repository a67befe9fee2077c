#include <fmt/core.h>

#include <cmath>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generate/techniques.hpp"
#include "library/dumps.hpp"
#include "support/test.hpp"

namespace undercroft::test::bindings {
namespace {

Dump shared_cases() {
    return Dump::parse(content_of(source_path("tests/library/cases.json")));
}

api::Options options_of(const Dump& request) {
    api::Options options{.seed = request["seed"].get<uint32_t>(),
                         .params = request["params"].get<std::map<std::string, std::string>>()};
    if (request.contains("text")) options.text = request["text"].get<std::string>();
    return options;
}

Dump dump_from(const Scratch& folder, const std::string& program, const Dump& request) {
    const api::Options options = options_of(request);
    std::string command = fmt::format("{} {} {}", program, request["recipe"].get<std::string>(), *options.seed);
    for (const auto& [name, value] : options.params) command += fmt::format(" {}={}", name, value);
    if (options.text) command += fmt::format(" --text '{}'", *options.text);
    REQUIRE(output_of_script(folder, command + " 2>&1 >dump.json").empty());
    return Dump::parse(content_of(folder / "dump.json"));
}

Dump file_from_program(const Scratch& folder, const Dump& request) {
    const api::Options options = options_of(request);
    std::vector<std::string> arguments{"generate",
                                       request["recipe"].get<std::string>(),
                                       "--seed",
                                       std::to_string(*options.seed),
                                       "--force",
                                       "-o",
                                       folder / "made.json"};
    for (const auto& [name, value] : options.params)
        arguments.insert(arguments.end(), {"--set", fmt::format("{}={}", name, value)});
    if (options.text) arguments.insert(arguments.end(), {"--text", folder.put("text.txt", *options.text)});
    REQUIRE(run_cli(arguments).status == 0);
    return Dump::parse(content_of(folder / "made.json"));
}

/// The first place where `whole` lacks what `part` says, or nothing. A file rounds outlines to a thousandth of a cell.
std::string first_difference(const Dump& part, const Dump& whole, double tolerance = 0) {
    if (part.is_structured() && part.type() == whole.type() && (part.is_object() || part.size() == whole.size())) {
        size_t index = 0;
        for (const auto& [name, value] : part.items()) {
            if (part.is_object() && !whole.contains(name)) return fmt::format("/{} is missing", name);
            const std::string inner =
                first_difference(value, part.is_object() ? whole[name] : whole[index++], tolerance);
            if (!inner.empty()) return fmt::format("/{}{}", name, inner);
        }
        return {};
    }
    const bool close =
        part.is_number() && whole.is_number() && std::abs(part.get<double>() - whole.get<double>()) <= tolerance;
    return close || part == whole
               ? std::string()
               : fmt::format(": {} is not {}", whole.dump().substr(0, 200), part.dump().substr(0, 200));
}

void require_same(const Dump& a, const Dump& b) {
    if (a != b) FAIL(first_difference(a, b) << first_difference(b, a));
}

/// The library draws nothing, so it fills in no view.
Dump without_view(Dump file) {
    file["recipe"].erase("view");
    return file;
}

}  // namespace

TEST_CASE("bindings: C and C++ give the program's dungeon, in every field and for every technique", "[library]") {
    const Scratch folder;
    std::set<std::string> seen;
    for (const Dump& request : shared_cases()) {
        CAPTURE(request.dump());
        const Dump file = file_from_program(folder, request);
        const Dump through_c = dump_from(folder, "dump_dungeon", request);
        require_same(without_view(Dump::parse(through_c["json"].get<std::string>())), without_view(file));
        CHECK_THAT(first_difference(dump_of_file(file), through_c, 0.000501), Catch::Matchers::Equals(""));
        require_same(dump_through_cpp(request["recipe"].get<std::string>(), options_of(request)), through_c);
        seen.insert(through_c["technique"].get<std::string>());
    }
    for (const std::string& technique : technique_names()) {
        INFO("tests/library/cases.json needs a case of " << technique);
        CHECK(seen.contains(technique));
    }
}

// Mono cannot load a sanitized library.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

namespace {

/// Compiles a program with the wrapper, and returns the command that runs it.
std::string built_in_csharp(const Scratch& folder, const std::string& source) {
    const std::string complaints = output_of_script(
        folder, fmt::format("mcs -warn:4 -warnaserror -out:program.exe '{}' '{}' 2>&1",
                            source_path("src/library/csharp/Undercroft.cs").string(), source_path(source).string()));
    CAPTURE(complaints);
    REQUIRE(complaints.empty());
    return fmt::format("LD_LIBRARY_PATH='{}/src/library' mono program.exe", program_path().parent_path().string());
}

}  // namespace

TEST_CASE("bindings: C# gives every field that C does", "[library]") {
    const Scratch folder;
    const std::string program = built_in_csharp(folder, "tests/library/programs/DumpDungeon.cs");
    for (const Dump& request : shared_cases()) {
        CAPTURE(request.dump());
        require_same(dump_from(folder, program, request), dump_from(folder, "dump_dungeon", request));
    }
}

TEST_CASE("bindings: C# answers bad input with an exception, and survives Dispose and threads", "[library]") {
    const Scratch folder;
    const std::string program = built_in_csharp(folder, "tests/library/programs/WrapperTests.cs");
    CHECK(output_of_script(folder, program + " 2>&1") == fmt::format("passed with {}\n", undercroft_version()));
}

TEST_CASE("bindings: the C# example prints what the C example does", "[library]") {
    const Scratch folder;
    const std::string shown =
        output_of_script(folder, built_in_csharp(folder, "docs/example/ShowTiles.cs") + " mission 4");
    CHECK_THAT(shown, Contains("#+#") && Contains("Key 1"));
    CHECK(shown == output_of_script(folder, "show_tiles mission 4"));
}

#endif

TEST_CASE("bindings: the layouts and the exported symbols are those released", "[library]") {
    const Scratch folder;
    const std::string pinned = source_path("tests/library/programs/pinned_abi.c").string();
    const std::string compile = fmt::format("cc -std=c11 -ffreestanding -fsyntax-only -I'{}' '{}' 2>&1",
                                            source_path("src/library/include").string(), pinned);
    CHECK(output_of_script(folder, compile + " && echo same") == "same\n");
#ifdef __x86_64__
    CHECK(output_of_script(folder, compile + " -m32 && echo same") == "same\n");
#endif
    const std::string library = (program_path().parent_path() / "src/library/libundercroft.so.1").string();
    const std::string exported = output_of_script(folder, fmt::format("nm -D --defined-only -j '{}' | sort", library));
    CHECK_THAT(exported, Contains("undercroft_generate\n"));
    CHECK(exported == output_of_script(folder, fmt::format("grep -oP 'undercroft_\\w+(?=\\()' '{}' | sort", pinned)));
}

}  // namespace undercroft::test::bindings
