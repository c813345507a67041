# This kind can't be adopted, so that annotation would not find the resource again.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}}
  resources:
    old: {resource: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: RouteTableAssociation, metadata: {name: web, annotations: {crossplane.io/external-name: rtbassoc-1}}, spec: {deletionPolicy: Orphan, forProvider: {region: eu-west-1}}}}
desired:
  resources:
    new: {resource: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: RouteTableAssociation, metadata: {name: web, annotations: {aws-importer.fn.wellhub.cloud/former-key: old, aws-importer.fn.wellhub.cloud/adopt: Name=x}}, spec: {deletionPolicy: Orphan, forProvider: {region: eu-west-1}}}}
