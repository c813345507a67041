resources:
- arn: arn:aws:rds:eu-west-1:111122223333:db-proxy:prx-0a1
  tags: {Name: orders}
