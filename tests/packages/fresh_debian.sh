#!/usr/bin/env bash
# Shows both ways in, each on a minimal Debian 12 made by debootstrap: the .deb installs and plays,
# and a clone of HEAD plays and passes its tests with the README's two commands. It needs root.
# Usage: tests/packages/fresh_debian.sh deb|clone
set -euo pipefail
cd "$(dirname "$0")/../.."
way=${1:?should be deb or clone}
scripts/dependencies fresh

work=$(mktemp -d)
root=$work/root
exec 3< <(exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null)
display_server=$!
trap 'kill "$display_server"; rm -rf --one-file-system "$work"' EXIT
read -r number <&3
export DISPLAY=:$number

debootstrap --variant=minbase bookworm "$root" >/dev/null
cp /etc/hosts "$root/etc/hosts"
apt-config dump | grep -E '^Acquire::(https?::Proxy|Check-)' >"$root/etc/apt/apt.conf.d/host" || true

# Usage: inside USER COMMAND. The mounts last only as long as the command.
inside() {
    # shellcheck disable=SC2016  # the inner shell expands these
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; exec "$@"' \
        "$root" env -i "$(command -v chroot)" "$root" \
        /bin/su --login "$1" --command "export DISPLAY=$DISPLAY; $2" </dev/null
}

# Wins a game of three cells with one click, in the window that a command opens.
win_with() {
    local state window
    echo '*..' >"$root/tmp/board.txt"
    exec 4< <(inside player "$1 --trace --board /tmp/board.txt")
    read -r state <&4
    [[ $state =~ \"origin\":\[([0-9]+),([0-9]+)\],\"tile\":([0-9]+) ]]
    local x=${BASH_REMATCH[1]} y=${BASH_REMATCH[2]} tile=${BASH_REMATCH[3]}
    window=$(xdotool search --sync --onlyvisible --name '^Minesweeper$')
    xdotool windowfocus --sync "$window" sleep 1 \
        mousemove --window "$window" $((x + tile * 5 / 2)) $((y + tile / 2)) click 1
    read -r -t 30 state <&4
    xdotool key ctrl+q
    cat <&4 >/dev/null
    [[ $state == *'"state":"won"'* ]] && echo "Won: $state"
}

inside root 'useradd --create-home --shell /bin/bash player && apt-get update -qq'
install='DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends'
if [[ $way == deb ]]; then
    cp build/release/packages/*.deb "$root/tmp"
    inside root "$install /tmp/*.deb >/dev/null"
    win_with minesweeper
    inside player 'minesweeper-cli history' | grep -i won
    inside root 'apt-get purge -qqy minesweeper >/dev/null'
    [[ -s $root/home/player/.local/share/minesweeper/history.db ]]
else
    inside root "$install git sudo >/dev/null && echo 'player ALL=NOPASSWD: ALL' >/etc/sudoers.d/player"
    git clone --quiet --bare --no-hardlinks . "$root/srv/minesweeper.git"
    inside root 'chown -R player /srv/minesweeper.git'
    inside player 'git clone --quiet file:///srv/minesweeper.git'
    win_with 'cd minesweeper && scripts/play'
    inside player 'unset DISPLAY && cd minesweeper && scripts/test'
fi
echo "The $way passes on a fresh Debian."
