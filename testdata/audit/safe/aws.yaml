resources:
- arn: arn:aws:rds:eu-west-1:111122223333:db:orders
  tags:
    crossplane-kind: instance.rds.aws.upbound.io
    crossplane-name: orders
    crossplane-external-name: db-ABC
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: instance.rds/db
- arn: arn:aws:rds:eu-west-1:111122223333:snapshot:nightly
  tags:
    crossplane-kind: instance.rds.aws.upbound.io
    crossplane-name: orders
    crossplane-external-name: db-ABC
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: instance.rds/db
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:1
  tags:
    crossplane-kind: taskdefinition.ecs.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: web
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: taskdefinition.ecs/task
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:2
  tags:
    crossplane-kind: taskdefinition.ecs.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: web
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: taskdefinition.ecs/task
- arn: arn:aws:ec2:ap-south-1:111122223333:vpc/vpc-9
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: far
    crossplane-external-name: vpc-9
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:far
    crossplane-resource: vpc.ec2/vpc
