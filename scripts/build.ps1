# Installs Microsoft's C++ tools if they are missing, and builds targets with the msvc preset.
# play.ps1 and test.ps1 load this.
Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'
$Root = Split-Path $PSScriptRoot

function Assert-Success([string] $Step) {
    if ($LASTEXITCODE -ne 0) { throw "$Step failed with status $LASTEXITCODE." }
}

function Find-VisualStudio([string[]] $Components) {
    $vswhere = "${env:ProgramFiles(x86)}\Microsoft Visual Studio\Installer\vswhere.exe"
    if (Test-Path $vswhere) {
        & $vswhere -latest -products '*' -requires @Components -property installationPath
    }
}

# Puts the compiler, CMake, Ninja and vcpkg within reach of this process.
function Enter-BuildShell {
    $components = 'VC.Tools.x86.x64', 'VC.CMake.Project', 'Vcpkg' |
        ForEach-Object { "Microsoft.VisualStudio.Component.$_" }
    if (-not (Find-VisualStudio $components)) {
        Write-Information 'Installing the Visual Studio Build Tools.' -InformationAction Continue
        $added = (@('Microsoft.VisualStudio.Workload.VCTools') + $components) -join ' --add '
        winget install --exact --id Microsoft.VisualStudio.2022.BuildTools --force `
            --override "--wait --passive --includeRecommended --add $added"
    }
    $studio = Find-VisualStudio $components
    if (-not $studio) { throw "Install Visual Studio with these components: $components" }

    if (-not (Test-Path env:VSCMD_VER) -or $env:VSCMD_ARG_TGT_ARCH -ne 'x64') {
        $chosenVcpkg = $env:VCPKG_ROOT
        & "$studio\Common7\Tools\Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation
        if ($chosenVcpkg) { $env:VCPKG_ROOT = $chosenVcpkg }
    }
    if (-not $env:VCPKG_ROOT) { $env:VCPKG_ROOT = "$studio\VC\vcpkg" }
}

function Invoke-Build([string[]] $Targets) {
    Enter-BuildShell
    if (-not (Test-Path -LiteralPath "$Root\build\msvc\build.ninja")) {
        cmake -S $Root --preset msvc
        Assert-Success 'Configuring'
    }
    cmake --build "$Root\build\msvc" --target @Targets
    Assert-Success 'Building'
}
