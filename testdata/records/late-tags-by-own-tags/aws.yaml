resources:
- arn: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
  tags:
    crossplane-kind: codesigningconfig.lambda.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: codesigningconfig.lambda/signing
