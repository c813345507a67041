#!/usr/bin/env bash
# Run this before you remove the step from a Composition.
#
# The API server drops an annotation when its only owner stops sending it, and
# Crossplane is the only owner of an external name that the function imported.
# This script adds a second owner to each such name. It changes no value, leaves
# every other managed resource alone, and is safe to run again.
#
# Arguments go to "kubectl get", such as "-l crossplane.io/composite=shop".
set -euo pipefail

# The template prints a line for each managed resource whose external name has
# no owner but Crossplane. Crossplane's field managers share a 36-character prefix.
# shellcheck disable=SC2016 # These are the template's variables.
template='{{range .items}}
  {{- $ownedByCrossplane := false}}{{$ownedByAnother := false}}
  {{- range $owner := .metadata.managedFields}}
    {{- with .fieldsV1}}{{with index . "f:metadata"}}{{range $field, $_ := index . "f:annotations"}}
      {{- if ne $field "f:crossplane.io/external-name"}}
      {{- else if eq (printf "%.36s" $owner.manager) "apiextensions.crossplane.io/composed"}}{{$ownedByCrossplane = true}}
      {{- else}}{{$ownedByAnother = true}}
      {{- end}}
    {{- end}}{{end}}{{end}}
  {{- end}}
  {{- if and $ownedByCrossplane (not $ownedByAnother)}}
    {{- .apiVersion}} {{.kind}} {{.metadata.name}} {{.metadata.uid}} {{or .metadata.namespace ""}}{{"\n"}}
  {{- end}}
{{- end}}'

# The new owner is written straight into managedFields. "kubectl apply
# --server-side" would also take over whatever was applied client-side, and then
# remove those fields from the spec.
add_owner() {
  local api_version=$1 kind=$2 name=$3 uid=$4 namespace=$5
  kubectl patch "$kind.${api_version#*/}.${api_version%/*}" "$name" --namespace="$namespace" --output=name --type=json --patch='[
    {"op": "test", "path": "/metadata/uid", "value": "'"$uid"'"},
    {"op": "add", "path": "/metadata/managedFields/-", "value": {
      "manager": "keep-external-names", "operation": "Apply", "apiVersion": "'"$api_version"'", "fieldsType": "FieldsV1",
      "fieldsV1": {"f:metadata": {"f:annotations": {"f:crossplane.io/external-name": {}}}}}}]'
}

at_risk=$(kubectl get managed --all-namespaces -o go-template="$template" "$@")
kept=0 failed=0
while read -r api_version kind name uid namespace; do
  if [ -z "$name" ]; then
    continue
  elif add_owner "$api_version" "$kind" "$name" "$uid" "$namespace" </dev/null; then
    kept=$((kept + 1))
  else
    failed=$((failed + 1))
  fi
done <<<"$at_risk"

if [ "$failed" -gt 0 ]; then
  echo "External names that could not be kept: $failed. Mend the errors above and run this again before you remove the step." >&2
  exit 1
fi
echo "External names that got a second owner: $kept. No other selected name depends on Crossplane alone."
