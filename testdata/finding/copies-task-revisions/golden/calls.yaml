- account: "111122223333"
  filters:
    crossplane-kind:
    - taskdefinition.ecs.aws.m.upbound.io
    - taskdefinition.ecs.aws.upbound.io
    crossplane-name:
    - web
  region: eu-west-1
  result: 3 found
