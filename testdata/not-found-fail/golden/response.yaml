conditions:
- message: '4 resources may not come back after a rebuild. "assoc", "role", "route",
    "sg": no external name yet. Wait; if it lasts, see the MR''s Synced condition,
    and that its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    assoc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider:
            region: eu-west-1
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: deploy
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        spec:
          forProvider:
            region: eu-west-1
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "assoc": its name may be
    recorded on a sibling that was refused. Mend that refusal first. "sg": nothing
    in eu-west-1 matches, and onNotFound is Fail. If it exists, check the account
    and tagFilters, or set its crossplane.io/external-name in the Composition. To
    let it be created, set onNotFound: Create.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
