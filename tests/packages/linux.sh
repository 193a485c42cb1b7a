#!/usr/bin/env bash
# Checks the .deb and the archive in a folder. Usage: tests/packages/linux.sh FOLDER
set -euo pipefail
packages=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8 LANGUAGE=en XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config

fail() {
    echo "$*" >&2
    exit 1
}

lintian --fail-on error "$packages"/*.deb

prefix="$work/another 位置"
mkdir "$prefix"
tar --extract --strip-components 1 --directory "$prefix" --file "$packages"/*.tar.gz
share=$prefix/share
PATH=$prefix/bin:$PATH

desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate --no-net "$share"/metainfo/*.metainfo.xml
XDG_DATA_HOME=$share update-mime-database "$share/mime"
for extension in msreplay avf evf evfs mvf rawvf rmv; do
    type=$(sed -n "s/:\*\.$extension$//p" "$share/mime/globs")
    grep -q "^MimeType=.*${type:-none};" "$share"/applications/*.desktop || fail "no type opens .$extension"
done
for name in inter cli11 date fmt nlohmann-json utfcpp; do
    [[ -s $share/doc/minesweeper/licenses/$name.txt ]] || fail "no licence for $name"
done

long_options() { grep -oE -- '--[a-z][a-z-]+' | sort -u; }

offered_by_bash() (
    # shellcheck source=packaging/linux/completions/minesweeper.bash
    source "$share/bash-completion/completions/$1"
    COMP_WORDS=("$@" --) COMP_CWORD=$#
    _minesweeper "$1" -- "${*: -1}"
    printf '%s\n' "${COMPREPLY[@]}"
)

offered_by_fish() {
    SHARE=$share fish --no-config -c \
        "source \$SHARE/fish/vendor_completions.d/$1.fish; complete -C '$* --'"
}

# zsh completes only in a terminal, so it is given one, and quits once it has listed.
offered_by_zsh() {
    SHARE=$share LINE="$* --" timeout 60 zsh -f <<'END'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath+=$SHARE/zsh/site-functions; autoload compinit; compinit -u -D; LISTMAX=999'
zpty -w shell 'list() { zle list-choices; BUFFER=exit; zle -I; zle accept-line }; zle -N list; bindkey ^T list'
zpty -w shell 'print re"ad"y'
zpty -r shell seen '*ready*'
zpty -wn shell "$LINE"$'\C-T'
zpty -r shell
END
}

# The manuals and the completions are written by hand, so each is held to what --help lists.
check_command() {
    local options shell subcommand
    options=$("$@" --help | long_options)
    for option in $options; do
        sed 's/\\-/-/g' "$share"/man/man6/*.6 | grep -wF -- "$option" >/dev/null || fail "no manual has $option"
    done
    for shell in bash fish zsh; do
        diff <(echo "$options") <("offered_by_$shell" "$@" | long_options) || fail "$shell differs for: $*"
    done
    for subcommand in $("$@" --help | sed -n '/^Subcommands:/,$s/^  \([a-z]\+\) .*/\1/p'); do
        check_command "$@" "$subcommand"
    done
}
check_command minesweeper
check_command minesweeper-cli
echo "The Linux packages pass."
