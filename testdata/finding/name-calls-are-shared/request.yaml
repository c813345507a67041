# 21 names take two calls. onNotFound keeps the answer short; the message names only the first few.
input: {onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    sg-00:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-00}
        spec:
          forProvider: {region: eu-west-1}
    sg-01:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-01}
        spec:
          forProvider: {region: eu-west-1}
    sg-02:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-02}
        spec:
          forProvider: {region: eu-west-1}
    sg-03:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-03}
        spec:
          forProvider: {region: eu-west-1}
    sg-04:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-04}
        spec:
          forProvider: {region: eu-west-1}
    sg-05:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-05}
        spec:
          forProvider: {region: eu-west-1}
    sg-06:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-06}
        spec:
          forProvider: {region: eu-west-1}
    sg-07:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-07}
        spec:
          forProvider: {region: eu-west-1}
    sg-08:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-08}
        spec:
          forProvider: {region: eu-west-1}
    sg-09:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-09}
        spec:
          forProvider: {region: eu-west-1}
    sg-10:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-10}
        spec:
          forProvider: {region: eu-west-1}
    sg-11:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-11}
        spec:
          forProvider: {region: eu-west-1}
    sg-12:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-12}
        spec:
          forProvider: {region: eu-west-1}
    sg-13:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-13}
        spec:
          forProvider: {region: eu-west-1}
    sg-14:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-14}
        spec:
          forProvider: {region: eu-west-1}
    sg-15:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-15}
        spec:
          forProvider: {region: eu-west-1}
    sg-16:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-16}
        spec:
          forProvider: {region: eu-west-1}
    sg-17:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-17}
        spec:
          forProvider: {region: eu-west-1}
    sg-18:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-18}
        spec:
          forProvider: {region: eu-west-1}
    sg-19:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-19}
        spec:
          forProvider: {region: eu-west-1}
    sg-20:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web-20}
        spec:
          forProvider: {region: eu-west-1}
