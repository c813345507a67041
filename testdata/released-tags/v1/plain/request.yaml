# Owner, records, a replaced zone and keys that need a hash. The label "want" holds the name to import.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          labels: {want: vpc-1}
        spec:
          forProvider: {region: eu-west-1}
    assoc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          labels: {want: rtbassoc-1}
        spec:
          forProvider: {region: eu-west-1}
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          labels: {want: Z1_*.example.org_A}
        spec:
          forProvider: {}
    ? rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
    : resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          labels: {want: sgrule-1}
        spec:
          forProvider: {region: eu-west-1}
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          labels: {want: Z2}
        spec:
          forProvider: {}
    größe,*:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          labels: {want: sg-1}
        spec:
          forProvider: {region: eu-west-1}
    ? kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    : resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          labels: {want: sg-2}
        spec:
          forProvider: {region: eu-west-1}
