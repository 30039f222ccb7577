#!/bin/sh
# Usage: unpack-arm64.sh ROOT PACKAGE...
# Unpacks the arm64 builds of the packages and of their dependencies into ROOT. It uses this
# machine's apt sources, but a state of its own, so it installs nothing and needs no privileges.
set -eu
root=$1
shift
state=$(mktemp -d)
trap 'rm -r "$state"' EXIT
mkdir -p "$state/lists/partial" "$state/archives/partial" "$root"
touch "$state/status"

arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" "$@"
}
arm_apt update
arm_apt install --download-only --no-install-recommends "$@"
for package in "$state"/archives/*.deb; do
    dpkg-deb --extract "$package" "$root"
done

# A link to an absolute path would lead out of ROOT.
find "$root" -lname '/*' | while read -r link; do
    ln -sfn "$root$(readlink "$link")" "$link"
done
