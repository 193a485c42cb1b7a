#!/usr/bin/env bash
# Runs the scripts on made-up systems, whose package managers only note what they are asked.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
system=$(mktemp -d)
trap 'rm -rf "$system"' EXIT

# Usage: program NAME BODY
program() {
    printf '#!%s\ncd "%s"\n%s\n' "$BASH" "$system" "$2" >"$system/bin/$1"
    chmod +x "$system/bin/$1"
}

# Usage: make_system apt|dnf VERSIONS. Nothing is installed, and its lists are up to date.
# shellcheck disable=SC2016  # the made-up programs expand these
make_system() {
    rm -rf "${system:?}"/*
    mkdir "$system/bin"
    for tool in bash cp dirname env getconf grep sed sort tail uname; do
        ln -s "$(command -v "$tool")" "$system/bin"
    done
    tr ' ' '\n' <<<"$2" | tee "$system/offered" >"$system/listed"
    touch "$system/installed" "$system/asked"
    program sudo '"$@"'
    if [[ $1 == apt ]]; then
        program apt-get 'echo "$1" >>asked; [[ $1 != update ]] || cp offered listed'
        program apt-cache 'sed -n "s/^$2=/  Candidate: /p" listed'
        program dpkg-query 'grep -q "^$4=" installed || exit 1
            if [[ $3 == *Status* ]]; then echo installed; else sed -n "s/^$4=//p" installed; fi'
    else
        program dnf 'if [[ $2 == repoquery ]]; then sed -n "s/^$4=//p" listed; else echo "$1" >>asked; fi'
        program rpm 'exit 1'
    fi
}

# Usage: expect STATUS WORDS ASKED SCRIPT [ARGUMENT...]
expect() {
    local said asked status=0
    said=$(PATH=$system/bin "$root/scripts/$4" "${@:5}" 2>&1) || status=$?
    asked=$(paste -sd ' ' "$system/asked")
    [[ $status -eq $1 && $said == *"$2"* && $asked == "$3" ]] && return
    echo "Line ${BASH_LINENO[0]}: status $status, asked for '$asked', and said: $said" >&2
    exit 1
}

old='libsdl2-image-dev=2.0.5+dfsg1-3build1 libsdl2-ttf-dev=2.0.18+dfsg-2 libsdl2-dev=2.0.20+dfsg-2'
new='libsdl2-image-dev=2.10.0+dfsg-1 libsdl2-ttf-dev=2.20.1+dfsg-2 libsdl2-dev=2.26.5+dfsg-1'
refusal='too old to build the game: it has SDL2_image 2.0.5, and 2.6 or later is needed'

for script in play test; do
    make_system apt "$old"
    expect 1 "$refusal" '' "$script"
done

make_system apt "$old"
: >"$system/listed"
expect 1 "$refusal" update play

make_system apt "$old"
mv "$system/listed" "$system/installed"
expect 1 "$refusal" '' play

make_system apt "$new cmake=1:3.18.4-2"
expect 1 'it has cmake 3.18.4, and 3.21' '' play
program cmake 'echo cmake version 4.0.1'
expect 0 Installing 'update install' dependencies play

make_system apt "$old"
program pkg-config 'echo 2.30.0'
expect 0 Installing 'update install' dependencies play

make_system apt "$new cmake=3.21.0-1"
expect 0 Installing 'update install' dependencies play

make_system dnf 'SDL2_image-devel=2.0.5'
expect 1 "$refusal" '' play
make_system dnf 'SDL2_image-devel=2.8.2 SDL2_image-devel=2.0.5'
expect 0 Installing install dependencies play
