# The group's MR was deleted, the rule https is stuck on the provider's placeholder, and the rule ssh
# is new. The step needs no input.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: security-group
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XFirewall}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: group
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: SecurityGroup
          metadata: {name: web}
          spec:
            forProvider:
              region: eu-west-1
              description: Web servers
      - name: https
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: SecurityGroupIngressRule
          metadata: {name: web-https}
          spec:
            forProvider:
              region: eu-west-1
              securityGroupIdSelector: {matchControllerRef: true}
              ipProtocol: tcp
              fromPort: 443
              toPort: 443
              cidrIpv4: 10.0.0.0/8
      - name: ssh
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: SecurityGroupIngressRule
          metadata: {name: web-ssh}
          spec:
            forProvider:
              region: eu-west-1
              securityGroupIdSelector: {matchControllerRef: true}
              ipProtocol: tcp
              fromPort: 22
              toPort: 22
              cidrIpv4: 10.0.0.0/8
  - step: import
    functionRef: {name: function-aws-importer}
