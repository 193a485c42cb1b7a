#include <fmt/format.h>

#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/output.hpp"
#include "cli/terminal/coach_text.hpp"
#include "coach/review/review.hpp"
#include "session/describe.hpp"
#include "store/files/replay_file.hpp"

namespace sweeper::cli {
namespace {

using Kind = coach::Finding::Kind;

formats::Json finding_json(const coach::Finding& finding, Grid grid,
                           const language::Strings& strings) {
    formats::Json object{{"kind", name_of(finding.kind)},
                         {"time_ms", finding.time},
                         {"cell", formats::cell_json(grid.point(finding.cell))},
                         {"text", strings(finding.describe())}};
    if (finding.kind == Kind::hesitation) {
        object["waited_ms"] = finding.waited;
    } else if (finding.kind != Kind::wasted_click) {
        object["risk"] = finding.risk;
        object["hit"] = finding.hit;
    }
    if (finding.pattern) object["pattern"] = name_of(*finding.pattern);
    return object;
}

void print_review_json(const coach::Review& review, Grid grid, const language::Strings& strings) {
    formats::Json findings = formats::Json::array();
    for (const coach::Finding& finding : review.findings) {
        findings.push_back(finding_json(finding, grid, strings));
    }
    options::print_line({{"exact", review.exact},
                         {"survival", review.survival},
                         {"guesses", review.count(Kind::guess)},
                         {"needless_risks", review.needless_risks()},
                         {"wasted_clicks", review.count(Kind::wasted_click)},
                         {"findings", std::move(findings)}});
}

void print_review(const coach::Review& review, const play::Recording& recording,
                  const language::Strings& strings) {
    const Grid grid = recording.setup.rules.grid;
    std::cout << session::summarise(recording.setup.rules, strings) << '\n';
    for (const Message& line : review.summary()) std::cout << strings(line) << '\n';
    for (const coach::Finding& finding : review.findings) {
        if (finding.kind == Kind::wasted_click) continue;
        const Point at = grid.point(finding.cell);
        std::cout << fmt::format("{:>9}  {:<7}  {}", exact_seconds(finding.time),
                                 fmt::format("{},{}", at.x + 1, at.y + 1),
                                 strings(finding.describe()));
        if (finding.pattern) std::cout << " · " << strings(coach::title_of(*finding.pattern));
        std::cout << '\n';
    }
    play::Rerun rerun(recording);
    for (const coach::Finding& finding : review.findings) {
        const auto verdict = finding.hit ? coach::judge_hit(rerun, finding.event) : std::nullopt;
        if (!verdict) continue;
        std::cout << '\n'
                  << strings(verdict->title()) << '\n'
                  << steps_text(verdict->steps, grid, strings) << '\n';
    }
}

}  // namespace

void add_review(options::Command& program) {
    struct Chosen {
        std::string file;
        bool json = false;
    };
    const auto chosen = std::make_shared<Chosen>();
    options::Command command = program.subcommand("review", "command.review");
    command.argument("FILE", "option.review_file", chosen->file);
    command.flag("--json", "option.review_json", chosen->json);
    command.on_run([chosen](const options::Context& context) {
        const play::Recording recording =
            store::load_replay(platform::to_path(chosen->file)).recording;
        const coach::Review review = coach::review_game(recording).value_or(coach::Review{});
        if (chosen->json) {
            print_review_json(review, recording.setup.rules.grid, context.strings);
        } else {
            print_review(review, recording, context.strings);
        }
        return 0;
    });
}

}  // namespace sweeper::cli
