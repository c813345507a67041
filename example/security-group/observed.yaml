apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-https
  annotations:
    crossplane.io/composition-resource-name: https
    crossplane.io/external-name: sgr-stub
spec:
  forProvider: {region: eu-west-1}
