#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"

namespace undercroft::bench {
namespace {

struct FileBenchmarkSize {
    std::string_view name;
    int paragraphs = 0;
    int runs = 0;
    double saving_target = 0;
    double opening_target = 0;
    double markup_target = 0;
};

double opening_milliseconds(const std::string& content, const char* name, int runs) {
    return median_milliseconds(runs, [&](int) { open_content(content, name); });
}

}  // namespace

/// In memory, so that the disk plays no part. Markdown is read through HTML, so its figure covers both.
Benchmarks file_benchmarks() {
    Benchmarks benchmarks;
    for (const FileBenchmarkSize size :
         {FileBenchmarkSize{"a page", 5, 21, 16, 16, 16}, FileBenchmarkSize{"the book", 2800, 3, 5000, 5000, 500}}) {
        const auto saving = [size] {
            const Dungeon dungeon = generate(made_up_novel(size.paragraphs));
            return median_milliseconds(size.runs, [&](int) { write_dungeon(dungeon, [](std::string_view) {}); });
        };
        const auto opening = [size] {
            return opening_milliseconds(write_dungeon(generate(made_up_novel(size.paragraphs))), "map.json", size.runs);
        };
        const auto markup = [size] {
            return opening_milliseconds(**made_up_novel(size.paragraphs).text, "text.md", size.runs);
        };
        benchmarks.push_back({fmt::format("files: save the map of {}", size.name), "ms", size.saving_target, saving});
        benchmarks.push_back({fmt::format("files: open the map of {}", size.name), "ms", size.opening_target, opening});
        benchmarks.push_back({fmt::format("files: read {} as Markdown", size.name), "ms", size.markup_target, markup});
    }
    return benchmarks;
}

}  // namespace undercroft::bench
