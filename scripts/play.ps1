# Installs what is missing, builds the game and starts it. Arguments go to the game.
. "$PSScriptRoot\build.ps1"

Invoke-Build minesweeper, minesweeper-cli
& "$Root\build\msvc\bin\minesweeper.exe" @args
