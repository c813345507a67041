#!/usr/bin/env bash
# Writes the plain manifests in example/ from the chart, for those who don't use Helm. It needs helm on PATH.
set -euo pipefail
chart=package/chart
header="# Generated from $chart by 'make generate'."

# The chart's policy on data loss needs the catalog's list of kinds.
{
  echo "# Generated from function/catalog/facts.yaml by 'make generate'."
  sed -n '/^holdsData:/,/^$/{/^- /p;}' function/catalog/facts.yaml
} >"$chart/files/holds-data.yaml"

# The scope is illegal on purpose, so that the function won't start until somebody has chosen one.
render() {
  local file=$1 template=$2
  shift 2
  {
    echo "$header"
    helm template "$chart" --show-only "templates/$template" --skip-schema-validation \
      --kube-version 1.36.0 --api-versions admissionregistration.k8s.io/v1/MutatingAdmissionPolicy \
      --set-literal "scope=<this control plane's name>" --set region=eu-west-1 \
      --set package=registry.example.org/function-aws-importer:dev "$@" | sed '1d; /^# Source: /d; /^$/d'
  } >"example/$file"
}

role=roleARN=arn:aws:iam::111122223333:role/function-aws-importer
render install/function.yaml function.yaml
render install/runtime-irsa.yaml runtime.yaml --set "$role"
render install/runtime-pod-identity.yaml runtime.yaml
for policy in keep-names keep-names-mutating stale-apply overrides; do
  render "install/$policy-policy.yaml" "$policy-policy.yaml" --set policies.overrides=true
done
render podmonitor.yaml podmonitor.yaml --set monitoring.podMonitor=true
render audit-cronjob.yaml audit-cronjob.yaml --set audit.enabled=true --set "$role"
{ echo "$header" && cat "$chart/files/alerts.yaml"; } >example/alerts.yaml
