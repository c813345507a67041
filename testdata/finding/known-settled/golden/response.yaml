conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    assoc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: deploy
          name: deploy
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: deploy
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        metadata:
          annotations:
            crossplane.io/external-name: r-rtb-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
    rtb:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTable
        metadata:
          annotations:
            crossplane.io/external-name: rtb-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:role.iam/role: deploy
              crossplane-child:routetableassociation.ec2/assoc: rtbassoc-1
              crossplane-external-name: rtb-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: rtb-0
              crossplane-resource: routetable.ec2/rtb
              crossplane-scope: prod
meta:
  ttl: 60s
