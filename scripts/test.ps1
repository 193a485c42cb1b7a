# Installs what is missing, then builds and runs the tests.
. "$PSScriptRoot\build.ps1"

Invoke-Build all
ctest --test-dir "$Root\build\msvc" --output-on-failure --no-tests=error `
    --parallel ([Environment]::ProcessorCount)
Assert-Success 'Testing'
