#!/bin/sh
# Usage: assemble-root.sh PROGRAM ROOT
# Fills ROOT with the container's files: the program, its shared libraries, and for each Debian
# package that those came from, its licence notice and the record that image scanners read.
set -eu
program=$1 root=$2

install -D "$program" "$root/usr/bin/backtrack"
libraries=$(ldd "$program" | grep -o '/[^ ]*')

packages="libcadical-dev fonts-liberation2" # Built into the program.
for library in $libraries; do
    install -D "$library" "$root$library"
    # dpkg knows a library under /lib or under /usr/lib, whichever its package names.
    file=$(realpath "$library")
    owner=$(dpkg-query --search "*${file#/usr}")
    packages="$packages ${owner%%:*}"
done

# iconv loads its character sets at run time. All of them would take 8 MB.
gconv=$(dirname "$(dpkg-query --listfiles libc6 | grep '/gconv-modules$')")
install -D -m 644 -t "$root$gconv" "$gconv"/gconv-modules.cache "$gconv"/UNICODE.so \
    "$gconv"/UTF-*.so "$gconv"/ISO8859-*.so "$gconv"/CP125*.so "$gconv"/MACINTOSH.so

mkdir -p "$root/var/lib/dpkg/status.d"
for package in $packages; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$root/usr/share/doc/$package/copyright"
    dpkg-query --status "$package" > "$root/var/lib/dpkg/status.d/$package"
done
cp -R --parents /usr/share/common-licenses "$root"
install -D -m 644 /etc/os-release "$root/etc/os-release"
