# shellcheck shell=bash
# Sourced by scripts/install and scripts/package, after build.sh: the files of an installation.

# lay_out PREFIX ZSH_FOLDER: writes them under an empty prefix. Debian gives packages their own folder for zsh.
lay_out() (
    local prefix=$1 zsh=share/zsh/$2 bash=share/bash-completion/completions fish=share/fish/vendor_completions.d
    umask 022
    mkdir -p "$prefix"/{bin,share/man/man1,"$bash","$zsh","$fish"}
    cd "$prefix" || return
    strip -o bin/gallery "$RELEASE_BINARY"
    chmod 755 bin/gallery
    bin/gallery --man >share/man/man1/gallery.1
    bin/gallery --completions bash >"$bash/gallery"
    bin/gallery --completions zsh >"$zsh/_gallery"
    bin/gallery --completions fish >"$fish/gallery.fish"
)
