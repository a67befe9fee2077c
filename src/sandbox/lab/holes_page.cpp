#include "base/wording.hpp"
#include "sandbox/lab/page.hpp"

namespace undercroft::sandbox::trials {
namespace {

class HolesPage : public Page {
public:
    HolesPage(Study& shared, const Wake& wake) : Page(shared), easel_(wake) {}

    const char* name() const override { return "Holes"; }
    const char* purpose() const override { return "The room designs that the catalog lacks, over all seeds"; }
    bool offered() const override { return std::ranges::count(study.metrics(), lab::Metric::holes) > 0; }

    std::string draw(FileDialog&) override {
        easel_.begin("lab plots");
        if (std::exchange(edition_, study.edition()) != study.edition())
            designs_ = study.census() ? study.census()->designs.commonest_first() : std::vector<lab::MissingDesign>();
        if (const std::string why = study.emptiness(); !why.empty() || designs_.empty()) {
            easel_.say(why.empty() ? fmt::format("A design fits every room of {}.", study.census()->extent()) : why,
                       why.empty() && !study.stale() ? theme::good : theme::dim);
            return {};
        }
        const Rect field = plots::bars_field(easel_.extent());
        rows_ = field.h / plots::bar_height;
        if (easel_.nudged() != Point{}) move(easel_.nudged());
        first_ = std::clamp(first_ + easel_.scrolled(), 0, std::max(0, count() - rows_));
        easel_.show(
            fmt::format("{} {}", edition_, first_), [&] { return figure(first_); }, study.stale());
        std::string line = fmt::format(
            "{} missing, commonest first. Click one, or press Enter, to open a dungeon "
            "that lacks it.",
            counted(count(), "design"));
        for (int i = first_; i < std::min(count(), first_ + rows_); ++i) {
            const Rect row{field.x + 6, field.y + (i - first_) * plots::bar_height, field.w - 12, plots::bar_height};
            easel_.trace_box(fmt::format("missing design {}", i + 1), row);
            if (i == cursor_) easel_.outline(row.grown(-2), theme::pointed_at);
            if (!easel_.points_at(row)) continue;
            line = "Wanted by rooms that are " + regions::formula_of(designs_[i].wanted);
            if (easel_.clicked()) cursor_ = i;
            if (easel_.clicked()) confirm();
        }
        return line;
    }

    void move(Point by) override {
        if (designs_.empty()) return;
        cursor_ = std::clamp(cursor_ + by.y, 0, count() - 1);
        first_ = std::clamp(first_, cursor_ - rows_ + 1, cursor_);
    }

    void confirm() override {
        if (cursor_ >= 0 && cursor_ < count()) study.open({study.settings(), designs_[cursor_].example});
    }

    bool has_sheet() const override { return study.emptiness().empty() && !designs_.empty(); }
    Sheet extent() const override {
        return {count() > 100 ? "The 100 commonest missing room designs" : "Missing room designs, commonest first",
                {1100, std::min(count(), 100) * plots::bar_height + 44},
                [made = figure(0)](const std::stop_token&) { return made; },
                study.census()->settings};
    }

    void rest() override { easel_.rest(); }
    bool busy() const override { return easel_.busy(); }

private:
    int count() const { return static_cast<int>(designs_.size()); }

    plots::Figure figure(int first) const {
        const double seen = std::max(1.0, static_cast<double>(study.census()->designs.samples_seen()));
        std::vector<plots::Bar> bars;
        for (const lab::MissingDesign& design : std::span(designs_).subspan(first)) {
            bars.push_back(
                {regions::formula_of(design.missing), 100 * static_cast<double>(design.dungeons) / seen,
                 fmt::format("{} in {}", counted(design.rooms, "room"), counted(design.dungeons, "dungeon"))});
        }
        return plots::bar_chart(std::move(bars), {"Dungeons that lack it (%)", {0, 100}});
    }

    Easel easel_;
    std::vector<lab::MissingDesign> designs_;
    int edition_ = -1;
    int first_ = 0;
    int rows_ = 1;
    int cursor_ = -1;
};

}  // namespace

std::unique_ptr<Page> holes_page(Study& study, const Wake& wake) {
    return std::make_unique<HolesPage>(study, wake);
}

}  // namespace undercroft::sandbox::trials
