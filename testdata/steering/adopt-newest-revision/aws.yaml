resources:
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:1
  tags: {Name: web}
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:2
  tags: {Name: web}
