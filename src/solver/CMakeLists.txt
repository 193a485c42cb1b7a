minesweeper_module(solver
    SOURCES analysis.cpp component.cpp component_builder.cpp counter.cpp estimate.cpp frontier.cpp
            knowledge.cpp mine_split.cpp route.cpp sample.cpp web.cpp
    PUBLIC sweeper::engine)
