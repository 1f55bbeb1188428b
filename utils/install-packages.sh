#!/bin/sh
# Installs the missing Debian packages of the named groups. On other systems,
# or with LLVM_DIR set, it installs nothing and names the missing programs.
set -eu

packages= programs=
for group; do
  case $group in
  build)
    packages="$packages g++ cmake ninja-build python3 llvm-22 llvm-22-dev llvm-22-tools lld-22
      libpfm4-dev libzstd-dev zlib1g-dev libgtest-dev python3-sphinx"
    programs="$programs c++ cmake ninja python3" ;;
  lint)
    packages="$packages git clang-format-22 clang-tidy-22 flake8 mypy"
    programs="$programs git clang-format-22 run-clang-tidy-22 flake8 mypy" ;;
  bench)
    packages="$packages clang-22 binutils time"
    programs="$programs clang-22 gcc objdump llvm-mca-22 llvm-exegesis-22" ;;
  package)
    packages="$packages dpkg-dev file"
    programs="$programs dpkg-shlibdeps file" ;;
  sanitize)
    packages="$packages clang-22 libclang-rt-22-dev"
    programs="$programs clang-22 clang++-22" ;;
  optional-tests)
    packages="$packages clang-22 binutils chromium qemu-user linux-perf" ;;
  *)
    echo "$0: unknown group '$group'" >&2
    exit 1 ;;
  esac
done

missing=
if [ -n "${LLVM_DIR:-}" ] || ! grep -qsx ID=debian /etc/os-release; then
  for program in $programs; do
    command -v "$program" >/dev/null || missing="$missing $program"
  done
  [ -z "$missing" ] && exit
  echo "Install these programs first:$missing" >&2
  echo "On Debian, the packages are:" $packages >&2
  exit 1
fi

installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $packages 2>/dev/null || true)
for package in $packages; do
  echo "$installed" | grep -qxF "installed $package" || missing="$missing $package"
done
[ -z "$missing" ] && exit

echo "Installing Debian packages:$missing"
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
if [ -z "$(apt-cache policy llvm-22)" ]; then
  echo "APT's sources have no llvm-22. Debian 12 keeps it in the security suite; add" >&2
  echo "  deb http://deb.debian.org/debian-security bookworm-security main" >&2
  echo "to /etc/apt/sources.list, or set LLVM_DIR to an LLVM 22 of your own." >&2
  exit 1
fi
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
