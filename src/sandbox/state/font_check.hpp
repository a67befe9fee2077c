#pragma once

#include "sandbox/state/cached_job.hpp"
#include "sandbox/state/notices.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::sandbox {

/// Says, once for each document, that the level on show has characters that no installed font has.
class FontCheck {
public:
    explicit FontCheck(WakeCallback wake) : job_(warning_on, std::move(wake)) {}

    void update(const Workspace& workspace, int level, Notices& notices);

private:
    struct CheckedLevel {
        std::shared_ptr<const BuiltDungeon> built;
        int level = 0;
        Values view;

        bool operator==(const CheckedLevel&) const = default;
    };

    static std::optional<std::string> warning_on(const CheckedLevel& checked, const std::stop_token&);

    std::optional<DocumentId> warned_of_;
    CachedJob<CheckedLevel, std::optional<std::string>> job_;
};

}  // namespace undercroft::sandbox
