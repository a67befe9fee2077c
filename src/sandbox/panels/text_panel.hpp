#pragma once

#include "sandbox/workspace/workspace.hpp"

namespace undercroft::sandbox {

/// The box in which a technique's text is typed.
class TextPanel {
public:
    void draw(Workspace& workspace);

private:
    std::string typed_;
    /// The recipe's text when the box last agreed with it.
    std::optional<SharedText> agreed_;
    Stopwatch since_last_key_;
};

}  // namespace undercroft::sandbox
