minesweeper_module(solver
    SOURCES analysis.cpp autoplay.cpp best_move.cpp candidates.cpp component.cpp component_builder.cpp
            counter.cpp endgame.cpp estimate.cpp features.cpp forced_guess.cpp frontier.cpp
            knowledge.cpp lookahead.cpp mine_split.cpp network.cpp player.cpp playout.cpp
            prospect.cpp region.cpp route.cpp sample.cpp survey.cpp traps.cpp web.cpp
    PUBLIC sweeper::engine)
