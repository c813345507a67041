# After a rebuild, every generated name has changed. The owner tags find the taggable resources, and
# records on the VPC name the associations. The route's id comes from its spec.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: network
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XNetwork}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: vpc
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: VPC
          spec:
            forProvider:
              region: eu-west-1
              cidrBlock: 10.0.0.0/16
      - name: gateway
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: InternetGateway
          spec:
            forProvider:
              region: eu-west-1
              vpcIdSelector: {matchControllerRef: true}
      - name: subnet-a
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: Subnet
          metadata:
            labels: {zone: a}
          spec:
            forProvider:
              region: eu-west-1
              vpcIdSelector: {matchControllerRef: true}
              cidrBlock: 10.0.0.0/24
      - name: subnet-b
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: Subnet
          metadata:
            labels: {zone: b}
          spec:
            forProvider:
              region: eu-west-1
              vpcIdSelector: {matchControllerRef: true}
              cidrBlock: 10.0.1.0/24
      - name: routes
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: RouteTable
          spec:
            forProvider:
              region: eu-west-1
              vpcIdSelector: {matchControllerRef: true}
      - name: default-route
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: Route
          spec:
            forProvider:
              region: eu-west-1
              routeTableIdSelector: {matchControllerRef: true}
              gatewayIdSelector: {matchControllerRef: true}
              destinationCidrBlock: 0.0.0.0/0
      - name: association-a
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: RouteTableAssociation
          spec:
            forProvider:
              region: eu-west-1
              routeTableIdSelector: {matchControllerRef: true}
              subnetIdSelector: {matchControllerRef: true, matchLabels: {zone: a}}
      - name: association-b
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: RouteTableAssociation
          spec:
            forProvider:
              region: eu-west-1
              routeTableIdSelector: {matchControllerRef: true}
              subnetIdSelector: {matchControllerRef: true, matchLabels: {zone: b}}
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      scope: prod-eu  # In a real cluster, use IMPORTER_SCOPE: two clusters must not share one.
