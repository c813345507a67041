conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
        spec:
          forProvider:
            region: eu-west-1
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:codesigningconfig.lambda/signing: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
              crossplane-external-name: vpc-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 60s
