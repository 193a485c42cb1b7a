#pragma once

#include "app/shell/host.hpp"
#include "session/records/store_thread.hpp"
#include "store/history/statistics.hpp"

namespace sweeper::app {

// The history as the pages of the records see it, and what they can do to it. It is read and
// changed on the store's thread. Games go by their positions in the index.
class RecordBook {
public:
    RecordBook(Host host, session::StoreThread& store, const store::RuleSet& first,
               const to::Records& begun);

    // What has been read stays until the new has come.
    void reload();
    void poll();
    bool is_loaded() const { return revision_ > 0 || !trouble_.empty(); }
    const std::string& trouble() const { return trouble_; }
    // Goes up when the games change, and when another group is chosen.
    int revision() const { return revision_; }

    const store::HistoryIndex& index() const { return content_.index; }
    const store::GameSummary& game(int position) const { return index().games[position]; }
    const std::vector<store::GroupSummary>& groups() const { return content_.groups; }

    // These need a group.
    int chosen() const { return chosen_; }
    void choose(int group);
    store::Group group() const { return groups()[chosen_].group; }
    const store::Statistics& statistics() const { return statistics_; }
    // The best time, speed or efficiency, with flags or without.
    std::optional<int> best(store::Figure figure) const;
    bool has_stnb() const {
        return play::find_ranked_board(index().rule_sets.at(group().rule_set).rules).has_value();
    }

    std::string rules_label(int rule_set) const;
    // "Practice" or another player's name; empty for one's own games.
    std::string owner_label(store::Group group) const;

    void watch(int position);
    void remove(std::span<const int> positions);
    int last_removed() const { return content_.last_removed; }
    void undo_removal();

private:
    using Content = session::Catalogue;

    void load_after(std::function<void(session::GameStore&)> change);
    void take(Content content);

    Host host_;
    session::StoreThread& store_;
    store::RuleSet first_;
    std::deque<std::future<Content>> loading_;
    std::future<formats::Replay> replay_;
    std::vector<store::GameId> removing_;  // those last asked for
    std::string trouble_;
    Content content_;
    int revision_ = 0;
    int chosen_ = 0;
    store::Statistics statistics_;
    std::map<store::Figure, int> bests_;
};

}  // namespace sweeper::app
