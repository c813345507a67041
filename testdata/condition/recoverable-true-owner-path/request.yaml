# ownerPath gives a lasting owner to an XR that is nested too deep to have one.
input: {scope: prod, ownerPath: spec.id}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-3009be769fb8
        uid: 5f0e7a52-new
        generateName: shop-
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - apiVersion: example.org/v1
          kind: XPlatform
          name: shop-d294fcce0cc8
          uid: 45ec4f19-901b-4b4f-8ab0-4a669865a51c
          controller: true
      spec: {id: net-1}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-e4237d147715
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-e4237d147715
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:net-1
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags: *tags
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
