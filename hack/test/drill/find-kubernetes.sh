#!/usr/bin/env bash
# Prints a folder to put on PATH for the drill. If the Kubernetes programs are
# not there already, it installs them from conda-forge into the folder $1.
set -euo pipefail
prefix=$1
PATH="$prefix/bin:$PATH"
echo "$prefix/bin"

missing=
for program in etcd kube-apiserver kube-controller-manager kubectl; do
  command -v "$program" >/dev/null || missing="$missing $program"
done
[ -n "$missing" ] || exit 0

for installer in micromamba mamba conda; do
  if command -v "$installer" >/dev/null; then
    echo "Installing$missing from conda-forge into $prefix." >&2
    exec "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
      kubernetes-server=1.34 kubernetes-client=1.34 etcd >&2
  fi
done
