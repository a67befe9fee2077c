#pragma once

#include "sandbox/state/errands.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::sandbox {

/// Takes in what another program writes to the open preset or text, as one step of the history.
class Reloading {
public:
    explicit Reloading(Wake wake);
    ~Reloading();
    Reloading(const Reloading&) = delete;
    Reloading& operator=(const Reloading&) = delete;

    void update(Workspace& workspace, const Errands& errands, Notices& notices);

private:
    class Sentry;

    Wake wake_;
    std::unique_ptr<Sentry> sentry_;
};

/// Takes in what the open file has just been found to hold.
void reload(Workspace& workspace, const OpenedFile& fresh, Notices& notices);

/// Our recipe with whatever the file has changed since `base`. Empty if that would overwrite a text, a table or hand
/// edits that we have changed too, or drop our changes for another technique.
std::optional<Recipe> merged(const Recipe& base, const Recipe& ours, const Recipe& file);

}  // namespace undercroft::sandbox
