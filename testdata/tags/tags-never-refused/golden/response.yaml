conditions:
- message: '2 resources may not come back after a rebuild. "set": its external name
    doesn''t fit in a tag. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    set onMissingTag: UseARN if its kind has a verified rule. "sg": there is no room
    for its tags. Remove some of its tags, and keep them a map.'
  reason: IllegalName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    asg:
      resource:
        apiVersion: autoscaling.aws.upbound.io/v1beta1
        kind: AutoscalingGroup
        metadata:
          annotations:
            crossplane.io/external-name: workers
          name: workers
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
            - key: a
              value: b
    object:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Object
        metadata:
          annotations:
            crossplane.io/external-name: readme
          name: readme
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: readme
              crossplane-owner: xnetwork.example.org:shop
              t0: x
              t1: x
              t2: x
              t3: x
              t4: x
    set:
      resource:
        apiVersion: ssoadmin.aws.upbound.io/v1beta1
        kind: PermissionSet
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:sso:::permissionSet/ssoins-1/ps-1,arn:aws:sso:::instance/ssoins-1
          name: admins
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:autoscalinggroup.autoscaling/asg: workers
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: permissionset.ssoadmin/set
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
            - a
meta:
  ttl: 60s
