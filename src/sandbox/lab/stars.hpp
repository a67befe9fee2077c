#pragma once

#include <filesystem>

#include "sandbox/lab/census.hpp"
#include "sandbox/state/errands.hpp"

namespace undercroft::sandbox::trials {

/// The dungeons that the user keeps. Each is a preset file, so it outlasts both its settings and the window.
class Stars {
public:
    /// Reads the folder in the background.
    Stars(std::filesystem::path folder, Errands& errands, Notices& notices);

    void toggle(const Specimen& specimen);
    plots::Star star_of(const Specimen& specimen) const;
    /// With those that lost their star since the window opened, so that a slip can be put right.
    std::vector<Specimen> listed() const;
    int count() const;

private:
    struct Kept {
        Specimen specimen;
        std::filesystem::path file;
        bool starred = true;
    };

    std::filesystem::path folder_;
    Errands& errands_;
    /// Shared with the errand that reads them, which may end after the window has gone.
    std::shared_ptr<std::vector<Kept>> kept_ = std::make_shared<std::vector<Kept>>();
};

}  // namespace undercroft::sandbox::trials
