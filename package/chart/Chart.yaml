apiVersion: v2
name: function-aws-importer
description: Brings AWS resources back under Crossplane's management after a managed resource is deleted or a cluster is rebuilt.
# A release replaces both versions with its tag.
version: 0.0.0-dev
appVersion: dev
# The guards on external names are ValidatingAdmissionPolicies.
kubeVersion: ">=1.30.0-0"
annotations:
  artifacthub.io/license: Apache-2.0
