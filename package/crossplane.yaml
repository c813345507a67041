apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-aws-importer
  annotations:
    meta.crossplane.io/maintainer: The function-aws-importer authors
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Brings AWS resources back under management after a managed resource is deleted or a cluster is rebuilt.
    meta.crossplane.io/readme: |
      Crossplane knows which AWS resource a managed resource stands for only by
      its external name. Lose the managed resource, and the provider creates a
      duplicate. Placed last in a pipeline, this function keeps the name in a
      tag, finds the resource again through the Resource Groups Tagging API, and
      puts the name back.

      It handles the kinds of provider-upjet-aws, only reads from AWS,
      and makes three promises: no duplicate, no theft, no harm.
spec:
  capabilities: [composition]
  crossplane:
    # Conditions came in 1.17.
    version: ">=v1.17.0-0"
