// What libFuzzer calls. `--target=NAME` chooses the target; `--prepare=FOLDER` writes its seeds and dictionary.
#include <cstdlib>

#include "base/error.hpp"
#include "base/files.hpp"
#include "fuzz/targets.hpp"

namespace undercroft::fuzz {
namespace {

const Target* chosen_target = nullptr;

void prepare(const Target& target, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder / "corpus");
    for (const std::string& seed : target.seeds())
        write_file(folder / "corpus" / fmt::format("seed-{:016x}", hash_of(seed)), seed);
    std::string dictionary;
    for (const std::string& word : target.words) {
        dictionary += '"';
        for (const char byte : word) dictionary += fmt::format("\\x{:02x}", static_cast<uint8_t>(byte));
        dictionary += "\"\n";
    }
    write_file(folder / "dictionary", dictionary);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// Weak, since the ordinary tests compile this file without libFuzzer.
[[gnu::weak]] size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const auto option = [&](std::string_view start) {
        for (const std::string_view argument : std::span(*arguments, *count)) {
            if (argument.starts_with(start)) return argument.substr(start.size());
        }
        return std::string_view();
    };
    chosen_target = &target_named(option("--target="));
    if (option("--prepare=").empty()) return 0;
    prepare(*chosen_target, option("--prepare="));
    std::_Exit(0);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    chosen_target->feed({{reinterpret_cast<const char*>(data), size}});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
    Random random(seed, "mutation");
    if (chosen_target->reads_json && random.chance(85)) {
        const std::string json = mutated_json({reinterpret_cast<const char*>(data), size}, *chosen_target, random);
        if (!json.empty() && json.size() <= room) return json.copy(reinterpret_cast<char*>(data), room);
    }
    return LLVMFuzzerMutate(data, size, room);
}
}
// NOLINTEND(readability-identifier-naming)

}  // namespace undercroft::fuzz
