#!/bin/sh
# Installs the programs that the tests drive, where they are missing: a browser, fonts for it, and PostgreSQL.
set -eu

missing=""
# The headless shell is optional: the tests prefer it because it needs half the CPU.
command -v chromium >/dev/null || missing="$missing chromium chromium-headless-shell"
# The tests of layout need a phone's narrow letters, which Debian's default font is not, and Japanese ones.
if command -v dpkg >/dev/null; then
    for font in fonts-liberation fonts-noto-cjk fonts-noto-color-emoji; do
        dpkg -s "$font" >/dev/null 2>&1 || missing="$missing $font"
    done
fi
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo"
if command -v apt-get >/dev/null && $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null; then
    exit 0
fi
echo "The tests need these, and they could not be installed here:$missing" >&2
echo "Install them with your package manager, so that 'chromium' and 'initdb' are on PATH, and run make test again." >&2
exit 1
