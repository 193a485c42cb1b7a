minesweeper_module(coach
    SOURCES
        derivation.cpp
        facts.cpp
        guess.cpp
        hint.cpp
        proofs.cpp
        prover.cpp
        review.cpp
        rows.cpp
        step.cpp
        total.cpp
        undo.cpp
        verdict.cpp
        wording.cpp
    PUBLIC sweeper::text)
