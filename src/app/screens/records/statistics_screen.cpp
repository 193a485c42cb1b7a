#include <fmt/format.h>

#include "app/screens/records/measure_texts.hpp"
#include "app/screens/records/records_screens.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/charts.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/table.hpp"
#include "platform/calendar.hpp"
#include "session/describe.hpp"

namespace sweeper::app {
namespace {

constexpr std::size_t most_chart_points = 120;
constexpr int most_histogram_bins = 20;
constexpr float height_around_page = 236;  // the card's title, choices, buttons and margins
constexpr float tallest_page = 480;

// Charts and a list of the games of one group at a time. The history is read on the store's
// thread.
class StatisticsScreen : public Dialog {
public:
    StatisticsScreen(Host where, session::StoreThread& store, const Notices& notices,
                     const store::RuleSet& first)
        : Dialog(where, 900, "page"), store_(store), notices_(notices), first_(first) {
        load();
    }

    void poll(Millis /*now*/) override {
        try {
            if (is_ready(loading_)) take_index();
            if (is_ready(replay_)) host.navigator.open(to::Viewer{replay_.get()});
        } catch (const store::SalvageDue& due) {
            trouble_ = strings(due.message());
            load();
        } catch (const Error& error) {
            trouble_ = strings(error.message());
        }
    }

private:
    void load() {
        loading_ = store_.ask([](session::GameStore& game_store) {
            game_store.catch_up();
            return game_store.use_history([](store::History& history) { return history.index(); });
        });
    }

    // The card hides what is said beside the board.
    std::string remarks() const {
        std::string lines = trouble_;
        const auto add = [&](const Message& remark) {
            lines += (lines.empty() ? "" : "\n") + strings(remark);
        };
        for (const Message& notice : notices_.until_next_game) {
            if (notice.key.starts_with("history")) add(notice);
        }
        if (index_.passed_over > 0) add({"history.passed_over", {{"games", index_.passed_over}}});
        return lines;
    }

    void take_index() {
        index_ = loading_.get();
        trouble_.clear();
        groups_ = groups_of(index_);
        if (groups_.empty()) return;

        const auto found = std::find_if(groups_.begin(), groups_.end(), [&](store::Group group) {
            return group.origin == store::Origin::played &&
                   index_.rule_sets.at(group.rule_set) == first_;
        });
        show_group(found == groups_.end() ? 0 : static_cast<int>(found - groups_.begin()));
    }

    void show_group(int index) {
        const auto count = static_cast<int>(groups_.size());
        group_ = (index + count) % count;
        statistics_ = statistics_of(index_, groups_[group_]);
        std::vector<double> times;
        std::vector<double> speeds;
        for (const int position : statistics_.wins) {
            times.push_back(static_cast<double>(index_.games[position].time) / 1000);
            speeds.push_back(index_.games[position].bbbv_per_second());
        }
        times_ = ui::averaged_down(times, most_chart_points);
        speeds_ = ui::averaged_down(speeds, most_chart_points);
        win_rates_ = ui::averaged_down({statistics_.win_rates.begin(), statistics_.win_rates.end()},
                                       most_chart_points);
        histogram_ = histogram_of(std::move(times), most_histogram_bins);
        selection_.group = groups_[group_];
        select();
    }

    void select() {
        rows_ = select_games(index_, selection_);
        place_ = {};
    }

    float page_height() const {
        return std::min(host.canvas.bounds().h - height_around_page, tallest_page);
    }

    ui::WidgetPtr group_chooser() {
        const store::Group group = groups_[group_];
        const std::string name =
            session::label_of(index_.rule_sets.at(group.rule_set), group.origin, strings);
        const auto turn = [&](const char* id, const char* sign, int step) -> ui::WidgetPtr {
            if (groups_.size() == 1) return nullptr;
            return ui::symbol_button(id, sign, [this, step] { show_group(group_ + step); });
        };
        const ui::WidgetPtr pages =
            ui::choice("page", {strings("statistics.charts"), strings("statistics.games")},
                       shows_games_ ? 1 : 0, [this](int page) { shows_games_ = page == 1; });
        return ui::row(8, {turn("previous", "‹", -1), turn("next", "›", 1),
                           ui::grow(ui::label(name, style::strong)), ui::with_width(170, pages)});
    }

    ui::WidgetPtr figures() const {
        const auto figure = [&](const char* key, std::string value) {
            return ui::column(0,
                              {ui::note(strings(key)), ui::label(std::move(value), style::strong)});
        };
        const auto best = [&](const std::optional<store::GameSummary>& game) {
            return game ? seconds_text(strings, game->time) : "–";
        };
        const auto wins = static_cast<double>(statistics_.wins.size());
        return ui::even_row(
            8, {figure("statistics.games", std::to_string(statistics_.games)),
                figure("statistics.win_rate", percent_text(strings, wins / statistics_.games)),
                figure("statistics.streaks",
                       fmt::format("{} / {}", statistics_.streak, statistics_.longest_streak)),
                figure("statistics.best_flagging", best(statistics_.best_flagging)),
                figure("statistics.best_no_flag", best(statistics_.best_no_flag))});
    }

