# A pause would keep the MR terminating. Its version lets the guard refuse an apply that comes too late.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}, spec: {crossplane: {}}}}
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata: {name: db, resourceVersion: '7', deletionTimestamp: '2000-01-01T00:00:00Z', annotations: {crossplane.io/external-name: db-ABC}}
        spec: {deletionPolicy: Orphan, managementPolicies: ['*'], forProvider: {region: eu-west-1, autoGeneratePassword: true, passwordSecretRef: {namespace: a, name: db, key: password}}}
        status: {atProvider: {id: db-ABC}}
desired:
  resources:
    db: {resource: {apiVersion: rds.aws.upbound.io/v1beta1, kind: Instance, metadata: {name: db}, spec: {forProvider: {region: eu-west-1, autoGeneratePassword: true, passwordSecretRef: {namespace: a, name: db, key: password}}}}}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
