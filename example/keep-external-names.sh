#!/usr/bin/env bash
# Run this before you remove the step from a Composition. It makes a second
# field manager an owner of every managed resource's external name, so that the
# API server keeps the annotation when Crossplane stops sending it. It changes
# no value, and is safe to run again. Arguments go to "kubectl get", such as
# "-l crossplane.io/composite=shop".
set -euo pipefail

# shellcheck disable=SC2016 # These are the template's variables.
template='{{range .items}}{{$mr := .}}{{range $key, $name := .metadata.annotations}}
{{- if and (eq $key "crossplane.io/external-name") $name}}
---
apiVersion: {{$mr.apiVersion}}
kind: {{$mr.kind}}
metadata:
  name: {{printf "%q" $mr.metadata.name}}
  {{with $mr.metadata.namespace}}namespace: {{printf "%q" .}}{{end}}
  uid: {{printf "%q" $mr.metadata.uid}}
  annotations:
    crossplane.io/external-name: {{printf "%q" $name}}
{{end}}{{end}}{{end}}'

kubectl get managed --all-namespaces -o go-template="$template" "$@" |
  kubectl apply --server-side --field-manager=keep-external-names -f -
