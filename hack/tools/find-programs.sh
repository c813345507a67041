#!/usr/bin/env bash
# Usage: find-programs.sh FOLDER "PROGRAM..." PACKAGE...
# Prints a folder to put on PATH. Unless all the programs are on PATH or in that folder already,
# it installs the packages from conda-forge into FOLDER.
set -euo pipefail
prefix=$1 programs=$2
shift 2
PATH="$prefix/bin:$PATH"
echo "$prefix/bin"

missing=
for program in $programs; do
  command -v "$program" >/dev/null || missing="$missing $program"
done
[ -n "$missing" ] || exit 0

for installer in micromamba mamba conda; do
  if command -v "$installer" >/dev/null; then
    echo "Installing$missing from conda-forge into $prefix." >&2
    exec "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  fi
done
echo "Missing:$missing. Put them on PATH, or install micromamba or conda so that make can fetch them." >&2
exit 1
