conditions:
- message: '1 resource may not come back after a rebuild. "sg": the XR has no usable
    value at valuePath "spec.tenants[0].id". Set that field to the value that it had,
    or for a new XR to a string or number that fits in a tag. Or correct the path
    in the Input.'
  reason: FilterMismatch
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
meta:
  ttl: 60s