    ui::WidgetPtr charts_page() const {
        const float height = std::max(64.0F, (page_height() - 104) / 2);
        const auto plain = [](double value) { return fmt::format("{:g}", value); };
        const auto seconds = [this, plain](double value) {
            return strings("unit.seconds", {{"value", plain(value)}});
        };
        const auto share = [this](double value) { return percent_text(strings, value + 1e-4); };
        const auto titled = [&](const char* key, ui::WidgetPtr chart) {
            return ui::column(
                0, {ui::note(strings(key, {{"count", store::win_rate_window}})), std::move(chart)});
        };
        if (times_.empty())
            return ui::column(12, {figures(), ui::note(strings("statistics.no_wins"))});
        return ui::column(
            12, {figures(),
                 ui::even_row(20, {titled("chart.time", ui::line_chart(height, times_, seconds)),
                                   titled("chart.speed", ui::line_chart(height, speeds_, plain))}),
                 ui::even_row(
                     20, {titled("chart.histogram", ui::bar_chart(height, histogram_, seconds)),
                          titled("chart.win_rate", ui::line_chart(height, win_rates_, share))})});
    }

    ui::WidgetPtr filters() {
        std::vector<std::string> names = labels("outcome", store::outcome_names);
        names.insert(names.begin(), strings("statistics.all"));
        const auto choose = [this](int option) {
            selection_.outcome.reset();
            if (option > 0) selection_.outcome = static_cast<store::Outcome>(option - 1);
            select();
        };
        const auto switch_style = [this](bool on) {
            selection_.only_no_flag = on;
            select();
        };
        const int chosen = selection_.outcome ? static_cast<int>(*selection_.outcome) + 1 : 0;
        return ui::row(
            16, {ui::with_width(280, ui::choice("outcome", names, chosen, choose)),
                 ui::grow(ui::note(strings("statistics.count", {{"count", rows_.size()}}))),
                 ui::with_width(150, ui::toggle("no_flag", strings("statistics.only_no_flag"),
                                                selection_.only_no_flag, switch_style))});
    }

    // In the order of store::SortKey.
    std::vector<std::string> cells_of(const store::GameSummary& game) const {
        const bool won = game.outcome == store::Outcome::won;
        return {game.started != 0 ? platform::local_date(game.started) : "–",
                won && game.no_flag ? strings("statistics.won_no_flag")
                                    : session::label_of(game.outcome, strings),
                seconds_text(strings, game.time),
                std::to_string(game.bbbv),
                fmt::format("{:.2f}", game.bbbv_per_second()),
                percent_text(strings, game.ioe())};
    }

    void sort_by(int column) {
        const auto key = static_cast<store::SortKey>(column);
        const bool best_is_lowest = key == store::SortKey::time || key == store::SortKey::outcome;
        selection_.descending = key == selection_.key ? !selection_.descending : !best_is_lowest;
        selection_.key = key;
        select();
    }

    ui::WidgetPtr games_page() {
        const float room = page_height() - ui::control_height - 10 - ui::table_row_height;
        ui::TableSpec spec{
            .id = "games",
            .columns = {{strings("column.date"), 0.26F, Align::left},
                        {strings("column.result"), 0.16F, Align::left},
                        {strings("column.time"), 0.16F},
                        {strings("column.bbbv"), 0.11F},
                        {strings("result.speed"), 0.14F},
                        {strings("result.efficiency"), 0.17F}},
            .sorted_by = static_cast<int>(selection_.key),
            .descending = selection_.descending,
            .rows = static_cast<int>(rows_.size()),
            .rows_in_view = std::max(2, static_cast<int>(room / ui::table_row_height)),
            .cells = [this](int row) { return cells_of(index_.games[rows_[row]]); },
            .sort = [this](int column) { sort_by(column); },
            .open =
                [this](int row) {
                    replay_ = store_.ask(
                        [id = index_.games[rows_[row]].id](session::GameStore& game_store) {
                            return game_store.use_history(
                                [id](store::History& history) { return history.replay(id); });
                        });
                }};
        return ui::column(10, {filters(), ui::table(std::move(spec), place_)});
    }

    // Both pages are equally tall, so that the card stays put between them.
    ui::WidgetPtr body() {
        const ui::WidgetPtr trouble = ui::label(remarks(), style::body, &Palette::danger_text);
        if (loading_.valid())
            return ui::column(12, {trouble, ui::space(page_height() + ui::control_height + 12)});
        if (groups_.empty()) return trouble ? trouble : ui::label(strings("history.empty"));
        const ui::WidgetPtr page = shows_games_ ? games_page() : charts_page();
        const ui::WidgetPtr strut = ui::with_width(0, ui::space(page_height()));
        return ui::column(
            12, {trouble, group_chooser(),
                 ui::row(0, {strut, ui::grow(ui::column(0, {page, ui::grow(ui::space())}))})});
    }

    Content content() override { return {strings("menu.statistics"), body(), {back_button()}}; }

    session::StoreThread& store_;
    const Notices& notices_;
    store::RuleSet first_;  // the one to show first, if it has games
    std::future<store::HistoryIndex> loading_;
    std::future<formats::Replay> replay_;
    std::string trouble_;
    store::HistoryIndex index_;
    std::vector<store::Group> groups_;
    int group_ = 0;
    bool shows_games_ = false;

    store::Statistics statistics_;
    std::vector<double> times_;
    std::vector<double> speeds_;
    std::vector<double> win_rates_;
    Histogram histogram_;

    store::Selection selection_;
    std::vector<int> rows_;
    ui::TablePlace place_;
};

}  // namespace

ScreenPtr statistics_screen(Host host, session::StoreThread& store, const Notices& notices,
                            const store::RuleSet& first) {
    return std::make_unique<StatisticsScreen>(host, store, notices, first);
}

}  // namespace sweeper::app
