#include "generate/techniques/shorthand/dig/dig.hpp"

namespace undercroft::shorthand {

StageProgress progress_of(const DigGrid& grid, const StepRecorder& steps, const char* caption) {
    return [&grid, &steps, caption](int index, int count) {
        if (!steps.wants_step(index, count)) return;
        Level state = grid.level();
        Recording& recording = *steps.recording;
        if (recording.steps.empty() || *recording.steps.back().level != state) recording.add(caption, std::move(state));
    };
}

void carve_rooms(DigGrid& grid, const StageProgress& progress) {
    for (int word = 0; word < grid.word_count(); ++word) {
        grid.carve_room(word);
        progress(word, grid.word_count());
    }
}

}  // namespace undercroft::shorthand
