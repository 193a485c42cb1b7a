#include "app/screens/records/record_book.hpp"

#include <algorithm>

#include "app/screens/figures/measure_texts.hpp"
#include "session/describe.hpp"

namespace sweeper::app {

RecordBook::RecordBook(Host host, session::StoreThread& store, const store::RuleSet& first,
                       const to::Records& begun)
    : host_(host), store_(store), first_(first) {
    if (begun.earlier) take(*begun.earlier);
    reload();
}

void RecordBook::reload() {
    load_after(&session::GameStore::catch_up);
}

void RecordBook::load_after(std::function<void(session::GameStore&)> change) {
    loading_.push_back(store_.ask([change = std::move(change)](session::GameStore& games) {
        change(games);
        return games.catalogue();
    }));
}

void RecordBook::poll() {
    try {
        while (!loading_.empty() && is_ready(loading_.front())) {
            std::future<Content> loaded = std::move(loading_.front());
            loading_.pop_front();
            take(loaded.get());
        }
        if (is_ready(replay_)) host_.navigator.open(to::Viewer{replay_.get()});
    } catch (const store::SalvageDue& due) {
        trouble_ = host_.strings(due.message());
        reload();
    } catch (const Error& error) {
        trouble_ = host_.strings(error.message());
        removing_.clear();
    }
}

// The chosen group stays chosen, although its player may have got another number.
void RecordBook::take(Content content) {
    const Content before = std::exchange(content_, std::move(content));
    const auto is_chosen = [&](const store::GroupSummary& summary) {
        const store::Group now = summary.group;
        if (before.groups.empty())
            return now.origin == store::Origin::played &&
                   index().rule_sets.at(now.rule_set) == first_;
        const store::Group was = before.groups[chosen_].group;
        return now.rule_set == was.rule_set && now.origin == was.origin &&
               (now.origin != store::Origin::imported ||
                index().players[now.player] == before.index.players[was.player]);
    };
    const auto found = std::find_if(groups().begin(), groups().end(), is_chosen);
    trouble_.clear();
    choose(found == groups().end() ? 0 : static_cast<int>(found - groups().begin()));
}

void RecordBook::choose(int group) {
    ++revision_;
    chosen_ = group;
    bests_.clear();
    if (groups().empty()) return;
    statistics_ = statistics_of(index(), games_of(index(), groups()[group].group));
    for (const auto figure :
         {store::Figure::time, store::Figure::speed, store::Figure::efficiency}) {
        for (const int position : top_games(index(), statistics_.contenders, figure, 1))
            bests_[figure] = position;
    }
}

std::optional<int> RecordBook::best(store::Figure figure) const {
    return bests_.contains(figure) ? std::optional(bests_.at(figure)) : std::nullopt;
}

std::string RecordBook::rules_label(int rule_set) const {
    return session::label_of(index().rule_sets.at(rule_set), host_.strings);
}

std::string RecordBook::owner_label(store::Group group) const {
    if (group.origin == store::Origin::played) return {};
    if (group.origin == store::Origin::daily) return host_.strings("records.daily");
    return group.origin == store::Origin::practice
               ? host_.strings("records.practice")
               : player_text(host_.strings, index().players[group.player]);
}

void RecordBook::watch(int position) {
    replay_ = store_.ask([id = game(position).id](session::GameStore& games) {
        return games.use_history([id](store::History& history) { return history.replay(id); });
    });
}

void RecordBook::remove(std::span<const int> positions) {
    std::vector<store::GameId> ids;
    for (const int position : positions) ids.push_back(game(position).id);
    std::sort(ids.begin(), ids.end());
    // A row stays in the list for a moment after it has been deleted.
    if (ids == removing_) return;
    removing_ = ids;
    load_after([ids = std::move(ids)](session::GameStore& games) { games.remove(ids); });
}

void RecordBook::undo_removal() {
    removing_.clear();
    load_after(&session::GameStore::undo_removal);
}

}  // namespace sweeper::app
