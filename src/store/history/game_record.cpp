#include "store/history/game_record.hpp"

#include "base/digest.hpp"

namespace sweeper::store {

RuleSet rule_set_of(const play::Setup& setup) {
    RuleSet rule_set{.ranked = is_ranked(setup)};
    for (const Rule& rule : rule_table) {
        if (rule.separates_records) rule.set(rule_set.rules, rule.in(setup.rules));
    }
    return rule_set;
}

std::uint64_t fingerprint_of(const Layout& layout, const GameRecord& record) {
    Digest digest;
    const play::Metrics& metrics = record.metrics;
    digest.add(layout.grid().width);
    for (int index = 0; index < layout.grid().cells(); ++index) digest.add(layout.is_mine(index));
    digest.add(metrics.time);
    for (const int count : {static_cast<int>(record.outcome), metrics.board.bbbv_solved,
                            metrics.clicks.left, metrics.clicks.right, metrics.clicks.chords}) {
        digest.add(count);
    }
    return digest.value();
}

}  // namespace sweeper::store
