# No tags for a kind without a map or for a list; no name with a comma; and only what fits an S3 object's limit
# of 10.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    asg:
      resource:
        apiVersion: autoscaling.aws.upbound.io/v1beta1
        kind: AutoscalingGroup
        metadata:
          name: workers
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: workers}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: workers}}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider: {region: eu-west-1}
    set:
      resource:
        apiVersion: ssoadmin.aws.upbound.io/v1beta1
        kind: PermissionSet
        metadata:
          name: admins
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations:
            crossplane.io/external-name: arn:aws:sso:::permissionSet/ssoins-1/ps-1,arn:aws:sso:::instance/ssoins-1
        spec:
          forProvider: {region: eu-west-1}
    object:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Object
        metadata:
          name: readme
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: readme}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: readme}}
desired:
  resources:
    asg:
      resource:
        apiVersion: autoscaling.aws.upbound.io/v1beta1
        kind: AutoscalingGroup
        metadata: {name: workers}
        spec:
          forProvider:
            region: eu-west-1
            tags:
            - {key: a, value: b}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider:
            region: eu-west-1
            tags: [a]
    set:
      resource:
        apiVersion: ssoadmin.aws.upbound.io/v1beta1
        kind: PermissionSet
        metadata: {name: admins}
        spec:
          forProvider: {region: eu-west-1}
    object:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Object
        metadata: {name: readme}
        spec:
          forProvider:
            region: eu-west-1
            tags: {t0: x, t1: x, t2: x, t3: x, t4: x}
